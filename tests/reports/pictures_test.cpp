#include <QBuffer>
#include <QImage>

#include "json/json.hpp"
#include "paint/kit/artwork_image.hpp"
#include "paint/kit/marks.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/no_board.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/match.hpp"
#include "view/viewing.hpp"

#include <fmt/core.h>
#include <QPainter>
#include <set>
#include "paint/text/headline_setting.hpp"

namespace sandtable::test {
namespace {

std::string as_data(const char* type, const std::string& bytes) {
  return std::string("data:image/") + type + ";base64," +
         QByteArray::fromStdString(bytes).toBase64().toStdString();
}

std::string bytes_in(const Artwork& picture) {
  return QByteArray::fromBase64(QByteArray::fromStdString(std::string(picture.base64()))).toStdString();
}

Value scenario_with_map(const std::string& picture) {
  return parse_json(R"({"title":"T","rules":"matrix","sides":["A"]})")
      .set("board", Value::object({{"picture", picture}}));
}

// How much of a part of the 300 by 200 sheet is darker than its paper, in hundredths.
int inked(const QImage& image, QRect part) {
  const QImage small = image.scaled(300, 200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).copy(part);
  int count = 0;
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) count += qGray(small.pixel(x, y)) < 170 ? 1 : 0;
  }
  return count * 100 / (part.width() * part.height());
}

TEST_CASE("An SVG map is drawn as a browser draws it whether it is new or was stored") {
  const auto [name, drawn, bare] =
      GENERATE(table<std::string, QRect, QRect>({{"clip", {205, 125, 80, 60}, {120, 10, 100, 60}},
                                                 {"pattern", {60, 40, 180, 120}, {67, 40, 4, 120}},
                                                 {"symbol", {65, 85, 20, 20}, {110, 70, 70, 50}},
                                                 {"textpath", {125, 78, 55, 8}, {0, 0, 90, 40}},
                                                 {"tspan-position", {170, 136, 60, 14}, {0, 0, 90, 40}}}));
  CAPTURE(name);
  const Path path = sample_path("svg/" + name + ".svg");
  const Value source = scenario_with_map(as_data("svg+xml", read_file(path)));
  const Artwork inline_one = parse_scenario(to_json(source), "s")->scenario.pictures[0];
  const Artwork stored = make_rulebook(source, "s")->scenario.pictures[0];
  CHECK(inline_one.data->starts_with("data:image/png"));
  CHECK(stored.is_svg());
  for (const Artwork& picture : {inline_one, stored}) {
    CHECK(QSize(picture.width, picture.height) == QSize(300, 200));
    const QImage image = image_of(picture, Detail::counter);
    CHECK(inked(image, drawn) > 10);
    CHECK(inked(image, bare) == 0);
  }
}

TEST_CASE("A unit is drawn by its symbol and not by the name of its kind") {
  const std::string scenario = GENERATE("wilsons-creek-1861", "sabine-1864");
  View view = view_of(Game::begin(load_scenario(scenario), "s", {}), {Viewer::umpire()});
  const auto picture = [&view] { return board_picture(view, 1200, Theme::light()); };
  // Qt smooths a letter a little differently the first time that it draws it.
  picture();
  const QImage as_named = picture();
  for (UnitView& unit : view.units) unit.kind = "dragoons";
  CHECK(picture() == as_named);
  for (UnitView& unit : view.units) unit.traits.symbol = Symbol::horse;
  CHECK(picture() != as_named);
}

TEST_CASE("A track that goes below 0 has a box for each of its values") {
  View view;
  view.tracks.append({.id = TrackId("power"), .name = "Power", .min = -1, .max = 4});
  std::set<int> values;
  for (int x = 0; x < 400; ++x) {
    if (const std::optional<int> value = track_at(QPointF(x, 10), {0, 0, 400, 20}, view, 14).value)
      values.insert(*value);
  }
  CHECK(values == std::set{-1, 1, 2, 3, 4});
}

TEST_CASE("A track that goes below 0 is empty at 0 and fills outward from there") {
  const auto ink_at = [](int value) {
    View view;
    view.tracks.append({.id = TrackId("power"), .name = "Power", .min = -2, .max = 4, .value = value});
    QImage image(400, 20, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint_tracks(painter, image.rect(), view, 14, Theme::current());
    int filled = 0;
    for (int x = 60; x < 370; ++x) filled += image.pixelColor(x, 10) == Theme::current().muted ? 1 : 0;
    return filled;
  };
  CHECK(ink_at(0) == 0);
  CHECK(ink_at(-1) > 30);
  CHECK(ink_at(-2) > ink_at(1));
}

TEST_CASE("A card that is short of room keeps each side's total") {
  const Headline charge{
      .heading = "Charge",
      .body = "Polignac and Gray against Lucas",
      .working =
          "Polignac: 6 (die 1, +1 fresh, −1 disordered, +1 exceptional brigadier, +2 Mouton, +2 for "
          "15 stands to 4)\nLucas: 4 (die 4, −1 disordered, +1 Lee)\nThe attacker's lead is +2",
      .verdict = {"The defender goes back 3 inches"},
      .paired = true};
  const SmallestText for_a_room(14);
  const int height = GENERATE(90, 110, 130, 200);
  const QString working =
      HeadlineSetting(charge, QRectF(0, 0, 600, height), 19, Theme::light()).shown().working;
  for (const char* total : {"Polignac: 6", "Lucas: 4", "lead is +2"}) CHECK(working.contains(total));
}

TEST_CASE("A motion that is overturned leaves the table") {
  Match match(load_scenario("philadelphia-1787"), Value::object(), "motions");
  const auto pass = [&match](const char* claim, const char* change) {
    match.play(parse_json(fmt::format(
        R"({{"do":"argue","by":"virginia","claim":"{}","ayes":4,"noes":3,"force":true,"effects":[{{"kind":"track",{}}}]}})",
        claim, change)));
    return plain_text(what_is_settled(view_of(match.game(), {Viewer::room(), 40}))).trimmed().toStdString();
  };
  pass("Taxes", R"("track":"nation","add":1)");
  pass("Trade", R"("track":"nation","add":1)");
  pass("By population", R"("track":"seats","set":2)");
  CHECK(pass("Equal votes", R"("track":"seats","set":0)") ==
        "Virginia: Taxes\nVirginia: Trade\nVirginia: Equal votes");
  CHECK(pass("By population", R"("track":"seats","set":2)") ==
        "Virginia: Taxes\nVirginia: Trade\nVirginia: By population");
}

TEST_CASE("A damaged SVG is refused when it is new and does not stop a stored game") {
  const Value source = scenario_with_map(as_data("svg+xml", R"(<svg viewBox="0 0 300 200"><g></svg>)"));
  CHECK(error_from([&source] { parse_scenario(to_json(source), "s"); }).find("This SVG cannot be drawn") !=
        std::string::npos);
  CHECK(make_rulebook(source, "s")->scenario.pictures[0].width == 300);
}

TEST_CASE("A photograph loses where it was taken and keeps which way up it is") {
  using namespace std::string_literals;
  QImage photo(40, 20, QImage::Format_RGB32);
  photo.fill(Qt::red);
  photo.setText("Author", "Private comment");
  const auto saved_as = [&photo](const char* format) {
    QBuffer buffer;
    photo.save(&buffer, format);
    return buffer.data().toStdString();
  };
  const std::string exif =
      "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0Private GPS"s;
  const std::string jpeg =
      saved_as("jpeg").insert(2, "\xFF\xE1\0"s + static_cast<char>(exif.size() + 2) + exif) +
      "Private trailer";
  for (const auto& [type, bytes, size] :
       {std::tuple("jpeg", jpeg, QSize(20, 40)), {"png", saved_as("png"), QSize(40, 20)}}) {
    REQUIRE(bytes.find("Private") != std::string::npos);
    for (const Artwork& taken :
         {artwork_from_bytes(bytes),
          parse_scenario(to_json(scenario_with_map(as_data(type, bytes))), "s")->scenario.pictures[0]}) {
      CHECK(bytes_in(taken).find("Private") == std::string::npos);
      CHECK(QSize(taken.width, taken.height) == size);
      CHECK(image_of(taken, Detail::map).size() == size);
    }
  }
}

}  // namespace
}  // namespace sandtable::test
