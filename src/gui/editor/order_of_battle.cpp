#include "gui/editor/order_of_battle.hpp"

#include <fmt/core.h>

#include <QRegularExpression>
#include <map>

#include "base/cells.hpp"
#include "base/text.hpp"
#include "gui/editor/schema.hpp"
#include "paint/kit/strings.hpp"
#include "sandtable/error.hpp"

namespace sandtable::gui {
namespace {

// The unit's key that a heading stands for. Empty for any other heading.
std::string key_for(const std::string& heading) {
  static const std::map<std::string, std::string> keys{{"name", "name"},
                                                       {"unit", "name"},
                                                       {"unit-name", "name"},
                                                       {"counter", "name"},
                                                       {"id", "id"},
                                                       {"side", "side"},
                                                       {"team", "side"},
                                                       {"faction", "side"},
                                                       {"role", "role"},
                                                       {"player", "role"},
                                                       {"kind", "kind"},
                                                       {"type", "kind"},
                                                       {"at", "at"},
                                                       {"place", "at"},
                                                       {"location", "at"},
                                                       {"area", "at"},
                                                       {"hex", "at"},
                                                       {"position", "at"},
                                                       {"conditions", "conditions"},
                                                       {"label", "label"},
                                                       {"formation", "formation"}};
  const auto found = keys.find(slug(heading));
  return found != keys.end() ? found->second : "";
}

// A spreadsheet copies with tabs, and saves with commas, or in much of the world with semicolons. Cells may
// hold any of them, so it is the one that parts the headings.
char separator_in(const std::string& text) {
  const auto heads_names = [](const QString& cell) { return key_for(cell.toStdString()) == "name"; };
  const QStringList lines = qs(text).replace('\r', '\n').split('\n');
  for (const char separator : {'\t', ';', ','}) {
    for (const QString& line : lines) {
      if (line.contains(separator) && std::ranges::any_of(line.split(separator), heads_names))
        return separator;
    }
  }
  return '\t';
}

void fill_in_dittos(std::vector<Cells>& rows) {
  static const QStringList marks{"\"", "''", "“", "”", "„", "″", "〃", "-\"-", "ditto"};
  Cells above;
  for (Cells& row : rows) {
    above.resize(std::max(above.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (marks.contains(qs(row[column]), Qt::CaseInsensitive)) row[column] = above[column];
      if (!row[column].empty()) above[column] = row[column];
    }
  }
}

std::vector<Cells> rows_in(std::string_view text) {
  std::vector<Cells> rows = split_cells(text, separator_in(std::string(text)));
  for (Cells& row : rows) {
    for (std::string& cell : row) cell = qs(cell).simplified().toStdString();
  }
  fill_in_dittos(rows);
  return rows;
}

// "1,200", "1 200", "1.200" and "1.2E+03" are all twelve hundred.
std::optional<int> count_in(const std::string& cell) {
  static const QRegularExpression grouped(R"(^\d{1,3}([,.' ]\d{3})+$)");
  static const QRegularExpression marks(R"([,.' ])");
  static const QRegularExpression zeros(R"([.,]0{1,2}$)");
  static const QRegularExpression scientific(R"(^\d([.,]\d+)?[eE]\+?0?\d$)");
  QString digits = qs(cell).normalized(QString::NormalizationForm_KC);
  if (scientific.match(digits).hasMatch())
    digits = QString::number(digits.replace(',', '.').toDouble(), 'f', 2);
  digits.remove(zeros);
  if (grouped.match(digits).hasMatch()) digits.remove(marks);
  const std::optional<int> count = whole_number(digits.toStdString());
  return count && *count >= 0 ? count : std::nullopt;
}

// Its only words are "Total", or "Union Total" as a spreadsheet writes under each group.
bool is_a_total(Cells row) {
  static const QRegularExpression total("(^|-)(sub)?totals?$");
  std::erase_if(row, [](const std::string& cell) { return slug(cell).empty() || count_in(cell); });
  return row.size() == 1 && total.match(qs(slug(row.front()))).hasMatch();
}

class Paster {
 public:
  Paster(Value source, std::vector<Cells> rows)
      : source_(std::move(source)), rows_(std::move(rows)), units_(items_in(source_["units"])) {}

  std::string paste() {
    // Chats and wikis put a table between fences.
    const auto is_blank = [](const Cells& row) {
      return joined(row, "").empty() || row.front().starts_with("```");
    };
    // A title may stand over the headings.
    const auto headed = std::ranges::find_if(
        rows_, [](const Cells& row) { return std::ranges::count(row, "name", key_for) > 0; });
    if (std::ranges::all_of(rows_, is_blank))
      throw Error("There is nothing to paste. In the spreadsheet, copy the rows with their headings.");
    if (headed == rows_.end())
      throw Error(
          R"(No row has the heading "Name". Copy the headings too, such as Name, Side, Place and Strength.)");
    if (rows_.size() > limits::units * 2) throw Error("That is past the limit of 2,000 units.");
    headings_ = *headed;
    first_row_ = static_cast<std::size_t>(headed - rows_.begin()) + 1;
    for (std::size_t row = first_row_; row < rows_.size(); ++row) {
      if (is_a_total(rows_[row])) {
        ++totals_;
      } else if (!is_blank(rows_[row])) {
        take_row(row);
      }
    }
    if (added_ + changed_ == 0) throw Error("There are headings, and no units under them.");
    if (units_.size() > limits::units) throw Error("That is past the limit of 2,000 units.");
    source_.set("units", units_);
    return joined(
        {added_ > 0 ? fmt::format("Added {}.", counted(added_, "unit", "units")) : "",
         changed_ > 0 ? fmt::format("Changed {} that had the same name.", changed_) : "",
         namesakes_.empty()
             ? ""
             : fmt::format("Another side already has {}. If that is the same unit, take the old one out.",
                           listed(namesakes_)),
         new_sides_.empty() ? "" : fmt::format("New sides: {}.", listed(new_sides_)),
         totals_ > 0 ? fmt::format("Left out {} of totals.", counted(totals_, "row", "rows")) : "",
         left_out_.empty() ? ""
                           : fmt::format("Left out, since it has no whole numbers: {}.", listed(left_out_))},
        " ");
  }

  [[nodiscard]] const Value& source() const { return source_; }

 private:
  [[nodiscard]] std::string id_for(const std::string& kind, const std::string& name) const {
    for (const Named& thing : things_named(source_, kind)) {
      if (slug(thing.id.toStdString()) == slug(name) || slug(thing.name.toStdString()) == slug(name))
        return thing.id.toStdString();
    }
    return {};
  }

  std::string known_or_added(const std::string& kind, const std::string& name) {
    if (std::string id = id_for(kind, name); !id.empty()) return id;
    // Stats that only the units named must be listed too, once there is a list.
    if (kind == "stat" && !source_.has("stats"))
      source_.set("stats", list_of(things_named(source_, kind), [](const Named& stat) {
                    return Value::object({{"name", stat.name.toStdString()}});
                  }));
    set_part(source_, Address{kind + "s"} / items_in(source_[kind + "s"]).size(),
             Value::object({{"name", name}}));
    if (kind == "side") new_sides_.push_back(name);
    return slug(name);
  }

  void take_stat(Value& unit, std::size_t row, std::size_t column) {
    const std::string heading = column < headings_.size() ? headings_[column] : "";
    const auto has_a_number = [column](const Cells& cells) {
      return column < cells.size() && count_in(cells[column]);
    };
    const std::string& cell = rows_[row][column];
    if (slug(heading).empty())
      throw Error(fmt::format("Row {} has {} in a column with no heading.", row + 1, in_quotes(cell)));
    if (std::none_of(rows_.begin() + static_cast<std::ptrdiff_t>(first_row_), rows_.end(), has_a_number)) {
      if (!contains(left_out_, heading)) left_out_.push_back(heading);
    } else if (const std::optional<int> count = count_in(cell)) {
      set_part(unit, {"stats", known_or_added("stat", heading)}, *count);
    } else if (!slug(cell).empty()) {
      throw Error(fmt::format("Row {}, {}: {} is not a whole number.", row + 1, heading, in_quotes(cell)));
    }
  }

  void take_row(std::size_t row) {
    Value unit = Value::object();
    for (std::size_t column = 0; column < rows_[row].size(); ++column) {
      const std::string& cell = rows_[row][column];
      const std::string key = column < headings_.size() ? key_for(headings_[column]) : "";
      if (cell.empty()) continue;
      if (key.empty()) take_stat(unit, row, column);
      if (key == "side") last_side_ = known_or_added("side", cell);
      const std::string known = key == "at" || key == "role" ? id_for(key == "at" ? "place" : key, cell) : "";
      if (!key.empty() && !unit.has(key)) unit.set(key, known.empty() ? cell : known);
    }
    if (unit.has("conditions"))
      unit.set("conditions", list_of(qs(unit["conditions"].text()).split(','),
                                     [](const QString& word) { return word.trimmed().toStdString(); }));
    // A row with only a side heads those under it.
    if (unit.fields().size() == 1 && unit.has("side")) return;
    if (slug(unit["name"].text()).empty()) throw Error(fmt::format("Row {} has no name.", row + 1));
    unit.erase("side").set_some("side", last_side_);
    keep(unit, row);
  }

  void keep(Value unit, std::size_t row) {
    if (const auto [first, is_new] = pasted_.try_emplace({slug(unit["name"].text()), last_side_}, row);
        !is_new)
      throw Error(fmt::format("Rows {} and {} are both called {}.", first->second + 1, row + 1,
                              in_quotes(unit["name"].text())));
    const auto same = std::ranges::find_if(units_, [&](const Value& other) {
      return slug(text_in(other["name"])) == slug(unit["name"].text()) &&
             (last_side_.empty() || text_in(other["side"]) == last_side_);
    });
    if (same != units_.end()) {
      for (const auto& [stat, count] : unit["stats"].fields()) set_part(*same, {"stats", stat}, count);
      for (const auto& [key, value] : unit.erase("stats").fields()) same->set(key, value);
      ++changed_;
      return;
    }
    if (last_side_.empty())
      throw Error(fmt::format(R"(Row {} has no side. Give the sheet a column called "Side".)", row + 1));
    // Each side may have its 1st Brigade.
    if (std::ranges::count(units_, id_of(unit), id_of) > 0) {
      if (std::ranges::count(items_in(source_["units"]), id_of(unit), id_of) > 0)
        namesakes_.push_back(unit["name"].text());
      unit.set("id", slug(last_side_ + " " + unit["name"].text()));
    }
    units_.push_back(std::move(unit));
    ++added_;
  }

  Value source_;
  std::vector<Cells> rows_;
  Value::List units_;
  Cells headings_;
  std::size_t first_row_ = 0;
  // A side is often written only beside its first unit.
  std::string last_side_;
  std::map<std::pair<std::string, std::string>, std::size_t> pasted_;
  std::vector<std::string> new_sides_;
  std::vector<std::string> namesakes_;
  std::vector<std::string> left_out_;
  int added_ = 0;
  int changed_ = 0;
  int totals_ = 0;
};

}  // namespace

std::string paste_order_of_battle(Value& source, std::string_view text) {
  if (text.size() > limits::reply_bytes) throw Error("That is larger than the limit of 1 MiB.");
  Paster paster(source, rows_in(std::string(utf8_text(text, "The order of battle"))));
  std::string report = paster.paste();
  source = paster.source();
  return report;
}

}  // namespace sandtable::gui
