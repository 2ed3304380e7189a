#include <QApplication>
#include <QClipboard>
#include <QImage>

#include "author.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/editor/editor_screen.hpp"
#include "gui/editor/forms/mistakes.hpp"
#include "gui/editor/map/map_canvas.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "json/json.hpp"
#include "reports/files.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

TEST_CASE("A game for four teams is made on a picture and saved and played and debriefed") {
  Author rig;
  rig.begin("matrix");
  rig.write("title", "The Nile Waters");
  rig.click_row("parts", "Sides and roles");
  for (const QString name : {"Egypt", "Sudan", "Ethiopia", "Uganda"}) {
    rig.type(name);
    rig.key(Qt::Key_Return);
  }

  rig.click_row("parts", "Map");
  CHECK(rig.edited().source()["sides"].list().size() == 4);
  QImage picture(1200, 800, QImage::Format_RGB32);
  picture.fill(QColor(200, 120, 40));
  QApplication::clipboard()->setImage(picture);
  rig.key(Qt::Key_V, Qt::ControlModifier);
  rig.click("map-kinds", "Areas");
  rig.draw_area("Delta", {0.2, 0.1, 0.3, 0.3});
  rig.draw_area("Nubia", {0.2, 0.4, 0.3, 0.3});
  rig.draw_area("Highlands", {0.5, 0.5, 0.3, 0.4});
  rig.draw_area("Island", {0.65, 0.1, 0.15, 0.2});
  rig.click("map-tools", "Borders");
  rig.click_within("canvas", 0.7, 0.2);
  rig.click_within("canvas", 0.3, 0.2);

  rig.click_row("parts", "Units");
  rig.paste("Name\tSide\tPlace\tStrength\nEngineers\tEthiopia\tHighlands\t3\nSurvey\tEgypt\tDelta\t1,200\n");
  CHECK(rig.says("Ready to play", "verdict"));
  rig.click("share");
  rig.choose_file("nile.json");
  rig.click("leave-editor");
  CHECK(rig.says("The Nile Waters", "scenarios"));

  // From the shared file alone.
  rig.restart();
  rig.window().open(gui::to_text(rig.folder() / "nile.json"));
  rig.settle();
  rig.click("start-game");
  rig.key(Qt::Key_F5);
  const Board& board = *rig.document().view().board;
  CHECK(board.picture.width == 1200);
  CHECK(to_json(list_of(board.places.at(PlaceId("nubia")).adjacent)) == R"(["delta","highlands"])");
  CHECK(to_json(list_of(board.places.at(PlaceId("delta")).adjacent)) == R"(["nubia","island"])");
  rig.drag("survey", "nubia");
  for (const char* team : {"egypt", "sudan", "ethiopia", "uganda"}) {
    REQUIRE(rig.see("active.0") == team);
    rig.write("claim", QString("%1 builds a dam").arg(team));
    rig.click("strong");
    rig.click("roll");
    if (rig.see("active.0") == team) rig.key(Qt::Key_F8);
  }
  CHECK(rig.see("turn") == "2");
  CHECK(rig.see("units.survey.at") == "nubia");
  CHECK(rig.see("units.survey.stats.strength") == "1200");

  rig.click("open-debrief");
  rig.click("chapters", "Export");
  rig.click("html");
  rig.choose_file("nile.html");
  Rig::wait_until([&rig] { return rig.shows("job-outcome"); });
  const std::string report = read_file(rig.folder() / "nile.html");
  for (const char* words : {"The Nile Waters", "uganda builds a dam", "Survey moves from Delta to Nubia"})
    CHECK(report.find(words) != std::string::npos);
}

TEST_CASE("A dropped picture takes a grid or free counters and a counter takes a picture") {
  const QString kind = GENERATE("Hexes", "Squares", "Counters anywhere");
  CAPTURE(kind.toStdString());
  Author rig;
  rig.begin("matrix");
  rig.click_row("parts", "Units");
  rig.paste("Name\tSide\nParas\tBritain\n");
  rig.click("units[0]/open");
  rig.drop_picture(rig.find("units[0].picture"), "badge.png", {40, 40});
  rig.click_row("parts", "Map");
  rig.drop_picture(rig.find("map-page"), "canal.jpg", {900, 600});
  rig.click("map-kinds", kind);
  rig.click("map-tools", "Place waiting units");
  rig.click_within("canvas", 0.5, 0.5);
  rig.click("try-it");

  const View& view = rig.document().view();
  CHECK(view.board->picture.width == 900);
  CHECK(view.board->grid.has_value() == (kind != "Counters anywhere"));
  CHECK(view.units.at(UnitId("paras")).at);
  CHECK(view.units.at(UnitId("paras")).picture.width == 40);
}

TEST_CASE("Each shipped scenario is copied whole and every part of it opens and it can be tried") {
  const std::string id =
      GENERATE("eastern-1862", "yorktown-1781", "wilsons-creek-1861", "brom-points", "sabine-1864");
  CAPTURE(id);
  Author rig;
  rig.click(QString::fromStdString(id));
  rig.click("edit-scenario");
  const Value copied = rig.edited().source();
  for (const char* part : {"Sides", "Tracks", "Map", "Units", "Arguments", "Injects", "History", "Class pack",
                           "Map details", "Tables", "Options"})
    rig.click_row("parts", part);
  CHECK(rig.says("Ready to play", "verdict"));
  CHECK(rig.edited().source() == copied);
  CHECK(Game::begin(rig.edited().book(), "example", {}).world() ==
        Game::begin(load_scenario(id), "example", {}).world());
  rig.click("try-it");
  CHECK(rig.document().path().empty());
  rig.menu("Back to the editor");
  CHECK(rig.edited().source() == copied);
}

TEST_CASE("A mistake is shown as it is made and stops a trial and is undone") {
  Author rig;
  rig.begin("matrix");
  rig.click_row("parts", "Tracks");
  rig.click("tracks/add");
  rig.write("tracks[0].start", "12");
  Rig::wait_until([&rig] { return rig.says("1 thing to mend", "verdict"); });
  CHECK(rig.says("This must be from 0 to 10, not 12.", "mistakes"));
  rig.click("try-it");
  CHECK(rig.says("It cannot be played until this is mended", "editor-notice"));
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  CHECK(rig.says("Ready to play", "verdict"));
}

TEST_CASE("The melee table is changed cell by cell and a column takes its results with it") {
  Author rig;
  rig.click("yorktown-1781");
  rig.click("edit-scenario");
  rig.click_row("parts", "Tables");
  rig.write("tables.melee.rows[0][1]", "D3");
  CHECK(rig.written("tables.melee.rows.0") == R"(["A1RM","D3","A1R","A1 D1"])");
  rig.key(Qt::Key_A, Qt::ControlModifier);
  rig.key(Qt::Key_Delete);
  CHECK(rig.written("tables.melee.rows.0") == R"(["A1RM","","A1R","A1 D1"])");

  rig.click("tables.melee.columns[1]/remove");
  rig.click("tables.melee.columns/add");
  rig.click("tables.melee.rows[1]/remove");
  rig.click("tables.melee.rows/add");
  CHECK(rig.written("tables.melee.columns.3") == R"({"name":"4-1","ratio":4})");
  CHECK(rig.written("tables.melee.rows.1") == R"(["A1R","A1 D1","A1 D1R","A1 D1R"])");
  CHECK(rig.written("tables.melee.rows.5") == R"(["A1 D1R","A1 D2RM","D2RM","D2RM"])");
  CHECK(rig.says("Ready to play", "verdict"));
}

TEST_CASE("Trying another kind of map loses nothing") {
  Author rig;
  rig.click("eastern-1862");
  rig.click("edit-scenario");
  const Value copied = rig.edited().source();
  rig.click_row("parts", "Map");
  rig.click("map-kinds", "Hexes");
  CHECK(rig.says("put aside", "editor-notice"));
  rig.click_row("parts", "Tracks");
  rig.click_row("parts", "Map");
  rig.click("map-kinds", "Areas");
  CHECK(rig.edited().source()["board"] == copied["board"]);
  CHECK(rig.written("units.0.at") == shown(lookup(copied, "units.0.at")));
  CHECK(rig.says("Ready to play", "verdict"));
}

TEST_CASE("A counter on the editor's map has the symbol that the rules give its kind") {
  const Rig rig;
  const auto drawn_as = [](const std::string& kind) {
    Value source = parse_json(R"({"title":"T","rules":"hex","sides":["A","B"],
        "board":{"kind":"hexes","columns":3,"rows":3},
        "units":[{"name":"First","side":"a","at":"B2","stats":{"combat":2,"morale":4}}]})");
    gui::set_part(source, {"units", std::size_t{0}, "kind"}, kind);
    source.set("tables", Value(load_scenario("wilsons-creek-1861")->source["tables"])
                             .set("types", Value::object().set(kind, Value::object({{"move", 2}}))));
    gui::ScenarioDocument document(source);
    return gui::MapCanvas(document).grab().toImage();
  };
  const QImage dragoons = drawn_as("dragoons");
  CHECK(dragoons == drawn_as("cavalry"));
  CHECK(dragoons != drawn_as("infantry"));
  CHECK(dragoons != drawn_as("howitzers"));
  CHECK(drawn_as("howitzers") == drawn_as("artillery"));
}

TEST_CASE("An objective can be given to a side that has no roles") {
  const Value source = parse_json(R"({"sides":["Red","Blue"],"roles":[{"name":"Duke","side":"Blue"}]})");
  CHECK(mapped(gui::things_named(source, "role"), std::mem_fn(&gui::Named::id)) ==
        std::vector<QString>{"duke", "red"});
}

TEST_CASE("The editor points out slips that the rules would allow") {
  const gui::ScenarioDocument document(
      parse_json(R"({"title":"1066","rules":"matrix","sides":["Saxons","Vikings"],
    "board":{"kind":"areas","places":[{"name":"York","adjacent":["north"]},{"id":"north","name":"york"},{"name":"Caen"}]},
    "units":[{"name":"Hardrada","at":"york"}]})"));
  REQUIRE(document.problems().empty());
  QString hints;
  for (const gui::Row& row : gui::things_to_mend(document))
    hints += plain_text(row.runs).section(',', 0, 0) + "|";
  CHECK(hints.toStdString() == "Two areas are called york.|Caen touches no other area|Hardrada has no side|");
}

TEST_CASE("Enter twice ends a list of names and an undo shows what it undid") {
  Author rig;
  rig.begin("matrix");
  rig.click_row("parts", "Sides and roles");
  rig.write("sides[1].name", "Sparta");
  rig.key(Qt::Key_Return);
  rig.key(Qt::Key_Return);
  CHECK(rig.edited().source()["sides"].list().size() == 2);
  rig.click_row("parts", "Tracks");
  rig.click("undo");
  CHECK(rig.shows("sides[2].name"));
}

TEST_CASE("The editor asks before it shows a scenario's secrets to the room") {
  Author rig;
  plug_in({{"laptop", laptop}});
  rig.restart();
  rig.click("eastern-1862");
  rig.click("start-game");
  rig.click("privacy", "Yes, it is on the projector");
  rig.window().open("yorktown-1781");
  rig.settle();
  rig.click("edit-scenario");
  CHECK_FALSE(rig.shows("editor"));
  rig.click("trouble", "Show it anyway");
  CHECK(rig.shows("editor"));
}

TEST_CASE("A scenario is on disk without being saved") {
  Author rig;
  rig.begin("matrix");
  rig.write("title", "Suez / 1956");
  Rig::wait_until(
      [&rig] { return rig.find<gui::EditorScreen>("editor").path().stem().string().ends_with("1956"); });
  CHECK(load_scenario(text_of(rig.find<gui::EditorScreen>("editor").path()))->scenario.title ==
        "Suez / 1956");
}

TEST_CASE("A title makes a file name that Windows allows") {
  CHECK(reports::safe_file_name("Period 3: 1862?") == "Period 3 1862");
  CHECK(reports::safe_file_name("Con") == "Con_");
  CHECK(reports::safe_file_name("aux. forces") == "aux_. forces");
  CHECK(reports::safe_file_name("Convoy") == "Convoy");
}

}  // namespace
}  // namespace sandtable::test
