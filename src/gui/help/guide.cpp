#include "gui/help/guide.hpp"

#include "gui/kit/focus.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/theme.hpp"

namespace sandtable::gui {
namespace {

class Ring final : public QWidget {
 public:
  explicit Ring(QWidget* parent) : QWidget(parent) {
    setObjectName("guide-ring");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    SmoothPainter painter(this);
    painter.setPen(QPen(Theme::current().gold, 3));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), em(0.7), em(0.7));
  }
};

// In the screen's coordinates. Qt's visible region would leave out the widget's own children.
QRect part_seen(const QWidget& widget, const QWidget& screen) {
  QRect seen = widget.isVisible() ? screen.rect() : QRect();
  for (const QWidget* each = &widget; each != &screen; each = each->parentWidget())
    seen &= QRect(each->mapTo(&screen, QPoint()), each->size());
  return seen;
}

std::vector<Advice> introduction(const Scene& scene) {
  return {{Guide::tr("A matrix game is a conversation."),
           Guide::tr("A team says what happens, and why. You say how likely that is, and a die decides. Undo "
                     "takes back any step, so nothing can go wrong.") +
               (scene.examples != nullptr ? Guide::tr(" This practice is not kept.") : QString()),
           "undo"},
          {Guide::tr("The room has its own view."),
           Guide::tr("Projector (F5) shows it the map and each roll, and F5 again puts that away. Whatever "
                     "is purple here, or has a padlock, is for your eyes only."),
           "toggle-projector"}};
}

}  // namespace

Guide::Guide(QWidget& screen, std::function<Scene()> look)
    : QObject(&screen),
      screen_(&screen),
      look_(std::move(look)),
      banner_(new Banner("guide", nullptr, Banner::Answers::beside)),
      ring_(new Ring(&screen)) {
  connect(&watch_, &QTimer::timeout, this, &Guide::refresh);
}

void Guide::start() {
  introduced_ = 0;
  drill_.reset();
  turn_ = look_().view->turn.number;
  shown_ = {};
  watch_.start(80);
  refresh();
}

void Guide::stop() {
  watch_.stop();
  banner_->hide();
  ring_->hide();
  Q_EMIT answered();
}

void Guide::begin(Drill drill) {
  drill_ = drill;
  drill_began_.reset();
  // If the practice has been taken somewhere odd, the scene may never come right.
  commands_left_ = 12;
  banner_->say(Banner::Mood::news, {{tr("Setting the scene…"), Tone::muted}});
  point_at({});
  Q_EMIT answered();
}

bool Guide::set_the_scene(const Scene& scene) {
  if (!drill_ || drill_began_) return true;
  if (scene.busy) return false;
  const Value command = commands_left_-- > 0 ? setting_command(*drill_, *scene.view) : Value();
  if (command.is_null()) {
    drill_began_ = scene.view->step.value_or(StepId::start);
  } else {
    Q_EMIT commanded(command);
  }
  return command.is_null();
}

void Guide::refresh() {
  if (!watch_.isActive()) return;
  const Scene scene = look_();
  if (scene.must_wait) {
    banner_->hide();
    return ring_->hide();
  }
  if (!set_the_scene(scene)) return;
  const std::vector<Advice> opening = introduction(scene);
  // Somebody who starts on an argument has heard enough.
  if (scene.drafting > Drafting::blank || scene.view->turn.number > turn_) introduced_ = opening.size();
  std::vector<Answer> answers{{tr("Close the guide"), [this] { stop(); }}};
  Advice advice;
  const auto offer_the_next_drill = [&] {
    const std::optional<Drill> next =
        scene.examples != nullptr && !scene.view->turn.over ? drill_after(drill_) : std::nullopt;
    answers.insert(answers.begin(), next ? Answer{drill_name(*next), [this, drill = *next] { begin(drill); }}
                                         : Answer{tr("Read the manual"), [this] {
                                                    stop();
                                                    Q_EMIT manual_asked();
                                                  }});
  };
  if (drill_ && drill_began_) {
    const DrillAdvice now = advice_in(*drill_, scene, *drill_began_);
    advice = now.advice;
    if (now.done || scene.view->turn.over) offer_the_next_drill();
  } else if (introduced_ < opening.size()) {
    advice = opening[introduced_];
    answers.insert(answers.begin(), {tr("Next"), [this] {
                                       if (++introduced_ == introduction(look_()).size()) Q_EMIT answered();
                                       refresh();
                                     }});
  } else if (scene.view->turn.number > turn_ || scene.view->turn.over) {
    advice = {tr("That was a whole turn, and the rest are like it."),
              tr("Ruling changes anything at any time. Leave ten minutes for the Debrief, which replays the "
                 "game and lifts its secrets. F1 is help."),
              "open-debrief"};
    offer_the_next_drill();
  } else {
    advice = advice_for(scene);
  }
  // As tall as two lines need, so that the controls below do not jump about.
  banner_->setMinimumHeight(em(4));
  const bool is_new = std::exchange(shown_, advice) != advice;
  if (is_new || banner_->isHidden())
    banner_->say(Banner::Mood::news, {{advice.heading + " ", Tone::ink, true}, {advice.text}},
                 std::move(answers));
  point_at(advice.control);
  // Once the layout has settled, and only once, so that the umpire may scroll away.
  if (is_new) QTimer::singleShot(watch_.interval(), this, &Guide::bring_control_into_view);
}

void Guide::bring_control_into_view() {
  if (shown_.control.isEmpty()) return;
  for (QWidget* widget : screen_->findChildren<QWidget*>(shown_.control)) {
    if (widget->isVisible()) scroll_into_view(*widget);
  }
}

void Guide::point_at(const QString& control) {
  QRect box;
  if (banner_->isVisible() && !control.isEmpty()) {
    for (const QWidget* widget : screen_->findChildren<QWidget*>(control)) {
      if (const QRect seen = part_seen(*widget, *screen_); !seen.isEmpty())
        box = seen.adjusted(-5, -5, 5, 5) & screen_->rect();
    }
  }
  if (!box.isEmpty() && (ring_->isHidden() || ring_->geometry() != box)) {
    ring_->setGeometry(box);
    ring_->raise();
  }
  ring_->setVisible(!box.isEmpty());
}

}  // namespace sandtable::gui
