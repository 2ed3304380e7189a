#pragma once

#include <QWidget>
#include <array>

#include <QDeadlineTimer>
#include "debrief/debrief.hpp"
#include "gui/kit/kept_picture.hpp"
#include "gui/map/map_view.hpp"
#include "paint/kit/prose.hpp"

namespace sandtable::gui {

// One screenful for the room.
struct Slide {
  struct Pane {
    QString caption;
    std::shared_ptr<const View> view;
    std::vector<debrief::Trail> trails = {};
    std::vector<Scenery> routes = {};
  };
  enum class Figure : std::uint8_t { none, plots, luck, maps, placings };

  QString title;
  QString corner;
  // Up to two maps. With one, its tracks go under the text.
  std::vector<Pane> panes = {};
  Runs text = {};
  // A figure takes the whole stage.
  Figure figure = Figure::none;
  std::shared_ptr<const debrief::Debrief> debrief = {};
  std::size_t moment = 0;
  // For a figure of any number of maps, or of one view's placings.
  std::vector<Pane> views = {};
};

// Who is ahead on objectives, and why.
Slide placings_slide(std::shared_ptr<const View> view);

// Shows a slide, the same in the console and on the projector.
class Stage final : public QWidget {
  Q_OBJECT

 public:
  explicit Stage(QWidget* parent = nullptr);
  void show_slide(Slide slide);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void lay_out();
  void paint_text(QPainter& painter) const;
  void paint_figure(QPainter& painter);
  void paint_cursor(QPainter& painter) const;
  void paint_plots(QPainter& painter);
  void paint_maps(QPainter& painter) const;

  Slide slide_;
  std::array<MapView*, 2> maps_;
  // A slide that comes before this is part of a drag along the timeline.
  QDeadlineTimer pause_;
  // The size of ordinary text, which everything else is measured in.
  double unit_ = 20;
  QRectF title_;
  QRectF body_;
  QRectF text_;
  QRectF tracks_;
  // Only the cursor moves as the timeline is scrubbed.
  KeptPicture figure_;
  std::vector<QRectF> fields_;
};

}  // namespace sandtable::gui
