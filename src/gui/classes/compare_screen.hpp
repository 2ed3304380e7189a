#pragma once

#include "debrief/comparison.hpp"
#include "gui/debrief/job_bar.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/map/stage.hpp"

namespace sandtable::gui {

// Games of one scenario side by side, on a stage that the projector shows too.
class CompareScreen final : public QWidget {
  Q_OBJECT

 public:
  // Throws Error.
  explicit CompareScreen(const QStringList& paths);

  void show_page();

 Q_SIGNALS:
  void staged(const sandtable::gui::Slide& slide);
  void projector_asked();
  void closed();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  enum class Chapter : std::uint8_t { maps, tracks, partings };

  void open(Chapter chapter);
  void step(int way);
  [[nodiscard]] int pages() const;
  [[nodiscard]] Slide maps_slide() const;
  [[nodiscard]] Slide tracks_slide() const;
  [[nodiscard]] Slide partings_slide() const;
  void save(const QString& kind);

  std::shared_ptr<const debrief::Comparison> comparison_;
  Chapter chapter_ = Chapter::maps;
  // From 0. For the maps, it is the turn less one.
  int page_ = 0;
  ChipRow* chapters_ = nullptr;
  Stage* stage_ = nullptr;
  QPushButton* earlier_ = nullptr;
  QPushButton* later_ = nullptr;
  JobBar* job_ = nullptr;
};

}  // namespace sandtable::gui
