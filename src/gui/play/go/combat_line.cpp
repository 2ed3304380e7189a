#include "gui/play/go/combat_line.hpp"

#include <QRegularExpression>

#include "gui/document/choosers.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/odds_words.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// Made from this game's own units, so that it can be typed as it stands.
QString example_in(const View& view) {
  for (const Offer& offer : view.offers) {
    const OfferField* target = offer.field("target");
    if (!offer.counter || offer.aside || target == nullptr) continue;
    const OfferField* range = offer.field("range");
    return CombatLine::tr("Type or click who fights whom, such as: %1 %2%3")
        .arg(qs(shorthand::word_for_unit(view.units.at(offer.counter), view)),
             qs(shorthand::word_for_unit(view.units.at(UnitId(target->choices.front())), view)),
             range != nullptr ? " " + qs(range->choices.front()).left(1) : "");
  }
  return CombatLine::tr("Type or click a unit, and then a result such as: -1 %1")
      .arg(qs(view.situation.marks.empty() ? "" : view.situation.marks.front()));
}

}  // namespace

CombatLine::CombatLine(GameDocument& document)
    : document_(&document),
      line_(make_line("combat-line", tr("Who fights whom"))),
      roll_(make_button(tr("Roll"), "roll-combat", this, &CombatLine::confirm, Look::primary)),
      ticks_(new ChipRow("ticks")),
      working_(with_name("combat-working", new TextLabel)) {
  setObjectName("combat-entry");
  fill_with(this, column_of({row_of({widening(line_), roll_}), ticks_, working_}));
  connect(line_, &QLineEdit::textChanged, this, &CombatLine::refresh);
  connect(ticks_, &ChipRow::chosen, this, [this](int index) { tick(tick_words_.at(index)); });
}

shorthand::Line CombatLine::read() const {
  shorthand::Line line = shorthand::read(line_->text().toStdString(), document_->view());
  if (line.unit == nullptr && line.missing.empty()) return {{}, tr("Start with a unit.").toStdString()};
  return line;
}

void CombatLine::show_ticks(const shorthand::Line& line) {
  QStringList labels;
  std::vector<bool> ticked;
  tick_words_.clear();
  const Offer none;
  const Offer& offer = line.offer != nullptr ? *line.offer : none;
  for (const std::vector<OfferField>* fields : {&offer.fields, &offer.ticks}) {
    for (const OfferField& field : *fields) {
      const Value& given = line.command[field.name];
      for (std::size_t i = 0; field.type != FieldType::unit && i < field.labels.size(); ++i) {
        labels << qs(field.labels[i]);
        tick_words_ << qs(field.choices[i]);
        ticked.push_back(given.is_list() ? contains(given.texts(), field.choices[i])
                                         : given.text() == field.choices[i]);
      }
      if (field.type != FieldType::flag || field.label.empty()) continue;
      labels << qs(field.label);
      tick_words_ << qs(field.name);
      ticked.push_back(given.flag());
    }
  }
  ticks_->set_labels(labels);
  ticks_->set_lit(-1);
  for (int index = 0; index < labels.size(); ++index)
    ticks_->chip(index)->setChecked(ticked[static_cast<std::size_t>(index)]);
  ticks_->setVisible(!labels.isEmpty());
}

void CombatLine::refresh() {
  const View& view = document_->view();
  setVisible(view.on_a_real_table() && !view.turn.over && !view.situation.recruiting);
  if (!view.on_a_real_table()) return;
  const shorthand::Line line = read();
  show_ticks(line);
  const bool rolls = line.offer != nullptr && !line_->text().contains('=');
  roll_->setText(rolls || !line.missing.empty() ? tr("Roll") : tr("Enter it"));
  roll_->setEnabled(line.missing.empty());
  Runs runs{{line_->text().trimmed().isEmpty() ? example_in(view) : qs(line.missing), Tone::muted}};
  if (line.missing.empty()) runs = {{tr("Enter records this for %1.").arg(qs(line.unit->name)), Tone::muted}};
  try {
    const auto combat = line.missing.empty() && rolls ? document_->preview(line.command) : std::nullopt;
    if (combat) {
      runs = working_and_odds(*combat);
      runs.insert(runs.begin(), {qs(combat->title), Tone::ink, true});
      runs.push_back({"\n" + tr("For real dice, add : and their faces. Or add = and %1.")
                                 .arg(qs(shorthand::totals_in_words(*line.offer))),
                      Tone::muted});
    }
  } catch (const Refusal& refusal) {
    runs = {{qs(refusal.what()), Tone::bad}};
  }
  working_->set_runs(std::move(runs));
  if (const UnitId subject = line.unit != nullptr ? line.unit->id : UnitId();
      std::exchange(subject_, subject) != subject)
    Q_EMIT subject_changed(subject);
}

void CombatLine::tick(const QString& word) {
  const qsizetype end = line_->text().indexOf(QRegularExpression("[:=]|$"));
  QStringList words = line_->text().left(end).split(' ', Qt::SkipEmptyParts);
  const shorthand::Line line = read();
  const OfferField* range = line.offer != nullptr ? line.offer->field("range") : nullptr;
  const auto is_range = [range](const QString& each) {
    return range != nullptr && contains(range->choices, each.toStdString());
  };
  bool was_on = false;
  // The first word is a unit, and one range takes the place of another.
  for (qsizetype index = words.size() - 1; index > 0; --index) {
    const auto meant = std::ranges::find_if(
        tick_words_, [&](const QString& each) { return each.startsWith(words[index], Qt::CaseInsensitive); });
    if (meant == tick_words_.end() || (*meant != word && !(is_range(*meant) && is_range(word)))) continue;
    was_on = was_on || *meant == word;
    words.removeAt(index);
  }
  if (!was_on) words << word;
  line_->setText(words.join(' ') + " " + line_->text().mid(end));
  line_->setFocus();
  refresh();
}

void CombatLine::name(const UnitId& unit) {
  // With nobody for the first to fight, a second click chooses anew.
  const QString so_far = read().offer != nullptr && subject_ != unit ? line_->text().trimmed() + " " : "";
  line_->setText(
      subject_ == unit
          ? ""
          : so_far + qs(shorthand::word_for_unit(document_->view().units.at(unit), document_->view())) + " ");
  line_->setFocus();
  line_->deselect();
}

void CombatLine::clear() {
  wipe(*line_);
}

bool CombatLine::holds_a_combat() const {
  return isVisible() && read().missing.empty();
}

bool CombatLine::confirm() {
  if (line_->text().trimmed().isEmpty()) return false;
  const shorthand::Line line = read();
  if (!line.missing.empty()) document_->complain(qs(line.missing));
  if (!line.missing.empty() || document_->busy()) return true;
  // The next combat may be half typed by the time that this one is on disk.
  document_->submit({line.command, [this, sent = line_->text()] {
                       if (line_->text().startsWith(sent)) line_->setText(line_->text().mid(sent.size()));
                     }});
  return true;
}

}  // namespace sandtable::gui
