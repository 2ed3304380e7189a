#include "gui/kit/paste_box.hpp"

#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextList>

#include "gui/kit/look.hpp"

namespace sandtable::gui {
namespace {

// Mail programs indent with the same tag as they quote with. `before` is the last line above it.
bool opens_a_quotation(const QString& tag, const QString& before) {
  constexpr auto any_case = QRegularExpression::CaseInsensitiveOption;
  static const QRegularExpression cited(
      R"(\bcite\b|class\s*=[^=]*(?<!block)quote|border-left(-style)?\s*:[^;"']*solid|border-style\s*:[^;"']*solid)",
      any_case);
  static const QRegularExpression indented(
      R"(indent-blockquote|border(-style)?\s*:\s*(medium\s+)?(none|0)|margin-left\s*:\s*0*\.?[1-9]|margin\s*:(\s*[\w.]+\s){3}\s*0*\.?[1-9])",
      any_case);
  static const QRegularExpression label(R"(\b(reasons?|support|because|argument|effect|order)\W*$)",
                                        any_case);
  static const QRegularExpression attribution(R"(\bwrote:\s*$)", any_case);
  return tag.contains(cited) || before.contains(attribution) ||
         !(tag.contains(indented) || before.contains(label));
}

QString as_plain_email(QString html) {
  // Qt forgets which paragraphs were inside a blockquote, so its ends are marked with private characters.
  const QChar opens(0xE000);
  const QChar closes(0xE001);
  constexpr auto any_case = QRegularExpression::CaseInsensitiveOption;
  html.remove(opens).remove(closes);
  html.replace(QRegularExpression("<blockquote\\b([^<>]*)>", any_case),
               QString("<p>%1\\1</p><div>").arg(opens));
  html.replace(QRegularExpression("</blockquote\\s*>", any_case), QString("</div><p>%1</p>").arg(closes));
  QTextDocument document;
  document.setHtml(html);

  QStringList lines;
  QString last_words;
  // Whether each open blockquote is a quotation.
  QList<bool> open;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    QString text = block.text();
    if (text.startsWith(opens)) {
      open << opens_a_quotation(text, last_words);
      continue;
    }
    if (text == closes) {
      // What follows an indented list is no part of it.
      if (!open.isEmpty() && !open.takeLast() && open.isEmpty()) lines << QString();
      continue;
    }
    if (!text.trimmed().isEmpty()) last_words = text;
    if (const QTextList* list = block.textList()) {
      const bool numbered = list->format().style() <= QTextListFormat::ListDecimal;
      text.prepend(numbered ? QString::number(list->itemNumber(block) + 1) + ". " : QString("- "));
    }
    for (const QString& line : text.split(QChar::LineSeparator))
      lines << QString("> ").repeated(open.count(true)) + line;
  }
  return lines.join('\n');
}

}  // namespace

PasteBox::PasteBox() {
  setTabChangesFocus(true);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize PasteBox::sizeHint() const {
  return {em(10), em(8)};
}

bool PasteBox::canInsertFromMimeData(const QMimeData* source) const {
  return source->hasHtml() || source->hasText();
}

void PasteBox::insertFromMimeData(const QMimeData* source) {
  if (source == nullptr) return;
  const QString rich = source->hasHtml() ? as_plain_email(source->html()) : QString();
  const bool first = document()->isEmpty();
  insertPlainText(rich.trimmed().isEmpty() ? source->text() : rich);
  if (first) moveCursor(QTextCursor::Start);
}

void PasteBox::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) return event->ignore();
  QPlainTextEdit::keyPressEvent(event);
}

}  // namespace sandtable::gui
