#include "paint/kit/symbols.hpp"

#include <QFont>
#include <QPainter>
#include <QPainterPath>
#include <algorithm>
#include <array>
#include <ranges>

#include "base/roster.hpp"
#include "base/text.hpp"

namespace sandtable {
namespace {

struct KnownSymbol {
  const char* name;
  // In Font Awesome 4.
  char16_t glyph;
  const char* suggested_by;
};

constexpr std::array known{
    KnownSymbol{"troops", 0xf132,
                "army armies division brigade battalion regiment corps guard garrison infantry force marine "
                "soldier police"},
    KnownSymbol{"crowd", 0xf0c0,
                "militia people rebel tribe mob protester worker partisan volunteer guide fighter"},
    KnownSymbol{"leader", 0xf007,
                "person president king queen colonel general minister envoy ambassador chief commander"},
    KnownSymbol{"spy", 0xf21b, "agent cell scout commando"},
    KnownSymbol{"convoy", 0xf0d1, "truck column supply supplies wagon armour armor tank"},
    KnownSymbol{"ship", 0xf21a, "fleet navy squadron carrier frigate submarine boat"},
    KnownSymbol{"aircraft", 0xf0fb, "air jet bomber drone wing helicopter"},
    KnownSymbol{"missile", 0xf135, "rocket artillery gun battery"},
    KnownSymbol{"refugees", 0xf0f9, "refugee aid hospital relief medic"},
    KnownSymbol{"government", 0xf19c, "cabinet parliament congress senate court embassy"},
    KnownSymbol{"money", 0xf0d6, "fund bank gold treasury loan sanction"},
    KnownSymbol{"media", 0xf0a1, "press radio propaganda strike protest campaign committee"},
    KnownSymbol{"factory", 0xf275, "refinery industry mill mine plant"},
    KnownSymbol{"water", 0xf043, "oil dam flood well pipeline"},
    KnownSymbol{"port", 0xf13d, "harbour harbor dock blockade"},
    KnownSymbol{"fort", 0xf286, "castle base camp fortress redoubt"},
    KnownSymbol{"town", 0xf015, "city village house"},
    KnownSymbol{"railway", 0xf238, "train rail railroad"},
    KnownSymbol{"road", 0xf018, "bridge checkpoint roadblock"},
    KnownSymbol{"food", 0xf06c, "farm harvest crop grain"},
    KnownSymbol{"power", 0xf0e7, "cyber electricity storm hacker"},
    KnownSymbol{"fire", 0xf06d, "riot unrest"},
    KnownSymbol{"bomb", 0xf1e2, "explosion terrorist sabotage"},
    KnownSymbol{"target", 0xf05b, "range sniper"},
    KnownSymbol{"flag", 0xf024, "marker objective"}};

}  // namespace

const std::vector<std::string>& symbol_names() {
  static const std::vector<std::string> names =
      mapped(known, [](const KnownSymbol& each) { return std::string(each.name); });
  return names;
}

std::string symbol_for(const std::string& kind, const std::string& name) {
  // The last word of a name is the likeliest to say what it is, as in "Strike fund".
  const QStringList said = QString::fromStdString(slug(joined({name, kind}, " "))).split('-');
  for (const QString& word : said | std::views::reverse) {
    for (const KnownSymbol& each : known) {
      const QStringList words = QString(each.suggested_by).split(' ') << each.name;
      if (words.contains(word) || (word.endsWith('s') && words.contains(word.chopped(1)))) return each.name;
    }
  }
  return {};
}

void paint_symbol(QPainter& painter, const QRectF& box, const std::string& symbol, const QColor& ink) {
  const auto* found = std::ranges::find(known, symbol, &KnownSymbol::name);
  if (found == known.end()) return;
  QFont font("FontAwesome");
  font.setPixelSize(100);
  QPainterPath shape;
  shape.addText(0, 0, font, QString(QChar(found->glyph)));
  const QRectF bounds = shape.boundingRect();
  if (bounds.isEmpty()) return;
  const double scale = std::min(box.width() / bounds.width(), box.height() / bounds.height());
  painter.fillPath(QTransform::fromTranslate(box.center().x(), box.center().y())
                       .scale(scale, scale)
                       .translate(-bounds.center().x(), -bounds.center().y())
                       .map(shape),
                   ink);
}

}  // namespace sandtable
