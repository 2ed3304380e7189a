#include "view/view.hpp"

#include "base/text.hpp"
#include "json/names.hpp"

namespace sandtable {
std::string StoryEntry::text() const {
  std::vector<std::string> sentences{as_sentence(joined({heading, body}, ": "))};
  if (ruling) sentences.front().insert(0, "Umpire's ruling: ");
  if (!reasons.empty()) sentences.push_back(as_sentence("Because: " + joined(reasons, "; ")));
  if (!against.empty()) sentences.push_back(as_sentence("Against: " + joined(against, "; ")));
  if (!judgement.empty()) sentences.push_back(as_sentence("The umpire's rating: " + judgement));
  sentences.push_back(as_sentence(working));
  sentences.push_back(as_sentence(verdict));
  for (const Consequence& consequence : consequences) sentences.push_back(as_sentence(consequence.text));
  if (!overruled.empty()) sentences.push_back(as_sentence("Overruled: " + overruled));
  if (!commentary.empty()) sentences.push_back(as_sentence("Umpire's comment: " + commentary));
  return joined(sentences, " ");
}

std::string StoryEntry::text_with_die() const {
  if (rolls.size() != 1) return text();
  StoryEntry told = *this;
  told.working = joined({working, "Rolled " + std::to_string(rolls[0].face)}, ". ");
  return told.text();
}

bool StoryEntry::is_routine() const {
  static constexpr std::array kinds{"move",  "shift",    "marches",  "turns",     "set-up",
                                    "forms", "attached", "detached", "dismounts", "re-forms"};
  const auto is_company = [](const Consequence& each) { return !each.secret && each.is_routine; };
  return contains(kinds, kind) && !ruling && !starred && commentary.empty() &&
         std::ranges::all_of(consequences, is_company);
}

std::string StoryEntry::gist() const {
  return StoryEntry{
      .heading = heading, .body = body, .verdict = verdict, .consequences = consequences, .ruling = ruling}
      .text();
}

std::string View::place_name(const PlaceId& place) const {
  return board ? board->name_of(place, landmarks) : place.str();
}

std::string InEffect::words() const {
  return joined({joined({subject, text}, ": "), lasts}, ", ");
}

const Side& View::side_or_neutral(const SideId& id) const {
  static const Side neutral{{}, "Neutral", "Neutral", "#e9e4d4", "hexagon"};
  const Side* side = sides.find(id);
  return side != nullptr ? *side : neutral;
}

std::string View::viewer_names(const std::vector<ViewerId>& ids) const {
  return listed(mapped(ids, [this](const ViewerId& id) { return viewer_name(id); }));
}

std::string View::viewer_name(const ViewerId& id) const {
  const Side* side = sides.find(SideId(id.str()));
  return side != nullptr ? side->name : name_of(roles, RoleId(id.str()));
}

std::string View::track_name(const TrackId& id) const {
  const TrackView* track = tracks.find(id);
  if (track == nullptr) return id.str();
  const Side* side = sides.find(track->side);
  return side != nullptr ? side->adjective + " " + track->name : track->name;
}

bool View::on_a_real_table() const {
  return on_a_table() && std::ranges::any_of(options, [](const OptionView& option) {
           return option.id.str() == "table" && option.value == "real";
         });
}

const Offer* View::offer(std::string_view verb) const {
  return find_by(offers, verb, &Offer::verb);
}

}  // namespace sandtable
