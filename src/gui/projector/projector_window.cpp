#include "gui/projector/projector_window.hpp"

namespace sandtable::gui {

ProjectorWindow::ProjectorWindow() {
  setObjectName("projector");
  setWindowTitle(tr("Sandtable projector"));
  // The keyboard stays with the console.
  setWindowFlag(Qt::WindowDoesNotAcceptFocus);
  setAttribute(Qt::WA_ShowWithoutActivating);
  setAttribute(Qt::WA_QuitOnClose, false);
  setMinimumSize(480, 360);
  resize(1024, 768);
}

}  // namespace sandtable::gui
