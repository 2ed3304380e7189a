#include <QApplication>
#include <QPushButton>

#include "gui/rig.hpp"
#include "paint/kit/prose.hpp"
#include "paint/map/map_names.hpp"
#include "reports/exports.hpp"
#include "rules/catalogue/catalogue.hpp"
#include "support/catch.hpp"
#include "view/viewing.hpp"

namespace sandtable::test {
namespace {

bool joins_letters(const QFont& font) {
  return (font.styleStrategy() & QFont::PreferNoShaping) == 0 && font.letterSpacing() == 0;
}

TEST_CASE("Letters of a joined script are joined on the map and on buttons") {
  const TempFolder folder;
  const Exports game(
      text_of(folder.holding(
          "s.json",
          R"({"title":"Canal","rules":"matrix","sides":["North","South"],"board":{"places":["قناة السويس","Ford"]}})")),
      {});
  const View view = view_of(GameFile::read(game.folder / "game", make_rulebook).game, {Viewer::room(), 0});
  const MapNames placed = place_names({*view.board, QRectF(0, 0, 1200, 800)}, {}, view, Theme::light());
  REQUIRE(placed.names.size() == 2);
  CHECK(joins_letters(placed.names[0].font));
  // Mongolian and Adlam join too.
  for (const QString text : {"ᠮᠣᠩᠭᠣᠯ", "𞤀𞤣𞤤𞤢𞤥"}) CHECK(joins_letters(shaped_for(text, sans(12))));
  const Rig rig;
  CHECK(joins_letters(QPushButton().font()));
}

}  // namespace
}  // namespace sandtable::test
