#include "gui/play/pages/add_page.hpp"

#include <QPushButton>
#include <QRegularExpression>
#include <ranges>

#include "base/text.hpp"
#include "gui/document/picture_well.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/sizes.hpp"
#include "paint/kit/strings.hpp"
#include "paint/kit/symbols.hpp"

namespace sandtable::gui {
namespace {

struct Wording {
  QString name;
  QString prompt;
  QString help;
};

Wording wording_of(AddPage::Thing thing) {
  switch (thing) {
    case AddPage::Thing::track:
      return {AddPage::tr("Track"), AddPage::tr("Its name, such as Unrest"),
              AddPage::tr("A number that arguments can push up and down.")};
    case AddPage::Thing::counter:
      return {AddPage::tr("Counter"), AddPage::tr("Its name, such as Harbour Guard"),
              AddPage::tr("An army, a ship or a person. Click the map to say where.")};
    case AddPage::Thing::marker:
      return {AddPage::tr("Marker"), AddPage::tr("What it says, such as Bridge down"),
              AddPage::tr("A fact that stays in sight until you retire it.")};
    case AddPage::Thing::inject:
      return {AddPage::tr("Inject"), AddPage::tr("What happens"),
              AddPage::tr("News that you bring in, now or later. It needs no die.")};
    case AddPage::Thing::objective:
      return {AddPage::tr("Objective"), AddPage::tr("What they want to bring about"),
              AddPage::tr("It is secret until the game is over, and then it is scored.")};
    case AddPage::Thing::actor:
      return {AddPage::tr("Actor"), AddPage::tr("Its name, such as Britain"),
              AddPage::tr("A new team. It goes last in the order of play.")};
    case AddPage::Thing::turns:
      return {
          AddPage::tr("Turn names"), AddPage::tr("This turn's name, such as March 1862"),
          AddPage::tr(
              "Months, seasons and numbers go on by themselves. Or give each name, with commas between.")};
    case AddPage::Thing::map: break;
  }
  return {AddPage::tr("Map…"), {}, {}};
}

QSpinBox* make_figure(const QString& name, int value, int least) {
  QSpinBox* spin = make_spin(name, {}, least, 1'000'000, value);
  fix_width(spin, 6);
  return spin;
}

}  // namespace

AddPage::AddPage(GameDocument& document)
    : Page(document, "add"),
      things_(new ChipRow("things")),
      help_(new TextLabel),
      words_(make_line("words", {})),
      side_(new Chooser("whose", tr("Whose it is"))),
      role_(new Chooser("whose-role", tr("Whose it is"))),
      place_(new Chooser("where", tr("Where it goes"))),
      briefing_(make_line("briefing", tr("Its briefing, which only it can read"))),
      symbol_(new Chooser("symbol", tr("Its symbol"))),
      track_fields_(make_track_fields()),
      counter_fields_(make_counter_fields()),
      inject_fields_(make_inject_fields()) {
  QPushButton* add = make_button(tr("Add it"), "add-it", this, &AddPage::confirm, Look::primary);
  frame(tr("Add to the game"), column_of({things_, help_, words_, flow_of({side_, role_, place_, symbol_}),
                                          briefing_, track_fields_, counter_fields_, inject_fields_, add},
                                         10));
}

void AddPage::show_places(const PlaceId& chosen) {
  std::vector<Named> places = names_of(FieldType::place, view());
  if (chosen && view().board && view().board->has(chosen) &&
      find_by(places, qs(chosen), &Named::id) == nullptr)
    places.insert(places.begin(), {qs(chosen), qs(view().place_name(chosen))});
  place_->offer(places);
  place_->choose(chosen.str());
}

QWidget* AddPage::make_track_fields() {
  start_ = make_figure("track-start", 5, -1'000'000);
  least_ = make_figure("track-min", 0, -1'000'000);
  most_ = make_figure("track-max", 10, -1'000'000);
  seen_by_ = new Chooser("seen-by", tr("Who sees it"));
  seen_by_->offer({{"public", tr("Everyone")}, {"side", tr("Its side")}, {"umpire", tr("Only you")}});
  return flow_of({section(tr("Starts at"), start_), section(tr("From"), least_), section(tr("To"), most_),
                  section(tr("Who sees it"), seen_by_)},
                 8);
}

QWidget* AddPage::make_counter_fields() {
  auto* well = new PictureWell(tr("Picture"), Detail::counter);
  connect(well, &PictureWell::chosen, this, [this](const Artwork& picture) { picture_ = picture; });
  connect(well, &PictureWell::refused, &document(), &GameDocument::complain);
  QWidget* fields = flow_of({section(tr("If you like"), well)}, 8);
  constexpr std::size_t most_stats = 8;
  for (const StatKind& kind : view().stat_kinds | std::views::take(most_stats)) {
    QSpinBox* spin = stats_.emplace_back(kind.id, make_figure("stat-" + qs(kind.id), 0, 0)).second;
    spin->setSpecialValueText(tr("None"));
    fields->layout()->addWidget(section(qs(kind.name), spin));
  }
  return fields;
}

QWidget* AddPage::make_inject_fields() {
  headline_ = make_line("inject-name", tr("Its headline"));
  when_ = new Chooser("when", tr("When it comes"));
  audience_ = new AudiencePicker(document(), tr("Everyone hears"));
  effects_ = new EffectEditor(document());
  return column_of({headline_, flow_of({when_, audience_}), section(tr("What changes"), effects_)}, 8);
}

void AddPage::open(Thing thing) {
  if (thing == Thing::map) {
    refresh();
    Q_EMIT map_asked();
    return;
  }
  if (thing == Thing::objective && !document().privacy().allows_secrets()) {
    refresh();
    return document().privacy().with_secrets([this, thing] { open(thing); });
  }
  thing_ = thing;
  refresh();
  // A counter is likelier to be somebody's, and a new actor to be nobody's.
  side_->setCurrentIndex(0);
  document().map_question().ask(*place_, [this](const MapClick& click) {
    show_places(click.place);
    document().map_question().withdraw(*place_);
    words_->setFocus();
  });
  words_->setFocus();
}

void AddPage::refresh() {
  const auto has = [this](const char* verb) {
    return find_form(document().grammar().commands, verb) != nullptr;
  };
  std::vector<Answer> things;
  for (const Thing thing : {Thing::track, Thing::counter, Thing::marker, Thing::actor, Thing::map,
                            Thing::turns, Thing::inject, Thing::objective}) {
    if (thing == Thing::counter && !has("add-counter")) continue;
    if (thing == Thing::map && !has("add-map")) continue;
    if (thing == Thing::actor && !has("add-role")) continue;
    things.push_back({wording_of(thing).name, [this, thing] { open(thing); }});
  }
  things_->set_answers(std::move(things));
  things_->set_lit(static_cast<int>(things_->labels().indexOf(wording_of(thing_).name)));
  help_->set_runs({{wording_of(thing_).help, Tone::muted}});
  words_->setPlaceholderText(wording_of(thing_).prompt);
  words_->setAccessibleName(wording_of(thing_).prompt);

  std::vector<Named> sides = names_of(FieldType::side, view());
  if (thing_ == Thing::track) sides.insert(sides.begin(), {{}, tr("Nobody's")});
  if (thing_ == Thing::actor) sides.insert(sides.begin(), {{}, tr("A side of its own")});
  if (thing_ == Thing::counter) sides.push_back({{}, tr("Neutral")});
  side_->offer(sides);
  role_->offer(names_of(FieldType::role, view()));
  show_places(PlaceId(place_->id()));
  briefing_->setVisible(thing_ == Thing::actor && document().privacy().allows_secrets());
  std::vector<Named> times{{"now", tr("Now")}, {"hold", tr("When I say")}};
  for (int turn = view().turn.number + 1; turn <= view().turn.number + 10; ++turn)
    times.push_back({QString::number(turn), tr("In turn %1").arg(turn)});
  when_->offer(times);
  std::vector<Named> symbols{{{}, tr("A symbol to suit its name")}};
  for (const std::string& symbol : symbol_names()) symbols.push_back({qs(symbol), qs(capitalised(symbol))});
  symbol_->offer(symbols);
  symbol_->setVisible(thing_ == Thing::counter && view().board && view().board->free);

  side_->setVisible(thing_ == Thing::track || thing_ == Thing::counter || thing_ == Thing::actor);
  role_->setVisible(thing_ == Thing::objective);
  place_->setVisible((thing_ == Thing::counter || thing_ == Thing::marker) && place_->count() > 0);
  side_->parentWidget()->setVisible(!side_->isHidden() || !role_->isHidden() || !place_->isHidden());
  track_fields_->setVisible(thing_ == Thing::track);
  counter_fields_->setVisible(thing_ == Thing::counter);
  inject_fields_->setVisible(thing_ == Thing::inject);
}

Value AddPage::command() const {
  const std::string words = words_->text().toStdString();
  if (thing_ == Thing::track)
    return Value::object({{"do", "add-track"},
                          {"name", words},
                          {"min", least_->value()},
                          {"max", most_->value()},
                          {"start", start_->value()},
                          {"seen_by", seen_by_->id()}})
        .set_some("side", side_->id());
  if (thing_ == Thing::actor)
    return Value::object({{"do", "add-role"}, {"name", words}})
        .set_some("side", side_->id())
        .set_some("briefing", briefing_->text().trimmed().toStdString());
  if (thing_ == Thing::turns) {
    Value names;
    // "March 3, 1862" is one name.
    for (const QString& name : words_->text().split(
             QRegularExpression(R"(;|,(?!\s*\d{4}\s*(,|$))|(?<=\d{4}),)"), Qt::SkipEmptyParts))
      names.push(name.trimmed().toStdString());
    return Value::object({{"do", "name-turns"}, {"names", names}, {"turn", view().turn.number}});
  }
  if (thing_ == Thing::marker)
    return Value::object({{"do", "add-marker"}, {"text", words}}).set_some("to", place_->id());
  if (thing_ == Thing::objective)
    return Value::object({{"do", "add-objective"}, {"by", role_->id()}, {"text", words}});
  if (thing_ == Thing::inject) {
    Value inject = Value::object({{"do", "inject"}, {"text", words}})
                       .set_some("name", headline_->text().trimmed().toStdString())
                       .set_some("audience", audience_->audience())
                       .set_some("effects", effects_->value())
                       .set_some("hold", when_->id() == "hold");
    if (const std::optional<int> turn = whole_number(when_->id())) inject.set("turn", *turn);
    return inject;
  }
  Value stats;
  for (const auto& [stat, spin] : stats_) {
    if (spin->value() > 0) stats.set(stat.str(), spin->value());
  }
  return Value::object({{"do", "add-counter"}, {"name", words}})
      .set_some("side", side_->id())
      .set_some("role", document().cast().leader_of(SideId(side_->id())))
      .set_some("to", place_->id())
      .set_some("kind", symbol_->id())
      .set_some("stats", stats)
      .set_some("picture", picture_.data);
}

Value AddPage::unsent() const {
  Value words = Page::unsent();
  return words.is_null() ? words : words.set("thing", static_cast<int>(thing_));
}

void AddPage::restore(const Value& unsent) {
  thing_ = static_cast<Thing>(std::clamp(unsent["thing"].number(), 0, static_cast<int>(Thing::turns)));
  refresh();
  Page::restore(unsent);
}

void AddPage::confirm() {
  if (document().busy()) return;
  if (words_->text().trimmed().isEmpty()) {
    words_->setFocus();
    return document().complain(tr("Type its name, or what it says, first."));
  }
  // The page stays, since one addition is often followed by another.
  document().submit({command(), [this] {
                       wipe(*words_);
                       wipe(*headline_);
                       effects_->set_effects({});
                       wipe(*briefing_);
                       if (thing_ == Thing::inject || thing_ == Thing::turns) Q_EMIT finished();
                     }});
}

}  // namespace sandtable::gui
