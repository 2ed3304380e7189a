#include "gui/editor/editor_screen.hpp"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QKeyEvent>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>

#include "gui/document/saved_games.hpp"
#include "gui/editor/forms/form_page.hpp"
#include "gui/editor/forms/mistakes.hpp"
#include "gui/editor/forms/sheet_page.hpp"
#include "gui/editor/map/map_page.hpp"
#include "gui/editor/map/map_screen.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"

namespace sandtable::gui {
namespace {

bool is_about_placing(const Value& source, const std::string& path) {
  return path == "units.waiting" || std::ranges::any_of(units_to_place(source), [&path](std::size_t unit) {
           return path == path_of({"units", unit, "arrives"});
         });
}

std::string top_key(const std::string& path) {
  return path.substr(0, path.find_first_of(".["));
}

}  // namespace

std::vector<EditorScreen::Part> EditorScreen::parts() {
  return {{tr("About"), {"title", "summary", "briefing", "credit", "setting", "id", "turn_names", "clock"}},
          {tr("Sides and roles"), {"sides", "roles"}},
          {tr("Tracks"), {"tracks"}},
          {tr("Map"), {}},
          {tr("Units"), {"units", "stats"}},
          {tr("Arguments"), {"arguments", "defaults"}},
          {tr("Injects: news"), {"injects"}},
          {tr("Objectives"), {"objectives"}},
          {tr("History"), {"history"}},
          {tr("Class pack"), {"lesson"}},
          {tr("Map details"), {"board"}},
          {tr("Tables: the rules"), {"tables"}},
          {tr("Options"), {"options"}}};
}

EditorScreen::EditorScreen(Draftwork work)
    : document_(std::move(work.source)),
      autosave_(document_, std::move(work.path)),
      title_(new TextLabel({}, {.scale = 1.65, .serif = true, .one_line = true})),
      status_(with_name("saving", new TextLabel({}, {.one_line = true}))),
      notice_(new Banner("editor-notice")),
      parts_(new RowList("parts", 24)),
      verdict_(with_name("verdict", new TextLabel)),
      mistakes_(new RowList("mistakes")),
      holder_(column_of({})) {
  setObjectName("editor");
  parts_->setAccessibleName(tr("Parts of the scenario"));
  mistakes_->setAccessibleName(tr("Mistakes"));
  side_ = column_of({parts_, verdict_}, 8);
  qobject_cast<QBoxLayout*>(side_->layout())->addWidget(mistakes_, 1);
  qobject_cast<QBoxLayout*>(side_->layout())->addStretch();
  side_->setContentsMargins(10, 10, 0, 6);
  side_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
  holder_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  content_ = column_of({make_top_bar(), notice_}, 0);
  qobject_cast<QBoxLayout*>(content_->layout())->addWidget(row_of({side_, holder_}, 0), 1);
  fill_with(this, content_);

  connect(parts_, &RowList::opened, this, [this](const QString& key) { open_part(key.toUInt()); });
  connect(mistakes_, &RowList::opened, this, [this](const QString& key) { open_mistake(key.toStdString()); });
  connect(&document_, &ScenarioDocument::checked, this, &EditorScreen::show_state);
  connect(&autosave_, &Autosave::changed, this, &EditorScreen::show_saving);
  connect(&document_, &ScenarioDocument::changed, notice_, &QWidget::hide);
  connect(&document_, &ScenarioDocument::stepped, this, &EditorScreen::open_changed);
  open_part(0);
  show_saving();
  qobject_cast<FormPage*>(page_)->focus_on("title");
}

EditorScreen::~EditorScreen() {
  disconnect(&autosave_, nullptr, this, nullptr);
  autosave_.flush();
  // The widgets refer to the document, which as a member would go first.
  delete content_;
}

QWidget* EditorScreen::make_top_bar() {
  const auto button = [this](const QString& label, const char* name, const QString& help, Look look,
                             const std::function<void()>& act) {
    QPushButton* made = make_button(label, name, look);
    made->setToolTip(help);
    connect(made, &QPushButton::clicked, this, [this, act] {
      finish_typing();
      act();
    });
    return made;
  };
  const auto leave = [this] { Q_EMIT left(); };
  QWidget* bar = flow_of({title_, widening(status_), make_undo_buttons(document_, *this),
                          button(tr("Share…"), "share", tr("Saves a copy as one file, pictures included"),
                                 Look::plain, [this] { share(); }),
                          button(tr("Balance"), "open-balance", tr("Bots play it many times"), Look::plain,
                                 [this] {
                                   if (is_playable()) Q_EMIT balance_asked(document_.book());
                                 }),
                          button(tr("Try it"), "try-it", tr("Plays it now, and keeps nothing"), Look::primary,
                                 [this] {
                                   if (is_playable()) Q_EMIT tried(document_.book());
                                 }),
                          button(tr("Set up a game"), "set-up", {}, Look::plain,
                                 [this] {
                                   if (is_playable() && may_leave({})) Q_EMIT played(document_.book());
                                 }),
                          button(tr("Done"), "leave-editor", tr("Back to the start screen"), Look::plain,
                                 [this, leave] {
                                   if (may_leave(leave)) leave();
                                 })},
                         7);
  bar->setContentsMargins(12, 7, 12, 8);
  return bar;
}

std::optional<sheets::Listing> EditorScreen::pasted_here() const {
  const std::vector<std::string> keys = parts().at(part_).keys;
  if (contains(keys, "units") && document_.rules() != "figures" && document_.rules() != "assault")
    return sheets::Listing::units;
  if (contains(keys, "injects")) return sheets::Listing::injects;
  return contains(keys, "roles") ? std::optional(sheets::Listing::roles) : std::nullopt;
}

QWidget* EditorScreen::make_paste_row() {
  const std::optional<sheets::Listing> lists = pasted_here();
  if (!lists) return nullptr;
  const std::array hints{
      tr("Copy an order of battle with its headings, such as Name, Side, Place, Men and Arrives."),
      tr("Copy the rows with their headings, such as Name, Side, Briefing and Objectives."),
      tr("Copy the rows with their headings, such as Turn, Name, Text and Audience.")};
  const QString& hint = hints.at(static_cast<std::size_t>(*lists));
  const bool is_usual = lists == sheets::Listing::units;
  QPushButton* button = make_button(tr("Paste from a spreadsheet"), "paste-rows", this, &EditorScreen::paste,
                                    is_usual ? Look::plain : Look::quiet);
  button->setToolTip(hint);
  return is_usual ? row_of({button, widening(new TextLabel({{hint, Tone::muted}}))}, 10)
                  : row_of({nullptr, button});
}

void EditorScreen::finish_typing() {
  if (auto* form = qobject_cast<FormPage*>(page_)) form->drop_unused_line();
}

void EditorScreen::open_part(std::size_t index) {
  const Part part = parts().at(index);
  finish_typing();
  part_ = index;
  document_.check();
  document_.end_run();
  notice_->hide();
  if (part.keys.empty()) {
    auto* map = new MapPage(document_);
    connect(map, &MapPage::complaint, this, &EditorScreen::complain);
    connect(map, &MapPage::news, this, &EditorScreen::tell);
    return show_page(map);
  }
  auto* form = new FormPage(document_, part.keys, make_paste_row());
  connect(form, &FormPage::complaint, this, &EditorScreen::complain);
  connect(form, &FormPage::news, this, &EditorScreen::tell);
  // A new scenario's sides are there to be named.
  if (const Value::List sides = items_in(document_.source()["sides"]);
      part.keys.front() == "sides" && !sides.empty() && sides.front()["name"] == Value("Side 1"))
    form->focus_on("sides[0].name");
  show_page(form);
}

void EditorScreen::show_page(QWidget* page) {
  setFocus();
  // A button on the old page may have led here.
  for (const QObject* part : holder_->findChildren<QObject*>()) document_.disconnect(part);
  empty_out(*holder_);
  page_ = page;
  // A sheet needs the whole width.
  side_->setVisible(qobject_cast<SheetPage*>(page) == nullptr);
  holder_->layout()->addWidget(page_);
  page_->show();
  page_->setFocus();
  chain_tab_order(this);
  show_state();
}

void EditorScreen::tell(const QString& news) {
  notice_->mention(Banner::Mood::news, news);
}

void EditorScreen::open_mistake(const std::string& path) {
  const std::vector<Part> all = parts();
  auto part =
      std::ranges::find_if(all, [&path](const Part& each) { return contains(each.keys, top_key(path)); });
  if (contains(std::array{"board.places", "board.picture", "tables.victory.places"}, path) ||
      is_about_placing(document_.source(), path))
    part = std::ranges::find_if(all, [](const Part& each) { return each.keys.empty(); });
  open_part(part != all.end() ? static_cast<std::size_t>(part - all.begin()) : 0);
  if (auto* form = qobject_cast<FormPage*>(page_)) form->reveal(path);
  auto* map = qobject_cast<MapPage*>(page_);
  if (map != nullptr && !path.starts_with("board"))
    map->take_up(path.starts_with("units") ? "place" : "victory");
}

// Nothing is undone out of sight.
void EditorScreen::open_changed(const std::vector<std::string>& keys) {
  const std::vector<Part> all = parts();
  const auto shows = [&keys](const Part& part) {
    return std::ranges::any_of(keys, [&part](const std::string& key) {
      return part.keys.empty() ? key == "board" : contains(part.keys, key);
    });
  };
  // Units are moved on the map too.
  if (qobject_cast<SheetPage*>(page_) != nullptr) open_part(part_);
  if (shows(all[part_]) || (all[part_].keys.empty() && (contains(keys, "units") || contains(keys, "tables"))))
    return;
  if (const auto part = std::ranges::find_if(all, shows); part != all.end())
    open_part(static_cast<std::size_t>(part - all.begin()));
}

void EditorScreen::show_state() {
  const Value& source = document_.source();
  title_->set_runs({{cut_short(qs(text_in(source["title"])), 36)}});
  std::vector<Row> rows;
  std::size_t index = 0;
  for (const Part& part : parts()) {
    const bool lit = index == part_;
    const std::size_t count = part.keys.empty() ? 0 : items_in(source[part.keys.front()]).size();
    if (part.keys != std::vector<std::string>{"board"} || source.has("board"))
      rows.push_back({.key = QString::number(index),
                      .runs = {{part.name, Tone::ink, lit}},
                      .trailing = {count > 0 ? QString::number(count) : QString(), Tone::muted},
                      .lit = lit});
    ++index;
  }
  parts_->set_rows(rows);

  rows = things_to_mend(document_);
  mistakes_->set_rows(rows);
  mistakes_->setHidden(rows.empty());
  const std::size_t mistakes = document_.problems().size();
  const QString count = mistakes == 1 ? tr("1 thing to mend") : tr("%1 things to mend").arg(mistakes);
  verdict_->set_runs(
      {mistakes == 0 ? Run{tr("✓ Ready to play"), Tone::good, true} : Run{count, Tone::bad, true}});
}

void EditorScreen::show_saving() {
  const QString& trouble = autosave_.trouble();
  Run words{autosave_.path().empty() ? tr("saved as you go") : tr("saved"), Tone::muted};
  if (autosave_.is_waiting()) words.text = tr("saving…");
  if (!trouble.isEmpty()) words = {tr("NOT SAVED: %1").arg(trouble), Tone::bad, true};
  status_->set_runs({words});
  status_->setToolTip(for_tooltip(trouble.isEmpty() ? to_text(autosave_.path()) : trouble));
}

bool EditorScreen::may_leave(const std::function<void()>& leave) {
  if (leaves_anyway_ || autosave_.flush()) return true;
  std::vector<Answer> answers{{tr("Save a copy elsewhere…"), [this] { share(); }}};
  if (leave)
    answers.push_back({tr("Leave anyway"), [this, leave] {
                         leaves_anyway_ = true;
                         leave();
                       }});
  notice_->mention(Banner::Mood::trouble, tr("The scenario is not saved. %1").arg(autosave_.trouble()),
                   answers);
  return false;
}

bool EditorScreen::is_playable() {
  document_.check();
  if (document_.problems().empty()) return true;
  const Problem first = document_.problems().front();
  open_mistake(first.path);
  complain(
      tr("It cannot be played until this is mended. %1").arg(in_editors_words(document_.source(), first)));
  return false;
}

void EditorScreen::complain(const QString& message) {
  notice_->mention(Banner::Mood::trouble, message);
}

void EditorScreen::paste() {
  const QMimeData* data = QApplication::clipboard()->mimeData();
  const std::optional<sheets::Listing> lists = pasted_here();
  if (!lists) return;
  finish_typing();
  document_.check();
  try {
    const bool is_a_file =
        data != nullptr && !data->urls().isEmpty() && data->urls().constFirst().isLocalFile();
    const std::string text =
        is_a_file ? read_file(to_path(data->urls().constFirst().toLocalFile()), limits::reply_bytes)
                  : QApplication::clipboard()->text().toStdString();
    auto* page = new SheetPage(document_, sheets::read_sheet(text, *lists, *document_.book()));
    connect(page, &SheetPage::finished, this, [this](const QString& report) {
      open_part(part_);
      if (!report.isEmpty()) tell(report);
    });
    notice_->hide();
    show_page(page);
  } catch (const Error& error) {
    complain(qs(error.what()));
  }
}

void EditorScreen::share() {
  const QString name = qs(reports::safe_file_name(start_of(qs(text_in(document_.source()["title"])), 60)));
  auto* dialog = new QFileDialog(
      this, tr("Share the scenario"),
      QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/" + name + ".json",
      tr("Sandtable scenarios (*.json)"));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix("json");
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QFileDialog::fileSelected, this, &EditorScreen::share_as);
  dialog->open();
}

void EditorScreen::share_as(const QString& path) {
  try {
    write_scenario(document_.source(), to_path(path));
    notice_->mention(
        Banner::Mood::news,
        tr("%1 holds the whole scenario, with its pictures and every side's briefing.").arg(path));
  } catch (const Error& error) {
    complain(qs(error.what()));
  }
}

void EditorScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) notice_->hide();
  if (is_enter(*event)) click_focused_button();
  if (event->matches(QKeySequence::Paste)) paste();
}

void EditorScreen::resizeEvent(QResizeEvent* /*event*/) {
  side_->setFixedWidth(std::min(em(19), width() * 3 / 10));
}

}  // namespace sandtable::gui
