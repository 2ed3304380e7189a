#pragma once

#include <QWidget>
#include <cstdint>
#include <vector>

#include "gui/kit/chip_row.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/prose.hpp"

namespace sandtable::gui {

// A message and what can be done about it, in the window itself. It stands in for every dialog.
class Banner : public QWidget {
  Q_OBJECT

 public:
  enum class Mood : std::uint8_t { news, trouble, secret };

  // Those that flow go under a long message. Those beside it stay put from one message to the next.
  enum class Answers : std::uint8_t { flowing, beside };

  explicit Banner(const char* name, QWidget* parent = nullptr, Answers answers = Answers::flowing);

  void say(Mood mood, Runs message, std::vector<Answer> answers = {});
  // The same, with a button that puts it away.
  void mention(Mood mood, const QString& message, std::vector<Answer> answers = {});
  // Presses the button with this label, if it is showing.
  bool answer(const QString& label);
  void focus_first_answer();
  [[nodiscard]] Mood mood() const { return mood_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  Mood mood_ = Mood::news;
  TextLabel* message_;
  ChipRow* buttons_;
};

}  // namespace sandtable::gui
