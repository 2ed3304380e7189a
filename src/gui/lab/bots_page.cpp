#include "gui/lab/bots_page.hpp"

#include <QPushButton>

#include "gui/document/bot_driver.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

std::vector<Named> bot_names() {
  return {{"steady", BotsPage::tr("Steady bot")}, {"random", BotsPage::tr("Random bot")}};
}

BotsPage::BotsPage(GameDocument& document)
    : Page(document, "bots"), rates_(new QCheckBox(tr("I rate their arguments"))) {
  std::vector<Named> players = bot_names();
  players.insert(players.begin(), {{}, tr("A person")});
  QWidget* rows = column_of({}, 4);
  for (const RoleView& role : view().roles) {
    auto* chooser = new Chooser(qPrintable("chair-" + qs(role.id)), tr("Who plays %1").arg(qs(role.name)));
    chooser->offer(players);
    chairs_.emplace_back(role.id, chooser);
    rows->layout()->addWidget(
        row_of({widening(new TextLabel({side_run(qs(role.name), view().sides.find(role.side))})), chooser}));
    connect(chooser, &Chooser::activated, this, [this] {
      std::vector<Chair> chairs;
      for (const auto& [id, each] : chairs_) {
        if (!each->id().empty()) chairs.push_back({id, each->id()});
      }
      seat(chairs);
    });
  }

  auto* pace = new Chooser("bot-pace", tr("How fast they play"));
  pace->offer({{"3500", tr("Slowly, for a room")}, {"1200", tr("Briskly")}, {"0", tr("At once")}});
  pace->choose(std::to_string(preferences::bot_pause().get()));
  connect(pace, &Chooser::activated, this, [pace] { preferences::bot_pause().set(qs(pace->id()).toInt()); });
  rates_->setObjectName("rate-bots");
  rates_->setToolTip(tr("Otherwise each is rolled as an average one"));
  connect(rates_, &QCheckBox::clicked, this, [this](bool on) {
    this->document().keep_setup([on](Setup& setup) { setup.umpire_rates_bots = on; });
  });
  connect(&document, &GameDocument::kept, this, &BotsPage::refresh);
  frame(tr("Bots"),
        column_of(
            {new TextLabel({{tr("A bot knows only what its role knows. A steady one plays to win, and a "
                                "random one does anything that it may. They wait while this page is open."),
                             Tone::muted}}),
             make_short_cuts(), rows, section(tr("Pace"), flow_of({pace, rates_}, 10))},
            12));
}

QWidget* BotsPage::make_short_cuts() {
  QWidget* row = flow_of({}, 4);
  const auto add = [&](const QString& label, const std::vector<Chair>& chairs) {
    QPushButton* button = make_button(for_button(label), "", Look::chip);
    connect(button, &QPushButton::clicked, this, [this, chairs] {
      seat(chairs);
      Q_EMIT finished();
    });
    row->layout()->addWidget(button);
  };
  const Cast& cast = document().cast();
  for (const Side& side : cast.sides)
    add(tr("I play %1").arg(cut_short(qs(side.name), 20)), chairs_against(cast, side.id));
  add(tr("Bots play everyone"), chairs_against(cast, {}));
  add(tr("No bots"), {});
  return row;
}

void BotsPage::seat(const std::vector<Chair>& chairs) {
  if (const std::string bar = lab::bar_to_bots(document().game().world()); !bar.empty() && !chairs.empty()) {
    refresh();
    return document().complain(qs(bar));
  }
  // With a bot in the other chair, there is nobody to pass the laptop to.
  const bool alone = document().setup().one_laptop && !chairs.empty();
  document().keep_setup([chairs, alone](Setup& setup) {
    setup.bots = chairs;
    setup.one_laptop = setup.one_laptop && !alone;
  });
  if (alone) document().privacy().set_shared(false);
}

void BotsPage::refresh() {
  const Setup& setup = document().setup();
  for (const auto& [id, chooser] : chairs_) {
    const auto chair = std::ranges::find(setup.bots, id, &Chair::id);
    chooser->choose(chair != setup.bots.end() ? chair->bot : "");
  }
  rates_->setChecked(setup.umpire_rates_bots);
}

}  // namespace sandtable::gui
