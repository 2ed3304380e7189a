#pragma once

#include "model/step.hpp"
#include "view/view.hpp"

namespace sandtable {
class Game;
}

namespace sandtable::mail {

// A reply is known to quote a dispatch by these.
constexpr std::string_view dispatch_mark = "Sandtable dispatch";
constexpr std::string_view form_mark = "YOUR REPLY";

// All that a dispatch is given beside its reader's view. None of it is secret.
struct Cover {
  // With the briefing and the seed's hash.
  bool first = false;
  // Earlier turns are told in brief.
  int news_from = 1;
  std::string deadline;
  // Paragraphs that follow the briefing.
  std::vector<std::string> rules = {};
};

struct Dispatch {
  std::string subject;
  // A paragraph to a line, for the reader's own program to wrap.
  std::string body;
};

// From the dispatches that have gone to this viewer so far.
Cover cover_for(const Game& game, const Viewer& viewer);
// The form for the reply has the role's next go only if the view has its plan.
Dispatch write_dispatch(const View& view, const Cover& cover);
Dispatch dispatch_for(const Game& game, const Viewer& viewer, const std::optional<Cover>& cover = {});
// Whether its last dispatch was written after a step that has since been undone.
bool was_overtaken(const Game& game, const Mailbox& mailbox);

// Whether the role has been sent a dispatch that says all that a new one would.
bool is_up_to_date(const Game& game, const RoleId& role);

}  // namespace sandtable::mail
