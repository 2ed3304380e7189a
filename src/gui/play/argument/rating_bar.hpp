#pragma once

#include <QAbstractButton>
#include <QWidget>
#include <vector>

#include "view/view.hpp"

namespace sandtable::gui {

// The ladder: a button for each rating, with its chance and the die that it needs.
class RatingBar final : public QWidget {
  Q_OBJECT

 public:
  explicit RatingBar(const View& view);

  // Null until one is chosen.
  [[nodiscard]] const Rung* rung() const;
  void set_rating(const std::string& id);
  // Counting from 1, as the keys do.
  void press(int number);

 Q_SIGNALS:
  void rated();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  std::vector<Rung> ladder_;
  std::vector<QAbstractButton*> buttons_;
  int columns_ = 0;
};

}  // namespace sandtable::gui
