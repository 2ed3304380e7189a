#include "gui/play/pages/step_page.hpp"

#include <QApplication>

#include "base/text.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/pages/story_rows.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

StepPage::StepPage(GameDocument& document)
    : Page(document, "step"),
      told_(new TextLabel),
      working_(new RowList("working", 40)),
      chart_(new ChartView),
      reasons_(new ReasonsEditor),
      against_(new ReasonsEditor(true)),
      tags_(make_tags_line()),
      star_(make_button({}, "star")),
      strike_(make_button({}, "strike")),
      disclose_(make_button(tr("Disclose to everyone"), "disclose")),
      show_to_(new AudiencePicker(document, tr("Show it only to…"))),
      save_(make_button(tr("Saving argument…"), "saving", this, [this] { Q_EMIT saving_asked(step_); })),
      sequel_(make_line("sequel", tr("What came of it, even if it failed"))),
      effects_(new EffectEditor(document)),
      place_(new Chooser("pin-place", tr("Where to pin it"))),
      label_(make_line("pin-label", tr("Short label"))),
      wording_section_(make_wording()),
      sequel_section_(make_sequel()),
      fact_section_(make_fact()) {
  frame(tr("A past step"), column_of({told_, working_, chart_, flow_of({save_}), fact_section_,
                                      wording_section_, sequel_section_},
                                     14));
  working_->setAccessibleName(tr("The working"));
  save_->setToolTip(tr("Its victim gets one argument to undo it"));
}

QWidget* StepPage::make_wording() {
  QWidget* lines = column_of({}, 4);
  const std::initializer_list<std::pair<const char*, QString>> keys{
      {"claim", tr("What happens")},
      {"note", tr("The ruling's note")},
      {"text", tr("What was said")},
      {"message", tr("The private message")},
      {"label", tr("The bonus or penalty's name")},
      {"rating_reason", tr("Why you rated it so")},
      {"commentary", tr("Your comment")}};
  for (const auto& [key, label] : keys) {
    lines_[key] = make_line(key, label);
    lines_[key]->setToolTip(label);
    lines->layout()->addWidget(lines_[key]);
    if (lines_.size() > 1) continue;
    lines->layout()->addWidget(reasons_);
    lines->layout()->addWidget(against_);
  }
  QPushButton* save = make_button(tr("Amend"), "amend", this, &StepPage::amend, Look::primary);
  strike_->setToolTip(tr("Takes its words out of every view. Its dice and effects stand."));
  connect(strike_, &QPushButton::clicked, this,
          [this] { send("amend", Value::object({{"strike", !entry()->struck}})); });
  connect(star_, &QPushButton::clicked, this,
          [this] { send("amend", Value::object({{"star", !entry()->starred}})); });
  connect(disclose_, &QPushButton::clicked, this, [this] { send("disclose", {}); });
  connect(show_to_, &AudiencePicker::picked, this,
          [this] { send("disclose", Value::object({{"audience", show_to_->audience()}})); });
  return section(tr("Wording"),
                 column_of({lines, tags_, flow_of({save, star_, strike_, disclose_, show_to_})}));
}

QWidget* StepPage::make_sequel() {
  QPushButton* add = make_button(tr("Add to the story"), "narrate", this, &StepPage::narrate);
  return section(tr("What actually happened"), column_of({sequel_, effects_, flow_of({add})}));
}

QWidget* StepPage::make_fact() {
  QPushButton* pin_it = make_button(tr("Pin"), "pin", this, &StepPage::pin);
  QPushButton* retire = make_button(tr("It no longer holds"), "retire", this, [this] { send("retire", {}); });
  pin_row_ = flow_of({place_, widening(label_), pin_it}, 4);
  return section(tr("Standing fact"), column_of({pin_row_, flow_of({retire})}));
}

const StoryEntry* StepPage::entry() const {
  return find_by(view().story, std::optional(step_), &StoryEntry::step);
}

const FactView* StepPage::fact() const {
  return find_by(view().facts, std::optional(step_), &FactView::step);
}

void StepPage::open(StepId step) {
  step_ = step;
  Value wording = entry() != nullptr ? entry()->wording : Value();
  wording.set("commentary", entry() != nullptr ? entry()->commentary : "");
  for (const auto& [key, line] : lines_) {
    line->setVisible(wording.has(key));
    line->setText(qs(wording[key].text()));
    line->setCursorPosition(0);
  }
  reasons_->setVisible(wording.has("reasons"));
  reasons_->set_reasons(wording["reasons"].texts());
  against_->setVisible(wording.has("against"));
  against_->set_reasons(wording["against"].texts());
  tags_->setText(entry() != nullptr ? qs(joined(entry()->tags, ", ")) : QString());
  wipe(*sequel_);
  effects_->set_effects({});
  const PlaceId at = fact() != nullptr ? fact()->at : PlaceId();
  std::vector<Named> places = names_of(FieldType::place, view());
  if (at && std::ranges::count(places, qs(at), &Named::id) == 0)
    places.insert(places.begin(), {qs(at), tr("Where it is")});
  places.insert(places.begin(), {{}, tr("Not pinned")});
  place_->offer(places);
  place_->choose(at.str());
  label_->setText(fact() != nullptr ? qs(fact()->label) : QString());
}

void StepPage::refresh() {
  const StoryEntry* told = entry();
  if (told == nullptr && fact() == nullptr) {
    Q_EMIT finished();
    return;
  }
  Runs runs = told != nullptr ? Runs() : Runs{{qs(fact()->text)}};
  std::optional<ChartReading> reading;
  std::vector<Row> working;
  for (const StoryEntry& each : view().story) {
    if (each.step != step_) continue;
    if (!runs.empty()) runs.push_back({"\n"});
    std::ranges::move(each.working_rows.empty() ? entry_runs(each, view())
                                                : result_runs(each, view(), limits::command_bytes),
                      std::back_inserter(runs));
    if (!each.working_rows.empty() && std::ranges::count(view().story, each.step, &StoryEntry::step) > 1)
      working.push_back(
          {.runs = {side_run(qs(each.heading + ": " + each.body), view().sides.find(each.side))}});
    std::ranges::move(working_table(each), std::back_inserter(working));
    // A lone die is in no sum.
    if (!each.working_rows.empty() && each.rolls.size() == 1)
      working.push_back({.runs = {{tr("Rolled")}}, .trailing = {QString::number(each.rolls[0].face)}});
    if (each.chart) reading = each.chart;
  }
  told_->set_runs(std::move(runs));
  working_->set_rows(working);
  working_->setVisible(!working.empty());
  chart_->show_reading(reading);
  const bool argued = told != nullptr && (told->kind == "argument" || told->kind == "contender");
  save_->parentWidget()->setVisible(argued && (told->outcome == "success" || told->kind == "contender") &&
                                    !told->sealed && !view().turn.over);
  wording_section_->setVisible(told != nullptr);
  sequel_section_->setVisible(argued);
  fact_section_->setVisible(fact() != nullptr);
  pin_row_->setVisible(view().board != nullptr);
  star_->setText(told != nullptr && told->starred ? tr("Take the star off") : tr("Star it"));
  disclose_->setVisible(told != nullptr && told->secret &&
                        (argued || told->kind == "deal" || told->kind == "lodged-secret"));
  show_to_->setVisible(!disclose_->isHidden());
  strike_->setVisible(told != nullptr && (told->struck || !told->wording.is_null()));
  strike_->setText(told != nullptr && told->struck ? tr("Restore") : tr("Strike out"));
}

Value StepPage::unsent() const {
  Value words = Page::unsent();
  return words.is_null() ? words : words.set("step", step_);
}

void StepPage::confirm() {
  const QWidget* focus = QApplication::focusWidget();
  if (sequel_section_->isAncestorOf(focus)) return narrate();
  if (fact_section_->isAncestorOf(focus)) return pin();
  if (entry() != nullptr) amend();
}

void StepPage::send(const char* verb, Value fields) {
  if (!document().busy())
    document().submit({fields.set("do", verb).set("step", step_), [this] { Q_EMIT finished(); }});
}

void StepPage::amend() {
  Value was = entry()->wording;
  was.set("commentary", entry()->commentary);
  Value changes;
  for (const auto& [key, line] : lines_) {
    const std::string now = line->text().trimmed().toStdString();
    if (was.has(key) && now != was[key].text()) changes.set(key, now);
  }
  if (was.has("reasons") && reasons_->reasons() != was["reasons"].texts())
    changes.set("reasons", list_of(reasons_->reasons()));
  if (was.has("against") && against_->reasons() != was["against"].texts())
    changes.set("against", list_of(against_->reasons()));
  if (tags_in(*tags_) != list_of(entry()->tags)) changes.set("tags", tags_in(*tags_));
  if (!changes.is_null()) return send("amend", changes);
  Q_EMIT finished();
}

void StepPage::narrate() {
  if (sequel_->text().trimmed().isEmpty()) {
    sequel_->setFocus();
    return document().complain(tr("Type what happened first."));
  }
  send("narrate",
       Value::object({{"text", sequel_->text().toStdString()}}).set_some("effects", effects_->value()));
}

void StepPage::pin() {
  send(
      "pin",
      Value::object().set_some("to", place_->id()).set_some("label", label_->text().trimmed().toStdString()));
}

}  // namespace sandtable::gui
