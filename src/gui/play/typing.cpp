#include "gui/play/typing.hpp"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QValidator>

#include "gui/kit/focus.hpp"
#include "gui/play/argument/votes.hpp"

namespace sandtable::gui {
namespace {

bool is_for_text(const QWidget& widget) {
  return qobject_cast<const QLineEdit*>(&widget) != nullptr ||
         qobject_cast<const QAbstractSpinBox*>(&widget) != nullptr ||
         qobject_cast<const QPlainTextEdit*>(&widget) != nullptr;
}

bool is_pressed_by_space(const QWidget& widget) {
  return qobject_cast<const QAbstractButton*>(&widget) != nullptr ||
         qobject_cast<const QComboBox*>(&widget) != nullptr ||
         qobject_cast<const QAbstractItemView*>(&widget) != nullptr;
}

bool writes_text(const QKeyEvent& key) {
  const Qt::KeyboardModifiers held = key.modifiers();
  // Windows reports AltGr as Ctrl and Alt together.
  const bool alt_gr = held.testFlags(Qt::ControlModifier | Qt::AltModifier);
  const bool chord = held.testAnyFlags(Qt::ControlModifier | Qt::MetaModifier | short_cut_modifier);
  const bool dead = key.key() >= Qt::Key_Dead_Grave && key.key() <= Qt::Key_Dead_Longsolidusoverlay;
  return !key.text().isEmpty() && key.text().front().category() != QChar::Other_Control && !dead &&
         (alt_gr || !chord);
}

bool fits_as_numbers(const QLineEdit& line, QString text) {
  int at = 0;
  return line.validator() != nullptr ? line.validator()->validate(text, at) != QValidator::Invalid
                                     : could_be_votes(text);
}

}  // namespace

Typing::Typing(QWidget& console, const QWidget& pages, Lines lines)
    : QObject(&console), console_(&console), pages_(&pages), lines_(std::move(lines)) {
  qApp->installEventFilter(this);
}

bool Typing::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type != QEvent::KeyPress && type != QEvent::ShortcutOverride && type != QEvent::InputMethod &&
      type != QEvent::FocusIn)
    return false;
  auto* focus = qobject_cast<QWidget*>(watched);
  if (focus == nullptr || focus != focus->window()->focusWidget() || !console_->isAncestorOf(focus))
    return false;
  if (type == QEvent::FocusIn) {
    follow_focus(*focus);
    return false;
  }
  if (const auto* input = dynamic_cast<QInputMethodEvent*>(event)) {
    auto* line = qobject_cast<QLineEdit*>(focus);
    if (is_for_text(*focus)) return line != nullptr && take_from_numbers(*line, input->commitString());
    compose(*input);
    return true;
  }
  const auto& key = dynamic_cast<QKeyEvent&>(*event);
  if (type == QEvent::KeyPress) return writes_text(key) && take_key(*focus, key.text());
  // On Windows, Alt and the keypad write a letter by its number.
  if (!writes_text(key) && key.modifiers() != (Qt::AltModifier | Qt::KeypadModifier)) return false;
  // Accepting the override keeps the key from any short cut.
  event->accept();
  return true;
}

void Typing::follow_focus(QWidget& focus) {
  // Without this, dead keys and input methods compose nothing until a line has the focus.
  if (!is_for_text(focus)) focus.setAttribute(Qt::WA_InputMethodEnabled);
  if (&focus != numbers_) numbers_.clear();
  auto* line = qobject_cast<QLineEdit*>(&focus);
  if (line != nullptr && pages_->isAncestorOf(line) && line->validator() == nullptr &&
      line != lines_.for_numbers())
    latest_ = line;
}

QLineEdit* Typing::half_written() const {
  const bool begun = latest_ != nullptr && latest_->isModified() && !latest_->text().isEmpty();
  return begun && latest_->isVisible() ? latest_.data() : nullptr;
}

bool Typing::take_key(QWidget& focus, const QString& text) {
  if (auto* line = qobject_cast<QLineEdit*>(&focus)) return take_from_numbers(*line, text);
  if (is_for_text(focus)) return false;
  // No sentence starts with a space.
  if (text == " " && kept_.isEmpty() && (is_pressed_by_space(focus) || half_written() == nullptr))
    return false;
  if (!start_numbers(text)) write(text);
  return true;
}

// The focus stays where it is until the letters are settled, since moving it would end their composition.
void Typing::compose(const QInputMethodEvent& event) {
  if (composing_ == nullptr && !event.preeditString().isEmpty())
    composing_ = half_written() != nullptr ? half_written() : lines_.for_words();
  if (composing_ != nullptr) {
    QInputMethodEvent unsettled(event.preeditString(), event.attributes());
    QApplication::sendEvent(composing_, &unsettled);
  }
  if (event.preeditString().isEmpty()) composing_.clear();
  write(event.commitString());
}

bool Typing::start_numbers(const QString& text) {
  QLineEdit* line = text.front().isDigit() || text == "=" ? lines_.for_numbers() : nullptr;
  if (line == nullptr || !kept_.isEmpty() || !fits_as_numbers(*line, text)) return false;
  line->setFocus();
  // Dice that came back with an undo are replaced, and not added to.
  if (line->validator() != nullptr && !line->isModified()) line->clear();
  line->end(false);
  numbers_ = line;
  numbers_from_ = line->text().size();
  line->insert(line->text().isEmpty() ? text : " " + text);
  scroll_into_view(*line);
  return true;
}

bool Typing::take_from_numbers(QLineEdit& line, const QString& text) {
  if (line.text().isEmpty() && (&line == numbers_ || line.validator() != nullptr)) {
    numbers_from_ = 0;
  } else if (&line != numbers_) {
    return false;
  }
  const QString begun = line.text().mid(numbers_from_);
  if (line.hasSelectedText() || fits_as_numbers(line, begun + text)) return false;
  line.end(false);
  line.cursorBackward(true, static_cast<int>(begun.size()));
  if (line.hasSelectedText()) line.del();
  write((numbers_from_ > 0 ? begun.mid(1) : begun) + text);
  return true;
}

// Whatever they waited for may have put the focus in a line of its own.
void Typing::write_what_was_kept() {
  auto* line = qobject_cast<QLineEdit*>(pages_->window()->focusWidget());
  if (kept_.isEmpty() || line == nullptr || !pages_->isAncestorOf(line)) return write({});
  line->insert(std::exchange(kept_, {}));
}

void Typing::write(const QString& text) {
  kept_ += text;
  if (kept_.isEmpty()) return;
  QLineEdit* line = half_written() != nullptr ? half_written() : lines_.for_words();
  if (line == nullptr) return;
  line->setFocus();
  line->insert(std::exchange(kept_, {}));
  scroll_into_view(*line);
}

}  // namespace sandtable::gui
