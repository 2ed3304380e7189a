// Whether ten times the work costs ten times as much, for each thing that can pile up in a game.
#include <fmt/core.h>

#include <functional>

#include "base/platform.hpp"
#include "bench.hpp"
#include "json/json.hpp"
#include "lab/bots.hpp"
#include "lab/simulation.hpp"
#include "reports/html.hpp"
#include "reports/report.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "screens.hpp"

namespace sandtable::bench {
namespace {

// A game with its file, which is in memory until it is given a place on the disk.
class Recording {
 public:
  explicit Recording(std::shared_ptr<const Rulebook> book = load_scenario("eastern-1862"),
                     const Value& options = {})
      : game_(Game::begin(std::move(book), "bench", options)), file_(game_) {}

  void play(const std::string& command) {
    Entry entry = game_.prepare(game_.read(parse_json(command)));
    file_.append(entry);
    game_.commit(std::move(entry));
  }

  void keep_at(const Path& path) { file_.attach(create_journal(path, file_.bytes())); }
  void rule(const std::string& effect) { play(R"({"do":"rule","effects":[)" + effect + "]}"); }
  void argue(const std::string& more) {
    play(R"({"do":"argue","by":"mcclellan","claim":"We dig in","force":true,)" + more + "}");
  }

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] std::size_t bytes() const { return file_.bytes().size(); }

 private:
  Game game_;
  GameFile file_;
};

// Two sides on a ring of places, with as many units as places.
Value large_table(int units, int roles) {
  Value source =
      Value::object({{"title", "Large"}, {"rules", "matrix"}, {"sides", Value::List{"Red", "Blue"}}});
  Value all_roles;
  Value all_units;
  Value places;
  for (int index = 0; index < units; ++index) {
    const char* side = index % 2 == 0 ? "red" : "blue";
    if (index < roles)
      all_roles.push(Value::object({{"name", fmt::format("Role {}", index)}, {"side", side}}));
    places.push(Value::object({{"name", fmt::format("P{}", index)},
                               {"adjacent", Value::List{fmt::format("p{}", (index + 1) % units)}}}));
    all_units.push(Value::object({{"name", fmt::format("U{}", index)},
                                  {"side", side},
                                  {"stats", Value::object({{"strength", 50}})},
                                  {"role", fmt::format("role-{}", index % roles)},
                                  {"at", fmt::format("p{}", index)}}));
  }
  source.set("roles", all_roles).set("units", all_units);
  source.set("board", Value::object({{"kind", "areas"}, {"places", places}}));
  return source;
}

// The bots then march and meet, and have battles to weigh up.
Value with_capitals(Value source) {
  Value all_units = source["units"];
  const std::size_t units = all_units.list().size();
  const Value capitals = Value::object({{"red", "p0"}, {"blue", fmt::format("p{}", (units / 2) + 1)}});
  for (const auto& [side, place] : capitals.fields()) {
    all_units.push(Value::object({{"name", "Garrison " + place.text()},
                                  {"kind", "garrison"},
                                  {"side", side},
                                  {"stats", Value::object({{"strength", 500}})},
                                  {"at", place}}));
  }
  source.set("tables", Value::object({{"capitals", capitals}}));
  return source.set("units", all_units);
}

// The work that is timed, once whatever comes before it is done. It returns the size of the file that it
// makes.
using Work = std::function<std::size_t()>;

// Each step is saved, as it is in play.
Work repeated(int count, const std::function<void(Recording&)>& step, Recording start = Recording()) {
  return [=, recording = std::make_shared<Recording>(std::move(start))] {
    const test::TempFolder folder;
    recording->keep_at(folder.path() / "growth.sandtable");
    for (int played = 0; played < count; ++played) step(*recording);
    return recording->bytes();
  };
}

Work modifiers(int count) {
  return repeated(
      count, [](Recording& game) { game.rule(R"({"kind":"modifier","unit":"hooker","label":"Dug in"})"); });
}

Work remarks(int count) {
  Recording start;
  start.play(R"({"do":"propose","by":"mcclellan","claim":"We dig in"})");
  return repeated(
      count, [](Recording& game) { game.play(R"({"do":"reason","by":"lee","text":"It is too wet"})"); },
      std::move(start));
}

Work fail_chits(int count) {
  return repeated(
      count, [](Recording& game) { game.argue(R"("rating":"average","dice":[1])"); },
      Recording(load_scenario("eastern-1862"), Value::object({{"fail-chits", "on"}})));
}

Work triggers(int count) {
  return repeated(count, [](Recording& game) { game.argue(R"("trigger":"Lee marches")"); });
}

Work amendments(int count) {
  return repeated(count, [](Recording& game) {
    game.argue(R"("rating":"average")");
    game.play(fmt::format(R"({{"do":"amend","step":{},"claim":"We dig deep"}})",
                          number(game.game().history().head())));
  });
}

Work csv_debrief(int units) {
  auto game = std::make_shared<Recording>(parse_scenario(to_json(large_table(units, 2)), "large"));
  for (int move = 0; move < units * 2; ++move)
    game->rule(fmt::format(R"({{"kind":"move","unit":"u{}","to":"p{}"}})", move % units,
                           (move + 1 + (move / units)) % units));
  return [game] {
    return static_cast<std::size_t>(
        reports::as_csv(reports::gather(game->game(), {.viewer = Viewer::umpire(), .story_only = true}, {}))
            .size());
  };
}

Work html_debrief(int messages) {
  auto game = std::make_shared<Recording>();
  for (int sent = 0; sent < messages; ++sent) {
    game->rule(fmt::format(R"({{"kind":"tell","audience":"union","text":"Jackson has {} men"}})", sent));
    game->play(fmt::format(R"({{"do":"deliver","note":"{}-1"}})", number(game->game().history().head())));
  }
  return [game] {
    const reports::ReportMaterial material = reports::gather(game->game(), {Viewer::umpire()}, {});
    return static_cast<std::size_t>(reports::as_html(material, [](double /*done*/) {}).size());
  };
}

Work simulated_turn(int units) {
  const auto book = parse_scenario(to_json(with_capitals(large_table(units, units / 5))), "large");
  return [book] {
    lab::simulate(
        {lab::Position::at_the_start(book, {}), lab::chairs_for(book->scenario, "steady"), "1", 20, 1, 1});
    return std::size_t{1};
  };
}

struct Pile {
  const char* name;
  Work (*prepare)(int);
  int few;
};

constexpr int most_times = 12;
constexpr std::array piles{Pile{"modifiers on a unit", modifiers, 200},
                           Pile{"remarks on a proposal", remarks, 200},
                           Pile{"fail chits", fail_chits, 200},
                           Pile{"lodged triggers", triggers, 1000},
                           Pile{"amended arguments", amendments, 1000},
                           Pile{"units in a CSV debrief", csv_debrief, 200},
                           Pile{"messages in an HTML debrief", html_debrief, 300},
                           Pile{"units in a simulated turn", simulated_turn, 20}};

struct Cost {
  double milliseconds = 0;
  double megabytes = 0;
  double file = 0;
};

// The quickest of a few runs, since noise only ever adds time.
Cost cost_of(std::size_t pile, int count) {
  Cost least;
  for (int round = 0; round < 3; ++round) {
    const QList<QByteArray> figures =
        output_of_child({"grow", QString::number(pile), QString::number(count)}).split(' ');
    const Cost cost{figures.at(0).toDouble(), figures.at(1).toDouble(), figures.at(2).toDouble()};
    if (round == 0 || cost.milliseconds < least.milliseconds) least = cost;
  }
  return least;
}

}  // namespace

void grow(int pile, int count) {
  const Work work = piles.at(static_cast<std::size_t>(pile)).prepare(count);
  const double before = peak_megabytes();
  std::size_t bytes = 0;
  const double time = milliseconds_for([&] { bytes = work(); });
  fmt::print("{} {} {}", time, peak_megabytes() - before, static_cast<double>(bytes) / 1e6);
}

bool measure_growth() {
  fmt::print("Ten times the work: its cost, and how many times the cost of a tenth\n");
  bool met = true;
  for (std::size_t index = 0; index < piles.size(); ++index) {
    const Pile& pile = piles.at(index);
    const Cost few = cost_of(index, pile.few);
    const Cost many = cost_of(index, pile.few * 10);
    // Less than a megabyte is lost in what the process has to spare already.
    const Cost times{many.milliseconds / few.milliseconds, many.megabytes / std::max(1.0, few.megabytes),
                     many.file / few.file};
    fmt::print(
        "  {:>6} {:<28}{:7.0f} ms {:5.1f}x {:6.1f} MB {:5.1f}x   file {:5.1f} MB {:5.1f}x  (target: {})\n",
        pile.few * 10, pile.name, many.milliseconds, times.milliseconds, many.megabytes, times.megabytes,
        many.file, times.file, most_times);
    met = met && std::max({times.milliseconds, times.megabytes, times.file}) <= most_times;
  }
  return met;
}

}  // namespace sandtable::bench
