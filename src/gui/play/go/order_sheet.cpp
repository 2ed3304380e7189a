#include "gui/play/go/order_sheet.hpp"

#include <QAction>
#include <QVBoxLayout>

#include "gui/kit/layouts.hpp"
#include "gui/kit/sizes.hpp"
#include "gui/play/go/kept_orders.hpp"
#include "gui/play/go/offer_panel.hpp"
#include "json/names.hpp"
#include "mail/reply.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

OrderSheet::OrderSheet(const char* name) {
  setObjectName(name);
  make_column(this, 4);
}

OrderSheet::Line& OrderSheet::line_at(std::size_t index) {
  if (index == lines_.size()) {
    auto* who = new TextLabel({}, {.one_line = true});
    auto* choices = new ChipRow("choices");
    lines_.push_back({row_of({who, widening(choices)}), who, choices});
    lines_.back().widget->layout()->setAlignment(who, Qt::AlignTop);
    layout()->addWidget(lines_.back().widget);
  }
  return lines_.at(index);
}

void OrderSheet::show_offers(const std::vector<const Offer*>& offers, const View& view,
                             const GameDocument* document) {
  std::size_t used = 0;
  for (const Offer* offer : offers) {
    const OfferField& field = offer->fields.front();
    const OfferField* unit = offer->field("unit");
    const RoleView& role = view.roles.at(offer->by);
    const QString name = qs(unit != nullptr ? name_of(view.units, UnitId(unit->choices.front())) : role.name);
    Line& line = line_at(used++);
    line.widget->setObjectName(unit != nullptr ? qs(unit->choices.front()) : qs(role.id));
    line.who->set_runs({side_run(name, view.sides.find(role.side))});
    fix_width(line.who, 6.2);
    fix_height(line.who, 2);
    const std::string standing = field.chosen.empty() && document != nullptr
                                     ? kept_order(*document, *offer)[field.name].text()
                                     : field.chosen;
    const auto chosen = static_cast<int>(std::ranges::find(field.choices, standing) - field.choices.begin());
    std::vector<Answer> orders;
    for (const std::string& label : mail::choice_names(*offer, view)) {
      const Value command = take_up(*offer).set(field.name, field.choices.at(orders.size()));
      const auto give = [this, row = line.choices, chosen, command] {
        // It is lit only once it has been taken.
        row->set_lit(chosen);
        Q_EMIT ordered(command);
      };
      orders.push_back({qs(label), give});
    }
    line.choices->set_answers(std::move(orders));
    // The refusal gives the rule, and offers to force it.
    qDeleteAll(line.widget->actions());
    for (const std::string& order : field.barred) {
      const Value command = take_up(*offer).set(field.name, order);
      connect(
          line.widget->addAction(tr("Order it to %1 all the same").arg(qs(order))), &QAction::triggered, this,
          [this, command] { Q_EMIT ordered(command); }, Qt::QueuedConnection);
    }
    line.widget->setContextMenuPolicy(Qt::ActionsContextMenu);
    line.widget->setToolTip(
        field.barred.empty() ? QString() : tr("Right-click for the orders that the rules do not allow now"));
    line.choices->setAccessibleName(tr("Order for %1").arg(name));
    line.choices->set_lit(chosen);
  }
  for (std::size_t i = 0; i < lines_.size(); ++i) lines_[i].widget->setVisible(i < used);
  setVisible(used > 0);
}

}  // namespace sandtable::gui
