#pragma once

#include <QString>
#include <vector>

namespace sandtable::gui {

// The pages in docs/, as they were when the program was built.

struct ManualPage {
  // The file's name, such as "rules.md".
  QString name;
  QString title;
  QString markdown;
  // It gives numbers that a scenario keeps from its players.
  bool tells_secrets = false;
};

// In reading order.
const std::vector<ManualPage>& manual_pages();
// Null when there is none.
const ManualPage* manual_page(const QString& name);

// What a link calls a heading: "With one screen" is "with-one-screen".
QString anchor_of(const QString& heading);

struct Finding {
  const ManualPage* page = nullptr;
  QString heading;
  qsizetype weight = 0;
};

// The sections that have every word, the likeliest first.
std::vector<Finding> search_manual(const QString& words);

}  // namespace sandtable::gui
