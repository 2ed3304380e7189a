#pragma once

#include <string>
#include <vector>

#include "base/roster.hpp"
#include "engine/form.hpp"

// What a rule system tells the screen of what may be done.
namespace sandtable {

struct OfferField {
  std::string name;
  FieldType type = FieldType::text;
  std::vector<std::string> choices = {};
  // One for each choice, where the choices are not names of things in the game.
  std::vector<std::string> labels = {};
  // The choice that is already under seal.
  std::string chosen = {};
  // Where each choice would take the role's unit, so that it can be given by dragging the counter.
  std::vector<PlaceId> leads_to = {};
  // For a tick or a total: what to call it.
  std::string label = {};
  // For a sealed order: those that the rules would refuse now, and that the umpire could force.
  std::vector<std::string> barred = {};
  // The same order is usual turn after turn, so a console may keep the last one chosen.
  bool repeats = false;
};

// A template with its blanks filled in one way.
struct Draft {
  // What sets it apart from the template's other drafts: "Jackson".
  std::string choice;
  std::string claim;
  std::vector<Effect> effects;
  bool operator==(const Draft&) const = default;
};

struct TemplateOffer {
  std::string id;
  std::string label;
  bool secret = false;
  // The one to suggest when a counter is dropped on an enemy.
  bool attack = false;
  std::vector<Draft> drafts;
  // It is wanted seldom, so it is kept under "Anything else".
  bool rare = false;
  bool operator==(const TemplateOffer&) const = default;
};

// One thing that a role may do now. Any choice of its fields makes a legal command.
struct Offer {
  std::string verb;
  RoleId by;
  std::string label;
  std::vector<OfferField> fields = {};
  // An aside does not keep a go from passing on by itself.
  bool aside = false;
  std::vector<TemplateOffer> templates = {};
  // A sealed order, which can be changed until the phase ends.
  bool sealed = false;

  // It is for one counter, and is shown when that counter is picked up.
  UnitId counter = {};
  // Other units may join in, by being named in "with".
  bool takes_more = false;
  // Optional: what the eye says on a real table, and a result that was reached without the program's dice.
  std::vector<OfferField> ticks = {};
  std::vector<OfferField> totals = {};

  [[nodiscard]] const OfferField* field(std::string_view name) const {
    return find_by(fields, name, &OfferField::name);
  }
};

// A move or an order that a role may plan, and what it would change in the templates.
struct PlannedMove {
  UnitId unit;
  PlaceId to;
  std::string order;
  std::string label;
  // Those that it would open or alter, and the ids of those that it would close.
  std::vector<TemplateOffer> templates = {};
  std::vector<std::string> closes = {};
};

// What a role may choose from while it waits for its next go, as far as it knows.
struct Plan {
  // The turn of that go.
  int turn = 0;
  int arguments = 0;
  std::vector<PlannedMove> moves = {};
  // Those that are open without a move.
  std::vector<TemplateOffer> templates = {};

  // What a command names the go by.
  [[nodiscard]] std::string go() const { return "plan/" + std::to_string(turn); }
};

}  // namespace sandtable
