#include "gui/play/go/turn_resolver.hpp"

#include "gui/play/go/offer_panel.hpp"

namespace sandtable::gui {

TurnResolver::TurnResolver(GameDocument& document) : document_(&document) {
  beat_.setSingleShot(true);
  connect(&beat_, &QTimer::timeout, this, [this] { take_step(false); });
  connect(document_, &GameDocument::undone, &beat_, &QTimer::stop);
}

void TurnResolver::start(std::chrono::milliseconds pause) {
  if (beat_.isActive()) {
    pause_ = {};
    return beat_.start(0);
  }
  pause_ = pause;
  turn_ = document_->view().turn.number;
  take_step(true);
}

void TurnResolver::take_step(bool first) {
  // Orders that were kept chosen may still be on their way to the disk.
  opens_ = opens_ || first;
  if (document_->busy()) return beat_.start(10);
  first = std::exchange(opens_, false);
  const View& view = document_->view();
  if (view.turn.number != turn_ || !(view.situation.resolving || (first && view.situation.sealed))) return;
  std::vector<Offer> offers = document_->all_offers();
  std::erase_if(offers, [](const Offer& offer) {
    return offer.aside || offer.sealed || offer.verb == "argue" || offer.field("to") != nullptr;
  });
  if (offers.empty()) return;
  const auto roll = std::ranges::find_if(offers, [](const Offer& offer) { return offer.verb != "next"; });
  const Value command = take_up(roll != offers.end() ? *roll : offers.front()).set_some("automatic", !first);
  document_->submit({command, [this] { beat_.start(pause_); }});
}

}  // namespace sandtable::gui
