#include "json/json.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"
#include "support/files.hpp"

namespace sandtable::test {
namespace {

std::string mistakes_in(const std::string& bytes) {
  return error_from([&bytes] { parse_scenario(bytes, "s.json"); });
}

// What is added stands on line 2.
std::string scenario_with(const std::string& more) {
  return R"({"title":"T","rules":"matrix","sides":["North","South"],)" + ("\n" + more) + "}";
}

std::string repeated(int count, const std::string& pattern) {
  std::string items;
  for (int index = 0; index < count; ++index)
    items += (index == 0 ? "" : ",") + replaced(pattern, "#", std::to_string(index));
  return items;
}

TEST_CASE("A scenario's mistake is reported with its file and line and field and cause") {
  const Client::Options cases{
      {R"("traks":[])", R"(traks: There is no such key here. Did you mean "tracks"?)"},
      {R"("Title":"U")", "Title: This key is given twice."},
      {R"("summary":[])", "summary: This must be text, in quotes."},
      {R"("tracks":[{"name":"A","start":11}])", "tracks[0].start: This must be from 0 to 10, not 11."},
      {R"("tracks":[{"name":"A","max":"1.000"}])",
       "tracks[0].max: This must be a whole number, in plain digits."},
      {R"("tracks":[{"name":"A","min":10}])",
       "tracks[0].max: A track must go up, and this goes from 10 to 10."},
      {R"("tracks":[{"name":"A","seen_by":"side"}])",
       R"(tracks[0].seen_by: Only its side would see it, and it has none. Give it a "side".)"},
      {R"("options":[{"name":"A","seen_by":"side","choices":["B"]}])",
       R"(options[0].seen_by: Only its side would see it, and it has none. Give it a "side".)"},
      {R"("tracks":["A","a"])",
       R"(tracks[1]: The id "a" is used twice. Give one of them an "id" of its own.)"},
      {R"("roles":[{"name":"Umpire","side":"north"}])",
       R"(roles[0]: The id "umpire" is reserved. Give this an "id" of its own.)"},
      {R"("roles":[{"name":"A"}])", "roles[0].side: This is missing."},
      {R"("units":[{"name":"A","side":"nroth"}])",
       R"(units[0].side: There is no side called "nroth". Did you mean "north"?)"},
      {R"("stats":["men"],"units":[{"name":"A","side":"north","stats":{"man":1}}])",
       R"(units[0].stats.man: There is no stat called "man". Did you mean "men"?)"},
      {R"("board":{"places":[]})", "board.places: A board needs at least one place."},
      {R"("board":{"places":[{"id":"A","adjacent":"A"}]})",
       "board.places[0].adjacent: A place cannot be adjacent to itself."},
      {R"("board":{"places":"A","sheet":[[0,0],[1,null]]})", "board.sheet[1][1]: This is missing."},
      {R"("history":{"scenery":{"kind":"town","at":[0,0],"side":"nroth"}})",
       R"(history.scenery.side: There is no side called "nroth". Did you mean "north"?)"},
      {R"("summary": NaN)", R"(This is not JSON near ""summary": NaN}": invalid literal.)"},
      {R"("tables":{"capitals":{"north":"A"}})",
       R"(tables.capitals.north: A capital needs a "board" to stand on.)"},
      {R"("arguments":{"ladder":["Likely","Unlikely"]})",
       R"(arguments.ladder: No rating says what it "needs", so every argument would be impossible.)"},
      {R"("arguments":{"templates":[{"name":"A","claim":"{armi} digs"}]})",
       R"(arguments.templates[0]: There is no blank called "armi". Did you mean "army"?)"},
      {R"("arguments":{"templates":[{"name":"A","effects":[{"kind":"turn"}]}]})",
       "arguments.templates[0].effects[0].set: This is missing."},
      {R"(“summary”:"A")", R"(Curly quotes are not JSON: use straight ones (").)"}};
  for (const auto& [more, message] : cases) CHECK(mistakes_in(scenario_with(more)) == "s.json:2: " + message);
}

TEST_CASE("Every mistake is reported at once in the order of the file") {
  CHECK(
      mistakes_in("{\"tracks\":[{}],\n\"rules\":\"chess\",\n\"sides\":[]}") ==
      "s.json:1: title: This is missing.\n"
      "s.json:1: tracks[0]: This needs a name with a letter or a digit in it.\n"
      "s.json:2: rules: \"chess\" is not one of the choices. Use matrix, assault, hex, figures or brigade.\n"
      "s.json:3: sides: A game needs at least one side.");
}

TEST_CASE("Slips in the JSON hide none of the mistakes after them") {
  const std::vector<std::string> lines = lines_of(
      mistakes_in("{“title”: “A «day» out”,\n'rules': 'matrix'\n\"sides\": [\"A\"],\n\"trakcs\": []}"));
  REQUIRE(lines.size() == 4);
  CHECK(lines[0].starts_with("s.json:1: Curly quotes"));
  CHECK(lines[1].starts_with("s.json:2: "));
  CHECK(lines[2].find("comma") != std::string::npos);
  CHECK(lines[3] == R"(s.json:4: trakcs: There is no such key here. Did you mean "tracks"?)");
  CHECK(mistakes_in(scenario_with(R"("summary":"He said “no”, and it's true")")).empty());
}

TEST_CASE("What is not a scenario of ours is refused as such") {
  CHECK(mistakes_in(" \n") == "s.json:1: There is nothing in it.");
  CHECK(mistakes_in("{/* never closed").starts_with("s.json:1: This is not JSON"));
  CHECK(mistakes_in(scenario_with(R"("credit":"a \"//\" b /* c",)")).empty());
  CHECK(mistakes_in("[]") == "s.json:1: A scenario is one JSON object, in { }.");
  CHECK(mistakes_in("{\n\"title\" 3}").starts_with("s.json:2: This is not JSON"));
  CHECK(mistakes_in(read_file(script_path("mid-battle.sandtable"))) == "s.json is a game, not a scenario.");
  CHECK(mistakes_in(scenario_with(R"("format":2,"novelty":1)"))
            .starts_with("s.json is a scenario in format 2."));
  CHECK(error_from([] { check_scenario("eastern-1863"); }).ends_with(R"(Did you mean "eastern-1862"?)"));
}

TEST_CASE("A scenario may reach each limit and is refused just past it") {
  const auto units = [](int count) {
    return scenario_with(R"("units":[)" + repeated(count, R"({"id":"u#","side":"north"})") + "]");
  };
  CHECK(mistakes_in(units(2'000)).empty());
  CHECK(mistakes_in(units(2'001)) == "s.json:2: units: There are 2001 of these, and the limit is 2000.");

  const auto places = [](int count) {
    return scenario_with(R"("board":{"places":[)" + repeated(count, R"("p#")") + "]}");
  };
  CHECK(mistakes_in(places(10'000)).empty());
  CHECK(mistakes_in(places(10'001)) ==
        "s.json:2: board.places: There are 10001 of these, and the limit is 10000.");

  const auto nested = [](std::size_t levels) {
    return scenario_with(R"("summary":)" + std::string(levels - 1, '[') + std::string(levels - 1, ']'));
  };
  CHECK(mistakes_in(nested(64)) == "s.json:2: summary: This must be text, in quotes.");
  CHECK(mistakes_in(nested(65)) == "s.json:2: The JSON is nested past the limit of 64 levels.");
  CHECK(mistakes_in(nested(500'000)) == mistakes_in(nested(65)));

  const TempFolder folder;
  std::string padded = scenario_with("");
  padded.resize(std::size_t{16} * 1024 * 1024, ' ');
  CHECK(check_scenario(text_of(folder.holding("s.json", padded))).title == "T");
  CHECK(error_from([&] {
          check_scenario(text_of(folder.holding("s.json", padded + " ")));
        }).ends_with("s.json is larger than the limit of 16 MiB, apart from its pictures."));
}

TEST_CASE("A scenario reads the same however it was saved") {
  const std::string plain =
      "{\"title\":\"Café – 1773\",\n\"rules\":\"matrix\",\n\"sides\":[\"Éire\"],\n"
      "\"tracks\":[{\"name\":\"Unrest\",\"start\":3}]}\n";
  const std::string windows_1252 = replaced(replaced(replaced(plain, "é", "\xE9"), "–", "\x96"), "É", "\xC9");
  for (const std::string& bytes :
       {plain, "\xEF\xBB\xBF" + plain, replaced(plain, "\n", "\r\n"),
        replaced(plain, "\n", " // a note, with \"quotes\"\n"), "/* above */" + replaced(plain, "]", ",]"),
        replaced(plain, ":3", R"(:" 3")"), replaced(plain, ":3", ":3.0"), replaced(plain, "\n", "\r"),
        replaced(plain, "Unrest", "Unrest\t"), replaced(plain, ":3", R"(:3,"side":NULL)"),
        replaced(plain, "matrix", "MATRIX "), replaced(plain, "tracks", "Tracks"),
        replaced(plain, R"(["Éire"])", R"("Éire")")}) {
    CAPTURE(bytes);
    const auto book = parse_scenario(bytes, "s.json");
    CHECK(book->scenario.title == "Café – 1773");
    CHECK(book->scenario.sides[0].id.str() == "éire");
    CHECK(book->scenario.start.tracks[0].value == 3);
  }
  for (const auto& [bytes, line] :
       std::vector<std::pair<std::string, int>>{{as_utf16(plain), 1},
                                                {as_utf16(plain).substr(2), 1},
                                                {windows_1252, 1},
                                                {read_file(sample_path("windows-1251.json")), 1},
                                                {replaced(plain, "Unrest", "Unr\xE9st"), 4}}) {
    CHECK(error_from([&bytes = bytes] { parse_scenario(bytes, "s.json"); }) ==
          "s.json:" + std::to_string(line) + ": This is not UTF-8 text. Save it as UTF-8.");
  }
}

TEST_CASE("Scenery may call its side by name") {
  const auto book = parse_scenario(R"({"title":"T","rules":"matrix","sides":{"id":"US","name":"Union"},
      "board":{"places":"A","scenery":{"kind":"town","at":[0,0],"side":"Union"}}})",
                                   "s.json");
  CHECK(book->scenario.board->scenery.at(0).side.str() == "US");
}

// Each way to put `wrong` in the place of one part. Of a list, only the first item is tried.
std::vector<Value> spoilings(const Value& value, const Value& wrong) {
  std::vector<Value> all{wrong};
  if (value.is_object()) {
    for (const auto& field : value.fields()) {
      for (const Value& part : spoilings(field.value, wrong))
        all.push_back(Value(value).set(field.key, part));
    }
  }
  if (value.is_list() && !value.list().empty()) {
    for (const Value& part : spoilings(value.list().front(), wrong)) {
      Value::List items = value.list();
      items.front() = part;
      all.emplace_back(items);
    }
  }
  return all;
}

Value wrong_values() {
  return parse_json(R"([null, "", "?", -1, 1e99, true, [], [[]], {}])");
}

TEST_CASE("A wrong value anywhere in a scenario is refused or plays") {
  Value scenario = load_scenario(GENERATE("eastern-1862", "yorktown-1781", "wilsons-creek-1861",
                                          "brom-points", "sabine-1864"))
                       ->source;
  scenario.erase("history").set("board", Value(scenario["board"]).erase("scenery"));
  const TempFolder folder;
  int refused = 0;
  const Value wrongs = wrong_values();
  for (const Value& wrong : wrongs.list()) {
    for (const Value& spoiled : spoilings(scenario, wrong)) {
      const std::string message = error_from([&] {
        Client table(Session::start(
            {.scenario = text_of(folder.holding("s.json", to_json(spoiled))), .seed = "example"}));
        table.send(R"({"do":"muster","side":"union","army":"A"})");
        table.play(R"({"do":"next","force":true})");
        table.play(R"({"do":"view","as":"umpire"})");
      });
      CHECK((message.empty() || message.starts_with(text_of(folder / "s.json"))));
      refused += message.empty() ? 0 : 1;
    }
  }
  CHECK(refused > 500);
}

TEST_CASE("A wrong value anywhere in a command is refused or played") {
  Client table;
  const std::string before = table.see("", "union");
  const Value wrongs = wrong_values();
  for (const std::string& line : lines_of(read_file(script_path("eastern-fine-print.jsonl")))) {
    const Value command = parse_json(line).erase("expect").erase("then").erase("seen");
    for (const Value& wrong : wrongs.list()) {
      for (const Value& spoiled : spoilings(command, wrong)) {
        CAPTURE(to_json(spoiled));
        const Value reply = table.send(to_json(spoiled));
        if (reply.has("rolls") || reply.has("step")) table.send(R"({"do":"undo"})");
        CHECK(reply["ok"].flag() == reply["message"].text().empty());
      }
    }
  }
  CHECK(table.see("", "union") == before);
}

TEST_CASE("A command may reach each limit and is refused just past it") {
  Client table;
  const auto ruling = [](int characters) {
    return R"({"do":"rule","note":")" +
           replaced(std::string(static_cast<std::size_t>(characters), 'e'), "e", "é") + R"("})";
  };
  CHECK(table.verdict(ruling(10'000)) == "ok");
  CHECK(table.send(ruling(10'001))["message"].text() ==
        "note: This text has 10001 characters, and the limit is 10,000.");
  std::string padded = R"({"do":"next"})";
  padded.resize(std::size_t{64} * 1024, ' ');
  CHECK(table.verdict(padded) == "ok");
  CHECK(table.verdict(padded + " ") == "limit");
  CHECK(table.verdict(std::string(65, '[')) == "limit");
  CHECK(table.verdict(R"({"do":"rule","effects":{"kind":"turn","set":4294967297}})") == "limit");
}

TEST_CASE("A command's mistake is reported with its field and cause") {
  Client table;
  const Client::Options cases{
      {R"({"do":"nxet"})", R"(do: "nxet" is not one of the choices. Did you mean "next"?)"},
      {R"({"do":"next","do":"end"})", "do: This key is given twice."},
      {R"({"do":"move","unit":"hookr","to":"Q"})",
       R"(unit: There is no unit called "hookr". Did you mean "hooker"?)"},
      {R"({"do":"argue","by":"lee","claim":" ","rating":"weak"})", "claim: This must not be empty."},
      {argument_by("mcclellan", 6, "", R"("secrit":true)"),
       R"(secrit: There is no such key here. Did you mean "secret"?)"},
      {argument_by("mcclellan", 6, "", R"("secret":"yes")"), "secret: This must be true or false."},
      {argument_by("mcclellan", 6, R"({"kind":"track","track":"union-spirit"})"),
       R"(effects[0]: Give exactly one of "add" and "set".)"},
      {"3", R"(This must be an object, such as {"do": "next"}.)"}};
  for (const auto& [command, message] : cases) CHECK(table.send(command)["message"].text() == message);
}

TEST_CASE("Ids and fixed words match in any letter case") {
  Client table(Client::Options{{"Battle", "ARGUMENT"}});
  table.play(R"({"Do":"ARGUE","by":"McClellan","claim":"March","rating":"Very Strong","dice":"2",
                 "effects":{"kind":"Move","unit":"HOOKER","to":"aa"}})");
  CHECK(table.see("units.hooker.at", "PUBLIC") == "AA");
  CHECK(table.see("options.battle") == "argument");
}

}  // namespace
}  // namespace sandtable::test
