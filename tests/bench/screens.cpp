#include "bench/screens.hpp"

#include <fmt/core.h>

#include <QPainter>
#include <QTest>

#include "bench/bench.hpp"
#include "gui/play/go/offer_panel.hpp"

namespace sandtable::bench {
BlankWindows::Window::Window(const QRect& place) {
  setAttribute(Qt::WA_ShowWithoutActivating);
  setGeometry(place.translated(0, projector_place.height()));
  show();
}

void BlankWindows::Window::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(rect(), Qt::white);
}

BlankWindows::BlankWindows() : console_(console_place), projector_(projector_place) {
  QTest::qWait(200);
}

void BlankWindows::repaint(Flusher& flush) {
  times_.push_back(milliseconds_for([&] {
    console_.update();
    projector_.update();
    flush();
  }));
}

bool BlankWindows::print_against(const char* name, const std::vector<double>& times, double most_times) {
  const double blank = percentile(std::exchange(times_, {}), 99);
  const double ratio = percentile(times, 99) / blank;
  print_row(
      name, times,
      fmt::format("{:.1f} times blank's {:.2f} at the 99th (target: {})", ratio, blank, most_times).c_str());
  return ratio <= most_times;
}

void show_both(test::Rig& rig, OpenGame game) {
  rig.window().play(std::move(game), false);
  show_both(rig);
}

void show_both(test::Rig& rig) {
  rig.document().privacy().set_state(gui::Privacy::State::unseen);
  rig.window().showNormal();
  rig.window().setGeometry(console_place);
  rig.projector().setGeometry(projector_place);
  rig.projector().show();
  QTest::qWait(300);
}

Value next_command(const View& view, std::mt19937& random) {
  std::vector<Offer> offers = view.offers;
  std::erase_if(offers, std::mem_fn(&Offer::aside));
  if (offers.empty() || (view.turn.number > 1 && random() % 12 == 0)) return Value::object({{"do", "undo"}});
  const auto any = [&random](const auto& items) { return items.at(random() % items.size()); };
  const Offer offer = any(offers);
  Value command = gui::take_up(offer);
  for (const OfferField& field : offer.fields)
    command.set(field.name, field.choices.empty() ? "Something happens" : any(field.choices));
  if (!offer.templates.empty()) {
    const TemplateOffer kind = any(offer.templates);
    const Draft draft = any(kind.drafts);
    command.set_some("claim", draft.claim)
        .set("secret", kind.secret)
        .set("effects", list_of(draft.effects, std::mem_fn(&Effect::fields)));
  }
  return command;
}

void print_row(const char* name, const std::vector<double>& times, const char* note) {
  fmt::print("  {:<34}{:6.2f} {:6.2f} {:6.2f}  {}\n", name, percentile(times, 50), percentile(times, 99),
             percentile(times, 100), note);
}

}  // namespace sandtable::bench
