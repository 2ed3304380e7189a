#include "gui/editor/forms/mistakes.hpp"

#include <QCoreApplication>

#include <set>
#include "base/text.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/editor/scenario/unit_edits.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Mistakes {
  Q_DECLARE_TR_FUNCTIONS(Mistakes)
};

Address address_of(const std::string& path) {
  Address address;
  for (const QString& step : qs(path).replace('[', ".[").split('.', Qt::SkipEmptyParts)) {
    if (step.startsWith('[')) {
      address.emplace_back(std::size_t{step.mid(1).chopped(1).toULong()});
    } else {
      address.emplace_back(step.toStdString());
    }
  }
  return address;
}

// Its own name, or else that of the first thing that it is about: "Taylor's command".
QString item_name(const Value& source, const Value& item, const Value& schema, std::size_t index) {
  if (!text_in(item["name"]).empty()) return cut_short(qs(text_in(item["name"])), 30);
  const QString title = qs(schema["title"].text());
  for (const auto& [key, value] : fields_in(item)) {
    const std::vector<Named> names = things_named(source, schema_of_key(schema, key)["x-names"].text());
    if (const Named* known = find_by(names, qs(text_in(value)), &Named::id))
      return Mistakes::tr("%1's %2").arg(cut_short(known->name, 30), title.toLower());
  }
  return title.isEmpty() ? title : QString("%1 %2").arg(title).arg(index + 1);
}

// What the rules allow, but is seldom meant.
std::vector<Row> likely_slips(const Scenario& scenario) {
  std::vector<Row> rows;
  const auto add = [&rows](const QString& path, const QString& words, const std::string& name) {
    constexpr std::size_t most = 10;
    if (rows.size() < most) rows.push_back({path, {{words.arg(cut_short(qs(name), 30)), Tone::muted}}});
  };
  std::set<std::string> names;
  for (const Place& place : scenario.board ? scenario.board->places : Roster<Place>()) {
    if (!names.insert(slug(place.name)).second)
      add("board.places", Mistakes::tr("Two areas are called %1."), place.name);
    if (place.adjacent.empty() && scenario.board->places.size() > 1)
      add("board.places", Mistakes::tr("%1 touches no other area, so nobody can march to it or from it."),
          place.name);
  }
  for (const Unit& unit : scenario.start.units) {
    if (!unit.side) add("units", Mistakes::tr("%1 has no side, so no team can move it."), unit.name);
  }
  return rows;
}

}  // namespace

QString whereabouts(const Value& source, const std::string& path) {
  QStringList words;
  Address so_far;
  for (const auto& step : address_of(path)) {
    so_far.push_back(step);
    const Value schema = schema_at(source, so_far);
    if (const auto* index = std::get_if<std::size_t>(&step)) {
      if (const QString name = item_name(source, part_at(source, so_far), schema, *index); !name.isEmpty())
        words = QStringList{name};
    } else if (schema.has("title")) {
      if (so_far.size() == 2 && so_far.front() == Address::value_type("tables")) words.clear();
      words << qs(schema["title"].text());
    } else if (step != Address::value_type("stats")) {
      words << qs(std::get<std::string>(step)).replace('_', ' ');
    }
  }
  return qs(capitalised(words.join(" › ").toStdString()));
}

QString in_editors_words(const Value& source, const Problem& problem) {
  if (problem.message == "A board needs at least one place.")
    return Mistakes::tr("Draw an area, or choose another kind of map.");
  if (problem.path == "tables.victory.places" && items_in(part_at(source, address_of(problem.path))).empty())
    return Mistakes::tr("Click the ground that decides the battle.");
  QString words = qs(problem.message)
                      .replace(R"(have no "at" of their own)", Mistakes::tr("are not on the map"))
                      .replace(R"(with no "at")", Mistakes::tr("who is not on the map"));
  Address address = address_of(problem.path);
  for (int level = 0; level < 2 && !address.empty(); ++level, address.pop_back()) {
    const Value schema = schema_at(source, address);
    for (const auto& [key, field] : schema["properties"].fields()) {
      if (field.has("title")) words.replace(qs('"' + key + '"'), qs('"' + field["title"].text() + '"'));
    }
  }
  return words;
}

QString what_else_went(const std::string& lost) {
  return Mistakes::tr("That also took out %1, which depended on it. Undo brings it all back.").arg(qs(lost));
}

std::vector<Row> things_to_mend(const ScenarioDocument& document) {
  const Value& source = document.source();
  std::vector<Row> rows;
  for (const Problem& problem : document.problems())
    rows.push_back(
        {qs(problem.path),
         {{whereabouts(source, problem.path) + ": ", Tone::bad, true}, {in_editors_words(source, problem)}}});
  if (document.rules() == "matrix")
    std::ranges::move(likely_slips(document.book()->scenario), std::back_inserter(rows));
  if (document.rules() != "hex" && document.rules() != "brigade") return rows;
  const Scenario& scenario = document.book()->scenario;
  for (const Side& side : scenario.sides) {
    if (find_by(scenario.start.units, side.id, &Unit::side) == nullptr)
      rows.push_back({"units", {{Mistakes::tr("%1 has no units yet.").arg(qs(side.name)), Tone::muted}}});
  }
  if (const std::size_t waiting = units_to_place(source).size(); waiting > 0)
    rows.push_back({"units.waiting",
                    {{waiting == 1 ? Mistakes::tr("1 unit waits to be placed.")
                                   : Mistakes::tr("%1 units wait to be placed.").arg(waiting),
                      Tone::muted}}});
  return rows;
}

}  // namespace sandtable::gui
