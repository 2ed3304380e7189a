// Rows that are an order of battle.
#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "json/names.hpp"
#include "model/unit_kinds.hpp"
#include "sheets/cell_reading.hpp"
#include "sheets/row_reader.hpp"

namespace sandtable::sheets {
namespace {

bool is_a_total(const std::string& cell) {
  const std::string words = "-" + slug(cell) + "-";
  return std::ranges::any_of(
      std::array{"-total-", "-totals-", "-subtotal-", "-aggregate-"},
      [&](const char* word) { return words.starts_with(word) || words.ends_with(word); });
}

bool is_a_footnote(const std::string& cell) {
  const auto starts_so = [&cell](const char* mark) { return cell.starts_with(mark); };
  return cell.size() > 80 || std::ranges::any_of(std::array{"*", "†", "‡", "§", "[", "#", "¹", "²", "³",
                                                            "Note", "Source", "NB", "N.B."},
                                                 starts_so);
}

std::vector<std::string> words_in(const Row& row) {
  std::vector<std::string> filled = row.cells;
  std::erase_if(filled, [](const std::string& cell) { return slug(cell).empty(); });
  return filled;
}

bool mentions_any(const std::string& words, std::initializer_list<const char*> wanted) {
  return std::ranges::any_of(wanted, [&words](const char* word) { return mentions(words, word); });
}

bool names_a_formation(const std::string& words) {
  return mentions_any(words, {"army", "forces", "corps", "wing", "division", "command", "column", "reserve",
                              "infantry", "cavalry", "artillery", "reinforcements"});
}

class UnitReader {
 public:
  explicit UnitReader(RowReader& reader)
      : reader_(&reader),
        sheet_(&reader.sheet()),
        scenario_(&reader.book().scenario),
        types_(&reader.book().source["tables"]["types"]),
        strength_(strength_stat(reader.book())) {
    const auto is_a_count = [](const Column& column) {
      return column.meaning == Meaning::men || column.meaning == Meaning::guns ||
             column.meaning == Meaning::number;
    };
    has_counts_ = std::ranges::any_of(sheet_->columns, is_a_count);
    const auto headings =
        std::ranges::count_if(sheet_->rows, [this](const Row& row) { return is_a_heading(row); });
    headings_are_sides_ = !sheet_->column_for(Meaning::side) && headings == 2 &&
                          is_a_heading(sheet_->rows.front()) && reader.has_room_for_sides(2);
    const std::optional<std::size_t> commands = sheet_->column_for(Meaning::command);
    for (std::size_t row = 1; commands && row < sheet_->rows.size(); ++row) {
      const std::string& command = sheet_->rows[row].cells[*commands];
      commands_are_repeated_ = commands_are_repeated_ || (!command.empty() && !sheet_->rows[row].had_dittos &&
                                                          command == sheet_->rows[row - 1].cells[*commands]);
    }
    for (const Unit& unit : reader.choices().replace ? Units() : scenario_->start.units) {
      there_[{slug(name_of(reader.sides(), unit.side)), slug(unit.name)}] = unit.id;
      if (unit.at && !is_a_kind_of_leader(*types_, unit.kind)) held_[unit.at] = unit.name;
    }
    count_ = there_.size();
  }

  void read() {
    std::map<std::pair<std::string, std::string>, std::vector<std::size_t>> namesakes;
    std::vector<std::string> commands;
    for (const Row& row : sheet_->rows) {
      reader_->go_to(row);
      take_row(row);
      if (const Value& unit = reader_->entry().item; !unit.is_null())
        namesakes[{slug(unit["side"].text()), slug(unit["name"].text())}].push_back(commands.size());
      commands.push_back(command_);
    }
    reading_ = reader_->reading();
    for (const auto& [name, rows] : namesakes) {
      if (rows.size() > 1) tell_apart(rows, commands);
    }
  }

  [[nodiscard]] const Reading& reading() const { return reading_; }

 private:
  // A line by itself, among rows that have numbers.
  [[nodiscard]] bool is_a_heading(const Row& row) const {
    const std::vector<std::string> filled = words_in(row);
    return has_counts_ && row.wanted != true && filled.size() == 1 && !contains(row.cells, "?") &&
           !is_a_footnote(filled[0]) && !is_a_total(filled[0]) && !count_in(filled[0]);
  }

  [[nodiscard]] std::string bar_to_row(const Row& row) const {
    const std::vector<std::string> filled = words_in(row);
    const std::string name = reader_->cell(Meaning::name);
    if (row.wanted == false || filled.empty()) return "Left out.";
    if (count_ >= limits::units) return "This is past the limit of 2,000 units.";
    if (row.wanted == true) return name.empty() ? "It has no name." : "";
    if (filled.size() == 1 && is_a_footnote(filled[0])) return "A note.";
    if (is_a_total(name) || (name.empty() && std::ranges::any_of(filled, is_a_total))) return "A total.";
    if (is_the_headings(row)) return "The headings again.";
    return {};
  }

  [[nodiscard]] bool is_the_headings(const Row& row) const {
    return std::ranges::equal(row.cells, sheet_->columns, {}, {}, &Column::heading);
  }

  void take_heading(const std::string& words) {
    if (headings_are_sides_ || side_called(*scenario_, words) != nullptr) return change_side(words);
    const Side* side = first_that(scenario_->sides, [&words](const Side& each) {
      return mentions(words, slug(each.name)) ||
             (!each.adjective.empty() && mentions(words, slug(each.adjective)));
    });
    if (side != nullptr) change_side(side->name);
    command_ = side != nullptr && mentions_any(words, {"army", "forces"}) ? "" : words;
    if (side == nullptr && !names_a_formation(words) && !reader_->cell(Meaning::name).empty())
      reader_->doubt(Meaning::name,
                     "It has no strength, so it is taken as a heading. Tick the row if it is a unit.");
  }

  void change_side(const std::string& name) {
    const std::string side = reader_->take_side(name);
    if (std::exchange(side_, side) != side) command_.clear();
    has_a_side_ = true;
  }

  void take_row(const Row& row) {
    Entry& entry = reader_->entry();
    const std::string name = reader_->cell(Meaning::name);
    if (entry.words = bar_to_row(row); !entry.words.empty()) return;
    // A side is often written only beside its first unit, and so is a command.
    if (const std::string side = reader_->cell(Meaning::side); !side.empty()) change_side(side);
    if (const std::string command = reader_->cell(Meaning::command);
        !command.empty() || commands_are_repeated_)
      command_ = command;
    if (is_a_heading(row) && reader_->cell(Meaning::side).empty()) take_heading(words_in(row).front());
    if (is_a_heading(row) || (name.empty() && words_in(row).size() == 1)) {
      entry.words = "It heads the rows under it.";
    } else if (name.empty()) {
      reader_->doubt(Meaning::name, entry.words = "It has no name.");
    } else if (has_a_side_ && side_.empty()) {
      reader_->doubt(Meaning::side,
                     entry.words = "These rules have no room for another side. Name one that is there.");
    } else {
      take_unit(name);
    }
  }

  [[nodiscard]] std::string usual_side() const {
    const std::string& chosen = reader_->choices().side;
    return chosen.empty() && !scenario_->sides.empty() ? scenario_->sides[0].name : chosen;
  }

  void take_unit(const std::string& name) {
    Entry& entry = reader_->entry();
    const std::string side = has_a_side_ ? side_ : usual_side();
    entry.item = Value::object({{"name", name}, {"side", side}});
    if (const auto known = there_.find({slug(side), slug(name)}); known != there_.end()) {
      entry.updates = known->second.str();
      there_.erase(known);
    }
    count_ += entry.updates.empty() ? 1U : 0U;
    take_numbers();
    take_kind(name);
    take_strength();
    take_words();
    const int turn = reader_->take_turn();
    if (turn > 1) entry.item.set("arrives", turn);
    take_place();
    if (strength_ == "stands" && slug(command_) != slug(name)) entry.leader = command_;
    describe(entry);
  }

  void take_numbers() {
    Entry& entry = reader_->entry();
    men_ = guns_ = 0;
    counted_as_.clear();
    stats_ = Value();
    for (std::size_t index = 0; index < sheet_->columns.size(); ++index) {
      const Column& column = sheet_->columns[index];
      const std::string& cell = reader_->row().cells[index];
      if (says_nothing(cell)) continue;
      // A comma that was not quoted, as in 1,200, pushes the rest of the row along.
      if (column.heading.empty() && column.meaning == Meaning::nothing && index > 0 &&
          !sheet_->columns[index - 1].heading.empty())
        entry.doubts[index] =
            fmt::format("{} has no heading. Has a cell been split in two?", in_quotes(cell));
      if (!contains(std::array{Meaning::men, Meaning::guns, Meaning::number}, column.meaning)) continue;
      std::string of;
      const std::optional<int> count = count_in(cell, &of);
      const bool counts_guns = column.meaning == Meaning::guns ||
                               (column.meaning == Meaning::men && (of == "guns" || of == "gun"));
      if (!count || (!of.empty() && !counts_guns && of != "men" && of != slug(column.heading))) {
        entry.doubts[index] = fmt::format("{} is not one whole number.", in_quotes(cell));
      } else if (column.meaning != Meaning::number) {
        if (!counts_guns && *count > men_) counted_as_ = column.heading;
        (counts_guns ? guns_ : men_) += *count;
      } else if (strength_ == "combat" && slug(column.stat) == "morale" && (*count < 1 || *count > 6)) {
        entry.doubts[index] = "Morale is what a die needs, from 1 (best) to 6.";
      } else {
        stats_.set(column.stat, *count);
      }
    }
  }

  void take_kind(const std::string& name) {
    Entry& entry = reader_->entry();
    const std::string given = reader_->cell(Meaning::kind);
    if (!types_->is_object()) return static_cast<void>(entry.item.set_some("kind", given));
    std::string kind = kind_among(*types_, given);
    if (!types_->has(kind) && (!given.empty() || entry.updates.empty())) {
      const auto says = [words = joined({given, name, command_, counted_as_}, " ")](const char* word) {
        return mentions(words, word);
      };
      const char* likely = "infantry";
      if (std::ranges::any_of(std::array{"cavalry", "cav", "horse", "dragoon", "hussar", "lancer", "mounted"},
                              says))
        likely = "cavalry";
      if (std::ranges::any_of(std::array{"artillery", "battery", "batteries"}, says) ||
          (guns_ > 0 && men_ <= guns_ * 40))
        likely = "artillery";
      kind = kind_among(*types_, likely);
      if (!types_->has(kind) && !types_->fields().empty()) kind = types_->fields().front().key;
      if (!given.empty() && !mentions(given, likely))
        reader_->doubt(Meaning::kind, fmt::format("There is no kind called {}, so it is taken as {}.",
                                                  in_quotes(given), kind));
    }
    entry.item.set_some("kind", kind);
  }

  [[nodiscard]] bool has_stat(const std::string& stat) const {
    return std::ranges::any_of(stats_.fields(),
                               [&stat](const Value::Field& each) { return slug(each.key) == stat; });
  }

  void take_strength() {
    Entry& entry = reader_->entry();
    const std::string kind = entry.item["kind"].text();
    const bool in_stands = strength_ == "stands";
    const bool is_new = entry.updates.empty();
    is_guessed_ = false;
    if (!strength_.empty() && !is_a_kind_of_leader(*types_, kind)) {
      const int each =
          reader_->choices().men_each > 0 ? reader_->choices().men_each : usual_men_each(reader_->book());
      const bool is_guns = is_a_kind_of_guns(*types_, kind);
      int points = in_stands ? 4 : 3;
      if (is_guns) points = in_stands ? 1 : 2;
      if (men_ > 0 && !is_guns) points = (men_ + (each / 2)) / each;
      if (guns_ > 0 && is_guns) points = (guns_ + 3) / 6;
      is_guessed_ = is_new && !has_stat(strength_) && (is_guns ? guns_ : men_) == 0;
      if (!has_stat(strength_) && (is_new || men_ > 0 || guns_ > 0))
        stats_.set(strength_, std::clamp(points, 1, in_stands ? 100 : 12));
      if (!in_stands && is_new && !has_stat("morale")) stats_.set("morale", 4);
    }
    entry.item.set_some("stats", stats_);
  }

  void take_words() {
    Value& unit = reader_->entry().item;
    unit.set_some("label", reader_->cell(Meaning::label)).set_some("id", slug(reader_->cell(Meaning::id)));
    if (const std::string drill = slug(reader_->cell(Meaning::formation)); !drill.empty())
      unit.set("formation", drill == "column" ? "march-column" : drill);
    const std::vector<Cells> conditions = split_cells(reader_->cell(Meaning::conditions), ',');
    unit.set_some("conditions", list_of(conditions.front()));
    const std::string name = reader_->cell(Meaning::role);
    const Role* role = find_named(scenario_->roles, name);
    if (role != nullptr && name_of(scenario_->sides, role->side) == unit["side"].text()) {
      unit.set("role", role->id);
    } else if (!name.empty()) {
      reader_->doubt(Meaning::role, fmt::format("Its side has no role called {}.", in_quotes(name)));
    }
  }

  [[nodiscard]] Value spot_called(const std::string& name) {
    const Board& board = *scenario_->board;
    const Point corner = board.table ? Point{board.table->width, board.table->depth} : board.sheet.at(1);
    std::optional<Spot> spot = spot_of(PlaceId(name));
    if (const std::optional<Point> point = point_called(board, name)) {
      // Those that start at one place stand in ranks behind each other.
      const int rank = reader_->entry().item.has("arrives") || !board.table ? 0 : at_a_point_[slug(name)]++;
      const int facing = bearing((corner * 0.5) - *point);
      spot = Spot{*point - (heading(facing) * (rank * 2.0)), facing};
    }
    if (!spot || spot->at.x < 0 || spot->at.y < 0 || spot->at.x > corner.x || spot->at.y > corner.y)
      return {};
    Value at = Value::List{std::round(spot->at.x * 10) / 10, std::round(spot->at.y * 10) / 10};
    if (board.table) at.push(spot->facing.value_or(0));
    return at;
  }

  [[nodiscard]] Value area_called(const std::string& name) const {
    const Board& board = *scenario_->board;
    const Place* place = board.place_called(name);
    if (const std::optional<Point> point = place == nullptr ? point_called(board, name) : std::nullopt)
      place = first_that(board.places, [&point](const Place& each) {
        return each.outline.size() > 2 && each.holds(*point);
      });
    return place != nullptr ? Value(place->id) : Value();
  }

  void take_place() {
    Value& unit = reader_->entry().item;
    const std::string name = reader_->cell(Meaning::place);
    if (says_nothing(name) || !scenario_->board) return;
    const Value at =
        scenario_->board->table || scenario_->board->free ? spot_called(name) : area_called(name);
    if (at.is_null())
      return reader_->doubt(Meaning::place,
                            fmt::format("{} is not on the map, so it waits to be placed.", in_quotes(name)));
    if (strength_ == "combat" && at.is_text() && !unit.has("arrives") &&
        !is_a_kind_of_leader(*types_, unit["kind"].text())) {
      const auto [holder, is_free] = held_.try_emplace(at.id<PlaceId>(), unit["name"].text());
      if (!is_free && (holder->second != unit["name"].text() || reader_->entry().updates.empty()))
        return reader_->doubt(Meaning::place,
                              fmt::format("{} is in that hex, so this waits to be placed.", holder->second));
    }
    unit.set("at", at);
  }

  void describe(Entry& entry) const {
    const Value& unit = entry.item;
    std::vector<std::string> parts{joined({unit["side"].text(), unit["kind"].text()}, " ")};
    for (const auto& [stat, count] : unit["stats"].fields())
      parts.push_back(
          fmt::format("{} {}{}", stat, count.number(), is_guessed_ && stat == strength_ ? " (a guess)" : ""));
    if (guns_ > 0 && !strength_.empty() && !is_a_kind_of_guns(*types_, unit["kind"].text()))
      parts.emplace_back("without its guns (give them a row of their own)");
    if (!entry.leader.empty()) parts.push_back("under " + entry.leader);
    if (unit.has("arrives")) parts.push_back(fmt::format("arrives in turn {}", unit["arrives"].number()));
    if (unit["at"].is_text()) parts.push_back("in " + scenario_->board->name_of(unit["at"].id<PlaceId>()));
    if (!unit.has("at") && scenario_->board && entry.updates.empty()) parts.emplace_back("to be placed");
    entry.words = (entry.updates.empty() ? "" : "Updated: ") + joined(parts, ", ");
  }

  // By their commands if those differ, and otherwise by number.
  void tell_apart(const std::vector<std::size_t>& rows, const std::vector<std::string>& commands) {
    std::set<std::string> different;
    for (const std::size_t row : rows) different.insert(slug(commands[row]));
    const bool by_command = different.size() == rows.size() && !different.contains("");
    int number = 0;
    for (const std::size_t row : rows) {
      Entry& entry = reading_.entries[row];
      const std::string name = fmt::format("{} ({})", entry.item["name"].text(),
                                           by_command ? commands[row] : std::to_string(++number));
      entry.item.set("name", name);
      if (const auto known = there_.find({slug(entry.item["side"].text()), slug(name)});
          known != there_.end())
        entry.updates = known->second.str();
      entry.words = name + ": " + entry.words;
    }
  }

  RowReader* reader_;
  const Sheet* sheet_;
  const Scenario* scenario_;
  const Value* types_;
  std::string strength_;
  Reading reading_;
  bool has_counts_ = false;
  bool headings_are_sides_ = false;
  bool commands_are_repeated_ = false;
  // By side and name, the scenario's units that no row has brought up to date.
  std::map<std::pair<std::string, std::string>, UnitId> there_;
  std::map<PlaceId, std::string> held_;
  std::map<std::string, int> at_a_point_;
  std::size_t count_ = 0;

  bool has_a_side_ = false;
  std::string side_;
  std::string command_;
  int men_ = 0;
  int guns_ = 0;
  // The heading of the column that has most of its men, which may name their arm.
  std::string counted_as_;
  bool is_guessed_ = false;
  Value stats_;
};

}  // namespace

Reading read_units(RowReader& reader) {
  UnitReader units(reader);
  units.read();
  return units.reading();
}

}  // namespace sandtable::sheets
