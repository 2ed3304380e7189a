#include "gui/play/columns/top_bar.hpp"

#include <QPainter>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/strings.hpp"
#include "reports/report_parts.hpp"

namespace sandtable::gui {
namespace {

QPushButton* button_for(QAction* action) {
  QPushButton* button = make_button(action->text(), qPrintable(action->objectName()));
  button->setToolTip(
      TopBar::tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText)));
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  return button;
}

// One command ends a go, a phase or the planning, and only how things stood before it says which.
QString undo_next_text(const GameDocument& document, const Step& step) {
  if (document.view().on_a_table()) return TopBar::tr("Undo ending the phase");
  const Situation before = document.situation_before(step);
  if (before.planning) return TopBar::tr("Undo starting the turn");
  if (before.sealed || before.resolving) return TopBar::tr("Undo ending the phase");
  return before.started.empty() ? TopBar::tr("Undo the pass") : TopBar::tr("Undo ending the go");
}

}  // namespace

TopBar::TopBar(const GameDocument& document, const Clocks& clocks, const Actions& actions)
    : document_(&document),
      clocks_(&clocks),
      actions_(actions),
      status_(with_name("status", new TextLabel({}, {.one_line = true}))),
      undo_(button_for(actions.undo)),
      redo_(button_for(actions.redo)),
      notes_(button_for(actions.notes)),
      projector_(button_for(actions.projector)),
      clock_(button_for(actions.pause)),
      bots_(button_for(actions.bots)),
      forces_(button_for(actions.forces)),
      for_the_room_(button_for(actions.for_the_room)),
      more_(make_button(tr("Menu"), "menu")) {
  more_->setMenu(actions.more);
  auto* title = new TextLabel({{cut_short(qs(document.view().title), 36)}},
                              {.scale = 1.65, .serif = true, .one_line = true});
  QPushButton* email = button_for(actions.email);
  if (!document.setup().by_email) email->hide();
  QPushButton* back = button_for(actions.more->actions().constLast());
  set_look(back, Look::primary);
  back->setToolTip({});
  if (actions.occasion == Occasion::practice) back->setText(tr("Finish"));
  if (actions.occasion == Occasion::game) back->hide();
  title->setContentsMargins(0, 0, 6, 0);
  // Redo comes and goes on the far side of Undo, so that a second click still undoes.
  fill_with(this,
            flow_of({title, widening(status_), bots_, redo_, undo_, button_for(actions.ruling),
                     button_for(actions.add), notes_, email, forces_, for_the_room_, projector_, clock_,
                     button_for(actions.debrief), more_, back},
                    7),
            {12, 7, 12, 8});
  connect(clocks_, &Clocks::changed, this, &TopBar::show_clocks);
  connect(document_, &GameDocument::saving_changed, this, &TopBar::refresh);
  for (const QAction* action : {actions.projector, actions.blank, actions.forces, actions.for_the_room})
    connect(action, &QAction::toggled, this, &TopBar::refresh);
}

QString TopBar::undo_text() const {
  const Step* step = document_->undoable();
  const View& view = document_->view();
  // Naming the last step could give away that a hidden army has moved.
  if (step == nullptr || !view.viewer.is_umpire()) return tr("Undo");
  const Command command{{step->command}};
  if (command.verb() == "argue" || command.verb() == "save" ||
      (command.verb() == "propose" && view.situation.sealed))
    return tr("Undo %1 argument").arg(document_->whose(command.by().str(), 19));
  if (command.verb() == "next" && !step->story.empty() && step->story.front().front().kind == "orders")
    return tr("Undo opening the orders");
  if (command.verb() == "next") return undo_next_text(*document_, *step);
  if (command.verb() == "amend") return tr("Undo the amendment");
  if (command.verb() == "deliver") return tr("Undo the delivery");
  if (command.verb() == "fight" && !command.unit()) return tr("Undo the battle");
  const QString what = qs(find_form(document_->grammar().commands, command.verb())->label).toLower();
  if (const UnitView* unit = view.units.find(command.unit())) {
    constexpr int longest = 19;
    const bool fits = unit->figures.label.empty() || qs(unit->name).size() <= longest;
    return tr("Undo %1's %2").arg(cut_short(qs(fits ? unit->name : unit->figures.label), longest), what);
  }
  return tr("Undo: %1").arg(what);
}

void TopBar::refresh() {
  const View& view = document_->view();
  const QString name =
      view.line > 0 ? tr("What-if %1").arg(view.line) : cut_short(qs(document_->setup().name), 20);
  const QString turn = reports::turn_in_full(view.turn.number, view.time);
  QString kept = tr("saved");
  if (actions_.occasion != Occasion::game && document_->path().empty())
    kept = actions_.occasion == Occasion::trial ? tr("a trial") : tr("a practice");
  status_->set_runs({{(name.isEmpty() ? turn : name + " · " + turn) + " · ", Tone::muted},
                     document_->is_saved() ? Run{kept, Tone::muted} : Run{tr("NOT SAVED"), Tone::bad, true}});
  status_->setToolTip(for_tooltip(qs(text_of(document_->path()))));
  undo_->setText(for_button(undo_text()));
  undo_->setEnabled(document_->undoable() != nullptr);
  redo_->setVisible(document_->redoable().has_value());
  const auto waiting =
      std::ranges::count_if(view.notes, [](const NoteView& note) { return note.id && !note.delivered; });
  notes_->setText(waiting > 0 ? tr("Notes (%1)").arg(waiting) : tr("Notes"));
  bots_->setVisible(actions_.bots->isVisible());
  bots_->setText(actions_.bots->isChecked() ? tr("Let the bots play") : tr("Pause the bots"));
  set_look(bots_, actions_.bots->isChecked() ? Look::primary : Look::plain);
  for (const auto& [button, action] :
       {std::pair(forces_, actions_.forces), {for_the_room_, actions_.for_the_room}}) {
    button->setVisible(action->isVisible());
    set_look(button, action->isChecked() ? Look::primary : Look::plain);
  }
  // With one shared screen there is no other to send a window to. The menu still has it.
  projector_->setVisible(!actions_.for_the_room->isVisible() || actions_.projector->isChecked());
  const bool on = actions_.projector->isChecked();
  const QString showing = actions_.blank->isChecked() ? tr("Projector blank") : tr("Projector on");
  projector_->setText(on ? showing : tr("Projector"));
  set_look(projector_, on ? Look::primary : Look::plain);
  show_clocks();
}

void TopBar::show_clocks() {
  QStringList parts{clocks_->go_text(), clocks_->period_text()};
  if (clocks_->go_has_run_out()) parts.front() = tr("Time!");
  if (clocks_->paused()) parts.front() = tr("Paused");
  parts.removeAll({});
  clock_->setVisible(clocks_->exist());
  // Wide enough for any time, so that the bar is not laid out again each second.
  clock_->setFixedWidth(em(clocks_->period_text().isEmpty() ? 5.5 : 11.6));
  clock_->setText(parts.join(" · "));
  set_look(clock_, clocks_->paused() || clocks_->go_has_run_out() ? Look::primary : Look::plain);
}

void TopBar::open_menu() {
  actions_.more->popup(more_->mapToGlobal(more_->rect().bottomLeft()));
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).fillRect(0, height() - 1, width(), 1, Theme::current().line);
}

}  // namespace sandtable::gui
