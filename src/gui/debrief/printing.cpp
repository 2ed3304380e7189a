#include "gui/debrief/printing.hpp"

#include <QCoreApplication>
#include <QPrintEngine>
#include <QPrinter>

#include "reports/files.hpp"
#include "reports/paged.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

// Qt's dialog can give a list of pages to CUPS too, which would then choose again among those that we chose.
void take_ranges_from_cups(QPrinter& printer) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): Qt names this key only in a private header.
  const auto cups_options = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
  QStringList options = printer.printEngine()->property(cups_options).toStringList();
  const qsizetype at = options.indexOf("page-ranges");
  if (at < 0 || at + 1 == options.size()) return;
  options.remove(at, 2);
  printer.printEngine()->setProperty(cups_options, options);
}

}  // namespace

void print_to(QPrinter& printer, const reports::Document& document, const reports::Progress& progress) {
  reports::PrintChoices choices{.ranges = printer.pageRanges(),
                                .copies = printer.copyCount(),
                                .collated = printer.collateCopies(),
                                .last_first = printer.pageOrder() == QPrinter::LastPageFirst,
                                .two_sided = printer.duplex() != QPrinter::DuplexNone};
  // Qt would write the file in place, and would not notice a full disk.
  if (printer.outputFormat() == QPrinter::PdfFormat && !printer.outputFileName().isEmpty()) {
    reports::write_whole({{path_from(printer.outputFileName().toStdString()),
                           reports::as_pdf(document, printer.pageLayout(), choices, progress)}});
    return;
  }
  if (printer.supportsMultipleCopies()) choices.copies = 1;
  if (!choices.ranges.isEmpty()) take_ranges_from_cups(printer);
  printer.setDocName(document.title);
  reports::print_document(document, printer, choices, progress);
  if (printer.printerState() == QPrinter::Error || printer.printerState() == QPrinter::Aborted)
    throw Error(QCoreApplication::translate("Printing", "The printer did not finish the job.").toStdString());
}

}  // namespace sandtable::gui
