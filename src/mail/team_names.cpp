#include "mail/team_names.hpp"

#include <fmt/core.h>

#include <array>

#include "base/hash.hpp"
#include "game/game.hpp"
#include "mail/phrases.hpp"

namespace sandtable::mail {
namespace {

// "Jackson's" is "jacksons" once its apostrophe has gone.
bool mentions(const std::string& words, const std::string& name) {
  return !slug(name).empty() && (says(words, name) || says(words, name + "s"));
}

std::string without_gaps(std::string_view text) {
  std::string letters = slug(text);
  std::erase(letters, '-');
  return letters;
}

// Every name that stands for some roles. A side's does only if it has one role.
std::vector<Team> names_in_play(const Game& game) {
  const Cast& cast = game.cast();
  std::vector<Team> names;
  for (const Role& role : cast.roles)
    names.insert(names.end(), {{role.name, {role.id}}, {role.id.str(), {role.id}}});
  for (Team team : game.setup().teams) {
    std::erase_if(team.roles, [&cast](const RoleId& id) { return cast.roles.find(id) == nullptr; });
    if (!team.roles.empty()) names.push_back(std::move(team));
  }
  for (const Role& role : cast.roles) names.push_back({role.commands, {role.id}});
  for (const Side& side : cast.sides) {
    const std::vector<RoleId> roles = cast.roles_of(side.id);
    if (roles.size() == 1) names.insert(names.end(), {{side.name, roles}, {side.adjective, roles}});
  }
  return names;
}

}  // namespace

std::vector<RoleId> team_named(std::string_view text, const Game& game) {
  constexpr std::size_t longest_name = 200;
  const std::string letters = text.size() <= longest_name ? without_gaps(text) : "";
  if (letters.empty()) return {};
  const std::vector<Team> names = names_in_play(game);
  const auto exact =
      std::ranges::find(names, letters, [](const Team& team) { return without_gaps(team.name); });
  if (exact != names.end()) return exact->roles;

  std::vector<RoleId> found;
  const std::string words = wording(text);
  for (const Team& team : names) {
    if (!mentions(words, team.name)) continue;
    const auto is_in = [](const std::vector<RoleId>& few, const std::vector<RoleId>& many) {
      return std::ranges::all_of(few, [&many](const RoleId& role) { return contains(many, role); });
    };
    // "The Foxes (Lee)" is one role of that team.
    if (found.empty() || is_in(team.roles, found)) {
      found = team.roles;
    } else if (!is_in(found, team.roles)) {
      return {};
    }
  }
  return found;
}

std::string code_word(const Game& game, const RoleId& role) {
  static constexpr std::array words{
      "acorn",  "apple",  "badger", "basket", "button", "camel", "candle", "carrot", "cloud",  "comet",
      "falcon", "forest", "garden", "goose",  "hammer", "honey", "kettle", "ladder", "lemon",  "lizard",
      "magnet", "mango",  "maple",  "melon",  "moon",   "olive", "otter",  "panda",  "parrot", "pebble",
      "pencil", "pepper", "piano",  "planet", "rabbit", "river", "robin",  "rocket", "spider", "spoon",
      "tiger",  "tulip",  "turtle", "violin", "walnut", "whale", "window", "zebra"};
  const std::uint64_t number = sha256_number("code word/" + game.scenario().id + "/" + role.str());
  return fmt::format("{} {}", words.at(number % words.size()), 10 + (number / words.size() % 90));
}

bool is_code_word(std::string_view text, const Game& game, const RoleId& role) {
  const auto is_theirs = [&, given = without_gaps(text)](const RoleId& each) {
    return given == without_gaps(code_word(game, each));
  };
  return is_theirs(role) || std::ranges::any_of(game.setup().teams, [&](const Team& team) {
           return contains(team.roles, role) && std::ranges::any_of(team.roles, is_theirs);
         });
}

}  // namespace sandtable::mail
