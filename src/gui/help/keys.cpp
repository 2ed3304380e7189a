#include "gui/help/keys.hpp"

#include <QCoreApplication>

#include "gui/kit/focus.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

struct Keys {
  Q_DECLARE_TR_FUNCTIONS(Keys)
};

struct KeyUse {
  QString key;
  QString meaning;
  bool applies = true;
};

bool has_hexes(const View& view) {
  return view.board && view.board->grid;
}
bool has_sealed_orders(const View& view) {
  return view.situation.sealed || view.situation.resolving;
}

QString typed_examples(const View& view) {
  if (view.on_a_table())
    return Keys::tr(R"(the command line: "20 ahead 6", "20 left 45", "20 fires at 5", "undo")");
  if (view.units.empty() || !view.board) return Keys::tr(R"(the command line: "next", "undo")");
  return Keys::tr(R"(the command line. A unit and a place move it, and a track and "+1" change it)");
}

std::vector<KeyUse> key_uses(const View& view) {
  return {
      {Keys::tr("Just type"),
       Keys::tr("words go into the argument, and numbers into the dice that are waiting")},
      {Keys::tr("%1 an underlined letter").arg(short_cut_name('A').chopped(1)),
       Keys::tr("that kind of argument")},
      {Keys::tr("%1 to %2")
           .arg(short_cut_name('1'),
                short_cut_name(
                    QString::number(std::min<std::size_t>(view.situation.ladder.size(), 9)).front())),
       Keys::tr("how likely it is, or the face of a die that is asked for")},
      {Keys::tr("Enter"), Keys::tr("roll, or fight. After a reason, the next reason")},
      {Keys::tr("Esc"), Keys::tr("back, or stop typing")},
      {Keys::tr("Tab"), Keys::tr("every other button and list. A message's buttons come first")},
      {"F2", typed_examples(view)},
      {"F3", Keys::tr("make a ruling")},
      {"F4", Keys::tr("private notes")},
      {"F5", Keys::tr("the projector, on and off")},
      {"F6", Keys::tr("blank the projector")},
      {"F7", Keys::tr("pause the clocks")},
      {"F8", Keys::tr("end the go")},
      {"F9", Keys::tr("show or hide the secrets")},
      {"F10", Keys::tr("the menu")},
      {"Ctrl+O, Ctrl+R", Keys::tr("the order of battle; on a shared screen, the layout for the room")},
      {"Ctrl+M", Keys::tr("remove, give away, rename or change a counter, as a right click does")},
      {"F11", Keys::tr("the rules and tables"), view.on_a_table()},
      {"F12", Keys::tr("open the sealed orders, and resolve the whole turn"), has_sealed_orders(view)},
      {Keys::tr("Ctrl+Space"),
       Keys::tr("pick up the next counter. On the command line, its name can then be left out"),
       view.board && !view.on_a_real_table() && !has_sealed_orders(view)},
      {Keys::tr("Alt+Left, Alt+Right"), Keys::tr("turn the unit in hand"),
       view.on_a_table() && !view.on_a_real_table()},
      {Keys::tr("Alt+Plus, Alt+Minus and the arrows"), Keys::tr("look closer at the map, and around it"),
       view.board && !view.on_a_real_table()},
      {Keys::tr("Ctrl+L"), Keys::tr("a larger map, without the left column")},
      {Keys::tr("Ctrl+T"), Keys::tr("star the latest result as a turning point")},
      {Keys::tr("Ctrl+N"), Keys::tr("add a track, a counter, a marker, a map, an inject or an objective")},
      {Keys::tr("Ctrl+K, Ctrl+I"), Keys::tr("a contest; injects and triggered secrets")},
      {Keys::tr("Ctrl+B"), Keys::tr("hand a role to a bot, or take it back")},
      {Keys::tr("Ctrl+D"), Keys::tr("the debrief")},
      {Keys::tr("Ctrl+E, Ctrl+V"), Keys::tr("by email: the dispatches, and paste a reply")},
      {Keys::tr("Ctrl+Z, Ctrl+Y"), Keys::tr("undo, redo")},
      {Keys::tr("Ctrl+Plus, Ctrl+Minus"), Keys::tr("larger or smaller text")}};
}

}  // namespace

Runs help_text(const Scenario& scenario, const View& view) {
  Runs runs;
  for (const std::string& rule : scenario.lesson.how_to_play) runs.push_back({qs(rule) + "\n\n"});
  runs.insert(runs.end(), {{Keys::tr("Whatever is ")},
                           {Keys::tr("purple"), Tone::secret, true},
                           {Keys::tr(" or has a padlock is hidden from the room.") + "\n"}});
  for (const KeyUse& use : key_uses(view)) {
    if (use.applies)
      runs.insert(runs.end(), {{"\n" + use.key + "  ", Tone::ink, true}, {use.meaning, Tone::muted}});
  }
  return runs;
}

QString manual_page_for(const Scenario& scenario, const View& view) {
  if (view.on_a_table()) return "figures-guide.md";
  return !scenario.for_a_class && (has_hexes(view) || has_sealed_orders(view)) ? "umpires-guide.md"
                                                                               : "teachers-guide.md";
}

}  // namespace sandtable::gui
