#include "gui/help/manual_reader.hpp"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

#include "gui/kit/look.hpp"
#include "paint/kit/theme.hpp"

namespace sandtable::gui {

ManualReader::ManualReader() {
  setObjectName("manual-page");
  setAccessibleName(tr("The manual's page"));
  setOpenLinks(false);
  setFrameShape(QFrame::NoFrame);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setTabChangesFocus(true);
}

void ManualReader::show_page(const ManualPage* page, const QString& anchor, bool with_pictures) {
  page_ = page;
  anchor_ = anchor;
  with_pictures_ = with_pictures;
  set_page();
}

void ManualReader::set_page() {
  static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
  QString markdown = page_ != nullptr ? page_->markdown : QString();
  if (!with_pictures_) markdown.remove(picture);
  document()->clear();
  document()->setDefaultFont(sans(em(1.1)));
  document()->setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                        QTextDocument::MarkdownNoHTML);
  // Lines as wide as a whole screen are hard to read.
  QTextFrameFormat frame = document()->rootFrame()->frameFormat();
  frame.setMargin(em(1.2));
  frame.setRightMargin(std::max(em(1.2), viewport()->width() - em(62)));
  document()->rootFrame()->setFrameFormat(frame);
  QTextCursor edit(document());
  edit.beginEditBlock();
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) style_block(block);
  style_tables();
  edit.endEditBlock();
  moveCursor(QTextCursor::Start);
  for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() < 2 || anchor_of(block.text()) != anchor_) continue;
    setTextCursor(QTextCursor(block));
    std::ignore = document()->size();
    verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) -
                                  em(0.5));
    break;
  }
  mark(marked_);
}

void ManualReader::style_block(const QTextBlock& block) {
  const Theme& theme = Theme::current();
  QTextCursor cursor(block);
  QTextBlockFormat format = block.blockFormat();
  const int level = format.headingLevel();
  const bool is_code = format.hasProperty(QTextFormat::BlockCodeLanguage) || format.nonBreakableLines();
  const bool close = is_code || cursor.currentTable() != nullptr;
  format.setTopMargin(level > 1 ? em(1.3) : 0);
  format.setBottomMargin(close ? 0 : em(block.textList() != nullptr ? 0.4 : 0.8));
  format.setNonBreakableLines(false);
  if (is_code) format.setBackground(theme.window);
  cursor.setBlockFormat(format);
  for (const QTextLayout::FormatRange& range : block.textFormats()) {
    QTextCharFormat letters = range.format;
    if (letters.isImageFormat()) continue;
    if (level > 0) {
      letters.clearProperty(QTextFormat::FontSizeAdjustment);
      letters.setFont(level < 3 ? serif(em(level == 1 ? 2.6 : 1.9)) : sans(em(1.2), true));
    } else if (is_code || letters.fontFixedPitch() || letters.hasProperty(QTextFormat::FontFamilies)) {
      // Not every computer has a readable fixed-width font.
      letters.setFont(sans(em(1.03)));
      letters.setBackground(theme.window);
    }
    if (letters.isAnchor()) {
      letters.setForeground(theme.readable(QColor(0x1f, 0x4e, 0x96)));
      letters.setFontUnderline(true);
    }
    cursor.setPosition(block.position() + range.start);
    cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
    cursor.setCharFormat(letters);
  }
}

void ManualReader::style_tables() {
  for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(Theme::current().line);
    format.setCellSpacing(0);
    format.setCellPadding(em(0.4));
    format.setBottomMargin(em(0.9));
    table->setFormat(format);
  }
}

void ManualReader::mark(const QString& words) {
  marked_ = words;
  QTextCharFormat lit;
  lit.setBackground(Theme::current().highlight);
  QList<ExtraSelection> marks;
  for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
    if (word.size() < 3) continue;
    for (QTextCursor found = document()->find(word); !found.isNull(); found = document()->find(word, found))
      marks.push_back({found, lit});
  }
  setExtraSelections(marks);
}

QVariant ManualReader::loadResource(int type, const QUrl& name) {
  const QImage picture(":/manual/" + name.path());
  if (type != QTextDocument::ImageResource || picture.isNull()) return {};
  const int width = std::clamp(viewport()->width() - em(3), em(8), em(60));
  QImage fitted = picture.scaledToWidth(qRound(width * devicePixelRatioF()), Qt::SmoothTransformation);
  fitted.setDevicePixelRatio(devicePixelRatioF());
  // The document would otherwise ask again each time that it is painted.
  document()->addResource(type, name, fitted);
  return fitted;
}

void ManualReader::resizeEvent(QResizeEvent* event) {
  QTextBrowser::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) set_page();
}

void ManualReader::changeEvent(QEvent* event) {
  QTextBrowser::changeEvent(event);
  // Queued, since the application's font and palette change one after the other.
  if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
    QMetaObject::invokeMethod(this, &ManualReader::set_page, Qt::QueuedConnection);
}

}  // namespace sandtable::gui
