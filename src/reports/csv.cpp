#include "reports/csv.hpp"
#include "base/text.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"
#include "reports/report.hpp"

namespace sandtable::reports {
namespace {

// A spreadsheet would run a cell that starts like a formula, so that one gets the mark for text.
QString cell(const std::string& words) {
  QString text = printable(qs(words));
  if (!text.trimmed().isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.trimmed().front()))
    text.prepend('\'');
  const bool plain =
      std::ranges::none_of(text, [](QChar letter) { return QStringView(u",;\"\n").contains(letter); });
  return plain ? text : '"' + text.replace('"', "\"\"") + '"';
}

// The first seed's hash is public, and tells two games of one class apart.
std::string name_of_game(const debrief::Debrief& debrief) {
  const View& view = debrief.view;
  const std::string& hash = view.revealed_seeds.empty() ? view.seed_hash : view.revealed_seeds.front().hash;
  return joined({view.title, debrief.name}, ": ") + " (" + hash.substr(0, 8) + ")";
}

// A stream of dice is named for its purpose, and then for the unit, role or side that rolls it.
struct Roller {
  std::string name;
  SideId side;
};

Roller roller_of(const View& view, const RollView* roll) {
  if (roll == nullptr) return {};
  const std::string id = roll->stream.str().substr(roll->stream.str().find(':') + 1);
  if (const RoleView* role = view.roles.find(RoleId(id))) return {role->name, role->side};
  if (const UnitView* unit = view.units.find(UnitId(id))) return {unit->name, unit->side};
  const Side* side = view.sides.find(SideId(id));
  return side != nullptr ? Roller{side->name, side->id} : Roller();
}

// `argument` is 0 for a row that is no part of one.
std::vector<std::string> row_for(const debrief::Debrief& debrief, const StoryEntry& entry,
                                 const RollView* roll, int argument,
                                 const std::vector<std::string>& remarks) {
  const View& view = debrief.view;
  const std::optional<double> chance = debrief.chance_of(entry);
  const Roller roller = roller_of(view, roll);
  const auto yes = [](bool so) { return so ? "yes" : "no"; };
  return {std::to_string(entry.turn),
          entry.kind,
          name_of(view.roles, entry.actor),
          debrief.team_of(entry.actor),
          entry.combat && !entry.actor ? "" : name_of(view.sides, entry.side),
          argument > 0 ? entry.body : joined({entry.heading, entry.body}, ": "),
          joined(entry.reasons, "; "),
          entry.rating,
          chance ? std::to_string(qRound(*chance * 100)) : "",
          roll != nullptr ? roll->stream.str() : "",
          roll != nullptr ? std::to_string(roll->sides) : "",
          roll != nullptr ? std::to_string(roll->face) : "",
          roll != nullptr ? yes(roll->entered) : "",
          entry.outcome,
          joined(list_of(entry.consequences, std::mem_fn(&Consequence::text)).texts(), "; "),
          yes(entry.secret),
          yes(entry.ruling),
          yes(entry.starred),
          joined(entry.tags, "; "),
          entry.commentary,
          joined(entry.against, "; "),
          entry.working,
          argument > 0 ? std::to_string(argument) : "",
          name_of_game(debrief),
          joined(remarks, " "),
          entry.judgement,
          roller.name,
          name_of(view.sides, roller.side)};
}

}  // namespace

// Without the byte order mark, Excel misreads accents.
Csv::Csv(const char* headings) : bytes_(QByteArray("\xEF\xBB\xBF") + headings + "\r\n") {}

void Csv::add_row(const std::vector<std::string>& cells) {
  QStringList row;
  for (const std::string& each : cells) row << cell(each);
  bytes_ += row.join(',').toUtf8() + "\r\n";
}

QByteArray as_csv(const ReportMaterial& material) {
  // Programs depend on these columns: add at the end, and never rename.
  Csv sheet(
      "turn,kind,role,team,side,text,reasons,rating,chance_percent,stream,sides,face,real_die,outcome,"
      "effects,secret,ruling,starred,tags,comment,against,working,argument,game,remarks,judgement,rolled_by,"
      "rolled_for");
  // They are counted as this file has them, since a step's number would count other people's secrets.
  int arguments = 0;
  for (const debrief::Moment& moment : material.debrief.moments) {
    for (std::size_t index = 0; index < moment.story.size(); ++index) {
      const StoryEntry& entry = moment.story[index];
      // A contest's dice are in the rows of its arguments.
      if (entry.kind == "contest") continue;
      const bool argued = debrief::is_argument(entry);
      const int argument = argued ? ++arguments : 0;
      const std::vector<std::string> remarks = moment.remarks_on(entry);
      index += remarks.size();
      if (entry.rolls.empty() && (argued || debrief::is_remark(entry)))
        sheet.add_row(row_for(material.debrief, entry, nullptr, argument, remarks));
      for (const RollView& roll : entry.rolls)
        sheet.add_row(row_for(material.debrief, entry, &roll, argument, remarks));
    }
  }
  return sheet.bytes();
}

}  // namespace sandtable::reports
