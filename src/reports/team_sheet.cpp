#include "reports/team_sheet.hpp"

#include <QCoreApplication>

#include "base/text.hpp"
#include "game/game.hpp"
#include "json/names.hpp"
#include "mail/team_names.hpp"
#include "paint/kit/strings.hpp"
#include "paint/map/board_picture.hpp"
#include "paint/map/counters.hpp"
#include "paint/text/headline.hpp"
#include "paint/text/story_text.hpp"
#include "rules/argument/methods.hpp"
#include "view/viewing.hpp"

namespace sandtable::reports {
namespace {

struct TeamSheet {
  Q_DECLARE_TR_FUNCTIONS(TeamSheet)
};

// The team's secret facts are with its other secrets, and a unit's bonuses are with the unit.
QStringList what_is_in_effect(const std::vector<View>& views) {
  constexpr qsizetype most = 10;
  QStringList lines;
  for (const View& view : views) {
    for (const InEffectLine& line : in_effect_lines(view, 160)) {
      if (line.fact != nullptr ? !line.fact->secret : line.term->kind != "bonus")
        lines << plain_text(line.runs);
    }
  }
  lines.removeDuplicates();
  if (lines.size() > most)
    lines = lines.mid(0, most) << TeamSheet::tr("And %1 more: ask the umpire.").arg(lines.size() - most);
  return lines;
}

Blocks what_they_know(const std::vector<View>& views) {
  const View& view = views.front();
  const bool secret = std::ranges::any_of(
      view.units, [](const UnitView& unit) { return std::ranges::any_of(unit.stats, &StatView::secret); });
  Blocks blocks{
      subheading(secret ? TeamSheet::tr("Your side: keep this secret") : TeamSheet::tr("Your side"))};
  QStringList lines;
  for (const UnitView& unit : view.units) {
    const bool scouted =
        std::ranges::any_of(unit.stats, [](const StatView& stat) { return stat.as_of.has_value(); });
    if (unit.status != Status::waiting && (unit.side == view.viewer.side || scouted))
      lines << describe_unit(unit, view);
  }
  for (const View& each : views) {
    for (const FactView& fact : each.facts) {
      if (fact.secret) lines << qs(fact.text);
    }
    for (const NoteView& note : each.notes)
      lines << TeamSheet::tr("A note from turn %1: %2").arg(note.turn).arg(qs(note.text));
  }
  lines.removeDuplicates();
  if (lines.isEmpty()) blocks.clear();
  for (const QString& line : lines) blocks.push_back(bullet({{line}}));
  const QStringList standing = what_is_in_effect(views);
  if (!view.tracks.empty() || !standing.isEmpty())
    blocks.push_back(subheading(TeamSheet::tr("How things stand")));
  for (const QString& line : standing) blocks.push_back(bullet({{line}}));
  for (const TrackView& track : view.tracks)
    blocks.push_back(bullet({{TeamSheet::tr("%1: %2 of %3")
                                  .arg(qs(view.track_name(track.id)))
                                  .arg(track.value)
                                  .arg(track.full())}}));
  return blocks;
}

// What everyone is told comes first, then each role's own, and then what the whole side is told.
std::vector<std::string> briefing_of(const TeamViews& team) {
  std::vector<std::string> briefing = team.views.front().briefing;
  for (const View& view : team.views) {
    const RoleView& role = view.roles.at(view.viewer.role);
    // A briefing ends with the objectives, which have their own place on the sheet.
    const auto objectives = std::ranges::count(view.situation.objectives, role.id, &Objective::role);
    for (const std::string& text :
         std::span(role.briefing.begin() + std::ssize(view.briefing), role.briefing.end() - objectives)) {
      std::erase(briefing, text);
      briefing.push_back(text);
    }
  }
  return briefing;
}

Block who_they_are(const Game& game, const TeamViews& team) {
  const View& view = team.views.front();
  std::vector<std::string> parts;
  for (const View& each : team.views) {
    const RoleView& role = each.roles.at(each.viewer.role);
    const bool named = team.views.size() > 1 || team.team.name != role.name;
    parts.push_back(joined({named ? role.name : "", role.commands}, ": "));
  }
  const std::string side = name_of(view.sides, view.viewer.side);
  parts.insert(parts.end(), {side != team.team.name ? side : "", view.title,
                             TeamSheet::tr("turn %1").arg(view.turn.number).toStdString()});
  Block line = paragraph(qs(joined(parts, " · ")), Tone::muted);
  if (game.is_a_class()) {
    line.text.insert(line.text.end(),
                     {{TeamSheet::tr(" · code word: "), Tone::muted},
                      {qs(mail::code_word(game, team.team.roles.front())), Tone::ink, true}});
  }
  return line;
}

}  // namespace

bool TeamViews::reads(const ViewerId& readers) const {
  return !readers || std::ranges::any_of(views, [&readers](const View& view) {
    return view.viewer.role.str() == readers.str() || view.viewer.side.str() == readers.str();
  });
}

QString needs(const Rung& rung, const View& view) {
  return rung.needs > 0 ? needs_in_words(rung, view) : TeamSheet::tr("no roll");
}

Block ladder(const View& view) {
  if (const std::string method = argument::method_in_words(view.situation.method, view.situation.target);
      !method.empty())
    return paragraph(qs(method));
  std::vector<QStringList> rows{{TeamSheet::tr("The umpire says")}, {TeamSheet::tr("You need to roll")}};
  for (const Rung& rung : view.situation.ladder) {
    rows[0] << qs(rung.name);
    rows[1] << needs(rung, view);
  }
  std::vector<int> widths(view.situation.ladder.size() + 1,
                          81 / static_cast<int>(view.situation.ladder.size()));
  widths[0] = 19;
  return table(rows, widths);
}

Picture map_of(const View& view) {
  // Drawn once, however often its page is set again to make it fit.
  auto drawn = std::make_shared<QImage>();
  return {"map", {}, [view, drawn] {
            return drawn->isNull() ? *drawn = board_picture(view, 1400, Theme::paper()) : *drawn;
          }};
}

Blocks about_the_game(const PackMaterial& material, const QString& about) {
  const View& room = material.room;
  const Lesson& lesson = material.game->scenario().lesson;
  Blocks blocks;
  if (material.game->history().head() != StepId::start)
    blocks.push_back(paragraph(TeamSheet::tr("The game goes on from turn %1. %2")
                                   .arg(room.turn.number)
                                   .arg(qs(room.situation.prompt))));
  if (!room.options.empty())
    blocks.push_back(paragraph(
        sentence(qs(joined(mapped(room.options, std::mem_fn(&OptionView::words)), ". "))), Tone::muted));
  if (!lesson.about.empty()) blocks.push_back(subheading(about));
  append(blocks, paragraphs(lesson.about));
  return blocks;
}

Blocks plan_of(const Lesson& lesson, const std::vector<Lesson::Stage>& usual) {
  std::vector<QStringList> rows{{TeamSheet::tr("Minutes"), TeamSheet::tr("What to do")}};
  int minutes = 0;
  for (const Lesson::Stage& stage : lesson.plan.empty() ? usual : lesson.plan) {
    rows.push_back({TeamSheet::tr("%1 to %2").arg(minutes).arg(minutes + stage.minutes), qs(stage.text)});
    minutes += stage.minutes;
  }
  return {subheading(TeamSheet::tr("A plan for %1 minutes").arg(minutes)), table(rows, {13, 87})};
}

Blocks rules_of(const Game& game) {
  // A measured table has its rules on a play sheet of their own.
  const bool on_a_table = game.scenario().board && game.scenario().board->table;
  Blocks blocks = mapped(on_a_table ? std::vector<Passage>() : game.book().rules->play_sheet(),
                         [](const Passage& rule) { return led_by(qs(rule.heading), qs(rule.text)); });
  // Nobody can vote on what they have not heard.
  if (const std::string method = view_of(game, {Viewer::room(), 0}).situation.method; method != "majority") {
    blocks.push_back(led_by(
        TeamSheet::tr("Secret arguments"),
        TeamSheet::tr(
            "Write it down, mark it secret, and hand it to the umpire. It is rated and rolled like any "
            "other. Only your side hears what it was. Everyone else learns only that you made one, and "
            "sees whatever it changes in plain sight.")));
  }
  return blocks;
}

Blocks examples_for(const Lesson& lesson, const SideId& side) {
  Blocks blocks;
  for (const Lesson::Example& example : lesson.examples) {
    if (example.side && example.side != side) continue;
    blocks.push_back(
        bullet({{sentence(qs(example.claim)), Tone::ink, true},
                {" " + sentence(TeamSheet::tr("Because: %1").arg(qs(joined(example.reasons, "; "))))},
                {example.rating.empty() ? QString() : " (" + qs(example.rating) + ")", Tone::muted}}));
  }
  if (blocks.empty()) {
    blocks.push_back(
        bullet({{TeamSheet::tr("More people come over to our side."), Tone::ink, true},
                {TeamSheet::tr(" Because: we kept our last promise; the others did not keep theirs.")}}));
  }
  return blocks;
}

Blocks fact_cards(const Lesson& lesson, const TeamViews& team) {
  constexpr std::size_t across = 3;
  Blocks rows;
  for (const Lesson::FactCard& card : lesson.facts) {
    if (!team.reads(card.readers)) continue;
    if (rows.empty() || rows.back().columns.size() == across) rows.push_back(columns({}, {}, true));
    rows.back().columns.push_back({paragraph(qs(card.text))});
    if (!card.source.empty()) rows.back().columns.back().push_back(small_print(qs(card.source)));
    rows.back().sizes.assign(rows.back().columns.size(), 100 / static_cast<int>(rows.back().columns.size()));
  }
  if (!rows.empty()) rows.insert(rows.begin(), subheading(TeamSheet::tr("Facts to use as reasons")));
  return rows;
}

Blocks objectives_of(const TeamViews& team) {
  Blocks blocks;
  for (const View& view : team.views) {
    for (const Objective& objective : view.situation.objectives) {
      if (objective.role != view.viewer.role) continue;
      blocks.push_back(
          bullet({{sentence(qs(objective.text))},
                  {" (" + qs(counted(objective.points, "point", "points")) + ")", Tone::muted}}));
    }
  }
  if (!blocks.empty()) blocks.insert(blocks.begin(), subheading(TeamSheet::tr("Your secret objectives")));
  return blocks;
}

Blocks team_sheet(const Game& game, const TeamViews& team) {
  const View& view = team.views.front();
  const std::vector<std::string> briefing = briefing_of(team);
  Blocks blocks{title(qs(team.team.name)), who_they_are(game, team)};
  if (game.history().head() != StepId::start && !briefing.empty())
    blocks.push_back(
        paragraph(TeamSheet::tr("This was your briefing at the start. Below it is how things stand now."),
                  Tone::muted));
  append(blocks, paragraphs(briefing));
  append(blocks, objectives_of(team));
  const Blocks known = what_they_know(team.views);
  append(blocks, view.board ? Blocks{columns({{picture(map_of(view))}, known}, {62, 38})} : known);
  return blocks;
}

}  // namespace sandtable::reports
