#include "model/world.hpp"
#include "base/text.hpp"

namespace sandtable {

const std::vector<std::string>& banned_words() {
  static const std::vector<std::string> words{"move", "battle", "argue"};
  return words;
}

bool World::are_enemies(const SideId& one, const SideId& other) const {
  const auto joins_them = [&](const Alliance& alliance) {
    return contains(alliance.sides, one) && contains(alliance.sides, other);
  };
  return one && other && one != other && std::ranges::none_of(alliances, joins_them);
}

int World::option_number(std::string_view id) const {
  return whole_number(options.at(OptionId(std::string(id))).value).value_or(0);
}

bool World::option_is(std::string_view id, std::string_view value) const {
  return std::ranges::any_of(options, [&](const Option& option) {
    return same_word(option.id.str(), id) && same_word(option.value, value);
  });
}

}  // namespace sandtable
