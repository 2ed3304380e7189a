#include "gui/help/manual_screen.hpp"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

#include "gui/help/manual.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"

namespace sandtable::gui {

ManualScreen::ManualScreen(bool watched)
    : watched_(watched),
      shows_secrets_(!watched),
      search_(with_name("manual-search", new QLineEdit)),
      contents_(new RowList("manual-contents")),
      notice_(new Banner("manual-notice")),
      reader_(new ManualReader),
      retrace_(make_button(tr("Return to the link"), "retrace", this, &ManualScreen::retrace)) {
  retrace_->setToolTip(tr("Key: Alt+Left"));
  retrace_->hide();
  setObjectName("manual");
  search_->setPlaceholderText(tr("Search"));
  search_->setAccessibleName(tr("Search the manual"));
  contents_->setAccessibleName(tr("Pages"));
  QPushButton* back = make_button(tr("Back"), "back", this, &ManualScreen::closed);
  back->setToolTip(tr("Key: Esc"));
  QWidget* side =
      column_of({row_of({widening(TextLabel::title(tr("Manual"))), back}), search_, retrace_, contents_}, 8);
  side->setContentsMargins(14, 10, 8, 10);
  QWidget* page = column_of({notice_, reader_}, 0);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  for (QWidget* column : {side, page}) column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  layout->addWidget(side, 1);
  layout->addWidget(page, 3);
  start_focus_at(*this, search_);
  chain_tab_order(this);

  connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
    list();
    reader_->mark(words);
  });
  connect(contents_, &RowList::opened, this, &ManualScreen::open);
  connect(reader_, &ManualReader::anchorClicked, this, [this](const QUrl& link) { follow(link.toString()); });
}

void ManualScreen::follow(const QString& link) {
  trail_.emplace_back(page_, reader_->verticalScrollBar()->value());
  retrace_->show();
  open(link);
}

void ManualScreen::retrace() {
  if (trail_.empty()) return;
  open(trail_.back().first);
  std::ignore = reader_->document()->size();
  reader_->verticalScrollBar()->setValue(trail_.back().second);
  trail_.pop_back();
  retrace_->setHidden(trail_.empty());
}

void ManualScreen::open(const QString& link) {
  const ManualPage* page = manual_page(link.startsWith('#') ? page_ : link.section('#', 0, 0));
  if (page == nullptr)
    return notice_->mention(
        Banner::Mood::news,
        tr("%1 is not part of the manual. It comes with Sandtable's source.").arg(link.section('/', -1)));
  page_ = page->name;
  notice_->hide();
  const bool veiled = page->tells_secrets && !shows_secrets_;
  if (veiled) {
    notice_->say(Banner::Mood::secret,
                 {{tr("The room may see this screen, and this page gives each side's secret strengths.")}},
                 {{tr("Show it anyway"), [this, link] {
                     shows_secrets_ = true;
                     open(link);
                   }}});
  }
  reader_->show_page(veiled ? nullptr : page, link.section('#', 1), !watched_);
  if (search_->text().trimmed().isEmpty()) list();
}

void ManualScreen::list() {
  std::vector<Row> rows;
  if (const QString words = search_->text().trimmed(); words.isEmpty()) {
    for (const ManualPage& page : manual_pages())
      rows.push_back({.key = page.name,
                      .runs = {{page.title, Tone::ink, page.name == page_}},
                      .lit = page.name == page_});
  } else {
    for (const Finding& found : search_manual(words))
      rows.push_back({found.page->name + "#" + anchor_of(found.heading),
                      {{found.heading, Tone::ink, true}, {"\n" + found.page->title, Tone::muted}}});
    if (rows.empty()) rows.push_back({page_, {{tr("No section has all of those words."), Tone::muted}}});
  }
  contents_->set_rows(rows);
}

void ManualScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    Q_EMIT closed();
  } else if (event->key() == Qt::Key_Left && event->modifiers().testFlag(Qt::AltModifier)) {
    retrace();
  } else if (event->matches(QKeySequence::Find)) {
    search_->setFocus();
    search_->selectAll();
  } else if (is_enter(*event) && !click_focused_button() && search_->hasFocus()) {
    const std::vector<Finding> found = search_manual(search_->text());
    if (!found.empty()) open(found.front().page->name + "#" + anchor_of(found.front().heading));
  } else if (event->key() == Qt::Key_Down && search_->hasFocus()) {
    contents_->setFocus();
  } else if ((event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) && search_->hasFocus()) {
    reader_->setFocus();
    QApplication::sendEvent(reader_, event);
  }
}

}  // namespace sandtable::gui
