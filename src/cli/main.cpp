#include <CLI/CLI.hpp>
#include <deque>
#include <iostream>

#include <fmt/core.h>
#include "base/diagnostics.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "cli/command_reader.hpp"
#include "cli/exports.hpp"
#include "cli/serving.hpp"
#include "cli/simulate.hpp"
#include "game/game_file.hpp"
#include "host/replies.hpp"
#include "host/starting.hpp"
#include "json/json.hpp"
#include "mail/dispatch.hpp"
#include "mail/form_rows.hpp"
#include "mail/reply.hpp"
#include "model/teams.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "sandtable/session.hpp"
#include "sandtable/version.hpp"
#include "teams/addresses.hpp"
#include "teams/teams_file.hpp"
#include "view/viewing.hpp"

namespace sandtable::cli {
namespace {

constexpr int exit_difference = 1;
constexpr int exit_unusable = 2;

struct Flags {
  std::string name;
  std::string viewer;
  std::optional<std::string> save;
  std::optional<std::string> seed;
  std::vector<std::string> options;
  std::optional<std::string> file;
  std::optional<std::string> deadline;
  std::optional<std::string> teams;
  std::optional<std::string> public_address;
  bool briefing = false;
  int students = 0;
  std::string class_name;
  bool for_adults = false;
  std::vector<std::string> games;
  ExportFlags exports;
  SimulateFlags simulation;
};

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) std::cerr << note << '\n';
}

std::vector<std::pair<std::string, std::string>> options_in(const Flags& flags) {
  std::vector<std::pair<std::string, std::string>> options;
  for (const std::string& option : flags.options) {
    const std::size_t equals = option.find('=');
    if (equals == std::string::npos)
      throw Error("An option is given as NAME=VALUE, not as \"" + option + "\".");
    options.emplace_back(option.substr(0, equals), option.substr(equals + 1));
  }
  return options;
}

// For a command that takes a scenario or a game.
Value chosen_options(const Flags& flags) {
  if (names_a_game(flags.name) && !flags.options.empty())
    throw Error(flags.name + " is a game already begun, so --option does not apply.");
  Value options = Value::object();
  for (const auto& [name, value] : options_in(flags)) options.set(slug(name), value);
  return options;
}

OpenGame start_or_open(const Flags& flags) {
  if (names_a_game(flags.name)) {
    if (flags.save || flags.seed || !flags.options.empty()) {
      throw Error(flags.name + " is a game already begun, so --save, --seed and --option do not apply.");
    }
    return GameFile::open(path_from(flags.name), make_rulebook);
  }
  NewGame game{.scenario = flags.name, .seed = flags.seed, .options = options_in(flags)};
  if (flags.save) game.save = path_from(*flags.save);
  OpenGame begun = start_game(game);
  // An earlier game of this name and seed must not leave its links to this one.
  if (std::error_code ignored; game.save)
    std::filesystem::remove(teams::TeamsFile::path_for(*game.save), ignored);
  return begun;
}

void play(const Flags& flags) {
  const teams::Endpoint endpoint = flags.teams ? teams::parse_endpoint(*flags.teams) : teams::Endpoint();
  const std::string public_address =
      flags.public_address ? teams::tidy_public_address(*flags.public_address) : "";
  // An address that cannot be had should be found before a new game's file is made.
  if (flags.teams) std::ignore = teams::HttpServer(endpoint).port();
  OpenGame game = start_or_open(flags);
  print_notes(game.notes);
  if (flags.teams) return play_with_teams(std::move(game), endpoint, public_address);
  Host host(std::move(game));
  CommandReader reader(std::cin);
  while (std::cout) {
    const std::optional<std::string> command = reader.next();
    if (!command) break;
    std::cout << answer(host, *command) << '\n' << std::flush;
  }
}

void view(const Flags& flags) {
  const Session session = Session::read(path_from(flags.name));
  print_notes(session.notes());
  std::cout << session.view(flags.viewer) << '\n';
}

Game read_only(const Flags& flags) {
  OpenGame opened = GameFile::read(path_from(flags.name), make_rulebook);
  print_notes(opened.notes);
  return std::move(opened.game);
}

void simulate_games(const Flags& flags) {
  const Value options = chosen_options(flags);
  simulate(names_a_game(flags.name) ? lab::Position::now_in(read_only(flags))
                                    : lab::Position::at_the_start(load_scenario(flags.name), options),
           flags.seed, flags.simulation);
}

// CLI11 would read 010 as octal.
void read_numbers_as_decimal(CLI::App& app) {
  for (CLI::App* command : app.get_subcommands({})) {
    for (CLI::Option* option : command->get_options()) {
      if (!option->get_type_name().starts_with("INT")) continue;
      option->transform([](std::string text) {
        return text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
      });
    }
  }
}

void add_simulate_flags(CLI::App& command, Flags& flags) {
  SimulateFlags& own = flags.simulation;
  command.add_option("--games", own.games, "How many, at each setting of a sweep")
      ->check(CLI::Range(std::int64_t{1}, lab::most_games))
      ->capture_default_str();
  command.add_option("--bots", own.bots, "steady or random, for everyone or for one side or role")
      ->type_name("[WHO=]BOT")
      ->delimiter(',')
      ->allow_extra_args(false);
  command.add_option("--seed", flags.seed, "The same seed gives the same result");
  command.add_option("--threads", own.threads, "By default, one for each core")->check(CLI::Range(1, 256));
  command.add_option("--turns", own.turns, "Stop a game after this many")
      ->check(CLI::Range(1, 10'000))
      ->capture_default_str();
  command.add_option("--sweep", own.sweep, "Vary one option or number")->type_name("NAME[=FROM..TO[:STEP]]");
  command.add_flag("--numbers", own.lists_numbers, "List what can be swept, and play nothing");
  command.add_flag("--json", own.json, "Print JSON")->excludes("--numbers");
}

void dispatch(const Flags& flags) {
  const Game game = read_only(flags);
  const Viewer viewer = game.cast().viewer(flags.viewer);
  mail::Cover cover = mail::cover_for(game, viewer);
  cover.first = cover.first || flags.briefing;
  if (flags.deadline) cover.deadline = *flags.deadline;
  std::cout << mail::dispatch_for(game, viewer, cover).body;
}

void read_reply(const Flags& flags) {
  Game game = read_only(flags);
  const RoleId role = flags.viewer.empty() ? RoleId() : game.cast().viewer(flags.viewer).role;
  if (!flags.viewer.empty() && !role) throw Error(in_quotes(flags.viewer) + " is not a role.");
  std::string text;
  if (flags.file) {
    text = read_file(path_from(*flags.file), limits::reply_bytes);
  } else {
    text.resize(limits::reply_bytes + 1);
    text.resize(static_cast<std::size_t>(std::cin.read(text.data(), std::ssize(text)).gcount()));
  }
  const std::string origin = flags.file.value_or("The reply");
  const std::optional<mail::FormSheet> sheet =
      mail::read_form_sheet(text, game, mail::decode_form_memory(game.setup().form).matchings, origin);
  const Value read = sheet ? mail::encode_submissions(*sheet, std::move(game), role)
                           : mail::encode_reply(mail::read_reply(text, game, role, origin));
  std::cout << to_json(read) << '\n';
}

#ifdef SANDTABLE_EXPORTS
void check_output(const Flags& flags) {
  if (std::error_code ignored;
      std::filesystem::equivalent(path_from(flags.name), path_from(flags.exports.output), ignored))
    throw Error(flags.name + " cannot be written over with its own export.");
}

void export_debrief(const Flags& flags) {
  check_output(flags);
  write_debrief(read_only(flags), flags.viewer, flags.exports);
}

void handouts(const Flags& flags) {
  check_output(flags);
  const bool begun = names_a_game(flags.name);
  const Value options = chosen_options(flags);
  Game game = begun ? read_only(flags) : Game::begin(load_scenario(flags.name), "handouts", options);
  Setup setup = game.setup();
  if (flags.students > 0)
    setup = {
        .name = setup.name, .students = flags.students, .teams = form_teams(game.cast(), flags.students)};
  if (flags.for_adults) setup = {.name = setup.name, .for_adults = true};
  if (!flags.class_name.empty()) setup.name = flags.class_name;
  game.commit(setup);
  write_handouts(game, !begun, flags.exports);
}

void recap(const Flags& flags) {
  check_output(flags);
  write_recap(read_only(flags), flags.exports);
}

void export_several(Flags flags, bool marks) {
  if (flags.games.size() > debrief::most_compared)
    throw Error(fmt::format("At most {} games can be taken together.", debrief::most_compared));
  std::deque<Game> games;
  std::vector<debrief::NamedGame> named;
  for (const std::string& name : flags.games) {
    flags.name = name;
    check_output(flags);
    named.push_back({&games.emplace_back(read_only(flags)), text_of(path_from(name).stem())});
  }
  (marks ? write_marks : write_comparison)(named, flags.exports);
}
#else
[[noreturn]] void export_debrief(const Flags& /*flags*/) {
  throw Error("This sandtable-cli was built without Qt, so it cannot export.");
}

[[noreturn]] void handouts(const Flags& flags) {
  export_debrief(flags);
}

[[noreturn]] void recap(const Flags& flags) {
  export_debrief(flags);
}

[[noreturn]] void export_several(const Flags& flags, bool /*marks*/) {
  export_debrief(flags);
}
#endif

int verify(const Flags& flags) {
  const Verdict verdict = verify_game(path_from(flags.name));
  print_notes(verdict.notes);
  print_notes(verdict.faults);
  if (!verdict.faults.empty()) return exit_difference;
  std::cout << flags.name << " is sound: "
            << (verdict.steps == 1 ? "its one step comes" : fmt::format("all {} steps come", verdict.steps))
            << " out as stored.\n";
  return 0;
}

void add_debrief_flags(CLI::App& command, ExportFlags& flags) {
  command.add_option("--role", flags.role, "Tell only what this role did");
  command.add_option("--tag", flags.tag, "Tell only what has this tag");
  command.add_option("--turn", flags.turn, "The map at the end of this turn, or with 0, at the start");
  command.add_flag("--for-class", flags.for_the_class,
                   "With --as umpire: the players' secrets, and not the umpire's own notes");
  CLI::Option* client =
      command.add_flag("--for-client", flags.for_a_client,
                       "A report with a cover and the findings first, and none of the umpire's own notes");
  command.add_option("--author", flags.author, "For its cover")->needs(client);
  command.add_option("--date", flags.date, "For its cover. By default, today's")->needs(client);
  command.add_option("--marking", flags.marking, "Such as Confidential. It is on every page")->needs(client);
  command.add_flag("--no-appendix", flags.no_appendix, "Leave out the arithmetic and the small moves")
      ->needs(client);
}

void add_handouts_flags(CLI::App& command, Flags& flags) {
  CLI::Option* students =
      command
          .add_option("--students,--pupils", flags.students, "Form teams, and share out jobs, for this many")
          ->check(CLI::Range(1, 500));
  command.add_flag("--adults", flags.for_adults, "A facilitator's guide and a brief for each team")
      ->excludes(students);
  command.add_option("--name", flags.class_name, "The class's name, for the foot of each page");
  command.add_option("--part", flags.exports.part, "Only this part, such as guide, sheets or slips");
  command.add_option("--team", flags.exports.team, "Only the pages of the team that plays this role");
}

int run(const std::vector<std::string>& arguments) {
  CLI::App app("Sandtable, an umpire's console for matrix games and historical wargames.", "sandtable-cli");
  app.set_version_flag("--version", std::string(version));
  // On Windows, a path that starts with a slash would be taken for a flag.
  app.allow_windows_style_options(false);
  app.require_subcommand(1);
  Flags flags;
  int status = 0;
  // A path may be any bytes, but these go into the game or its output.
  app.parse_complete_callback([&flags] {
    for (const auto& [name, text] : {std::pair("--seed", flags.seed),
                                     {"--deadline", flags.deadline},
                                     {"--sweep", flags.simulation.sweep},
                                     {"--name", flags.class_name},
                                     {"--author", flags.exports.author},
                                     {"--date", flags.exports.date},
                                     {"--marking", flags.exports.marking}})
      std::ignore = utf8_text(text.value_or(""), name);
  });
  const auto takes = [&](const char* name, const char* help, const char* what,
                         const std::function<void()>& action) {
    CLI::App* command = app.add_subcommand(name, help)->callback(action);
    command->add_option(what, flags.name)->required();
    return command;
  };

  app.add_subcommand("list", "List the built-in scenarios")->callback([] {
    for (const ScenarioInfo& scenario : list_scenarios())
      std::cout << scenario.id << '\t' << scenario.title << '\n';
  });
  takes("check", "Report every mistake in a scenario", "SCENARIO", [&flags] {
    const ScenarioInfo scenario = check_scenario(flags.name);
    std::cout << scenario.title << " (" << scenario.id << ") has no mistakes.\n";
  });
  CLI::App* playing = takes("play", "Answer JSON commands from standard input, one a line",
                            "SCENARIO_OR_GAME", [&flags] { play(flags); });
  playing->add_option("--save", flags.save, "Keep the game in this new file")->type_name("GAME");
  playing->add_option("--seed", flags.seed, "Seed the dice with this text");
  playing->add_option("--teams", flags.teams, "Serve the teams' devices here. Port 0 takes a free one")
      ->type_name("ADDRESS:PORT");
  playing
      ->add_option("--public-address", flags.public_address, "What the links say, behind a tunnel or a proxy")
      ->type_name("URL")
      ->needs("--teams");
  const auto with_options = [&flags](CLI::App* command) {
    command->add_option("--option", flags.options, "Choose one of the scenario's options")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false);
    return command;
  };
  with_options(playing);
  const auto for_a_viewer = [&flags](CLI::App* command) {
    command->add_option("--as", flags.viewer, "umpire, public, a side or a role")
        ->type_name("VIEWER")
        ->required();
    return command;
  };
  for_a_viewer(takes("view", "Print a game as one viewer sees it", "GAME", [&flags] { view(flags); }));
  CLI::App* dispatching = for_a_viewer(
      takes("dispatch", "Print the email for one player", "GAME", [&flags] { dispatch(flags); }));
  dispatching->add_option("--deadline", flags.deadline, "When the reply is due, in your own words");
  dispatching->add_flag("--briefing", flags.briefing, "Include the briefing, as the first dispatch does");
  CLI::App* replying = takes("reply", "Read a player's email or a form's sheet. It changes nothing", "GAME",
                             [&flags] { read_reply(flags); });
  replying->add_option("FILE", flags.file, "By default, standard input");
  replying->add_option("--as", flags.viewer, "Whose it is, if it does not say")->type_name("ROLE");
  const auto to_a_file = [&flags](CLI::App* command, const char* kinds) {
    command->add_option("-o,--output", flags.exports.output, kinds)->type_name("FILE")->required();
    command->add_option("--paper", flags.exports.paper,
                        "a4 or letter. By default, the one that is usual here");
    return command;
  };
  CLI::App* debriefing = to_a_file(for_a_viewer(takes("debrief", "Export a game as one viewer may know it",
                                                      "GAME", [&flags] { export_debrief(flags); })),
                                   "A report (.html, .pdf, .odt, .md, .csv) or a map (.png, .svg)");
  add_debrief_flags(*debriefing, flags.exports);
  add_handouts_flags(
      *to_a_file(with_options(takes("handouts", "Write the class pack, or a facilitator's handouts",
                                    "SCENARIO_OR_GAME", [&flags] { handouts(flags); })),
                 "A .pdf file"),
      flags);
  to_a_file(takes("recap", "Write the story so far on one page", "GAME", [&flags] { recap(flags); }),
            "A .pdf file");
  for (const bool marks : {false, true}) {
    CLI::App* several =
        marks ? app.add_subcommand("marks", "List each team's arguments and its mark, class by class")
              : app.add_subcommand("compare", "Set games of one scenario side by side");
    to_a_file(several, "A report (.pdf, .html, .odt), or a spreadsheet of every team (.csv)")
        ->callback([&flags, marks] { export_several(flags, marks); })
        ->add_option("GAME", flags.games)
        ->required();
  }
  add_simulate_flags(
      *with_options(takes("simulate", "Have bots play many games, from the start or from where a game stands",
                          "SCENARIO_OR_GAME", [&flags] { simulate_games(flags); })),
      flags);
  takes("verify", "Run every step of a game again, and compare", "GAME", [&] { status = verify(flags); });

  read_numbers_as_decimal(app);
  try {
    // CLI11 takes them last first, and without the program's name.
    app.parse(std::vector(arguments.rbegin(), std::prev(arguments.rend(), arguments.empty() ? 0 : 1)));
  } catch (const CLI::ParseError& error) {
    if (!app.remaining().empty())
      std::cerr << "There is no command or flag called \"" << app.remaining().front() << "\".\n";
    return app.exit(error) == 0 ? 0 : exit_unusable;
  }
  if (!std::cout.flush()) throw Error("Cannot write to standard output.");
  return status;
}

}  // namespace
}  // namespace sandtable::cli

int main(int argc, char** argv) {
  try {
    const std::vector<std::string> arguments = sandtable::start_command_line(argc, argv);
    sandtable::start_diagnostics("sandtable-cli");
    return sandtable::cli::run(arguments);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return sandtable::cli::exit_unusable;
  }
}
