#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <optional>

#include "paint/text/headline_setting.hpp"

namespace sandtable::gui {

// The latest argument or battle, with its dice tumbling to their result.
class HeadlineCard final : public QWidget {
  Q_OBJECT

 public:
  explicit HeadlineCard(QWidget* parent = nullptr);

  // Only dice that have just been rolled tumble, and not old ones that an undo brings back.
  // Returns whether the headline is a new one.
  bool show_headline(std::optional<Headline> headline, bool just_played);
  void set_text_size(double pixels);
  [[nodiscard]] const std::optional<Headline>& headline() const { return headline_; }

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  std::optional<Headline> headline_;
  // Made when it is first painted.
  std::optional<HeadlineSetting> setting_;
  double text_size_ = 13;
  QVariantAnimation roll_;
};

}  // namespace sandtable::gui
