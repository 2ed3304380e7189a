#include "core/names.hpp"
#include "core/text.hpp"
#include "paint/strings.hpp"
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

QString row_for(const debrief::Debrief& debrief, const StoryEntry& entry, const RollView* roll) {
  const View& view = debrief.view;
  const std::optional<double> chance = debrief.chance_of(entry);
  const auto yes = [](bool so) { return so ? "yes" : "no"; };
  const std::vector<std::string> cells{
      std::to_string(entry.turn),
      entry.kind,
      name_of(view.roles, entry.actor),
      debrief.team_of(entry.actor),
      entry.combat && !entry.actor ? "" : name_of(view.sides, entry.side),
      !entry.rating.empty() ? entry.body : joined({entry.heading, entry.body}, ": "),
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
      entry.working};
  QStringList row;
  for (const std::string& each : cells) row << cell(each);
  return row.join(',') + "\r\n";
}

}  // namespace

QByteArray as_csv(const Dossier& dossier) {
  // Programs depend on these columns: add at the end, and never rename.
  QString text =
      "turn,kind,role,team,side,text,reasons,rating,chance_percent,stream,sides,face,real_die,outcome,"
      "effects,secret,ruling,starred,tags,comment,against,working\r\n";
  for (const debrief::Moment& moment : dossier.debrief.moments) {
    for (const StoryEntry& entry : moment.story) {
      // A contest's dice are in the rows of its arguments.
      if (!dossier.filter.passes(entry) || entry.kind == "contest") continue;
      if (entry.rolls.empty() && !entry.rating.empty()) text += row_for(dossier.debrief, entry, nullptr);
      for (const RollView& roll : entry.rolls) text += row_for(dossier.debrief, entry, &roll);
    }
  }
  // Without the byte order mark, Excel misreads accents.
  return "\xEF\xBB\xBF" + text.toUtf8();
}

}  // namespace sandtable::reports
