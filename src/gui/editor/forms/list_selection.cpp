#include "gui/editor/forms/list_selection.hpp"

#include <QApplication>
#include <QCheckBox>

#include "gui/editor/forms/inputs.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

ListSelection::ListSelection(ScenarioDocument& document) : document_(&document) {
  // After an undo, the same places in the list may hold other things.
  connect(document_, &ScenarioDocument::stepped, this, [this] { ticked_.clear(); });
}

void ListSelection::end() {
  list_.clear();
  ticked_.clear();
  Q_EMIT changed();
}

void ListSelection::tick_those(const std::function<bool(const Value&)>& suits) {
  ticked_.clear();
  const Value::List& items = items_in(document_->at(list_));
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (suits(items[index])) ticked_.insert(index);
  }
  Q_EMIT changed();
}

QWidget* ListSelection::make_pickers() {
  const auto picker = [this](const QString& label, const std::function<bool(const Value&)>& suits) {
    return make_button(label, "pick", this, [this, suits] { tick_those(suits); }, Look::chip);
  };
  QWidget* row =
      flow_of({new TextLabel({{tr("%1 selected").arg(ticked_.size()), Tone::ink, true}}, {.one_line = true}),
               picker(tr("All"), [](const Value& /*any*/) { return true; }),
               picker(tr("None"), [](const Value& /*any*/) { return false; })});
  const std::vector<Named> sides = things_named(document_->source(), "side");
  for (const Named& side : sides) {
    const auto is_its = [id = Value(side.id.toStdString())](const Value& item) { return item["side"] == id; };
    if (sides.size() <= 4 && std::ranges::any_of(items_in(document_->at(list_)), is_its))
      row->layout()->addWidget(picker(for_button(cut_short(side.name, 20)), is_its));
  }
  QPushButton* remove = make_button(tr("Delete"), "remove-selected", this,
                                    [this] { Q_EMIT removal_asked(Address(list_), std::set(ticked_)); });
  remove->setEnabled(!ticked_.empty());
  row->layout()->addWidget(remove);
  row->layout()->addWidget(
      make_button(tr("Stop selecting"), "end-selection", this, &ListSelection::end, Look::quiet));
  return row;
}

QWidget* ListSelection::make_bar(const Address& list) {
  if (!is_of(list)) {
    return flow_of({make_button(
        tr("Select several…"), (path_of(list) + "/select").c_str(), this,
        [this, list] {
          list_ = list;
          tick_those([](const Value& /*any*/) { return false; });
        },
        Look::quiet)});
  }
  QWidget* bar = with_name("selection", column_of({make_pickers()}));
  if (!ticked_.empty())
    bar->layout()->addWidget(
        make_shared_fields(*document_, mapped(ticked_, [this](std::size_t index) { return list_ / index; })));
  return bar;
}

QWidget* ListSelection::make_tick(std::size_t index) {
  auto* tick = new QCheckBox;
  tick->setObjectName(qs(path_of(list_ / index)) + "/tick");
  tick->setAccessibleName(tr("Select %1").arg(qs(text_in(document_->at(list_ / index)["name"]))));
  tick->setToolTip(tr("With Shift, everything from the last that was ticked"));
  tick->setChecked(ticked_.contains(index));
  connect(tick, &QCheckBox::clicked, this, [this, index](bool on) {
    const std::size_t from =
        QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? last_ticked_ : index;
    for (std::size_t each = std::min(from, index); each <= std::max(from, index); ++each)
      on ? static_cast<void>(ticked_.insert(each)) : static_cast<void>(ticked_.erase(each));
    last_ticked_ = index;
    Q_EMIT changed();
  });
  return tick;
}

}  // namespace sandtable::gui
