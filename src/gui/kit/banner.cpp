#include "gui/kit/banner.hpp"

#include <QAccessibleWidget>
#include <QPainter>
#include <QPushButton>

#include "gui/kit/chip_row.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/text_label.hpp"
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
  connect(buttons_, &ChipRow::chosen, this, [this](int index) {
    // A copy, since answering may well raise another message here.
    const Answer chosen = answers_.at(static_cast<std::size_t>(index));
    hide();
    if (chosen.act) chosen.act();
  });
}

void Banner::say(Mood mood, Runs message, std::vector<Answer> answers) {
  if (std::exchange(mood_, mood) != mood) update();
  answers_ = std::move(answers);
  QStringList labels;
  for (const Answer& each : answers_) labels << each.label;
  buttons_->set_labels(labels);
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
  const auto found = std::ranges::find(answers_, label, &Answer::label);
  if (!isVisible() || found == answers_.end()) return false;
  buttons_->chip(static_cast<int>(found - answers_.begin()))->click();
  return true;
}

void Banner::focus_first_answer() {
  if (isVisible() && !answers_.empty()) buttons_->chip(0)->setFocus();
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QColor accent = theme.gold;
  if (mood_ != Mood::news) accent = mood_ == Mood::trouble ? theme.bad : theme.secret;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_card(painter, rect(), 7, blend(theme.card, accent, 0.13), accent);
}

}  // namespace sandtable::gui
