#include "cli/simulate.hpp"

#include <fmt/core.h>

#include <iostream>

#include "base/hash.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "json/json.hpp"
#include "json/names.hpp"
#include "lab/bots.hpp"
#include "lab/summary.hpp"
#include "sandtable/error.hpp"

namespace sandtable::cli {
namespace {

std::vector<Chair> read_chairs(const Cast& cast, const std::vector<std::string>& words) {
  std::vector<Chair> chairs = lab::chairs_for(cast, "steady");
  // Those for everyone come first, wherever they were written.
  const auto names_nobody = [](const std::string& word) { return word.find('=') == std::string::npos; };
  std::vector<std::string> in_order;
  std::ranges::copy_if(words, std::back_inserter(in_order), names_nobody);
  std::ranges::remove_copy_if(words, std::back_inserter(in_order), names_nobody);
  for (const std::string& word : in_order) {
    const std::size_t equals = word.find('=');
    const std::string kind = slug(word.substr(equals + 1));
    if (!contains(lab::bot_kinds(), kind))
      throw Error(
          fmt::format("There is no bot called {}.{}", in_quotes(kind), suggestion(kind, lab::bot_kinds())));
    const Viewer who = equals == std::string::npos ? Viewer::room() : cast.viewer(word.substr(0, equals));
    if (equals != std::string::npos && !who.side)
      throw Error("A bot plays a side or a role, and not " + in_quotes(who.id.str()) + ".");
    for (Chair& chair : chairs) {
      if (who.role ? who.role == chair.id : !who.side || who.side == cast.roles.at(chair.id).side)
        chair.bot = kind;
    }
  }
  return chairs;
}

void read_sweep(lab::Study& study, const std::string& text) {
  const std::size_t equals = text.find('=');
  const lab::Knob knob = lab::knob_named(study.position, text.substr(0, equals));
  if (!knob.choices.empty()) {
    if (equals != std::string::npos)
      throw Error(
          fmt::format("An option is swept through all its choices, so give just {}.", in_quotes(knob.id)));
    return study.sweep(knob, 0, 0, 1);
  }
  const std::string range = equals == std::string::npos ? "" : text.substr(equals + 1);
  const std::size_t dots = std::min(range.find(".."), range.size());
  const std::size_t colon = std::min(range.find(':', dots), range.size());
  const auto number_in = [&](std::size_t from, std::size_t to) {
    const std::optional<int> number =
        from <= to ? whole_number(trimmed(std::string_view(range).substr(from, to - from))) : std::nullopt;
    if (!number)
      throw Error(fmt::format("Give a range, as in --sweep {}={}..{}, and any step after a colon.", knob.id,
                              knob.value, knob.value + 4));
    return *number;
  };
  study.sweep(knob, number_in(0, dots), number_in(dots + 2, colon),
              colon < range.size() ? number_in(colon + 1, range.size()) : 1);
}

}  // namespace

void simulate(lab::Position position, const std::optional<std::string>& seed, const SimulateFlags& flags) {
  if (flags.lists_numbers) {
    for (const lab::Knob& knob : lab::knobs_of(position))
      std::cout << knob.id << '\t'
                << (knob.choices.empty() ? std::to_string(knob.value) : joined(ids_of(knob.choices), ","))
                << '\t' << knob.name << '\n';
    return;
  }
  if (seed && seed->empty()) throw Error("The seed must not be empty.");
  std::vector<Chair> chairs = read_chairs(position.cast(), flags.bots);
  lab::Study study{std::move(position), std::move(chairs), seed ? *seed : random_seed().substr(0, 8),
                   flags.games,         flags.turns,       flags.threads};
  if (flags.sweep) read_sweep(study, *flags.sweep);

  const bool watched = errors_go_to_a_terminal();
  const lab::Findings findings = lab::simulate(study, [&](const lab::Findings& so_far) {
    if (watched)
      std::cerr << fmt::format("\r{} of {} games", so_far.games(), study.games * std::ssize(so_far.tallies))
                << std::flush;
    return true;
  });
  if (watched) std::cerr << '\r' << std::string(40, ' ') << '\r';
  std::cout << (flags.json ? to_json(lab::encode_findings(study, findings))
                           : lab::findings_in_words(study, findings))
            << '\n';
}

}  // namespace sandtable::cli
