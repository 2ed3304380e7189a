#include "gui/kit/copying.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "gui/kit/banner.hpp"

namespace sandtable::gui {

bool copy_text(const QString& text, const QWidget& from) {
  QClipboard* clipboard = QGuiApplication::clipboard();
  clipboard->setText(text);
  const bool copied = clipboard->text().remove('\r') == QString(text).remove('\r');
  if (auto* trouble = from.window()->findChild<Banner*>("trouble", Qt::FindDirectChildrenOnly)) {
    copied ? trouble->hide()
           : trouble->mention(Banner::Mood::trouble,
                              Banner::tr("It was not copied, so do not paste: the clipboard still has what "
                                         "it had before. Another program may be using it. Try again."));
  }
  return copied;
}

}  // namespace sandtable::gui
