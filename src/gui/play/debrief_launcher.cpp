#include "gui/play/debrief_launcher.hpp"

#include "gui/projector/projector_window.hpp"

namespace sandtable::gui {

DebriefLauncher::DebriefLauncher(const Console& console) : console_(console) {
  connect(&console_.pages.go().reminder(), &GoReminder::debrief_asked, this, &DebriefLauncher::open);
}

void DebriefLauncher::open() {
  if (debrief_ != nullptr) return;
  console_.pages.show_go();
  debrief_ = new DebriefScreen(console_.document);
  connect(debrief_, &DebriefScreen::staged, console_.room.projector, &ProjectorWindow::show_slide);
  // Queued, since it may come from within a step that the screen is still waiting on.
  connect(debrief_, &DebriefScreen::closed, this, &DebriefLauncher::close, Qt::QueuedConnection);
  console_.screens.suspend_play(debrief_);
  debrief_->open(DebriefScreen::Chapter::replay);
  debrief_->return_to(bookmark_);
}

void DebriefLauncher::close() {
  if (debrief_ == nullptr) return;
  if (!console_.document.idle()) return QTimer::singleShot(10, this, &DebriefLauncher::close);
  console_.screens.resume_play();
  bookmark_ = debrief_->bookmark();
  delete std::exchange(debrief_, nullptr);
  console_.room.projector->show_slide({});
}

}  // namespace sandtable::gui
