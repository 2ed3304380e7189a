#include "mail/form_answers.hpp"

#include <fmt/core.h>

#include <array>

#include "mail/phrases.hpp"
#include "mail/reasons.hpp"
#include "mail/reply.hpp"

namespace sandtable::mail {
namespace {

std::string on_one_line(const std::string& cell) {
  return joined(list_of(plain_lines(cell), [](const std::string& line) { return trimmed(line); }).texts(),
                " ");
}

// Unlike `in_quotes`, it cuts nothing short.
std::string word_for_word(const std::string& cell) {
  return "\"" + on_one_line(cell) + "\"";
}

// What people write in a box that they would rather leave empty.
bool says_nothing(const std::string& cell) {
  return contains(std::array{"", "none", "n-a", "na", "nothing", "pass", "no-argument"}, slug(cell));
}

Lines reasons_in(const std::string& cell, bool has_a_column_each) {
  const Lines lines = plain_lines(cell);
  Lines reasons;
  for (const std::string& line : lines) {
    const bool may_run_on = lines.size() == 1 && !has_a_column_each && !after_bullet(line);
    for (const std::string& piece : may_run_on ? run_on_reasons(line) : numbered_items(trimmed(line))) {
      if (!says_nothing(piece) && !tidy(piece).empty()) reasons.push_back(tidy(piece));
    }
  }
  return reasons;
}

// With several units to move, each has its own line or clause.
Lines orders_in(const std::string& cell, const View& view) {
  if (order_offers(view).size() < 2) return {on_one_line(cell)};
  Lines orders;
  for (std::size_t at = 0, end = 0; at < cell.size(); at = end + 1) {
    end = std::min(cell.find_first_of(",;\n", at), cell.size());
    if (std::string order = tidy(std::string_view(cell).substr(at, end - at)); !order.empty())
      orders.push_back(std::move(order));
  }
  return orders;
}

const TemplateOffer* kind_named(const std::vector<TemplateOffer>& kinds, const std::string& answer) {
  const std::string words = wording(answer);
  const TemplateOffer* found = nullptr;
  for (const TemplateOffer& kind : kinds) {
    if (words == wording(kind.id)) return &kind;
    // A choice may explain itself: "Dig in (+1 to defend)".
    const bool leads = words.starts_with(wording(kind.label));
    if (leads && (found == nullptr || kind.label.size() > found->label.size())) found = &kind;
  }
  return found;
}

class AnswerReader {
 public:
  AnswerReader(const FormColumns& columns, const Role& role, const View& view, Pasted pasted)
      : columns_(&columns), role_(&role), view_(&view), pasted_(std::move(pasted)) {}

  std::vector<PastedPlan> read(const Cells& cells) {
    for (std::size_t at = 0; at < cells.size(); ++at)
      take(at < columns_->size() ? (*columns_)[at] : FormColumn{{}, Meaning::note}, cells[at]);
    // One question about secrecy speaks for every argument.
    for (Argued& each : argued_)
      each.plea.secret = each.plea.secret || (is_secret_ && columns_of(Meaning::secret) == 1);
    std::erase_if(argued_, [](const Argued& each) {
      return each.plea.claim.empty() && each.plea.reasons.empty() && each.plea.against.empty() &&
             each.kind.empty();
    });
    read_moves();
    std::vector<Plea> pleas;
    pleas.reserve(argued_.size());
    for (Argued& each : argued_) pleas.push_back(finished(each));
    std::vector<PastedPlan> plans = plans_of(*role_, orders_, pleas, pasted_);
    for (std::size_t at = 0; at < std::min(plans.size(), argued_.size()); ++at)
      add_kind(argued_[at], plans[at]);
    return plans;
  }

 private:
  struct Argued {
    Plea plea;
    std::string kind;
  };

  [[nodiscard]] std::ptrdiff_t columns_of(Meaning meaning) const {
    return std::ranges::count(*columns_, meaning, &FormColumn::meaning);
  }

  // A form may ask its questions again for a second argument.
  Argued& argued_at(std::size_t index) {
    argued_.resize(std::max(argued_.size(), index + 1));
    return argued_[index];
  }

  void take(const FormColumn& column, const std::string& cell) {
    const std::size_t earlier = seen_[column.meaning]++;
    if (cell.empty()) return;
    const std::size_t latest_claim = std::max<std::size_t>(seen_[Meaning::claim], 1) - 1;
    const auto add_reasons = [&](Lines& all) {
      const bool a_column_each =
          columns_of(column.meaning) > std::max<std::ptrdiff_t>(columns_of(Meaning::claim), 1);
      std::ranges::move(reasons_in(cell, a_column_each), std::back_inserter(all));
    };
    switch (column.meaning) {
      case Meaning::move: return moves_.push_back(cell);
      case Meaning::turn: return check_turn(cell);
      case Meaning::secret: return take_secret(cell, argued_at(earlier).plea);
      case Meaning::reasons: return add_reasons(argued_at(latest_claim).plea.reasons);
      case Meaning::against: return add_reasons(argued_at(latest_claim).plea.against);
      case Meaning::claim:
        argued_at(earlier).plea.claim = says_nothing(cell) ? "" : on_one_line(cell);
        return;
      case Meaning::kind: argued_at(earlier).kind = says_nothing(cell) ? "" : cell; return;
      case Meaning::note:
        return doubt(
            joined({column.heading.empty() ? "They also wrote" : in_quotes(on_one_line(column.heading)),
                    on_one_line(cell)},
                   ": "));
      default: return;
    }
  }

  void doubt(std::string text) { pasted_.doubts.push_back(std::move(text)); }

  // It is safer to keep an argument secret by mistake than to publish it.
  void take_secret(const std::string& cell, Plea& plea) {
    const std::optional<bool> answer = yes_or_no(cell);
    const std::optional<bool> opening = yes_or_no(cell.substr(0, cell.find_first_of(",(-:")));
    is_secret_ = plea.secret = answer.value_or(opening.value_or(true));
    if (!answer) {
      doubt(fmt::format("Asked if it is secret, they wrote {}. It is read as {}.", word_for_word(cell),
                        plea.secret ? "secret" : "open"));
    }
  }

  void check_turn(const std::string& cell) {
    const int next = view_->plan ? view_->plan->turn : view_->turn.number;
    if (!says(wording(cell), std::to_string(next)))
      doubt(fmt::format("Asked for the turn, they wrote {}. Their next go is in turn {}.",
                        word_for_word(cell), next));
  }

  // The role's one unit, if it has just one.
  [[nodiscard]] const UnitView* only_unit() const {
    const auto is_own = [this](const UnitView& unit) {
      return unit.role == role_->id && unit.status == Status::in_play;
    };
    return std::ranges::count_if(view_->units, is_own) == 1 ? &*std::ranges::find_if(view_->units, is_own)
                                                            : nullptr;
  }

  // An army that is driven back before its go must not march to where it stayed, so staying is no move unless
  // the plan would be empty without it. Under seal it is an order like any other.
  void stay() {
    const UnitView* unit = only_unit();
    if (unit != nullptr && unit->at && (view_->situation.sealed || argued_.empty()))
      orders_.push_back(Value::object({{"unit", unit->id}, {"to", unit->at}}));
  }

  void read_moves() {
    const std::vector<const Offer*> offers = order_offers(*view_);
    const bool by_orders =
        std::ranges::any_of(offers, [](const Offer* offer) { return offer->field("to") == nullptr; });
    Lines orders;
    for (const std::string& cell : moves_) {
      if (!by_orders && !view_->on_a_table() && means_staying(cell)) {
        if (moves_.size() == 1) stay();
      } else if (!says_nothing(cell)) {
        std::ranges::move(orders_in(cell, *view_), std::back_inserter(orders));
      }
    }
    Reply reply{.role = role_->id};
    read_orders(orders, *view_, reply);
    orders_.insert(orders_.end(), reply.orders.begin(), reply.orders.end());
    // A place is plain on the map, but an order in other words is a guess.
    if (by_orders && reply.unplaced.empty())
      std::ranges::move(reply.warnings, std::back_inserter(pasted_.doubts));
    for (const std::string& text : reply.unplaced) {
      if (by_orders || orders.size() > 1 || !take_as_a_place(text))
        doubt((view_->on_a_table() ? "Their orders: " : "This could not be made a move: ") +
              word_for_word(text));
    }
  }

  // A place that is out of reach now is judged again when the go comes.
  bool take_as_a_place(const std::string& text) {
    const UnitView* unit = only_unit();
    if (unit == nullptr || !view_->board || view_->on_a_table()) return false;
    const std::string words = slug(text);
    const std::string name =
        words.starts_with("stay-in-") || words.starts_with("stay-at-") ? words.substr(8) : text;
    const Place* place = view_->board->place_called(name);
    if (place == nullptr || (name != text && place->id != unit->at)) return false;
    if (place->id == unit->at) {
      stay();
      return true;
    }
    orders_.push_back(Value::object({{"unit", unit->id}, {"to", place->id}}));
    doubt(fmt::format("{} could not move to {} when this was pasted.", unit->name,
                      view_->place_name(place->id)));
    return true;
  }

  Plea finished(Argued& argued) {
    Plea& plea = argued.plea;
    plea.secret = take_secret_mark(plea.claim) || plea.secret;
    if (const std::size_t because = lower(plea.claim).find(" because ");
        plea.reasons.empty() && because != std::string::npos) {
      plea.reasons = reasons_in(plea.claim.substr(because + 1), false);
      plea.claim = tidy(plea.claim.substr(0, because));
    }
    if (plea.claim.empty() && argued.kind.empty())
      doubt("It gives reasons, but does not say what they are for.");
    return plea;
  }

  // Those that would be open after the planned move come first.
  [[nodiscard]] std::vector<TemplateOffer> kinds_open() const {
    std::vector<TemplateOffer> kinds;
    if (!view_->plan) return kinds;
    for (const PlannedMove& move : view_->plan->moves) {
      const auto is_planned = [&move](const Value& order) {
        return move.to && order["unit"] == Value(move.unit) && order["to"] == Value(move.to);
      };
      if (std::ranges::any_of(orders_, is_planned))
        kinds.insert(kinds.end(), move.templates.begin(), move.templates.end());
    }
    kinds.insert(kinds.end(), view_->plan->templates.begin(), view_->plan->templates.end());
    return kinds;
  }

  void add_kind(const Argued& argued, PastedPlan& plan) const {
    if (argued.kind.empty()) return;
    const std::vector<TemplateOffer> kinds = kinds_open();
    const TemplateOffer* kind = kind_named(kinds, argued.kind);
    const Offer* now = view_->offer("argue");
    const bool moves = plan.submit.has("to") || plan.submit.has("moves");
    if (kind == nullptr && now != nullptr && !moves && view_->situation.argues_outcome == role_->side) {
      kind = kind_named(now->templates, argued.kind);
      plan.submit.set_some("outcome", kind != nullptr);
    }
    if (kind == nullptr) {
      plan.pasted.doubts.push_back(word_for_word(argued.kind) +
                                   " is not a kind of argument that is open to them.");
      return;
    }
    plan.submit.set("template", kind->id);
    if (kind->drafts.size() < 2) return;
    const std::string words = wording(argued.kind + " " + argued.plea.claim);
    const auto is_named = [&words](const Draft& draft) {
      return says_any(words, {draft.choice, draft.choice + "s"});
    };
    if (std::ranges::count_if(kind->drafts, is_named) == 1) {
      plan.submit.set("choice", std::ranges::find_if(kind->drafts, is_named)->choice);
    } else {
      plan.pasted.doubts.push_back(fmt::format("They do not plainly say whom {} is for, so check its effect.",
                                               in_quotes(kind->label)));
    }
  }

  const FormColumns* columns_;
  const Role* role_;
  const View* view_;
  Pasted pasted_;
  std::map<Meaning, std::size_t> seen_;
  Lines moves_;
  std::vector<Value> orders_;
  std::vector<Argued> argued_;
  bool is_secret_ = false;
};

}  // namespace

std::vector<PastedPlan> read_answers(const FormColumns& columns, const Cells& cells, const Role& role,
                                     const View& view, Pasted pasted) {
  return AnswerReader(columns, role, view, std::move(pasted)).read(cells);
}

}  // namespace sandtable::mail
