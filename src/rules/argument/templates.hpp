#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/offer.hpp"
#include "engine/rule_system.hpp"

namespace sandtable {
class Reader;
struct Unit;
}  // namespace sandtable

namespace sandtable::argument {

// A common argument with {blanks}. A blank is a name in the claim, and an id in the effects.
struct Template {
  std::string id;
  std::string label;
  // The rule system's word for the moment at which it is offered.
  std::string when;
  std::string claim;
  Value effects;
  bool secret = false;
  bool attack = false;
  // Those that it uses, in the order in which they are filled.
  std::vector<std::string> blanks;
  bool rare = false;
  // It is not offered again after its claim has succeeded.
  bool once = false;
  // For a blank that takes only some things: their ids or names.
  std::map<std::string, std::vector<std::string>> only = {};
};

struct Filler {
  std::string id;
  std::string name;
};

using Filled = std::map<std::string, Filler>;
// What could go in a blank, given those filled so far.
using FillersFor = std::function<std::vector<Filler>(const std::string& blank, const Filled& so_far)>;

// What a rule system lets templates say.
struct TemplateRules {
  std::vector<std::string> moments;
  std::vector<std::string> blanks;
  // A blank that cannot be filled until another is: "to" needs "army".
  std::map<std::string, std::string> needs;
  // Ways to fill every blank, with which each template is checked when the scenario is read.
  std::vector<Filled> samples;
};

// A scenario's templates, with the grammar that their effects are written in.
class Templates {
 public:
  // `own` is the rule system's grammar, without the core's.
  Templates(const Scenario& scenario, const Grammar& own);

  // Each is tried on the world, with the rules' samples in its blanks.
  void read(const Reader& list, const TemplateRules& rules, const World& world);
  // For rules whose blanks are {us}, {them}, {unit} and {enemy}.
  void read_for_units(const Reader& list, std::vector<std::string> moments, const World& world);

  [[nodiscard]] KnownNames known_names(const World& world) const { return {&grammar_, scenario_, &world}; }
  // For an argument that everyone heard.
  void note_success(World& world, const std::string& claim) const;
  // Those for any of these moments whose blanks can be filled.
  [[nodiscard]] std::vector<TemplateOffer> offers(const World& world, const std::vector<std::string>& moments,
                                                  const FillersFor& fillers_for,
                                                  Arguing arguing = Arguing::included) const;
  // For the moment "go". Fills {unit} and {enemy} from the units that pass the test.
  [[nodiscard]] std::vector<TemplateOffer> unit_offers(const World& world, const SideId& us,
                                                       const std::function<bool(const Unit&)>& suits) const;

 private:
  const Scenario* scenario_;
  Grammar grammar_;
  std::vector<Template> all_;
};

}  // namespace sandtable::argument
