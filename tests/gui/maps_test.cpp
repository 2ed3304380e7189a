#include <QPaintEngine>
#include <QPainter>
#include <ranges>

#include "json/json.hpp"
#include "paint/map/framing.hpp"
#include "paint/map/grid_ground.hpp"
#include "paint/map/table_layout.hpp"
#include "rig.hpp"
#include "support/catch.hpp"
#include "thick_of_it.hpp"

namespace sandtable::test {
namespace {

// Notes the words that are really drawn on it, and their smallest type after any scaling.
class TypeGauge final : public QPaintDevice, QPaintEngine {
 public:
  explicit TypeGauge(QSize size) : QPaintEngine(AllFeatures), size_(size) {}

  [[nodiscard]] double smallest() const { return smallest_; }
  [[nodiscard]] std::string smallest_words() const { return words_.toStdString(); }

  [[nodiscard]] const QStringList& all_words() const { return all_words_; }
  // Where each was last drawn.
  [[nodiscard]] double baseline_of(const QString& words) const { return baselines_.at(words); }

  [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  void updateState(const QPaintEngineState& /*state*/) override {}
  void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
  void drawPath(const QPainterPath& /*path*/) override {}
  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
  void drawTextItem(const QPointF& at, const QTextItem& item) override {
    const QTransform& transform = painter()->transform();
    all_words_ << item.text();
    baselines_[item.text()] = transform.map(at).y();
    const double size = item.font().pixelSize() * std::hypot(transform.m21(), transform.m22());
    if (size < smallest_) words_ = item.text();
    smallest_ = std::min(smallest_, size);
  }
  [[nodiscard]] Type type() const override { return User; }

 protected:
  [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
    if (metric == PdmWidth || metric == PdmHeight) return metric == PdmWidth ? size_.width() : size_.height();
    if (metric == PdmDevicePixelRatioScaled) return static_cast<int>(devicePixelRatioFScale());
    return metric == PdmDevicePixelRatio ? 1 : 96;
  }

 private:
  QSize size_;
  QPaintEngine* engine_ = this;
  double smallest_ = 1000;
  QString words_;
  QStringList all_words_;
  std::map<QString, double> baselines_;
};

std::unique_ptr<TypeGauge> type_in(QWidget& widget) {
  auto gauge = std::make_unique<TypeGauge>(widget.size());
  QPainter painter(gauge.get());
  widget.render(&painter);
  return gauge;
}

std::string collisions_on(const gui::MapView& map) {
  std::vector<std::pair<QString, std::vector<QRectF>>> labels;
  std::vector<std::pair<const Piece*, std::vector<QRectF>>> counters;
  for (const MapName& name : map.names().names) labels.emplace_back(name.text, name.footprint());
  for (const Piece& piece : map.pieces()) {
    if (piece.stacked == 0) continue;
    if (!piece.caption.isNull()) labels.emplace_back(piece.name.join(' '), std::vector{piece.caption});
    // Figures may stand in contact, and only their labels must keep clear. Any other counter is a label too.
    if (map.view()->on_a_table()) {
      counters.emplace_back(&piece, ground_covered(piece));
    } else {
      labels.emplace_back("the counter " + piece.name.join(' '), std::vector{piece.box});
    }
  }
  const auto touch = [](const std::vector<QRectF>& one, const std::vector<QRectF>& other) {
    return std::ranges::any_of(one, [&other](const QRectF& box) {
      return std::ranges::any_of(
          other, [&box](const QRectF& each) { return each.intersects(box.adjusted(0.6, 0.6, -0.6, -0.6)); });
    });
  };
  QStringList found;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    for (const auto& [name, boxes] : labels | std::views::take(index)) {
      if (touch(labels[index].second, boxes)) found << labels[index].first + " and " + name;
    }
    for (const auto& [piece, boxes] : counters) {
      if (touch(labels[index].second, boxes))
        found << labels[index].first + " and the figures " + piece->name.join(' ');
    }
  }
  return found.join(", ").toStdString();
}

void check_both_screens(Rig& rig) {
  const auto& wall = *rig.projector().findChild<gui::MapView*>();
  const auto& own = rig.find<gui::MapView>("play/map");
  const std::string collisions = collisions_on(own) + collisions_on(wall);
  const std::unique_ptr<TypeGauge> gauge = type_in(rig.projector());
  CAPTURE(collisions, gauge->smallest_words());
  CHECK(collisions.empty());
  CHECK(gauge->smallest() >= 13.99);
  CHECK(gauge->smallest() < 100);
  for (const MapName& name : wall.names().names) CHECK(name.font.pixelSize() >= 14);
  if (!rig.shows("play/map/headline")) return;
  const QRect card = rig.find("play/map/headline").geometry();
  for (const Piece& piece : own.pieces()) CHECK_FALSE(piece.box.intersects(card));
  if (const std::optional<BoardLayout>& layout = own.board_layout(); layout && layout->board().grid)
    CHECK_FALSE(room_for_terrain_key(*layout, own.rect()).intersects(card));
}

double share_of(const QRectF& part, QSize whole) {
  return part.width() * part.height() / whole.width() / whole.height();
}

TEST_CASE("Through a whole game no label covers another and the room has no small type") {
  const std::string scenario =
      GENERATE("eastern-1862", "yorktown-1781", "wilsons-creek-1861", "brom-points", "sabine-1864");
  CAPTURE(scenario);
  Rig rig({1024, 768});
  const std::vector<Value> commands = open_seeded_game(rig, scenario, "maps");
  rig.key(Qt::Key_F5);
  const std::size_t stride = std::max<std::size_t>(1, commands.size() / 25);
  for (std::size_t index = 0; index < commands.size(); ++index) {
    CAPTURE(index);
    rig.send(to_json(commands[index]));
    if (index % stride == 0 || index + 1 == commands.size()) check_both_screens(rig);
  }
  CHECK(commands.size() > 20);
}

TEST_CASE("A small projector has room for the longest names at Wilson's Creek") {
  Rig rig({1024, 768});
  const std::vector<Value> commands = open_seeded_game(rig, "wilsons-creek-1861", "maps");
  rig.key(Qt::Key_F5);
  QStringList words;
  for (std::size_t index = 0; index < commands.size(); ++index) {
    rig.send(to_json(commands[index]));
    if (index % 10 == 0) words << type_in(*rig.projector().findChild<gui::MapView*>())->all_words();
  }
  CHECK(words.contains("Weightman"));
  CHECK(words.contains("McCulloch"));
}

TEST_CASE("Eight rows of tracks fit a small projector and a laptop") {
  Rig rig({1024, 768});
  open_seeded_game(rig, "orsa-strait", "maps");
  rig.key(Qt::Key_F5);
  const std::unique_ptr<TypeGauge> gauge = type_in(rig.projector());
  CHECK(gauge->baseline_of("Oil spill") - gauge->baseline_of("Tension") >= 15);
  CHECK(gauge->smallest() >= 13.99);
  CHECK(rig.find("waiting").visibleRegion().boundingRect().height() == rig.find("waiting").height());
}

TEST_CASE("With no map the result goes under what has been settled") {
  Rig rig;
  for (const Value& command : open_seeded_game(rig, "philadelphia-1787", "maps")) {
    rig.send(to_json(command));
    if (rig.says("It happens", "story")) break;
  }
  auto& map = rig.find<gui::MapView>("play/map");
  CHECK(type_in(map)->baseline_of("Philadelphia 1787") < rig.find("play/map/headline").y());
  CHECK(map.room_kept_for_a_card().contains(rig.find("play/map/headline").geometry()));
}

TEST_CASE("Sixty counters in a crowd can all be read or reached") {
  Rig rig({1024, 768});
  open_crowded_map(rig);
  rig.key(Qt::Key_F5);
  check_both_screens(rig);
  auto& map = rig.find<gui::MapView>("play/map");
  int count = 0;
  for (const Piece& piece : map.pieces()) count += piece.stacked;
  CHECK(count == 60);
  const Piece stack = *std::ranges::max_element(map.pieces(), {}, &Piece::stacked);
  REQUIRE(stack.stacked > 2);
  const UnitId top = stack.unit->id;
  const auto shown = [&map] { return std::ranges::count(map.pieces(), 1, &Piece::stacked); };
  const auto before = shown();
  rig.click_within("play/map", stack.box.center().x() / map.width(), stack.box.center().y() / map.height());
  const auto is_the_top = [&top](const Piece& piece) {
    return piece.unit != nullptr && piece.unit->id == top;
  };
  CHECK(first_that(map.pieces(), is_the_top)->stacked == 1);
  CHECK(shown() > before);
  CHECK(collisions_on(map).empty());
}

TEST_CASE("Long names wrap and a full cell is a stack with its count") {
  Rig rig;
  SECTION("names") {
    open_scenario(
        rig,
        R"({"title":"Names","rules":"matrix","sides":["North","South"],"board":{"places":["Hill","Ford"]},"units":[
      {"name":"Millford Volunteers, 1st Battalion","side":"North","kind":"infantry","at":"Hill"},
      {"name":"Millford Volunteers, 2nd Battalion","side":"North","kind":"infantry","at":"Hill"}]})");
    for (const Piece& piece : rig.find<gui::MapView>("play/map").pieces())
      CHECK(piece.name.join(' ').toStdString() == piece.unit->name);
  }
  SECTION("a stack") {
    Value units;
    for (int number = 1; number <= 8; ++number)
      units.push(
          Value::object({{"name", "Foot " + std::to_string(number)}, {"side", "North"}, {"at", "C3"}}));
    open_scenario(
        rig,
        to_json(
            parse_json(
                R"({"title":"Stack","rules":"matrix","sides":["North","South"],"board":{"kind":"hexes","columns":6,"rows":5}})")
                .set("units", units)));
    const auto& map = rig.find<gui::MapView>("play/map");
    CHECK(map.pieces().back().stacked == 8);
    rig.click_place("C3");
    CHECK(std::ranges::count(map.pieces(), 1, &Piece::stacked) == 8);
    CHECK(collisions_on(map).empty());
  }
}

TEST_CASE("On hexes or a table the map has most of the console and half of the wall") {
  const char* scenario = GENERATE("wilsons-creek-1861", "brom-points", "sabine-1864");
  const QSize wall = GENERATE(QSize(1024, 768), QSize(1920, 1080));
  CAPTURE(scenario, wall.width());
  Rig rig(wall);
  rig.click(scenario);
  rig.click("start-game");
  rig.key(Qt::Key_F5);
  CHECK(share_of(rig.find("play/map").rect(), laptop) >= 0.6);
  const auto& map = *rig.projector().findChild<gui::MapView*>();
  const std::optional<BoardLayout>& layout = map.board_layout();
  const QRectF field = layout ? layout->field() : QRectF();
  CHECK(share_of(field & map.rect(), wall) >= 0.5);
}

TEST_CASE("The map frames the fighting until the umpire looks elsewhere") {
  Rig rig;
  rig.click("sabine-1864");
  rig.click("start-game");
  const auto& map = rig.find<gui::MapView>("play/map");
  CHECK(map.part_shown().contains(QPointF(18, 24)));
  CHECK_FALSE(map.part_shown().contains(QPointF(90, 24)));
  rig.click_within("inset", 0.9, 0.5);
  CHECK(map.part_shown().contains(QPointF(90, 24)));
  rig.click("zoom-out");
  CHECK(map.part_shown().isNull());
  rig.click("zoom-out");
  CHECK(map.part_shown().contains(QPointF(18, 24)));
  CHECK(rig.says("1630 +Emory", "turn-track"));
  rig.click("order-of-battle");
  CHECK(rig.says("Walker's command", "forces"));
}

TEST_CASE("The map slides after the fighting and keeps its scale if it can") {
  Rig rig;
  rig.click("sabine-1864");
  rig.click("start-game");
  const View& view = rig.document().view();
  const QSizeF box(1000, 600);
  const QRectF snug = frame_the_fighting(view, box);
  const QRectF elsewhere(snug.topLeft() + QPointF(30, 0), snug.size() * 1.1);
  const QRectF slid = frame_the_fighting(view, box, elsewhere);
  CHECK(slid.size() == elsewhere.size());
  CHECK(slid.contains(QPointF(18, 24)));
  CHECK(frame_the_fighting(view, box, {elsewhere.topLeft(), snug.size() * 0.8}) == snug);
}

TEST_CASE("Many moves are one line of the story and a result's working is a table") {
  Rig rig;
  for (const Value& command : open_seeded_game(rig, "sabine-1864", "maps")) {
    rig.send(to_json(command));
    if (rig.says(" moves", "story") && rig.says("Charge:", "story")) break;
  }
  CHECK_FALSE(rig.says("(die ", "story"));
  rig.click_row("story", "Charge:");
  CHECK(rig.says("The attacker's lead", "working"));
}

TEST_CASE("One shared screen has a layout for the room in which counters still move") {
  Rig rig(no_projector);
  rig.start_1862();
  rig.window().privacy().answer(true);
  rig.settle();
  rig.click("for-the-room");
  CHECK(share_of(rig.find("room-view").rect(), laptop) > 0.6);
  rig.key(Qt::Key_F8);
  rig.key(Qt::Key_F8);
  rig.drag("burnside", "P");
  CHECK(rig.see("units.burnside.at") == "P");
  rig.click("for-the-room");
  CHECK(rig.shows("play/map"));
  CHECK_FALSE(rig.shows("room-view"));
}

TEST_CASE("A general takes his whole brigade with him") {
  Rig rig;
  rig.click("brom-points");
  rig.choose("setting", "At a table");
  rig.click("start-game");
  rig.send(R"({"do":"muster","side":"union","army":"A"})");
  const auto& map = rig.find<gui::MapView>("play/map");
  const Piece* general = first_that(map.pieces(), [](const Piece& piece) { return piece.leads != nullptr; });
  REQUIRE(general != nullptr);
  rig.click_within("play/map", general->box.center().x() / map.width(),
                   general->box.center().y() / map.height());
  CHECK(rig.words("counter").find("Also in hand") != std::string::npos);
}

TEST_CASE("A garrison's last order stays chosen") {
  Rig rig;
  rig.click("yorktown-1781");
  rig.click("start-game");
  for (const char* line : {"hamilton advance", "viomenil advance", "campbell fire", "mcpherson hold"})
    rig.command(line);
  rig.key(Qt::Key_F12);
  Rig::wait_until([&rig] { return rig.see("turn") == "2"; });
  rig.settle();
  for (const char* line : {"hamilton hold", "viomenil hold"}) rig.command(line);
  if (GENERATE(false, true)) rig.document().privacy().set_state(gui::Privacy::State::mirrored);
  rig.key(Qt::Key_F8);
  CHECK(rig.see("phase") == "fire");
  CHECK(rig.see("active") == R"(["campbell"])");
}

}  // namespace
}  // namespace sandtable::test
