#include "gui/play/play_focus.hpp"

#include "gui/document/game_document.hpp"
#include "gui/kit/focus.hpp"
#include "gui/map/map_controller.hpp"
#include "gui/map/map_view.hpp"
#include "gui/play/command_line.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/screen_stack.hpp"

namespace sandtable::gui {

PlayFocus::PlayFocus(GameDocument& document, PageStack& pages, ScreenStack& screens, MapColumn& middle,
                     const QuestionBar& questions)
    : document_(&document),
      pages_(&pages),
      screens_(&screens),
      middle_(&middle),
      typing_(screens.console(), pages,
              {[this] { return line_for_words(); }, [&pages] { return pages.go().line_for_numbers(); }}) {
  // Queued, so that whatever waited for the cover has been opened.
  connect(
      &document.privacy(), &Privacy::changed, this,
      [this] {
        if (document_->privacy().allows_secrets()) typing_.write_what_was_kept();
        if (document_->privacy().state() == Privacy::State::mirrored) typing_.drop_what_was_kept();
      },
      Qt::QueuedConnection);
  // The question is then one Tab away.
  connect(&questions, &QuestionBar::asked, this, [this] {
    tabbed_to_.clear();
    if (pages_->isAncestorOf(screens_->focusWidget())) rest();
  });
  connect(&questions, &QuestionBar::answered, this, &PlayFocus::rest);
  connect(pages_, &PageStack::focus_released, this, &PlayFocus::rest);
  connect(screens_, &ScreenStack::focus_released, this, &PlayFocus::rest);
  connect(&pages.go(), &GoPage::rolled, this, &PlayFocus::rest);
  connect(&middle.command_line(), &CommandLine::done, this, &PlayFocus::rest);
}

QLineEdit* PlayFocus::line_for_words() {
  if (document_->privacy().state() == Privacy::State::awaiting_cover) return nullptr;
  if (pages_->shows("recap")) pages_->show_go();
  if (pages_->shows_go() && pages_->go().is_veiled()) pages_->go().unveil();
  if (pages_->shows_go() && pages_->go().is_veiled()) return nullptr;
  if (QLineEdit* line = pages_->current().line_for_words()) return line;
  middle_->command_line().selectAll();
  return &middle_->command_line();
}

void PlayFocus::rest() {
  tabbed_to_.clear();
  QWidget* screen = screens_->currentWidget();
  (screens_->shows_console() ? &middle_->map() : screen)->setFocus();
}

void PlayFocus::step_back() {
  if (document_->privacy().state() == Privacy::State::awaiting_cover)
    return document_->privacy().set_state(Privacy::State::mirrored);
  if (middle_->notice().isVisible()) return middle_->notice().hide();
  middle_->controller().selection().put_down();
  pages_->go().put_argument_away();
  pages_->show_go();
}

bool PlayFocus::tab(bool next, const std::function<bool()>& move_on) {
  const QWidget* focus = screens_->focusWidget();
  // Qt moves the focus on from a widget that is hidden, and the next Enter would press whatever it landed on.
  if (focus != nullptr && !focus->isVisible()) {
    rest();
    return true;
  }
  chain_tab_order(screens_);
  // A banner comes first, but never breaks into a page that is being filled in.
  const bool banners_first = next && focus != tabbed_to_ && !pages_->isAncestorOf(focus);
  for (const QString name : {"notice", "saving", "privacy", "guide"}) {
    auto* banner = screens_->findChild<Banner*>(name);
    if (!banners_first || !banner->isVisible()) continue;
    if (banner->isAncestorOf(focus) || (name != "notice" && !middle_->map().hasFocus())) break;
    banner->focus_first_answer();
    return true;
  }
  const bool moved = move_on();
  tabbed_to_ = screens_->focusWidget();
  return moved;
}

}  // namespace sandtable::gui
