#include "gui/play/go/offer_panel.hpp"

#include "base/text.hpp"
#include "gui/document/choosers.hpp"
#include "gui/kit/layouts.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// With more armies than this to move, the map is the place to do it.
constexpr std::size_t most_offers = 4;

}  // namespace

Value take_up(const Offer& offer) {
  Value command = Value::object({{"do", offer.verb}, {"by", offer.by}});
  for (const OfferField& field : offer.fields) {
    if (!field.choices.empty()) command.set(field.name, field.choices.front());
  }
  return command;
}

OfferPanel::OfferPanel(GameDocument& document)
    : document_(&document),
      marches_(column_of({}, 7)),
      deeds_(new ChipRow("deeds", Look::primary)),
      dice_(make_dice_line(tr("Real dice"))),
      deed_row_(flow_of({deeds_, widening(dice_)})) {
  setObjectName("offers");
  fill_with(this, column_of({deed_row_, marches_}, 7));
  connect(&document, &GameDocument::undone, this, [this] { wipe(*dice_); });
  connect(deeds_, &ChipRow::chosen, this, [this](int index) { roll(static_cast<std::size_t>(index)); });
}

OfferPanel::Line& OfferPanel::line_at(std::size_t index) {
  if (index == lines_.size()) {
    auto* label = new TextLabel({}, {.scale = 0.85});
    auto* choices = new ChipRow("places");
    lines_.push_back({column_of({label, choices}, 4), label, choices});
    marches_->layout()->addWidget(lines_.back().widget);
  }
  return lines_.at(index);
}

void OfferPanel::add_choices(const Offer& offer, QStringList& deeds, std::size_t& lines_used) {
  const View& view = document_->view();
  const OfferField& field = offer.fields.front();
  const OfferField* unit = offer.field("unit");
  const bool marches = field.name == "to" && unit != nullptr;
  std::vector<Answer> places;
  for (const std::string& choice : field.choices) {
    const QString name = name_for(field.type, choice, view);
    const Value command = take_up(offer).set(field.name, choice);
    places.push_back(document_->sending(name, command));
    if (marches) continue;
    deeds << (field.type == FieldType::place ? tr("%1 in %2") : tr("%1: %2")).arg(qs(offer.label), name);
    deed_list_.emplace_back(command, offer);
  }
  if (!marches || lines_used == most_offers) return;
  Line& line = line_at(lines_used++);
  const QString heading =
      tr("%1 %2 to").arg(qs(offer.label), name_for(FieldType::unit, unit->choices.front(), view));
  line.label->set_runs({{heading.toUpper(), Tone::muted, true}});
  line.choices->set_answers(std::move(places));
  line.choices->setAccessibleName(heading);
}

void OfferPanel::show_dice(bool any_deeds) {
  const View& view = document_->view();
  const std::vector<Combat>& combats = view.situation.combats;
  const bool recruiting = view.situation.recruiting.has_value();
  dice_->setVisible(combats.empty() ? any_deeds && !view.turn.over && !recruiting
                                    : !combats.front().dice.empty());
  dice_->setMinimumWidth(view.on_a_table() ? em(17) : 0);
  dice_->setPlaceholderText(tr("Real dice"));
  if (!combats.empty())
    dice_->setPlaceholderText(
        tr("Real dice: %1").arg(qs(joined(combats.front().dice, tr(", then ").toStdString()))));
  if (any_deeds && !deed_list_.front().second.totals.empty())
    dice_->setPlaceholderText(dice_prompt(deed_list_.front().second));
}

void OfferPanel::refresh() {
  const View& view = document_->view();
  std::size_t used = 0;
  QStringList deeds;
  deed_list_.clear();
  for (const Offer& offer : view.offers) {
    if (offer.aside || offer.sealed || offer.counter || offer.verb == "argue" || offer.verb == "next")
      continue;
    const SideId& side = view.roles.at(offer.by).side;
    if (offer.fields.empty()) {
      deeds << qs(offer.label);
      deed_list_.emplace_back(take_up(offer), offer);
    } else if (offer.field("army") == nullptr) {
      add_choices(offer, deeds, used);
    } else if (document_->may_see(side) || !document_->setup().one_laptop) {
      deeds << tr("%1 army…").arg(document_->whose(side.str()));
      deed_list_.emplace_back(Value(), offer);
    }
  }
  for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].widget->setVisible(i < used);
  has_marches_ = used > 0;
  deeds_->set_labels(deeds);
  deed_row_->setVisible(!deeds.isEmpty());
  show_dice(!deeds.isEmpty());
  show_marches(true);
}

void OfferPanel::show_marches(bool shown) {
  marches_->setVisible(shown && has_marches_);
  setVisible(!marches_->isHidden() || !deed_row_->isHidden());
}

void OfferPanel::roll(std::size_t index) {
  if (document_->busy()) return;
  auto [command, offer] = deed_list_.at(index);
  if (command.is_null()) {
    Q_EMIT army_asked(SideId(document_->view().roles.at(offer.by).side));
  } else if (const QString wrong = add_dice_or_result(command, *dice_, offer); !wrong.isEmpty()) {
    document_->complain(wrong);
  } else {
    document_->submit({command, [this] { wipe(*dice_); }});
  }
}

bool OfferPanel::confirm() {
  // A stray Enter must not start a finished game again.
  const bool any = !deed_list_.empty() && !document_->view().turn.over;
  if (any) roll(0);
  return any;
}

}  // namespace sandtable::gui
