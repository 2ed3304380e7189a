// Where the play screen's focus rests, and what its keys do.
#include <QKeyEvent>
#include <QStackedWidget>

#include "gui/kit/focus.hpp"
#include "gui/map/measured_map.hpp"
#include "gui/play/command_line.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/map_column.hpp"
#include "gui/play/pages/paper.hpp"
#include "gui/play/play_screen.hpp"
#include "gui/play/question_bar.hpp"
#include "gui/play/typing.hpp"

namespace sandtable::gui {

void PlayScreen::wire_up_keys() {
  typing_ = new Typing(*screens_->widget(0), *pages_,
                       {[this] { return line_for_words(); }, [this] { return go_->line_for_numbers(); }});
  // Queued, so that whatever waited for the cover has been opened.
  connect(
      room_.privacy, &Privacy::changed, typing_,
      [this] {
        if (room_.privacy->allows_secrets()) typing_->write_what_was_kept();
        if (room_.privacy->state() == Privacy::State::mirrored) typing_->drop_what_was_kept();
      },
      Qt::QueuedConnection);
  // The question is then one Tab away.
  connect(questions_, &QuestionBar::asked, this, [this] {
    tabbed_to_.clear();
    if (pages_->isAncestorOf(focusWidget())) rest_focus();
  });

  for (const QChar digit : QStringLiteral("0123456789")) {
    const QKeySequence with_ctrl(Qt::CTRL | static_cast<Qt::Key>(digit.unicode()));
    add_action("digit", {}, {short_cut(digit), with_ctrl}, [this, digit] {
      if (!middle_->notice().answer(digit)) go_->press_digit(digit.digitValue());
    });
  }
  add_action("star-latest", tr("Star the latest result"), {Qt::CTRL | Qt::Key_T},
             [this] { star_the_latest(); });
  add_map_keys();
}

void PlayScreen::add_map_keys() {
  PlayMap* map = &middle_->map();
  MeasuredMap* table = middle_->measured();
  const auto add = [this, map](const QList<QKeySequence>& keys, const std::function<void()>& act) {
    add_action("map-key", {}, keys, [map, act] {
      if (map->isVisible()) act();
    })->setAutoRepeat(true);
  };
  const auto zoom = [map, table](double times) {
    table != nullptr ? table->zoom(times) : map->look_closer(map->rect().center(), times);
  };
  add({short_cut('+'), short_cut('=')}, [zoom] { zoom(1.5); });
  add({short_cut('-')}, [zoom] { zoom(1 / 1.5); });
  add({Qt::CTRL | Qt::Key_Space}, [map] { map->take_the_next(false); });
  add({Qt::CTRL | Qt::SHIFT | Qt::Key_Space}, [map] { map->take_the_next(true); });
  if (table == nullptr) return;
  add({Qt::ALT | Qt::Key_Left, short_cut('[')}, [table] { table->wheel(-15); });
  add({Qt::ALT | Qt::Key_Right, short_cut(']')}, [table] { table->wheel(15); });
}

QLineEdit* PlayScreen::line_for_words() {
  if (room_.privacy->state() == Privacy::State::awaiting_cover) return nullptr;
  if (pages_->currentWidget()->objectName() == "recap") show_go();
  auto* page = qobject_cast<Page*>(pages_->currentWidget());
  if (page == go_ && go_->is_veiled()) go_->unveil();
  if (page == go_ && go_->is_veiled()) return nullptr;
  if (QLineEdit* line = page->line_for_words()) return line;
  middle_->command_line().selectAll();
  return &middle_->command_line();
}

void PlayScreen::rest_focus() {
  tabbed_to_.clear();
  QWidget* screen = screens_->currentWidget();
  (screens_->currentIndex() > 0 ? screen : &middle_->map())->setFocus();
}

void PlayScreen::step_back() {
  if (room_.privacy->state() == Privacy::State::awaiting_cover)
    return room_.privacy->set_state(Privacy::State::mirrored);
  if (middle_->notice().isVisible()) return middle_->notice().hide();
  middle_->map().put_down();
  go_->put_argument_away();
  show_go();
}

void PlayScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) return step_back();
  // A page that is covered takes no Enter.
  if (is_enter(*event) && !click_focused_button() && pages_->isVisible())
    qobject_cast<Page*>(pages_->currentWidget())->confirm();
}

bool PlayScreen::focusNextPrevChild(bool next) {
  const QWidget* focus = focusWidget();
  // Qt moves the focus on from a widget that is hidden, and the next Enter would press whatever it landed on.
  if (focus != nullptr && !focus->isVisible()) {
    rest_focus();
    return true;
  }
  chain_tab_order(this);
  // A banner comes first, but never breaks into a page that is being filled in.
  const bool banners_first = next && focus != tabbed_to_ && !pages_->isAncestorOf(focus);
  for (const QString name : {"notice", "saving", "privacy", "guide"}) {
    auto* banner = findChild<Banner*>(name);
    if (!banners_first || !banner->isVisible()) continue;
    if (banner->isAncestorOf(focus) || (name != "notice" && !middle_->map().hasFocus())) break;
    banner->focus_first_answer();
    return true;
  }
  const bool moved = QWidget::focusNextPrevChild(next);
  tabbed_to_ = focusWidget();
  return moved;
}

}  // namespace sandtable::gui
