#include "rules/argument/projects.hpp"

#include "base/text.hpp"
#include "json/reader.hpp"
#include "model/amendments.hpp"

namespace sandtable::argument {

namespace {

// Players know a project whose name has been struck by its stand-in.
TrackId project_named(const World& world, const SideId& side, const std::string& name) {
  for (const Track& track : world.tracks) {
    if (track.project && track.side == side && unless_struck(world, track.name) == name) return track.id;
  }
  return TrackId(slug("project " + side.str() + " " + name));
}

// What a project will do is as secret as the argument that said so, however well the project is known.
Value plan_of(const Play& play, const Effect& effect, const Cause& cause) {
  return Value::object({{"effects", effect.fields["effects"]},
                        {"audience", list_of(cause.witnesses.viewers())},
                        {"by", cause.by},
                        {"said", list_of(cause.said).push(play.step())}});
}

Cause cause_in(const World& world, const FilledForm& plan, const Cause& finishing) {
  // A plan that 0.1.0 stored does not say who knew of it, so only the finisher's side hears.
  if (!plan.has("said"))
    return {finishing.by, finishing.is_ruling() ? finishing.witnesses : Audience(finishing.by)};
  return {plan.by(), as_disclosed(world, said_in(plan.fields), plan.audience()), said_in(plan.fields)};
}

}  // namespace

Form project_form() {
  using enum FieldType;
  const auto check = [](const Reader& effect) {
    std::ignore = effect["needs"].number(1, 1, 3);
    if (!effect["name"].text().empty() && slug(effect["name"].text()).empty())
      effect["name"].complain("This needs a letter or a digit in it.");
  };
  return {"project",
          "Big project",
          {{"name", text, Need::required}, {"needs", number}, {"side", side}, {"effects", effects}},
          check};
}

void advance_project(Play& play, const Effect& effect, const Cause& cause) {
  const SideId side =
      effect.side() || cause.is_ruling() ? effect.side() : play.cast().roles.at(cause.by).side;
  const TrackId id = project_named(play.world, side, effect.text("name"));
  const RecordId plan("project:" + id.str());
  const Audience witnesses = cause.audience();
  if (play.world.tracks.find(id) == nullptr) {
    play.require(play.world.tracks.size() < limits::tracks, say("too-many-tracks"), Fault::limit);
    play.world.tracks.append({.id = id,
                              .name = effect.text("name"),
                              .side = side,
                              .max = effect.has("needs") ? effect.number("needs") : 3,
                              .audience = witnesses,
                              .project = true});
  }
  Track& track = play.world.tracks.at(id);
  play.require(track.project, say("track-exists", {{"name", id}}));
  play.require(track.value < track.max, say("project-is-done", {{"name", track.name}}));
  // Whoever sees work done on it knows of it. Nobody sees the umpire's.
  if (!track.audience.is_public() && !(cause.is_ruling() && witnesses.is_public()))
    track.audience = witnesses.is_public() ? witnesses : track.audience.with(witnesses);
  if (!effect.effects().empty()) play.world.records.put({plan, "project", plan_of(play, effect, cause)});

  const bool finished = ++track.value == track.max;
  play.tell(track.audience, finished ? "project-done" : "project",
            Value::object({{"name", track.name}, {"now", track.value}, {"needs", track.max}}));
  if (const Record* record = play.world.records.find(plan); finished && record != nullptr)
    play.apply_what_can_be(FilledForm{record->fields}.effects(),
                           cause_in(play.world, {record->fields}, cause));
}

std::vector<TemplateOffer> project_templates(const World& world, const SideId& side, const Viewer& knower) {
  std::vector<TemplateOffer> all;
  for (const Track& track : world.tracks) {
    if (!track.project || track.side != side || track.value == track.max || !track.audience.includes(knower))
      continue;
    const std::string name = unless_struck(world, track.name);
    const Effect work{{Value::object({{"kind", "project"}, {"name", name}, {"needs", track.max}})}};
    all.push_back({slug("project " + side.str() + " " + name),
                   name,
                   !track.audience.is_public(),
                   false,
                   {{{}, "Work goes on: " + name, {work}}}});
  }
  return all;
}

}  // namespace sandtable::argument
