#include "gui/teams/slips.hpp"

#include <QCoreApplication>
#include <QImage>
#include <qrcodegen/qrcodegen.hpp>

#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Slips {
  Q_DECLARE_TR_FUNCTIONS(Slips)
};

// In greys, which a PDF keeps exactly. It would blur a picture in colour.
QImage draw_qr_code(const std::string& text) {
  constexpr int quiet_zone = 4;
  constexpr int pixels_a_module = 12;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  const int side = code.getSize() + (2 * quiet_zone);
  QImage image(side, side, QImage::Format_Grayscale8);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      image.setPixelColor(x, y, code.getModule(x - quiet_zone, y - quiet_zone) ? Qt::black : Qt::white);
  }
  return image.scaledToWidth(side * pixels_a_module);
}

reports::Blocks slip_blocks(const Slip& slip, const QString& game, const QString& without_a_camera) {
  Run name = slip.name;
  name.text = cut_short(name.text, 40);
  const QString under = slip.team.isEmpty() ? game : cut_short(slip.team, 40) + " · " + game;
  return {{reports::Block::Kind::heading, {name}},
          reports::paragraph(under, Tone::muted),
          reports::picture({.name = "link",
                            .description = Slips::tr("A QR code"),
                            .draw = [link = slip.link] { return draw_qr_code(link); },
                            .inches = 1.5}),
          {reports::Block::Kind::paragraph,
           {{Slips::tr("Scan this, and show no other team. "), Tone::ink, true}, {without_a_camera}}}};
}

}  // namespace

reports::Document slips_to_print(const QString& game, const std::vector<Slip>& slips, const QString& address,
                                 const QString& room_code) {
  constexpr std::size_t across = 2;
  constexpr std::size_t on_a_page = 6;
  const QString without_a_camera =
      Slips::tr("Or go to %1 and type %2.").arg(address, QString(room_code).replace(' ', QChar::Nbsp));
  reports::Document document{.title = Slips::tr("%1, slips").arg(game), .sections = {}, .handouts = true};
  for (std::size_t first = 0; first < slips.size(); first += across) {
    if (first % on_a_page == 0)
      document.sections.push_back({.blocks = {}, .one_page = true, .sheets = reports::Sheets::fronts});
    std::vector<reports::Blocks> row;
    for (std::size_t index = first; index < std::min(first + across, slips.size()); ++index)
      row.push_back(slip_blocks(slips[index], cut_short(game, 40), without_a_camera));
    document.sections.back().blocks.push_back(reports::columns(std::move(row), {50, 50}, true));
  }
  return document;
}

}  // namespace sandtable::gui
