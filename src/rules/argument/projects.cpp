#include "rules/argument/projects.hpp"

#include <fmt/core.h>

#include "core/reader.hpp"
#include "core/text.hpp"

namespace sandtable::argument {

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
      effect.side() || cause.is_ruling() ? effect.side() : play.scenario().roles.at(cause.by).side;
  const TrackId id(slug("project " + side.str() + " " + effect.text("name")));
  const RecordId plan("project:" + id.str());
  const Audience witnesses = cause.audience();
  if (play.world.tracks.find(id) == nullptr) {
    if (play.world.tracks.size() >= limits::tracks)
      throw Refusal(Fault::limit, "This game has reached the limit of 1,000 tracks.");
    play.world.tracks.append({.id = id,
                              .name = effect.text("name"),
                              .side = side,
                              .max = effect.has("needs") ? effect.number("needs") : 3,
                              .audience = witnesses,
                              .project = true});
  }
  Track& track = play.world.tracks.at(id);
  Play::insist(track.project, fmt::format("There is already a track called {}.", in_quotes(id.str())));
  Play::insist(track.value < track.max, fmt::format("{} is finished already.", track.name));
  // Whoever sees work done on it knows of it. Nobody sees the umpire's.
  if (!track.audience.is_public() && !(cause.is_ruling() && witnesses.is_public()))
    track.audience = witnesses.is_public() ? witnesses : track.audience.with(witnesses);
  if (!effect.effects().empty())
    play.world.records.put({plan, "project", Value::object({{"effects", effect.fields["effects"]}})});

  const bool finished = ++track.value == track.max;
  const Audience audience = track.audience;
  play.tell(audience, finished ? "project-done" : "project",
            Value::object({{"name", track.name}, {"now", track.value}, {"needs", track.max}}));
  if (const Record* record = play.world.records.find(plan); finished && record != nullptr)
    play.apply_what_can_be(Slip{record->fields}.effects(), {cause.by, audience});
}

std::vector<TemplateOffer> project_templates(const World& world, const SideId& side, const Viewer& knower) {
  std::vector<TemplateOffer> all;
  for (const Track& track : world.tracks) {
    if (!track.project || track.side != side || track.value == track.max || !track.audience.includes(knower))
      continue;
    const Effect work{{Value::object({{"kind", "project"}, {"name", track.name}, {"needs", track.max}})}};
    all.push_back({track.id.str(),
                   track.name,
                   !track.audience.is_public(),
                   false,
                   {{{}, "Work goes on: " + track.name, {work}}}});
  }
  return all;
}

}  // namespace sandtable::argument
