#include "gui/play/columns/page_stack.hpp"

namespace sandtable::gui {

PageStack::PageStack(GameDocument& document)
    : document_(&document), go_(new GoPage(document)), ruling_(new RulingPage(document)) {
  add_page(go_);
  add_page(ruling_);
  QSizePolicy keeps_its_room(QSizePolicy::Ignored, QSizePolicy::Ignored);
  keeps_its_room.setRetainSizeWhenHidden(true);
  setSizePolicy(keeps_its_room);
  // A button that is lit, has the focus or lies under the pointer would tell the room which secret was
  // chosen.
  connect(&document.privacy(), &Privacy::changed, this,
          [this] { setHidden(document_->privacy().state() == Privacy::State::awaiting_cover); });
}

void PageStack::add_page(Page* page) {
  addWidget(page);
  connect(page, &Page::finished, this, &PageStack::show_go);
}

Page& PageStack::current() const {
  return *qobject_cast<Page*>(currentWidget());
}

void PageStack::show_page(Page* page) {
  QWidget* old = currentWidget();
  if (old == page) {
    Q_EMIT focus_released();
    return;
  }
  if (indexOf(page) < 0) add_page(page);
  Q_EMIT leaving();
  setCurrentWidget(page);
  if (old != go_ && old != ruling_) {
    document_->privacy().cancel();
    removeWidget(old);
    old->deleteLater();
  }
  Q_EMIT focus_released();
  page->refresh();
  if (currentWidget() == page) Q_EMIT opened();
}

void PageStack::show_go() {
  show_page(go_);
}

void PageStack::hide_secrets() {
  const bool harmless = shows("recap") || (currentWidget() == ruling_ && !ruling_->holds_secret());
  if (!harmless && !shows_go()) show_go();
}

void PageStack::refresh() {
  go_->refresh();
  if (!shows_go()) current().refresh();
}

}  // namespace sandtable::gui
