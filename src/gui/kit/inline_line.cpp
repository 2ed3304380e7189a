#include "gui/kit/inline_line.hpp"

#include <QKeyEvent>
#include <QLineEdit>

#include "gui/kit/focus.hpp"
#include "gui/kit/look.hpp"

namespace sandtable::gui {
namespace {

class InlineLine final : public QLineEdit {
 public:
  InlineLine(QWidget& parent, std::function<void(const std::string&)> take)
      : QLineEdit(&parent), take_(std::move(take)) {}

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    if (!is_enter(*event) && event->key() != Qt::Key_Escape) return QLineEdit::keyPressEvent(event);
    parentWidget()->setFocus();
    if (is_enter(*event) && !text().trimmed().isEmpty()) take_(text().trimmed().toStdString());
  }

  void focusOutEvent(QFocusEvent* event) override {
    QLineEdit::focusOutEvent(event);
    // The umpire may have gone to another window to copy a name.
    if (event->reason() == Qt::ActiveWindowFocusReason || event->reason() == Qt::PopupFocusReason) return;
    hide();
    deleteLater();
  }

 private:
  std::function<void(const std::string&)> take_;
};

}  // namespace

void ask_for_words(QWidget& over, QPoint point, const QString& prompt, const QString& words,
                   std::function<void(const std::string&)> take) {
  auto* line = with_name("inline-words", new InlineLine(over, std::move(take)));
  line->setPlaceholderText(prompt);
  line->setAccessibleName(prompt);
  line->setText(words);
  line->selectAll();
  const QSize size(std::min(em(17), over.width()), line->sizeHint().height());
  line->setGeometry(
      {QPoint(std::clamp(point.x() - (size.width() / 2), 0, over.width() - size.width()),
              std::clamp(point.y() - (size.height() / 2), 0, std::max(0, over.height() - size.height()))),
       size});
  line->show();
  line->setFocus();
}

}  // namespace sandtable::gui
