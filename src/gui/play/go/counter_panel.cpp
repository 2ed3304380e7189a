#include "gui/play/go/counter_panel.hpp"

#include "gui/document/choosers.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/odds_words.hpp"
#include "gui/play/go/go_ending.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/counters.hpp"
#include "paint/text/story_text.hpp"

namespace sandtable::gui {

namespace {

QString percent_for(const Combat& combat) {
  const std::optional<int> chance = chance_of(combat);
  if (!chance) return "?";
  return (combat.odds.value_or(Odds()).exact ? CounterPanel::tr("%1%") : CounterPanel::tr("≈%1%"))
      .arg(*chance);
}

}  // namespace

CounterPanel::CounterPanel(GameDocument& document)
    : document_(&document),
      name_(new TextLabel),
      deeds_(new ChipRow("counter-deeds", Look::plain)),
      targets_(new RowList("targets", 23)),
      dice_(with_name("counter-dice", make_dice_line(tr("Real dice")))) {
  setObjectName("counter");
  targets_->setAccessibleName(tr("Targets"));
  fill_with(this, column_of({name_, deeds_, dice_, targets_}, 6));
  hide();
  // They were rolled for something that is no longer about to happen.
  connect(&document, &GameDocument::undone, this, [this] { wipe(*dice_); });

  connect(targets_, &RowList::opened, this,
          [this](const QString& key) { roll(attacks_.at(key.toUInt()).deed); });
}

void CounterPanel::add_attacks(const Offer& offer) {
  // On a real table, a combat needs facts that only the umpire has.
  if (document_->view().on_a_real_table()) return;
  for (const std::string& target : offer.field("target")->choices) {
    const Value command = take_up(offer).set("target", target);
    if (std::optional<Combat> combat = document_->preview(command))
      attacks_.push_back({UnitId(target), {command, offer}, std::move(*combat)});
  }
}

// One button, or one for each choice of its first field.
void CounterPanel::add_deeds(const Offer& offer, std::vector<Answer>& deeds) {
  const OfferField& field = offer.fields.front();
  if (field.type == FieldType::number) {
    const auto ask = [this, offer] {
      const auto answer = [this, &offer](const std::string& count) {
        return Answer{qs(count), [this, offer, count] {
                        roll({take_up(offer).set(offer.fields.front().name, count), offer});
                      }};
      };
      document_->ask(tr("How many?"), mapped(offer.fields.front().choices, answer));
    };
    return deeds.push_back({qs(offer.label) + "…", ask});
  }
  for (const std::string& choice : field.choices) {
    const bool plain = field.name == "unit" || (field.choices.size() == 1 && field.type != FieldType::unit);
    const auto act = [this, offer, command = take_up(offer).set(field.name, choice)] {
      roll({Value(command).set_some("with", offer.takes_more && others_ ? list_of(others_()) : Value()),
            offer});
    };
    const QString object = plain ? QString() : " " + name_for(field.type, choice, document_->view());
    deeds.push_back({qs(offer.label) + object, act});
  }
}

void CounterPanel::show_reminders() {
  const View& view = document_->view();
  Runs runs;
  const auto add = [&runs](const QString& text, Tone tone) {
    runs.push_back({(runs.empty() ? "" : "\n\n") + text, tone});
  };
  const bool marching =
      std::ranges::any_of(view.offers, [](const Offer& offer) { return offer.field("to") != nullptr; });
  const bool is_for_people = !is_a_bots_go(view);
  if (is_for_people && view.on_a_table() && marching) {
    add(tr("Drag a unit, or click it and then the ground to go as far as it can that way. Draw a box round "
           "several to move them together."),
        Tone::ink);
  } else if (is_for_people && !view.on_a_real_table() &&
             std::ranges::any_of(view.offers, [&view](const Offer& offer) {
               return offer.counter && (!view.on_a_table() || offer.field("target") != nullptr);
             })) {
    add(view.on_a_table() ? tr("Click a unit to see whom it can hit.")
                          : tr("Click a counter to see where it can go and whom it can hit."),
        Tone::ink);
  }
  for (const std::string& line :
       view.on_a_real_table() ? std::vector<std::string>() : view.situation.reminders)
    add(qs(line), Tone::muted);
  for (Runs& line : closing_lines(view)) {
    if (!runs.empty()) line.front().text.prepend(view.is_a_battlefield() ? "\n\n" : "\n");
    runs.insert(runs.end(), line.begin(), line.end());
  }
  if (view.turn.over && !view.situation.placings.empty()) {
    runs.push_back({"\n\n"});
    std::ranges::move(objective_runs(view), std::back_inserter(runs));
  }
  name_->set_runs(std::move(runs));
  for (QWidget* part : std::initializer_list<QWidget*>{deeds_, targets_, dice_}) part->hide();
}

// The best are listed first, and yet a question's buttons keep their places.
std::vector<Row> CounterPanel::target_rows(std::map<UnitId, QString>& badges) const {
  const View& view = document_->view();
  std::vector<std::pair<int, std::size_t>> order;
  order.reserve(attacks_.size());
  for (const Attack& attack : attacks_)
    order.emplace_back(-chance_of(attack.combat).value_or(0), order.size());
  std::ranges::sort(order);
  std::vector<Row> rows;
  for (const auto& [rank, index] : order) {
    const Attack& attack = attacks_[index];
    const QString chance = percent_for(attack.combat);
    badges.emplace(attack.target, chance);
    Runs runs = working_and_odds(attack.combat);
    runs.insert(runs.begin(), {tr("%1: %2").arg(qs(attack.deed.offer.label),
                                                name_for(FieldType::unit, attack.target.str(), view)),
                               Tone::ink, true});
    rows.push_back({QString::number(index), runs, {chance, Tone::ink, true}});
  }
  for (const Barred& each : barred_) {
    badges.emplace(each.target, QString());
    rows.push_back({{},
                    {{name_for(FieldType::unit, each.target.str(), view) + ": ", Tone::muted, true},
                     {qs(each.why), Tone::muted}}});
  }
  return rows;
}

std::map<UnitId, QString> CounterPanel::show_counter(const UnitId& unit) {
  const View& view = document_->view();
  const UnitView* held = view.units.find(unit);
  const bool by_counter = is_played_with_counters(view);
  attacks_.clear();

  const auto barred = view.situation.barred.find(unit);
  barred_ = barred != view.situation.barred.end() ? barred->second : std::vector<Barred>();
  if (std::exchange(held_, unit) != unit) wipe(*dice_);

  if (held == nullptr || !by_counter) {
    show_reminders();
    return {};
  }

  std::vector<Answer> deeds;
  for (const Offer& offer : view.offers) {
    if (offer.counter != unit || offer.field("to") != nullptr) continue;
    offer.field("target") != nullptr ? add_attacks(offer) : add_deeds(offer, deeds);
  }
  std::map<UnitId, QString> badges;
  const std::vector<Row> rows = target_rows(badges);
  Runs about{side_run(qs(held->name), view.sides.find(held->side)),
             {sentence(describe_unit(*held, view).mid(qs(held->name).size()))}};
  QStringList others;
  for (const UnitId& other : others_ ? others_() : std::vector<UnitId>())
    others << name_for(FieldType::unit, other.str(), view);
  if (!others.isEmpty())
    about.push_back({" " + tr("Also in hand: %1.").arg(others.join(", ")), Tone::ink, true});
  if (contains(view.situation.spent, unit))
    about.push_back({" " + tr("It has finished for this go."), Tone::muted});
  name_->set_runs(std::move(about));
  deeds_->set_answers(deeds);
  deeds_->setVisible(!deeds.empty());
  targets_->set_rows(rows);
  targets_->setVisible(!rows.empty());
  // On a table, whatever has dice has totals to take their place.
  const auto rolled = std::ranges::find_if(
      view.offers, [&unit](const Offer& offer) { return offer.counter == unit && !offer.totals.empty(); });
  dice_->setVisible(view.on_a_table() ? rolled != view.offers.end() && !view.on_a_real_table()
                                      : !attacks_.empty() || !deeds.empty());
  dice_->setPlaceholderText(attacks_.empty() ? tr("Real dice")
                                             : tr("Real dice: yours, any defender's, then morale"));
  if (rolled != view.offers.end()) dice_->setPlaceholderText(dice_prompt(*rolled));
  return badges;
}

void CounterPanel::attack(const UnitId& target) {
  std::vector<Answer> ways;
  const auto may_work = [&target](const Attack& each) {
    return each.target == target && chance_of(each.combat) != 0;
  };
  const bool has_a_chance = std::ranges::any_of(attacks_, may_work);
  for (const Attack& each : attacks_) {
    if (has_a_chance ? may_work(each) : each.target == target)
      ways.push_back({tr("%1 (%2)").arg(qs(each.deed.offer.label), percent_for(each.combat)),
                      [this, deed = each.deed] { roll(deed); }});
  }
  const auto barred = std::ranges::find(barred_, target, &Barred::target);
  if (ways.size() == 1) return ways.front().act();
  if (!ways.empty())
    document_->ask(tr("How is %1 attacked?").arg(name_for(FieldType::unit, target.str(), document_->view())),
                   ways);
  if (ways.empty() && barred != barred_.end()) document_->complain(qs(barred->why));
}

void CounterPanel::roll(Action deed) {
  if (document_->busy()) return;
  if (const QString wrong = add_dice_or_result(deed.command, *dice_, deed.offer); !wrong.isEmpty())
    return document_->complain(wrong);
  document_->submit({std::move(deed.command), [this] { wipe(*dice_); }});
}

}  // namespace sandtable::gui
