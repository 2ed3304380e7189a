#pragma once

#include <QLabel>
#include <optional>

#include "paint/kit/prose.hpp"

namespace sandtable::gui {

// Wrapped, styled text that follows the theme and the text size. It never reads its text as markup.
class TextLabel : public QLabel {
 public:
  struct Style {
    double scale = 1;
    bool serif = false;
    // On one line, cut short if it must be.
    bool one_line = false;
    // It is cut short without being made smaller first.
    bool keeps_its_size = false;
  };

  explicit TextLabel(Runs runs = {}, QWidget* parent = nullptr)
      : TextLabel(std::move(runs), Style(), parent) {}
  TextLabel(Runs runs, Style style, QWidget* parent = nullptr);
  // The small capitals above a part of a panel.
  static TextLabel* heading(const QString& text);
  static TextLabel* title(const QString& text, double scale = 1.75);

  void set_runs(Runs runs);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;
  [[nodiscard]] bool hasHeightForWidth() const override { return !style_.one_line; }
  [[nodiscard]] int heightForWidth(int width) const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  [[nodiscard]] QFont text_font() const;
  [[nodiscard]] const Prose& prose(int width) const;

  Runs runs_;
  Style style_;
  // Layouts ask for the same sizes again and again.
  mutable std::optional<Prose> prose_;
  mutable int prose_width_ = 0;
  mutable QSize natural_;
};

}  // namespace sandtable::gui
