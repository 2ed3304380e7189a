#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include "core/army.hpp"
#include "core/chart.hpp"
#include "core/form.hpp"
#include "core/measure.hpp"
#include "core/odds.hpp"

// What a rule system tells the screen: what may be done, and how things stand.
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
  bool operator==(const TemplateOffer&) const = default;
};

// A target that is in range, and yet cannot be attacked.
struct Barred {
  UnitId target;
  std::string why;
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
    const auto found = std::ranges::find(fields, name, &OfferField::name);
    return found == fields.end() ? nullptr : &*found;
  }
};

// One rating on the ladder.
struct Rung {
  Id<struct RungTag> id;
  std::string name;
  // Zero when there is no roll.
  int needs = 0;
  Fraction chance;
  bool operator==(const Rung&) const = default;
};

struct Term {
  std::string label;
  std::int64_t value = 0;
};

struct Score {
  SideId side;
  std::vector<Term> terms;
  // Whose it is, when it is not the whole side's.
  std::string name = {};

  [[nodiscard]] std::int64_t total() const;
  // "Spirit 5 + Supply 7 + strength 6".
  [[nodiscard]] std::string working() const;
};

struct Combat {
  std::string title;
  PlaceId at;
  std::vector<SideId> sides;
  // Empty for a viewer who may not know them.
  std::vector<Score> scores;
  // The command that rolls for it, if dice settle it. Its odds are worked out when the scores are known.
  std::optional<Command> roll;
  std::optional<Odds> odds;
  // What anyone may know of how it is settled.
  std::string rule = {};
  // Whose real dice it takes, in order.
  std::vector<std::string> dice = {};
  // The side that an outcome is good for, where the outcome is not a side's id.
  std::map<std::string, SideId> favours = {};
  std::optional<ChartReading> chart = {};
};

struct Remark {
  RoleId by;
  std::string text;
  bool against = false;
  int weight = 1;
};

// An argument that has been put to the room and not yet rolled.
struct Floor {
  RoleId by;
  std::string claim;
  std::vector<std::string> reasons;
  std::optional<Rung> rung;
  std::vector<Remark> remarks;
  bool secret = false;
  // For the umpire alone.
  std::vector<Effect> effects;
  Audience audience = {};
  std::vector<std::string> against = {};
  // The command's "method" and the fields that go with it, such as "votes".
  Value rating = {};
  // For any method but the ladder: how it stands, in words, and its chance.
  std::string working = {};
  std::optional<Fraction> chance = {};
};

// A secret argument that waits, unrolled, for something to happen.
struct Trigger {
  // For the umpire alone, as is the argument in full.
  std::optional<StepId> step;
  RoleId by;
  std::string claim;
  std::string when;
  Value argument;
};

// An event that the umpire has ready.
struct Inject {
  InjectId id;
  std::string name;
  std::string text;
  // Zero for one to drop in at will.
  int turn = 0;
  Audience audience;
  Value effects;
};

struct Objective {
  RoleId role;
  // Among the role's own, from 1.
  int number = 0;
  std::string text;
  // "met", "partly" or "missed". Empty until it is scored.
  std::string own;
  std::string umpire;
  std::string note;
};

struct Standing {
  RoleId role;
  bool done = false;
  // "move · 1 argument".
  std::string left;
};

// A move on a measured table, before it is made.
struct March {
  // A stretch over one kind of ground.
  struct Leg {
    Point from;
    Point to;
    // Inches of the move that each inch of it costs.
    double cost = 1;
    bool too_far = false;
  };

  UnitId unit;
  std::vector<Leg> legs;
  PlaceId end;
  // "3 in, and 1 in of woods as 2: 1 in left".
  std::string words;
  // Why it is not allowed, if it is not.
  std::string bar;
};

// A rule that applies now, and what to enter if the table says so.
struct Check {
  struct Deed {
    std::string label;
    Value command;
  };

  std::string text;
  std::vector<Deed> deeds = {};
};

// One way for a side to win, and how near it is.
struct Aim {
  struct Need {
    std::string text;
    bool met = false;
    bool operator==(const Need&) const = default;
  };

  SideId side;
  std::string title;
  std::vector<Need> needs;
  bool operator==(const Aim&) const = default;
};

// Ground that a rule speaks of now.
struct Zone {
  std::string name;
  SideId side;
  Line outline;
  bool operator==(const Zone&) const = default;
};

// While armies are being bought.
struct Recruiting {
  std::shared_ptr<const ArmyList> list;
  int points = 0;
  // Those that the viewer may know.
  std::map<SideId, Army> armies;
};

struct Situation {
  // Whose go it is and what they may do, in a sentence.
  std::string prompt;
  // The same in a few words, for the back of the room, and the side that they are for.
  std::string call;
  SideId called;
  // The units that everyone is waiting on, and the places open to one that must march.
  std::vector<UnitId> acting;
  std::vector<PlaceId> lit;
  // Changes when a fresh clock should start.
  std::string go;
  bool planning = false;
  // Orders and arguments are being sent under seal.
  bool sealed = false;
  // The orders are in, and `next` rolls whatever is still owed.
  bool resolving = false;
  // Where units are locked in a fight that goes on.
  std::vector<PlaceId> clashes;
  // In this go: the units that have done something, and those of them that can do no more.
  std::vector<UnitId> started;
  std::vector<UnitId> spent;
  std::map<UnitId, std::vector<Barred>> barred;
  // What a player would otherwise have to look up, such as how to win.
  std::vector<std::string> reminders;
  // Sealed arguments that wait for a rating.
  std::vector<Floor> lodged;
  std::vector<Standing> standings;
  std::vector<Combat> combats;
  std::optional<Floor> floor;
  std::vector<Rung> ladder;
  int argument_die = 6;
  std::optional<int> most_reasons;
  // The scenario's usual method, and the total that pros and cons must reach.
  std::string method = "ladder";
  int target = 7;
  // This turn's, when it is drawn afresh.
  std::vector<RoleId> order;
  std::map<RoleId, int> chits;
  std::vector<Trigger> triggers;
  // Those still to come, for the umpire alone.
  std::vector<Inject> injects;
  std::vector<Objective> objectives;
  // The side that needs the screen to itself, when two players share one.
  SideId private_to;
  // Whose go or what phase follows, where it is not simply the next role's.
  std::string up_next;
  // The console may end this phase by itself if there is nothing to do in it.
  bool passes_if_empty = false;
  std::vector<Check> checklist;
  std::vector<Aim> aims;
  std::vector<Zone> zones;
  // Each kind of unit's ranges in inches, and how far round from straight ahead it can fire.
  std::map<std::string, std::vector<double>> ranges;
  int arc = 0;
  // The conditions that a bare result may name, as in "12 -1 disordered".
  std::vector<std::string> marks;
  std::optional<Recruiting> recruiting;
};

}  // namespace sandtable
