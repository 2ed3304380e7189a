#include "rules/argument/arguments.hpp"

#include <fmt/core.h>

#include "engine/bans.hpp"
#include "engine/role_modifiers.hpp"
#include "engine/sealed.hpp"
#include "json/names.hpp"
#include "model/amendments.hpp"
#include "rules/argument/fail_chits.hpp"
#include "rules/argument/methods.hpp"
#include "rules/argument/projects.hpp"
#include "rules/argument/triggers.hpp"

namespace sandtable::argument {
namespace {

using RungId = decltype(Rung::id);

Rung make_rung(std::string id, std::string name, int needs, int die) {
  const int faces = needs == 0 ? 0 : die - needs + 1;
  return {RungId(std::move(id)), std::move(name), needs,
          Fraction(static_cast<std::uint64_t>(faces), static_cast<std::uint64_t>(die))};
}

Roster<Rung> read_ladder(const Reader& section, int die) {
  Roster<Rung> ladder;
  Namer namer;
  for (const Reader& item : section["ladder"].items(9)) {
    auto [id, name] = namer.read(item, {"needs"});
    ladder.append(make_rung(std::move(id), std::move(name), item["needs"].number(0, 1, die), die));
  }
  if (!ladder.empty()) {
    if (std::ranges::all_of(ladder, [](const Rung& rung) { return rung.needs == 0; })) {
      section["ladder"].complain("No rating says what it \"needs\", so every argument would be impossible.");
    }
    return ladder;
  }
  if (die != 6)
    section["die"].complain("The usual ladder is for a six-sided die. Give a \"ladder\" for this one.");
  int needs = 2;
  for (const char* name : {"Very strong", "Strong", "Average", "Weak", "Very weak"}) {
    ladder.append(make_rung(slug(name), name, needs++, 6));
  }
  ladder.append(make_rung("impossible", "Impossible", 0, 6));
  return ladder;
}

}  // namespace

StreamId stream_of(const RoleId& role) {
  return StreamId("argument:" + role.str());
}

Arguments::Arguments(const Reader& section)
    : die_(section["die"].number(6, 2, 100)),
      ladder_(read_ladder(section, die_)),
      impossible_is_spent_(section["impossible"].choice({"again", "spent"}) == "spent"),
      most_reasons_(section["most_reasons"].number(limits::number, 0)),
      method_(section["method"].choice(method_words(), "ladder")),
      target_(section["target"].number(7, 2, 20)) {
  section.allow({"method", "target", "die", "ladder", "impossible", "most_reasons", "templates"});
}

Form Arguments::form(std::string name, std::string label, bool to_be_rolled) const {
  using enum FieldType;
  using enum Need;
  Form made{std::move(name),
            std::move(label),
            {{"by", role, required},
             {"claim", text, required},
             {"rating", choice, optional, ids_of(ladder_)},
             {"reasons", texts},
             {"effects", effects},
             {"secret", flag},
             {"audience", audience},
             {"first_rating", choice, optional, ids_of(ladder_)},
             {"rating_reason", text},
             {"set_aside", texts}}};
  std::ranges::move(method_fields(), std::back_inserter(made.fields));
  made.check = [usual = method_, to_be_rolled](const Reader& command) {
    const Reader trigger = command["trigger"];
    if (trigger) std::ignore = trigger.required();
    check_method(command, usual, to_be_rolled && !trigger);
  };
  return made;
}

Grammar Arguments::grammar(Handler argue, Handler propose, Handler withdraw) const {
  using enum FieldType;
  using enum Need;
  Form rolled = form("argue", "Argue", true);
  rolled.fields.push_back({"trigger", text});
  Form unrolled = form("propose", "Put to the room", false);
  unrolled.fields.push_back({"another", flag});
  Verb remark{"reason",
              "Add a reason",
              {{"by", role, required}, {"text", text, required}, {"against", flag}, {"weight", number}},
              add_remark,
              RoleAccess::to_the_inbox({"text", "against"})};
  remark.check = [](const Reader& command) { std::ignore = command["weight"].number(1, 0, 2); };
  // Each of these replaces what the role sent, and the whole is then checked as an argument.
  Form accept{"accept",
              "Accept",
              {{"item", number, required},
               {"stay", flag},
               {"show", flag},
               {"unit", unit},
               {"to", place},
               {"order", word},
               {"text", text},
               {"weight", number}}};
  accept.fields.push_back(
      {"moves", slips, optional, {}, {{"unit", unit, required}, {"to", place, required}}});
  for (FormField field : rolled.fields) {
    field.need = optional;
    if (field.name != "by") accept.fields.push_back(std::move(field));
  }
  return {{{rolled, std::move(argue)},
           {unrolled, std::move(propose)},
           remark,
           {accept, is_no_step},
           {"withdraw", "Withdraw", {{"by", role}}, std::move(withdraw)}},
          {project_form()}};
}

Grammar Arguments::grammar() const {
  const auto in_play = [this](auto handler) {
    return [this, handler](Play& play, const Command& command) {
      play.require_in_progress_unless_forced();
      (this->*handler)(play, command);
    };
  };
  return grammar(in_play(&Arguments::resolve), in_play(&Arguments::propose), withdraw);
}

std::vector<Phrase> Arguments::phrases() {
  constexpr std::string_view heading =
      "{by} argue{s/}[ to undo what {other} did][ again, for {cost}][, as lodged in turn {lodged}]";
  constexpr std::string_view working = "[{rating}: needs {needs}][{sums}]";
  std::vector<Phrase> all{
      {"argument/success", "{claim}", heading, working, "It happens"},
      {"argument/failure", "{claim}", heading, working, "It does not happen"},
      {"argument/impossible", "{claim}", heading, "{rating}: no roll", "It cannot happen"},
      {"secret-argument", "{by} make{s/} a secret argument"},
      {"remark-for", "{text}", "{by} speak{s/} for the argument"},
      {"remark-against", "{text}", "{by} speak{s/} against the argument"},
      {"needs", "{face}[ or more{higher}]"},
      {"a-chit", "a fail chit"},
      {"lowered", "Lowered from {rating}"},
      {"raised", "Raised from {rating}"},
      {"standing", "{label} ({add})"},
  };
  all.insert(all.end(), method_phrases().begin(), method_phrases().end());
  return all;
}

Audience Arguments::audience_of(const Cast& cast, const FilledForm& argument) {
  if (argument.has("audience")) return argument.audience().with(Audience(argument.by()));
  return argument.flag("secret") || argument.has("trigger") ? Audience(cast.roles.at(argument.by()).side)
                                                            : Audience::everyone();
}

void Arguments::check(Play& play, const FilledForm& argument) const {
  play.require_unless_forced(std::cmp_less_equal(argument.fields["reasons"].list().size(), most_reasons_),
                             fmt::format("An argument may have at most {} reasons.", spelled(most_reasons_)));
  const Role& role = play.cast().roles.at(argument.by());
  // Somebody must say how a battle ends.
  play.require_unless_forced(!is_silenced(play.world, role) || play.world.turn.phase == "battle",
                             role.name + " cannot argue now.");
  // Only an umpire can judge whether the words mean it, and bots play with none.
  if (const Ban* ban = play.is_heard() ? ban_on_topic(play.world, role, argument.text("claim")) : nullptr) {
    const Rung* rung = ladder_.find(RungId(argument.text("rating")));
    const bool is_ruled_out =
        rung != nullptr ? rung->needs == 0 : argument.fields["succeeds"] == Value(false);
    play.require_unless_forced(
        is_ruled_out,
        fmt::format("This speaks of {}, which has been ruled impossible.",
                    in_quotes(amended(play.world, ban->origin.step, "text", ban->topic, ban->origin.said))));
  }
  // What a triggered secret does need make sense only when its time comes.
  if (!argument.has("trigger")) play.rehearse(argument.effects(), cause_of(play.cast(), argument));
}

Cause Arguments::cause_of(const Cast& cast, const FilledForm& argument) {
  return {argument.by(), audience_of(cast, argument), said_in(argument.fields)};
}

FilledForm Arguments::with_standing(const World& world, FilledForm argument) {
  std::vector<Term> terms = standing_terms(world, argument.by(), audience_of(*world.cast, argument));
  const std::vector<std::string> set_aside = mapped(argument.fields["set_aside"].texts(), slug);
  std::erase_if(terms, [&set_aside](const Term& term) { return contains(set_aside, slug(term.label)); });
  argument.fields.erase("standing").set_some("standing", stored_terms(terms));
  return argument;
}

bool Arguments::leaves_a_fact(const FilledForm& argument) {
  return std::ranges::all_of(argument.effects(),
                             [](const Effect& effect) { return effect.kind() == "tell"; });
}

Rung Arguments::with_standing(const Rung& rung, const Value& standing, int die) {
  if (rung.needs == 0 || standing.list().empty()) return rung;
  std::int64_t needs = rung.needs;
  for (const Value& term : standing.list()) needs -= term["add"].whole();
  return make_rung(rung.id.str(), rung.name,
                   static_cast<int>(std::clamp<std::int64_t>(needs, std::min(rung.needs, 2), die)), die);
}

Rung Arguments::rung_of(const FilledForm& argument) const {
  return with_standing(ladder_.at(RungId(argument.text("rating"))), argument.fields["standing"], die_);
}

Words Arguments::needs_in_words(const Rung& rung) const {
  return say("needs", {{"face", rung.needs}, {"higher", rung.needs < die_}});
}

Outcome Arguments::roll_on_the_ladder(Play& play, const FilledForm& argument, Value& facts) const {
  const Role& role = play.cast().roles.at(argument.by());
  const Rung& rung = ladder_.at(RungId(argument.text("rating")));
  facts.set("rating", rung.name);
  if (const Rung* first = ladder_.find(RungId(argument.text("first_rating")));
      first != nullptr && first->chance != rung.chance)
    facts.set("first_rating", say(first->chance.real() > rung.chance.real() ? "lowered" : "raised",
                                  {{"rating", first->name}}));
  if (rung.needs == 0) return Outcome::impossible;
  return play.roll(stream_of(role.id), die_, role.name) >= rung_of(argument).needs ? Outcome::success
                                                                                   : Outcome::failure;
}

Outcome Arguments::roll_by_method(Play& play, const FilledForm& argument, Value& facts) const {
  const Role& role = play.cast().roles.at(argument.by());
  const Weighing weighing = weigh(argument, method_of(argument), target_);
  const Judgement judgement = judge(argument, method_of(argument), target_, [&](int sides) {
    return play.roll(stream_of(role.id), sides, role.name);
  });
  facts.set("rating", weighing.name).set("sums", sentences({weighing.working, judgement.sums}));
  if (weighing.chance) facts.set("chance", weighing.chance->real());
  for (const auto& [reasons, key] : {std::pair("reasons", "weights"), {"against", "against_weights"}}) {
    std::vector<int> weights = argument.numbers(key);
    weights.resize(argument.fields[reasons].list().size(), 1);
    if (method_of(argument) == "pros-cons") facts.set_some(key, list_of(weights));
  }
  if (judgement.margin) play.results.set("margin", *judgement.margin);
  return judgement.succeeds ? Outcome::success : Outcome::failure;
}

Outcome Arguments::roll(Play& play, const FilledForm& as_given, Value facts) const {
  const FilledForm argument =
      play.world.role_modifiers.empty() ? as_given : with_standing(play.world, as_given);
  const Audience audience = audience_of(play.cast(), argument);
  const std::size_t earlier = play.rolls.size();
  const bool on_the_ladder = method_of(argument) == "ladder";
  const bool again = facts.has("cost");
  facts.set("by", argument.by()).set("claim", argument.text("claim"));
  const Outcome outcome =
      on_the_ladder ? roll_on_the_ladder(play, argument, facts) : roll_by_method(play, argument, facts);

  static const std::vector<std::string> outcomes{"success", "failure", "impossible"};
  play.outcome = word_for(outcome, outcomes);
  facts.set("outcome", play.outcome)
      .set_some("reasons", argument.fields["reasons"])
      .set_some("secret", !audience.is_public());
  const auto dice = static_cast<int>(play.rolls.size() - earlier);
  if (on_the_ladder && dice > 0) facts.set("needs", needs_in_words(rung_of(argument)));
  for (const char* key : {"against", "said", "standing", "rating_reason"})
    facts.set_some(key, argument.fields[key]);
  play.tell({{audience, "argument", std::move(facts), play.last_rolls(dice)}});
  if (!again) note_for_chits(play, as_given, audience, outcome == Outcome::failure, dice > 0);
  return outcome;
}

void Arguments::announce(Play& play, std::size_t event, const RoleId& by, const Audience& audience) {
  if (!audience.is_public())
    play.story.at(event).push_back(
        {Audience::everyone(), "secret-argument", Value::object({{"by", by}}), {}});
}

Outcome Arguments::roll_and_tell(Play& play, const Command& command) const {
  const Audience audience = audience_of(play.cast(), command);
  const std::size_t event = play.story.size();
  Outcome outcome = Outcome::lodged;
  if (command.has("trigger")) {
    lodge_trigger(play, command, audience);
  } else {
    FilledForm argument = command;
    argument.fields.set_some("remarks", remarks_on(play.world, command, audience));
    outcome = roll(play, argument, Value::object());
  }
  announce(play, event, command.by(), audience);
  return outcome;
}

void Arguments::take_effect(Play& play, const FilledForm& argument, bool sealed) {
  const Cause cause = cause_of(play.cast(), argument);
  const std::string fact = leaves_a_fact(argument) ? argument.text("claim") : "";
  if (sealed) {
    Envelope envelope = envelope_of(play.world, argument.by());
    envelope.deeds.push_back(
        {play.step(), cause.witnesses, argument.fields["effects"], fact, argument.flag("force"), cause.said});
    return keep_envelope(play.world, envelope);
  }
  // Effects that were chosen long ago may have been overtaken by events.
  cause.said.empty() ? play.apply(argument.effects(), cause)
                     : play.apply_what_can_be(argument.effects(), cause);
  if (!fact.empty())
    play.world.facts.put(
        {id_for<FactId>(play.step()), play.step(), cause.by, fact, cause.witnesses, {}, {}, cause.said});
}

Outcome Arguments::resolve(Play& play, const Command& command) const {
  check(play, command);
  const Outcome outcome = roll_and_tell(play, command);
  clear_floor(play.world);
  if (outcome == Outcome::success) take_effect(play, command, false);
  return outcome;
}

Value Arguments::proposal_in(const Play& play, const Command& command) {
  Value fields = command.fields;
  fields.erase("do").erase("force").erase("dice").erase("another");
  return fields.set("audience", list_of(audience_of(play.cast(), command).viewers()))
      .set("step", play.step());
}

void Arguments::propose(Play& play, const Command& command) const {
  check(play, command);
  put_on_the_floor(play.world, {proposal_in(play, command)});
}

Offer Arguments::argue_offer(const RoleId& role) const {
  Offer offer{"argue", role, "Argue", {{"claim", FieldType::text}}};
  if (method_ == "ladder") offer.fields.push_back({"rating", FieldType::choice, ids_of(ladder_)});
  if (method_ == "vote")
    offer.fields.push_back({"votes", FieldType::numbers, {"10", "30", "50", "70", "90"}});
  if (method_ == "majority")
    offer.fields.insert(offer.fields.end(),
                        {{"ayes", FieldType::number, {"1", "2"}}, {"noes", FieldType::number, {"1"}}});
  if (method_ == "umpired") offer.fields.push_back({"succeeds", FieldType::flag, {"true", "false"}});
  return offer;
}

void Arguments::describe(const World& world, const Viewer& viewer, Situation& situation) const {
  situation.ladder.assign(ladder_.begin(), ladder_.end());
  situation.argument_die = die_;
  situation.method = method_;
  situation.target = target_;
  if (most_reasons_ < limits::number) situation.most_reasons = most_reasons_;
  if (const Record* record = floor_heard_by(world, viewer))
    situation.floor = floor_from(world, {record->fields}, viewer);
}

Floor Arguments::floor_from(const World& world, const FilledForm& proposal, const Viewer& viewer) const {
  const FilledForm worded = with_standing(world, {as_amended(world, proposal.step(), proposal.fields)});
  Floor floor{worded.by(),
              worded.text("claim"),
              worded.fields["reasons"].texts(),
              {},
              {},
              !worded.audience().is_public(),
              {}};
  if (ladder_.find(RungId(worded.text("rating"))) != nullptr) floor.rung = rung_of(worded);
  for (const Value& remark : worded.fields["remarks"].list()) {
    floor.remarks.push_back({remark["by"].id<RoleId>(),
                             amended(world, remark["step"].step(), "text", remark["text"].text()),
                             remark["against"].flag(), remark.has("weight") ? remark["weight"].number() : 1});
  }
  floor.against = worded.fields["against"].texts();
  floor.standing = each_of(worded.fields["standing"],
                           [](const Value& term) { return Term{term["label"].text(), term["add"].whole()}; });
  for (const char* key : {"method", "weights", "against_weights", "votes", "ayes", "noes", "ayes_from",
                          "first_rating", "rating_reason", "set_aside"})
    floor.rating.set_some(key, worded.fields[key]);
  if (method_of(worded) != "ladder") {
    const Weighing weighing = weigh(worded, method_of(worded), target_);
    floor.working = in_words(weighing.working);
    floor.chance = weighing.chance;
  }
  if (viewer.is_umpire()) {
    floor.effects = worded.effects();
    floor.audience = worded.audience();
  }
  return floor;
}

std::vector<StreamId> streams_of(const Cast& cast) {
  return mapped(cast.roles, [&](const Role& role) { return stream_of(role.id); });
}

}  // namespace sandtable::argument
