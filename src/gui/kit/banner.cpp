#include "gui/kit/banner.hpp"

#include <QAccessibleWidget>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "paint/kit/marks.hpp"

namespace sandtable::gui {

namespace {

// Before Qt 6.8 a screen reader on Windows is told only of the focus, so it is told that a banner has it.
constexpr bool banners_claim_the_focus =
#if defined(Q_OS_WIN) && QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
    true;
#else
    false;
#endif

class SpokenBanner final : public QAccessibleWidget {
 public:
  explicit SpokenBanner(Banner* banner) : QAccessibleWidget(banner, QAccessible::Notification) {}

  static QAccessibleInterface* make(const QString& /*class_name*/, QObject* object) {
    auto* banner = qobject_cast<Banner*>(object);
    return banner != nullptr ? new SpokenBanner(banner) : nullptr;
  }

  [[nodiscard]] QAccessible::State state() const override {
    QAccessible::State state = QAccessibleWidget::state();
    if constexpr (banners_claim_the_focus) state.focused = widget()->isVisible() ? 1 : 0;
    return state;
  }
};

// Qt passes no alert on to a screen reader, but one reads out a notification as it appears.
void read_out(Banner& banner) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
  QAccessibleAnnouncementEvent event(&banner, banner.accessibleName());
#else
  QAccessibleEvent event(&banner, banners_claim_the_focus ? QAccessible::Focus : QAccessible::ObjectShow);
#endif
  QAccessible::updateAccessibility(&event);
}

}  // namespace

Banner::Banner(const char* name, QWidget* parent, Answers answers)
    : QWidget(parent), message_(new TextLabel), buttons_(new ChipRow("answers", Look::plain)) {
  QAccessible::installFactory(&SpokenBanner::make);
  setObjectName(name);
  const bool beside = answers == Answers::beside;
  if (beside) buttons_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  fill_with(this,
            beside ? row_of({widening(message_), buttons_}, 8) : flow_of({widening(message_), buttons_}, 8),
            {12, 7, 6, 7});
  setAttribute(Qt::WA_NoMousePropagation);
  hide();
  connect(buttons_, &ChipRow::chosen, this, &QWidget::hide);
}

void Banner::say(Mood mood, Runs message, std::vector<Answer> answers) {
  if (std::exchange(mood_, mood) != mood) update();
  buttons_->set_answers(std::move(answers));
  const bool is_news = isHidden() || accessibleName() != plain_text(message);
  setAccessibleName(plain_text(message));
  message_->set_runs(std::move(message));
  show();
  if (is_news && isVisible()) read_out(*this);
}

void Banner::mention(Mood mood, const QString& message, std::vector<Answer> answers) {
  answers.push_back({answers.empty() ? tr("OK") : tr("Cancel"), {}});
  say(mood, {{message}}, std::move(answers));
}

bool Banner::answer(const QString& label) {
  return isVisible() && buttons_->click(static_cast<int>(buttons_->labels().indexOf(label)));
}

void Banner::focus_first_answer() {
  if (isVisible() && !buttons_->labels().isEmpty()) buttons_->chip(0)->setFocus();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QColor accent = theme.gold;
  if (mood_ != Mood::news) accent = mood_ == Mood::trouble ? theme.bad : theme.secret;
  SmoothPainter painter(this);
  paint_card(painter, rect(), 7, blend(theme.card, accent, 0.13), accent);
}

}  // namespace sandtable::gui
