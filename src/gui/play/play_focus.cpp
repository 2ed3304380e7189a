#include "gui/play/play_focus.hpp"

#include "gui/kit/focus.hpp"
#include "gui/play/columns/command_line.hpp"

namespace sandtable::gui {

PlayFocus::PlayFocus(const Console& console)
    : console_(console),
      typing_(
          console.screens.console(), console.pages,
          {[this] { return line_for_words(); }, [this] { return console_.pages.go().line_for_numbers(); }}) {
  // Queued, so that whatever waited for the cover has been opened.
  connect(
      &console_.document.privacy(), &Privacy::changed, this,
      [this] {
        if (console_.document.privacy().allows_secrets()) typing_.write_what_was_kept();
        if (console_.document.privacy().state() == Privacy::State::mirrored) typing_.drop_what_was_kept();
      },
      Qt::QueuedConnection);
  // The question is then one Tab away.
  connect(&console.questions, &QuestionBar::asked, this, [this] {
    tabbed_to_.clear();
    if (console_.pages.isAncestorOf(console_.screens.focusWidget())) rest();
  });
  connect(&console.questions, &QuestionBar::answered, this, &PlayFocus::rest);
  connect(&console_.pages, &PageStack::focus_released, this, &PlayFocus::rest);
  connect(&console_.screens, &ScreenStack::focus_released, this, &PlayFocus::rest);
  connect(&console_.pages.go().argument(), &GoArgument::focus_released, this, &PlayFocus::rest);
  connect(&console_.middle.command_line(), &CommandLine::done, this, &PlayFocus::rest);
}

QLineEdit* PlayFocus::line_for_words() {
  if (console_.document.privacy().state() == Privacy::State::awaiting_cover) return nullptr;
  if (console_.pages.shows("recap")) console_.pages.show_go();
  if (console_.pages.shows_go() && console_.pages.go().argument().is_veiled())
    console_.pages.go().argument().unveil();
  if (console_.pages.shows_go() && console_.pages.go().argument().is_veiled()) return nullptr;
  if (QLineEdit* line = console_.pages.current().line_for_words()) return line;
  console_.middle.command_line().selectAll();
  return &console_.middle.command_line();
}

void PlayFocus::rest() {
  tabbed_to_.clear();
  QWidget* screen = console_.screens.currentWidget();
  (console_.screens.shows_console() ? &console_.middle.map() : screen)->setFocus();
}

void PlayFocus::step_back() {
  if (console_.document.privacy().state() == Privacy::State::awaiting_cover)
    return console_.document.privacy().set_state(Privacy::State::mirrored);
  if (console_.middle.notice().isVisible()) return console_.middle.notice().hide();
  console_.middle.controller().selection().put_down();
  console_.pages.go().combat_line().clear();
  console_.pages.go().argument().put_away();
  console_.pages.show_go();
}

bool PlayFocus::tab(bool next, const std::function<bool()>& move_on) {
  const QWidget* focus = console_.screens.focusWidget();
  // Qt moves the focus on from a widget that is hidden, and the next Enter would press whatever it landed on.
  if (focus != nullptr && !focus->isVisible()) {
    rest();
    return true;
  }
  chain_tab_order(&console_.screens);
  // A banner comes first, but never breaks into a page that is being filled in.
  const bool banners_first = next && focus != tabbed_to_ && !console_.pages.isAncestorOf(focus);
  for (const QString name : {"notice", "saving", "privacy", "guide"}) {
    auto* banner = console_.screens.findChild<Banner*>(name);
    if (!banners_first || !banner->isVisible()) continue;
    if (banner->isAncestorOf(focus) || (name != "notice" && !console_.middle.map().hasFocus())) break;
    banner->focus_first_answer();
    return true;
  }
  // A chip takes no focus, so after a click on one the focus is still on the map.
  const bool rests = console_.middle.map().hasFocus() && focus != tabbed_to_;
  QLineEdit* reason =
      next ? console_.pages.go().argument().form().tab_stop_after(rests ? nullptr : focus) : nullptr;
  if (reason != nullptr) {
    reason->setFocus(Qt::TabFocusReason);
    scroll_into_view(*reason);
  }
  const bool moved = reason != nullptr || move_on();
  tabbed_to_ = console_.screens.focusWidget();
  return moved;
}

}  // namespace sandtable::gui
