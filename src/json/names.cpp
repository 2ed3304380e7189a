#include "json/names.hpp"

#include <fmt/core.h>

namespace sandtable {

void complain_unknown(const Reader& reader, std::string_view noun, std::string_view name,
                      const std::vector<std::string>& known) {
  reader.complain(fmt::format("There is no {} called {}.{}", noun, in_quotes(name), suggestion(name, known)),
                  Fault::unknown_name);
}

Namer::Named Namer::read(const Reader& item, std::vector<std::string> other_keys) {
  Named named;
  if (item.value().is_object()) {
    other_keys.insert(other_keys.begin(), {"id", "name"});
    item.allow(other_keys);
    named = {item["id"].text(), item["name"].text()};
  } else {
    named.name = item.text();
  }
  if (named.name.empty()) named.name = named.id;
  if (named.id.empty()) named.id = slug(named.name);
  if (slug(named.id).empty()) {
    item.complain("This needs a name with a letter or a digit in it.");
  } else if (!taken_.insert(slug(named.id)).second) {
    item.complain(
        fmt::format("The id {} is used twice. Give one of them an \"id\" of its own.", in_quotes(named.id)));
  }
  return named;
}

}  // namespace sandtable
