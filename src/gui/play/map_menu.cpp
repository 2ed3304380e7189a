#include "gui/play/map_menu.hpp"

#include <QAction>

#include "base/text.hpp"
#include "gui/kit/inline_line.hpp"
#include "gui/play/facilitation.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/counters.hpp"

#include <ranges>

namespace sandtable::gui {
namespace {

Value effect_on(const UnitView& unit, const char* kind) {
  return Value::object({{"kind", kind}, {"unit", unit.id}});
}

QString in_a_menu(const std::string& name) {
  return for_button(cut_short(qs(name), 40));
}

}  // namespace

MapMenu::MapMenu(const Console& console) : console_(console) {
  const MapController* map = &console.middle.controller();
  connect(map, &MapController::menu_asked, this, &MapMenu::open_at);
  connect(map, &MapController::removal_asked, this, [this](const UnitId& unit) {
    console_.document.rule(effect_on(console_.document.view().units.at(unit), "remove"));
  });
  auto* key = new QAction(&console.screens);
  key->setShortcuts({Qt::Key_Menu, Qt::SHIFT | Qt::Key_F10, Qt::CTRL | Qt::Key_M});
  connect(key, &QAction::triggered, this, &MapMenu::open_by_key);
  console.screens.addAction(key);
}

bool MapMenu::has_effect(const char* kind) const {
  return find_form(console_.document.grammar().effects, kind) != nullptr;
}

QMenu& MapMenu::new_menu(QPoint point) {
  point_ = point;
  auto* menu = with_name("map-menu", new QMenu(&console_.screens));
  menu->setAttribute(Qt::WA_DeleteOnClose);
  // Its items were worded for this view, and may name what the next must not.
  connect(&console_.document, &GameDocument::changed, menu, &QMenu::close);
  return *menu;
}

void MapMenu::open_at(QPoint point) {
  const MapView& map = console_.middle.map();
  if (!console_.document.view().board) return open_by_key();
  const Piece* piece = map.piece_at(point);
  QMenu& menu = new_menu(point);
  if (piece != nullptr && piece->unit != nullptr) add_counter_items(menu, *piece->unit);
  if (piece != nullptr && piece->fact != nullptr) add_marker_items(menu, *piece->fact);
  if (const PlaceId place = map.place_at(point); piece == nullptr && place) add_ground_items(menu, place);

  menu.isEmpty() ? menu.deleteLater() : menu.popup(map.mapToGlobal(point));
}

void MapMenu::open_by_key() {
  const MapView& map = console_.middle.map();
  const View& view = console_.document.view();
  if (!map.isVisible()) return;
  const UnitView* held = view.units.find(console_.middle.controller().selection().unit());
  QMenu& menu =
      new_menu(held != nullptr && held->at ? map.centre_of(held->at).toPoint() : map.rect().center());
  if (held != nullptr) add_counter_items(menu, *held);
  for (const UnitView& unit : view.units) {
    if (held != nullptr || unit.status == Status::out) continue;
    // Filling them all at once would be slow in a game of many units.
    QMenu* items = menu.addMenu(in_a_menu(unit.name));
    connect(
        items, &QMenu::aboutToShow, this, [this, items, unit] { add_counter_items(*items, unit); },
        Qt::SingleShotConnection);
  }
  menu.isEmpty() ? menu.deleteLater() : menu.popup(map.mapToGlobal(point_));
}

void MapMenu::add_ruling(QMenu& menu, const QString& label, const Value& effect) {
  menu.addAction(label, this, [this, effect] { console_.document.rule(effect); });
}

void MapMenu::ask(const QString& prompt, const QString& words, std::function<void(const std::string&)> take) {
  ask_for_words(console_.middle.map(), point_, prompt, words, std::move(take));
}

void MapMenu::add_counter_items(QMenu& menu, const UnitView& unit) {
  const auto mark = [&unit](std::string_view condition, bool on) {
    return effect_on(unit, "condition").set("condition", condition).set("on", on);
  };
  const auto edit = [this](const Value& effect) {
    return [this, effect] {
      console_.pages.ruling().start_with({{effect}});
      open_ruling(console_);
    };
  };
  add_ruling(menu, tr("Remove"), effect_on(unit, "remove"));
  if (has_effect("give")) add_owners(*menu.addMenu(tr("Give to")), unit);
  menu.addAction(tr("Rename…"), this, [this, unit] {
    ask(tr("Its new name"), qs(unit.name), [this, unit](const std::string& name) {
      if (name != unit.name) console_.document.rule(effect_on(unit, "rename").set("name", name));
    });
  });
  add_ruling(menu, unit.is(flipped_condition) ? tr("Flip back") : tr("Flip"),
             mark(flipped_condition, !unit.is(flipped_condition)));
  if (has_effect("create")) menu.addAction(tr("Copy"), this, [this, unit] { copy(unit); });
  const bool is_hidden = unit.is(hidden_condition) || unit.is(last_seen_condition);
  add_ruling(menu, is_hidden ? tr("Bring into sight") : tr("Hide"), mark(hidden_condition, !is_hidden));
  menu.addSeparator();
  add_numbers(menu, unit);
  menu.addAction(tr("Bonus or penalty…"), this, edit(effect_on(unit, "modifier").set("add", 1)));
  menu.addAction(
      tr("Cannot move…"), this,
      edit(Value::object(
          {{"kind", "forbid"}, {"what", "move"}, {"units", Value::List{unit.id}}, {"until", "next-turn"}})));
}

void MapMenu::add_owners(QMenu& menu, const UnitView& unit) {
  const View& view = console_.document.view();
  for (const Side& side : view.sides) {
    if (side.id != unit.side)
      add_ruling(menu, in_a_menu(side.name), effect_on(unit, "give").set("side", side.id));
  }
  if (unit.side && has_effect("ally")) add_ruling(menu, tr("Nobody"), effect_on(unit, "give"));
  menu.addSeparator();
  for (const RoleView& role : view.roles) {
    if (role.id != unit.role && role.id.str() != role.side.str() && !role.retired)
      add_ruling(menu, in_a_menu(role.name), effect_on(unit, "give").set("role", role.id));
  }
}

// A secret number can go up or down without being shown. A counter that has none can be given one.
void MapMenu::add_numbers(QMenu& menu, const UnitView& unit) {
  constexpr std::size_t most = 6;
  const View& view = console_.document.view();
  for (const StatKind& kind : view.stat_kinds | std::views::take(most)) {
    const StatView* stat = find_by(unit.stats, kind.id, &StatView::id);
    const bool may_have_it =
        stat != nullptr || (!view.viewer.is_umpire() && kind.seen_by != SeenBy::everyone);
    if (!may_have_it && !console_.document.rules().traits().counters_take_any_stat) continue;
    const Value change = effect_on(unit, "stat").set("stat", kind.id);
    QMenu& numbers = *menu.addMenu(in_a_menu(capitalised(kind.name)));
    if (may_have_it) {
      add_ruling(numbers, tr("One more"), Value(change).set("add", 1));
      add_ruling(numbers, tr("One less"), Value(change).set("add", -1));
    }
    const auto set = [this, change](const std::string& words) {
      const std::optional<int> number = whole_number(words);
      number ? console_.document.rule(Value(change).set("set", *number))
             : console_.document.complain(tr("That is not a whole number."));
    };
    const auto open = [this, set, now = stat != nullptr ? QString::number(stat->value) : QString()] {
      ask(tr("The new number"), now, set);
    };
    numbers.addAction(tr("Set to…"), this, [this, open, secret = kind.seen_by != SeenBy::everyone] {
      secret ? console_.document.privacy().with_secrets(open) : open();
    });
  }
}

// On hexes a cell holds one unit, so the copy needs a place of its own.
void MapMenu::copy(const UnitView& unit) {
  const Value effect = Value::object({{"kind", "create"}, {"name", unit.name}, {"like", unit.id}});
  if (!is_played_with_counters(console_.document.view()))
    return console_.document.rule(Value(effect).set_some("to", unit.at));
  console_.document.complain(tr("Click where the copy goes."));
  console_.document.map_question().ask(console_.middle.notice(), [this, effect](const MapClick& click) {
    console_.document.map_question().withdraw(console_.middle.notice());
    console_.document.rule(Value(effect).set("to", click.place));
  });
}

void MapMenu::add_marker_items(QMenu& menu, const FactView& fact) {
  const StepId step = fact.step.value_or(StepId::start);
  menu.addAction(tr("Remove"), this, [this, step] {
    console_.document.submit({Value::object({{"do", "retire"}, {"step", step}})});
  });
  menu.addAction(tr("Relabel…"), this, [this, step, fact] {
    ask(tr("A short label"), qs(fact.label), [this, step, at = fact.at](const std::string& label) {
      console_.document.submit(
          {Value::object({{"do", "pin"}, {"step", step}, {"to", at}, {"label", label}})});
    });
  });
}

void MapMenu::add_ground_items(QMenu& menu, const PlaceId& place) {
  const View& view = console_.document.view();
  const auto add_asking = [this](QMenu& to, const QString& label, const QString& prompt, const char* key,
                                 const Value& command) {
    to.addAction(label, this, [=, this] {
      ask(prompt, {}, [=, this](const std::string& words) {
        console_.document.submit({Value(command).set(key, words)});
      });
    });
  };
  if (find_form(console_.document.grammar().commands, "add-counter") != nullptr) {
    QMenu& whose = *menu.addMenu(tr("Add a counter here"));
    const Value counter = Value::object({{"do", "add-counter"}, {"to", place}});
    for (const Side& side : view.sides)
      add_asking(
          whose, in_a_menu(side.name), tr("Its name"), "name",
          Value(counter).set("side", side.id).set_some("role", console_.document.cast().leader_of(side.id)));
    add_asking(whose, tr("Neutral"), tr("Its name"), "name", counter);
  }
  add_asking(menu, tr("Add a marker here…"), tr("What it says"), "text",
             Value::object({{"do", "add-marker"}, {"to", place}}));
  if (!view.board->free) return;
  add_asking(menu, tr("Name this place…"), tr("Its name, such as Kobane"), "name",
             Value::object({{"do", "add-place"}, {"at", place}}));
  if (const Landmark* named = find_by(view.landmarks, view.place_name(place), &Landmark::name)) {
    const Value command = Value::object({{"do", "add-place"}, {"name", named->name}, {"drop", true}});
    menu.addAction(tr("Forget the name %1").arg(in_a_menu(named->name)), this,
                   [this, command] { console_.document.submit({command}); });
  }
}

}  // namespace sandtable::gui
