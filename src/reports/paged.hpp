#pragma once

#include <QPageLayout>
#include <QPageRanges>
#include <QPageSize>

#include "reports/document.hpp"

class QPagedPaintDevice;

namespace sandtable::reports {

// Letter where that is the custom, and A4 elsewhere.
QPageSize::PageSizeId local_paper();
// What was chosen in a print dialog. Qt leaves all of it to the program.
struct PrintChoices {
  // Pages count from 1, as in the saved PDF. With no range, all are printed.
  QPageRanges ranges = {};
  int copies = 1;
  bool collated = true;
  bool last_first = false;
  bool two_sided = false;
};

// Prints on the device's own size of paper. A job cannot be called back, so the device is not started until
// every page is laid out and `progress` has been told 1. Throws Error or Cancelled.
void print_document(const Document& document, QPagedPaintDevice& device, const PrintChoices& choices,
                    const Progress& progress);
QByteArray as_pdf(const Document& document, QPageSize::PageSizeId paper, const Progress& progress);
// The same for a print dialog's "Print to file".
QByteArray as_pdf(const Document& document, const QPageLayout& layout, const PrintChoices& choices,
                  const Progress& progress);

}  // namespace sandtable::reports
