#pragma once

#include <QLineEdit>
#include <QPointer>
#include <functional>

class QInputMethodEvent;

namespace sandtable::gui {

// Sends whatever is typed to a line of text, wherever the focus is, so that words never act as short cuts.
class Typing final : public QObject {
 public:
  struct Lines {
    // Readies the line that takes new words. While it gives null, they are kept unseen.
    std::function<QLineEdit*()> for_words;
    // The line that waits for dice or votes, or null.
    std::function<QLineEdit*()> for_numbers;
  };

  // Typing goes back to a line in `pages` that was left half written.
  Typing(QWidget& console, const QWidget& pages, Lines lines);

  void write_what_was_kept();
  void drop_what_was_kept() { kept_.clear(); }

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void follow_focus(QWidget& focus);
  bool take_key(QWidget& focus, const QString& text);
  void compose(const QInputMethodEvent& event);
  // What began as numbers has turned out to be words, as "20 men" does.
  bool take_from_numbers(QLineEdit& line, const QString& text);
  bool start_numbers(const QString& text);
  void write(const QString& text);
  [[nodiscard]] QLineEdit* half_written() const;

  const QWidget* console_;
  const QWidget* pages_;
  Lines lines_;
  QString kept_;
  QPointer<QLineEdit> latest_;
  QPointer<QLineEdit> composing_;
  // The line that a digit was sent to, and how long its text was before.
  QPointer<QLineEdit> numbers_;
  qsizetype numbers_from_ = 0;
};

}  // namespace sandtable::gui
