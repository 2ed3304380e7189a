// Battles that are built in the editor from a map and an order of battle.
#include <QMenu>
#include <QPainter>
#include <QPdfWriter>
#include <QTableWidget>

#include "author.hpp"
#include "gui/document/picture_reading.hpp"
#include "gui/editor/scenario/grid_matching.hpp"
#include "gui/editor/scenario/references.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "gui/editor/scenario/starters.hpp"
#include "json/json.hpp"
#include "lab/bots.hpp"
#include "misfits.hpp"
#include "paint/kit/artwork_image.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/matchers.hpp"

namespace sandtable::test {
namespace {

// From its file, as another umpire would have it.
Game played_by_bots(const Value& source) {
  Game game = Game::begin(parse_scenario(to_json(source), "made"), "example", {});
  lab::Bots bots(game.book(), game.cast(), lab::chairs_for(game.cast(), "steady"));
  FastDice bot_dice(1);
  for (int goes = 0; !game.world().turn.over && goes < 5000; ++goes) {
    for (const Command& command : bots.choose(game.world(), bot_dice)) {
      try {
        game.commit(game.prepare(game.read(command.fields)));
      } catch (const Refusal&) {
        bots.refused();
      }
    }
  }
  REQUIRE(game.world().turn.over);
  return game;
}

void use_picture_menu(Author& rig, const QString& action) {
  rig.find<QPushButton>("picture").menu()->popup({});
  rig.pick(action);
}

TEST_CASE("A hex battle is built on a scanned map from nothing and bots play it out") {
  Author rig;
  rig.begin("hex");
  rig.click_row("parts", "Map");
  rig.drop_file(rig.find("map-page"), sample_path("maps/margin.png"));
  rig.click("map-tools", "Match its grid");
  // Undo takes back a slip, and leaves the picture.
  rig.click_point("canvas", rig.on_picture({300, 300}));
  rig.key(Qt::Key_Z, Qt::ControlModifier);
  REQUIRE(rig.canvas().board()->picture);
  for (const QPointF middle : {QPointF(86, 71), {145, 104}, {84, 140}, {746, 105}, {745, 659}})
    rig.click_point("canvas", rig.on_picture(middle));
  rig.name_it("0101");
  rig.name_it("1209");
  CHECK(rig.canvas().board()->places.size() == 108);
  CHECK(QLineF(rig.cell("0705"), rig.on_picture({445, 347.6})).length() < 3);

  rig.click("map-terrain", "Town");
  rig.click_point("canvas", rig.cell("0705"));
  rig.click("map-terrain", "Railway");
  rig.drag_through("canvas", {rig.cell("0101"), rig.cell("0302"), rig.cell("0305")});
  rig.click("map-terrain", "Wall");
  rig.click_point("canvas", (rig.cell("0505") * 0.52) + (rig.cell("0506") * 0.48));
  rig.click("map-tools", "Label");
  rig.click_point("canvas", rig.cell("1209"));
  rig.name_it("The pike");
  rig.click_row("mistakes", "Click the ground");
  rig.click_point("canvas", rig.cell("0705"));
  CHECK(rig.written("board.railways.0.through") == R"(["0101","0201","0302","0303","0304","0305"])");
  CHECK(rig.written("board.walls") == R"([["0505","0506"]])");

  rig.click_row("parts", "Units");
  rig.preview(
      "The battle of the mill\n\nName\tSide\tHex\tMen*\tArrives\nMill Brigade\tRed\t0305\t1,200\t\nFord "
      "Brigade\t\t306\t9,400 12 guns\t\n"
      "Total\t\t\t10,600\nGrey Horse\tBlue\tThe pike\t800\tTurn 3\nGuards\t\tMoscow\t2000\t\n* At dawn.\n");
  CHECK(rig.says("2 rows have a cell in red", "paste-summary"));
  CHECK_FALSE(rig.edited().source().has("units"));
  rig.find<QTableWidget>("pasted").item(2, 4)->setText("1,600");
  CHECK(rig.says("1 row has a cell in red", "paste-summary"));
  rig.click("add-pasted");
  CHECK(rig.written("sides") == R"([{"name":"Red"},{"name":"Blue"}])");
  CHECK(
      rig.written("units.1") ==
      R"({"name":"Ford Brigade","side":"red","kind":"infantry","stats":{"combat":4,"morale":4},"at":"0306"})");
  rig.click_row("mistakes", "1 unit waits");
  rig.click_point("canvas", rig.cell("1003"));
  rig.click("map-tools", "New leader");
  rig.click_point("canvas", rig.cell("0305"));
  rig.name_it("Miller");
  CHECK(rig.canvas().badges().at(UnitId("grey-horse")) == "Turn 3");
  CHECK(rig.says("Ready to play", "verdict"));
  CHECK(misfits_in(rig.window()).empty());

  const Game game = played_by_bots(rig.edited().source());
  CHECK(game.world().units.at(UnitId("grey-horse")).status != Status::waiting);
  rig.click("try-it");
  rig.command("ford 0406");
  CHECK(rig.see("units.ford-brigade.at") == "0406");
}

TEST_CASE("A battle of brigades is built from nothing and bots play it out") {
  Author rig;
  rig.begin("brigade");
  rig.click_row("parts", "Units");
  rig.paste(
      "Division\tBrigade\tMen\tGuns\tArrives\nNorth\nAmes\t1st Brigade\t1,400\n\t2nd Brigade\t1,000\n\tLight "
      "Battery\t\t6\n"
      "South\nBee\t1st Brigade\t1,800\nCox\tLate Brigade\t1,200\t\t10:30\n");
  CHECK(rig.written("tables.commands.0") ==
        R"({"leader":"ames","leads":["1st-brigade","2nd-brigade","light-battery"],"with":"1st-brigade"})");
  rig.click_row("mistakes", "5 units wait");
  for (const auto& [x, y] : {std::pair(20, 14), {20, 26}, {16, 20}, {50, 20}, {71, 30}})
    rig.drag_through("canvas", {rig.inches(x, y), rig.inches(36, y)});
  for (const char* ground : {"Wall", "Fence", "Railway"}) {
    const double x =
        24.0 + (4.0 * static_cast<double>(gui::items_in(rig.edited().source()["board"]["terrain"]).size()));
    rig.click("map-terrain", ground);
    rig.drag_through("canvas", {rig.inches(x, 6), rig.inches(x, 20), rig.inches(x, 40)});
  }
  rig.click("map-terrain", "Town");
  rig.draw_area("Milltown", {0.52, 0.4, 0.1, 0.15});
  rig.click("map-tools", "Victory places");
  rig.click_point("canvas", rig.inches(40, 22));
  rig.name_it("The mill");
  rig.click("map-tools", "New leader");
  rig.click_point("canvas", rig.inches(8, 22));
  rig.name_it("Grant");
  rig.click("map-tools", "Commands");
  rig.click_point("canvas", rig.counter("grant"));
  rig.click_point("canvas", rig.counter("ames"), Qt::ShiftModifier);
  rig.click_point("canvas", rig.counter("light-battery"));
  CHECK(rig.written("tables.commands.3") == R"({"leader":"grant","leads":["ames","light-battery"]})");
  rig.click("map-tools", "Arrivals");
  rig.click_point("canvas", rig.counter("2nd-brigade"));
  CHECK(rig.written("units.1.arrives") == "2");
  CHECK(rig.says("Ready to play", "verdict"));
  CHECK(misfits_in(rig.window()).empty());

  const Game game = played_by_bots(rig.edited().source());
  for (const Unit& unit : game.world().units) CHECK(unit.status != Status::waiting);
  CHECK(game.world().records.find(RecordId("holders")) != nullptr);
}

TEST_CASE("Each kind of game starts with its usual tables and no mistake but the ground to hold") {
  const std::string rules = GENERATE("matrix", "hex", "brigade", "figures", "assault");
  Author rig;
  rig.begin(QString::fromStdString(rules));
  for (const char* part : {"Sides", "Map", "Units", "Tables"}) rig.click_row("parts", part);
  CHECK(mapped(rig.edited().problems(), std::mem_fn(&Problem::path)) ==
        std::vector<std::string>(rules == "hex" ? 1 : 0, "tables.victory.places"));
  CHECK_FALSE(qs(to_json(rig.edited().source()))
                  .contains(QRegularExpression("hamilton|union|confeder|wagon",
                                               QRegularExpression::CaseInsensitiveOption)));
  if (rules == "figures" || rules == "assault") played_by_bots(rig.edited().source());
}

TEST_CASE("A printed grid is found whatever its tops and its numbers and however crooked the scan") {
  const GridPattern pattern{
      GENERATE(false, true), GENERATE(false, true),
      GENERATE(CellNumbers{101, 100, 1}, CellNumbers{3001, -100, 1}, CellNumbers{1101, 1, 100})};
  const Grid grid(true, 29, 18, pattern);
  const QTransform scan = QTransform::fromTranslate(70, 120).rotate(GENERATE(0.0, 1.5)).scale(20, 20.2);
  gui::GridClicks clicks;
  std::size_t count = 0;
  for (const auto& [column, row] : {std::pair(0, 0), {1, 0}, {0, 1}, {28, 0}, {28, 17}}) {
    const auto [x, y] = grid.centre_of(grid.at(column, row).value_or(Cell()));
    clicks.at(count) = scan.map(QPointF(x, y)) + QPointF(count % 2 == 0 ? 0.5 : -0.5, count % 3 == 0 ? 1 : 0);
    ++count;
  }
  const std::string first = grid.name_of(Cell{0}).str();
  CHECK(gui::match_grid(clicks, first, grid.name_of(static_cast<Cell>(grid.size() - 1)).str()).grid == grid);
  CHECK(gui::match_grid(clicks, "", "").grid ==
        Grid(true, 29, 18, {pattern.pointed, pattern.first_is_shifted}));
  CHECK_THAT(error_from([&] { gui::match_grid(clicks, "0101", "0909"); }),
             has_text("about 29 columns and 18 rows"));
}

TEST_CASE("Pictures of other kinds come in as PNG and one that cannot is named") {
  Author rig;
  rig.begin("matrix");
  rig.click_row("parts", "Map");
  for (const char* name : {"maps/map.gif", "maps/map.webp"}) {
    rig.drop_file(rig.find("map-page"), sample_path(name));
    CHECK(rig.canvas().board()->picture.data->starts_with("data:image/png"));
    rig.click("undo");
  }
  for (const auto& [name, width] : {std::pair("scan.bmp", 300), {"scan.tiff", 400}}) {
    rig.drop_picture(rig.find("map-page"), name, {width, 200});
    CHECK(rig.canvas().board()->picture.width == width);
  }
  {
    QPdfWriter book(gui::to_text(rig.folder() / "book.pdf"));
    QPainter painter(&book);
    book.newPage();
    painter.fillRect(painter.viewport(), Qt::red);
  }
  rig.drop_file(rig.find("map-page"), rig.folder() / "book.pdf");
  rig.name_it("2");
  CHECK(image_of(rig.canvas().board()->picture, Detail::map).pixelColor(900, 900) == QColor(Qt::red));

  using namespace std::string_view_literals;
  rig.drop_file(rig.find("map-page"), rig.folder().holding("photo.jpg",
                                                           "\0\0\0\x18"
                                                           "ftypheic"sv));
  CHECK(rig.says("in HEIC format, which Sandtable cannot read on this computer. Save it as a PNG",
                 "editor-notice"));
  CHECK_THAT(error_from([] { gui::picture_from("GIF89a\x10"); }), has_text("This GIF file is damaged"));
}

TEST_CASE("What stands on a picture keeps its place when that is cropped and turned") {
  Author rig;
  rig.begin("brigade");
  rig.click_row("parts", "Map");
  rig.drop_picture(rig.find("map-page"), "field.png", {720, 600});
  rig.click("map-tools", "New unit");
  rig.drag_through("canvas", {rig.inches(30, 20), rig.inches(40, 20)});
  use_picture_menu(rig, "Crop");
  rig.drag_through("canvas", {rig.inches(12, 10), rig.inches(60, 40)});
  CHECK(rig.written("board.width") + " by " + rig.written("board.depth") == "48 by 30");
  use_picture_menu(rig, "Turn right");
  const Spot spot = spot_of(rig.edited().book()->scenario.start.units[0].at).value_or(Spot());
  CHECK((spot.at - Point{20, 18}).length() < 0.3);
  CHECK(spot.facing == 180);
  CHECK(rig.canvas().board()->picture.height > rig.canvas().board()->picture.width);
}

TEST_CASE("Several units are changed and deleted together and their commands follow") {
  Author rig;
  rig.click("sabine-1864");
  rig.click("edit-scenario");
  rig.click_row("parts", "Map");
  rig.click_point("canvas", rig.counter("randal"));
  rig.click_point("canvas", rig.counter("scurry"), Qt::ShiftModifier);
  rig.write("chosen-stands", "11");
  Rig::wait_until([&rig] {
    return rig.edited().book()->scenario.start.units.at(UnitId("scurry")).stat(StatId("stands")) == 11;
  });
  CHECK(rig.edited().book()->scenario.start.units.at(UnitId("randal")).stat(StatId("stands")) == 11);
  rig.click("remove-shape");
  CHECK(rig.written("tables.commands.2.leads") == R"(["waul","walker-battery"])");
  CHECK(rig.says("Ready to play", "verdict"));

  rig.click_row("parts", "Units");
  rig.click("units/select");
  rig.click("selection", "Confederacy");
  rig.click("remove-selected");
  CHECK(rig.says("That also took out 4 commands", "editor-notice"));
  CHECK_FALSE(rig.says("Tables, commands", "mistakes"));
  CHECK(rig.says("Confederacy has no units yet", "mistakes"));
}

TEST_CASE("News for a role that is deleted goes with it and is never made public") {
  Value source = gui::tidied(parse_json(
      R"({"title": "T", "rules": "matrix", "sides": ["A", "B"], "roles": [{"name": "Spy", "side": "a"}],
    "units": [{"name": "Cell", "side": "a", "role": "spy"}],
    "injects": [{"name": "Tip", "audience": ["spy"]}, {"name": "Wire", "audience": ["spy", "b"]}]})"));
  CHECK(gui::remove_items(source, {"roles"}, {0}) == "1 inject");
  CHECK(to_json(source["injects"]) == R"([{"name":"Wire","audience":["b"]}])");
  CHECK(to_json(source["units"]) == R"([{"name":"Cell","side":"a"}])");
}

TEST_CASE("The fact cards of a role that is deleted go with it") {
  Value source = gui::tidied(parse_json(
      R"({"title": "T", "rules": "matrix", "sides": ["A", "B"], "roles": [{"name": "Spy", "side": "a"}, {"name": "King", "side": "b"}],
    "lesson": {"facts": [{"for": "spy", "text": "The gate is weak"}, {"for": "king", "text": "It is May"}]}})"));
  gui::remove_items(source, {"roles"}, {0});
  CHECK(to_json(source["lesson"]["facts"]) == R"([{"for":"king","text":"It is May"}])");
}

TEST_CASE("Roles and injects are pasted and a column is given another meaning") {
  Author rig;
  rig.begin("matrix");
  rig.click_row("parts", "Sides and roles");
  rig.preview(
      "Team\tBriefing\tWants\nEgypt\t\"Keep the water.\nAt any cost.\"\tNo dam\nSudan\tStay friends.\tCheap "
      "power\n");
  rig.choose("meaning-3", "Objectives");
  rig.click("add-pasted");
  CHECK(rig.written("sides.0") ==
        R"({"name":"Egypt","briefing":["Keep the water.","At any cost."],"objectives":["No dam"]})");
  rig.click_row("parts", "Injects");
  rig.paste(
      "Turn\tHeadline\tText\tFor\n2\tDrought\tThe rains fail.\t\n3\tLeak\tA cable is "
      "read.\tSudan\n3\tPlot\tSecret.\tChad\n");
  CHECK(
      rig.written("injects") ==
      R"([{"name":"Drought","text":"The rains fail.","turn":2},{"name":"Leak","text":"A cable is read.","audience":["sudan"],"turn":3}])");
  CHECK(rig.says("Ready to play", "verdict"));
}

}  // namespace
}  // namespace sandtable::test
