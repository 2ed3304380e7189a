#include "reports/export.hpp"

#include <fmt/core.h>

#include <QBuffer>
#include <QPainter>
#include <QSvgGenerator>

#include "base/text.hpp"
#include "paint/map/board_picture.hpp"
#include "reports/html.hpp"
#include "reports/markdown.hpp"
#include "reports/odt.hpp"
#include "sandtable/error.hpp"

namespace sandtable::reports {

std::string kind_of(const Path& path, const std::vector<std::string>& kinds) {
  std::string kind = slug(text_of(path.extension()));
  if (kind == "htm") kind = "html";
  if (kind == "markdown") kind = "md";
  if (!contains(kinds, kind))
    throw Error(fmt::format("The name {} must end in .{}.", in_quotes(text_of(path.filename())),
                            joined(kinds, ", .")));
  return kind;
}

void export_document(const Document& document, const Path& path, QPageSize::PageSizeId paper,
                     const Progress& progress) {
  const std::string kind = kind_of(path, {"html", "pdf", "odt", "md"});
  if (kind == "md") return write_markdown(document, path, progress);
  QByteArray bytes;
  if (kind == "html") bytes = as_html(document, progress);
  if (kind == "pdf") bytes = as_pdf(document, paper, progress);
  if (kind == "odt") bytes = as_odt(document, paper, progress);
  progress(1);
  write_whole({{path, bytes}});
}

void export_debrief(const ReportMaterial& material, const Path& path, QPageSize::PageSizeId paper,
                    const Progress& progress) {
  const std::string kind = kind_of(path, {"html", "pdf", "odt", "md", "csv"});
  if (kind != "html" && kind != "csv")
    return export_document(write_report(material, true), path, paper, progress);
  const QByteArray bytes = kind == "html" ? as_html(material, progress) : as_csv(material);
  progress(1);
  write_whole({{path, bytes}});
}

void export_map(const debrief::Debrief& debrief, std::size_t moment, const Path& path) {
  const std::string kind = kind_of(path, {"png", "svg"});
  if (!debrief.view.board) throw Error(debrief.view.title + " has no map.");
  const View view = debrief.view_at(moment);
  const Marches marches{debrief.trails_at(moment)};
  if (kind == "png") return write_whole({{path, as_png(board_picture(view, 2000, Theme::light(), marches))}});
  const QRect box({}, picture_size(*view.board, 1200));
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  svg.setSize(box.size());
  svg.setViewBox(box);
  // Qt 6.4 writes a title as it is given, so it has none of the scenario's words.
  svg.setTitle(QString("Turn %1").arg(view.turn.number));
  svg.setDescription("Sandtable");
  QPainter painter(&svg);
  paint_board(painter, box, view, Theme::light(), marches);
  painter.end();
  write_whole({{path, printable(QString::fromUtf8(buffer.data())).toUtf8()}});
}

}  // namespace sandtable::reports
