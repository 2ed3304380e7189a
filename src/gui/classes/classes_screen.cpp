#include "gui/classes/classes_screen.hpp"

#include <QBoxLayout>
#include <QKeyEvent>

#include "debrief/comparison.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

ClassesScreen::ClassesScreen(const std::vector<SavedGame>& games) {
  setObjectName("classes");
  QPushButton* mark =
      make_button(tr("Mark them"), "mark", this, [this] { Q_EMIT marking_asked(chosen()); }, Look::primary);
  QPushButton* compare = make_button(
      tr("Set them side by side"), "compare", this, [this] { Q_EMIT comparing_asked(chosen()); },
      Look::primary);
  QWidget* list = column_of({}, 6);
  for (const SavedGame& game : games) {
    auto* box = with_name("chosen-game", new QCheckBox(for_button(game.name_and_turn())));
    box->setChecked(games_.size() < debrief::most_compared);
    connect(box, &QCheckBox::toggled, this, [this, mark, compare] {
      for (QPushButton* button : {mark, compare}) button->setEnabled(!chosen().isEmpty());
    });
    list->layout()->addWidget(box);
    games_.emplace_back(game.path, box);
  }
  QWidget* form = column_of({TextLabel::title(games.front().title, 2.4), section(tr("Which games?"), list),
                             flow_of({make_button(tr("Back"), "back", this, &ClassesScreen::closed),
                                      widening(compare), widening(mark)},
                                     10),
                             new TextLabel({{tr("Side by side shows only what each room saw, so it can go on "
                                                "the projector. Marking shows every "
                                                "team's secret arguments too. To rename a game, archive it "
                                                "or move it to the trash, right-click "
                                                "it on the start screen."),
                                             Tone::muted}}),
                             nullptr},
                            16);
  form->setMaximumWidth(em(46));
  QWidget* middle = row_of({nullptr, form, nullptr});
  qobject_cast<QBoxLayout*>(middle->layout())->setStretchFactor(form, 100);
  fill_with(this, scrolling(middle, 28));
  chain_tab_order(this);
  start_focus_at(*this, mark);
}

QStringList ClassesScreen::chosen() const {
  QStringList paths;
  for (const auto& [path, box] : games_) {
    if (box->isChecked()) paths << path;
  }
  return paths;
}

void ClassesScreen::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) Q_EMIT closed();
  if (is_enter(*event)) click_focused_button();
}

}  // namespace sandtable::gui
