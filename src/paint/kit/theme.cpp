#include "paint/kit/theme.hpp"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPalette>
#include <QThread>
#include <map>
#include <tuple>
#include <utility>

#include "model/scenario.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable {
namespace {

int& smallest_text() {
  thread_local int pixels = 0;
  return pixels;
}

QFont make_font(bool serifs, int pixels, bool stressed) {
  QFont font(serifs ? "EB Garamond" : "Inter");
  font.setPixelSize(pixels);
  font.setHintingPreference(QFont::PreferVerticalHinting);
  font.setStyleStrategy(QFont::NoSubpixelAntialias);
  font.setItalic(serifs && stressed);
  if (serifs) return font;
  if (stressed) font.setWeight(QFont::DemiBold);
  // Inter's ligatures cost more to look for than the text does to draw. See also shaped_for.
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): Qt takes these flags as one enum.
  font.setStyleStrategy(QFont::StyleStrategy(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
  return font;
}

// A font that is made anew must find its typeface anew. These go before the application does.
QFont known_font(bool serifs, double pixels, bool stressed) {
  static std::map<std::tuple<bool, int, bool>, QFont> known;
  const int size = std::max({1, smallest_text(), qRound(pixels)});
  if (QThread::currentThread() != qApp->thread()) return make_font(serifs, size, stressed);
  if (known.empty()) qAddPostRoutine([] { known.clear(); });
  const auto [found, is_new] = known.try_emplace({serifs, size, stressed});
  if (is_new) found->second = make_font(serifs, size, stressed);
  return found->second;
}

}  // namespace

const Theme& Theme::light() {
  static const Theme theme{.is_dark = false,
                           .window = 0xf7f5f0,
                           .card = 0xffffff,
                           .ink = 0x24211c,
                           .muted = 0x686152,
                           .line = 0xd0c9b8,
                           .highlight = 0xf5e0ad,
                           .gold = 0xe3a51f,
                           .good = 0x1c6b3c,
                           .bad = 0xa3372b,
                           .secret = 0x69399c,
                           .land = 0xf4ecd7,
                           .sea = 0xb9d5dc,
                           .coast = 0x6c9db0,
                           .river = 0x6ea6c0,
                           .hill = 0x9b8454,
                           .grid = 0x6f6142,
                           .map_ink = 0x2e281d};
  return theme;
}

const Theme& Theme::dark() {
  static const Theme theme{.is_dark = true,
                           .window = 0x1d1c1a,
                           .card = 0x2a2926,
                           .ink = 0xeeeae0,
                           .muted = 0xaca696,
                           .line = 0x4d4a42,
                           .highlight = 0x51431e,
                           .gold = 0xeab63f,
                           .good = 0x74d199,
                           .bad = 0xf29386,
                           .secret = 0xc7a4f0,
                           .land = 0x36332b,
                           .sea = 0x1c303a,
                           .coast = 0x4a7586,
                           .river = 0x52869e,
                           .hill = 0x8f7f59,
                           .grid = 0xb9aa85,
                           .map_ink = 0xe9e0c9};
  return theme;
}

const Theme& Theme::paper() {
  static const Theme theme = [] {
    Theme pale = light();
    pale.is_paper = true;
    pale.window = Qt::white;
    pale.land = QColor(0xfdfaf0);
    pale.sea = QColor(0xd3e4e9);
    return pale;
  }();
  return theme;
}

const Theme& Theme::current() {
  return QGuiApplication::palette().color(QPalette::Window) == dark().window ? dark() : light();
}

QColor Theme::fill(const Side& side) const {
  const QColor colour(qs(side.colour));
  return is_dark ? colour.lighter(118) : colour;
}

QColor Theme::readable(const QColor& colour) const {
  if (is_dark) return blend(colour, Qt::white, 0.45);
  return qGray(colour.rgb()) > 140 ? colour.darker(190) : colour;
}

QColor with_alpha(QColor colour, int alpha) {
  colour.setAlpha(alpha);
  return colour;
}

QColor blend(const QColor& from, const QColor& to, double share) {
  const auto mix = [share](int a, int b) { return qRound(a + ((b - a) * share)); };
  return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor ink_on(const QColor& ground) {
  return qGray(ground.rgb()) > 150 ? QColor(0x1d1c1a) : QColor(Qt::white);
}

SmallestText::SmallestText(int pixels) : before_(std::exchange(smallest_text(), pixels)) {}

SmallestText::~SmallestText() {
  smallest_text() = before_;
}

int SmallestText::now() {
  return smallest_text();
}

void load_fonts() {
  for (const char* file :
       {"Inter-Regular", "Inter-SemiBold", "EBGaramond12-Regular", "EBGaramond12-Italic", "FontAwesome"}) {
    QFontDatabase::addApplicationFont(QStringLiteral(":/fonts/%1.ttf").arg(file));
  }
}

QFont sans(double pixels, bool bold) {
  return known_font(false, pixels, bold);
}

QFont serif(double pixels, bool italic) {
  return known_font(true, pixels, italic);
}

}  // namespace sandtable
