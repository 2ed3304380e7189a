// The play screen's help and its guide.
#include <QMenu>
#include <QStackedWidget>

#include "gui/help/guide.hpp"
#include "gui/help/keys.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/pages/notes_page.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "gui/play/play_screen.hpp"

namespace sandtable::gui {

void PlayScreen::make_guide() {
  guide_ = new Guide(*this, [this] {
    return Scene{
        .view = &document_.view(),
        .examples = room_.occasion == Occasion::practice ? &document_.game().scenario().lesson : nullptr,
        .drafting = go_->drafting(),
        .claim = go_->claim(),
        .on_the_go_page = pages_->currentWidget() == go_,
        .note_is_due = !notes_due(document_).isEmpty(),
        .must_wait = room_.privacy->state() == Privacy::State::unasked};
  });
  connect(guide_, &Guide::answered, this, &PlayScreen::rest_focus);
  connect(guide_, &Guide::manual_asked, this, &PlayScreen::open_manual);
}

void PlayScreen::add_help_menu(QMenu* menu) {
  menu->addAction(add_action("keys", tr("Help"), {Qt::Key_F1}, [this] { open_help(); }));
}

void PlayScreen::open_help() {
  // F1 again goes on to the manual.
  if (pages_->currentWidget()->objectName() == "help") return open_manual();
  const auto guide = [this] {
    show_go();
    guide_->start();
  };
  show_page(new ReadingPage(document_, "help", tr("How to play"), [this, guide] {
    return ReadingPage::Content{
        help_text(document_.game().scenario(), document_.view()),
        {{tr("Guide me through a turn"), guide}, {tr("The manual (F1)"), [this] { open_manual(); }}}};
  }));
}

void PlayScreen::open_manual() {
  Q_EMIT manual_asked(manual_page_for(document_.game().scenario(), document_.view()));
}

}  // namespace sandtable::gui
