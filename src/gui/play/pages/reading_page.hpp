#pragma once

#include <vector>

#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// A page of text, worded afresh from each view, with a few things to do about it.
class ReadingPage final : public Page {
  Q_OBJECT

 public:
  struct Content {
    Runs text;
    // Enter gives the first.
    std::vector<Answer> answers = {};
  };

  ReadingPage(GameDocument& document, const char* name, const QString& title, std::function<Content()> write,
              QWidget* below = nullptr);

  void refresh() override;
  void confirm() override { give(0); }
  // Presses that answer's button, if there are so many.
  void give(int answer) { buttons_->click(answer); }

 private:
  std::function<Content()> write_;

  ChipRow* buttons_;
  TextLabel* text_;
};

// Where a resumed game stands, and what last happened.
Runs recap_text(const View& view);

// How players can check that the dice were fair.
Runs seed_text(const View& view);

}  // namespace sandtable::gui
