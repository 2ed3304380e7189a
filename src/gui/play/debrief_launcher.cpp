#include "gui/play/debrief_launcher.hpp"

#include "gui/debrief/debrief_screen.hpp"
#include "gui/document/game_document.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/screen_stack.hpp"

namespace sandtable::gui {

DebriefLauncher::DebriefLauncher(GameDocument& document, PageStack& pages, ScreenStack& screens)
    : document_(&document), pages_(&pages), screens_(&screens) {
  connect(&pages.go().reminder(), &GoReminder::debrief_asked, this, &DebriefLauncher::open);
}

void DebriefLauncher::open() {
  if (debrief_ != nullptr) return;
  pages_->show_go();
  debrief_ = new DebriefScreen(*document_);
  connect(debrief_, &DebriefScreen::staged, this, [this](const Slide& slide) { Q_EMIT staged(slide); });
  // Queued, since it may come from within a step that the screen is still waiting on.
  connect(debrief_, &DebriefScreen::closed, this, &DebriefLauncher::close, Qt::QueuedConnection);
  screens_->suspend_play(debrief_);
  debrief_->open(DebriefScreen::Chapter::replay);
  debrief_->return_to(bookmark_);
}

void DebriefLauncher::close() {
  if (debrief_ == nullptr) return;
  if (!document_->idle()) return QTimer::singleShot(10, this, &DebriefLauncher::close);
  screens_->resume_play();
  bookmark_ = debrief_->bookmark();
  delete std::exchange(debrief_, nullptr);
  Q_EMIT staged({});
}

}  // namespace sandtable::gui
