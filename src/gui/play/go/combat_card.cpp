#include "gui/play/go/combat_card.hpp"

#include <QRegularExpression>

#include "base/text.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/odds_words.hpp"
#include "paint/kit/marks.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

class OddsBar final : public QWidget {
 public:
  OddsBar() {
    setObjectName("odds");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  }

  // The first side's chance on the left, the last's on the right, and any other outcome between.
  void show_odds(const Odds& odds, const Combat& combat, const View& view) {
    parts_.clear();
    QStringList exactly;
    std::vector<Chance> chances = odds.chances;
    const auto favoured = [&combat](const Chance& chance) {
      const auto found = combat.favours.find(chance.outcome);
      return found != combat.favours.end() ? found->second : SideId(chance.outcome);
    };
    std::ranges::sort(chances, {}, [&](const Chance& chance) {
      const int lean = static_cast<int>(favoured(chance) == combat.sides.back()) -
                       static_cast<int>(favoured(chance) == combat.sides.front());
      // Of two that favour one side, the one with more in it is the further out.
      return std::pair(lean, lean * std::ssize(chance.outcome));
    });
    for (const Chance& chance : chances) {
      const Side* side = view.sides.find(favoured(chance));
      const Side* winner = view.sides.find(SideId(chance.outcome));
      const QString name =
          winner != nullptr ? qs(winner->name) : qs(capitalised(chance.outcome)).replace('-', ' ');
      const QString percent = (odds.exact ? CombatCard::tr("%1%") : CombatCard::tr("about %1%"))
                                  .arg(qRound(chance.chance.real() * 100));
      parts_.push_back({name, percent, chance.chance.real(),
                        side != nullptr ? QColor(qs(side->colour)) : QColor(0x686152)});
      exactly << (odds.exact ? QStringLiteral("%1 %2 (%3)").arg(name, percent, qs(chance.chance.str()))
                             : name + " " + percent);
    }
    setAccessibleName(exactly.join(", "));
    setToolTip(for_tooltip(exactly.join('\n')));
    update();
  }

  [[nodiscard]] QSize sizeHint() const override { return {em(10), em(2.3)}; }

 protected:
  // The words stand over the bar, where a slim chance has as much room as a fat one.
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& theme = Theme::current();
    SmoothPainter painter(this);
    double left = 0;
    double needed = 0;
    const QFont font = sans(em(0.95), true);
    const auto width_of = [&font](const Part& part) {
      return QFontMetricsF(font).horizontalAdvance(part.name + " " + part.percent);
    };
    for (const Part& part : parts_) needed += width_of(part);
    const double squeeze = std::min(1.0, width() * 0.92 / needed);
    const double gap =
        parts_.size() > 1 ? (width() - (needed * squeeze)) / static_cast<double>(parts_.size() - 1) : 0;
    double text_left = 0;
    for (const Part& part : parts_) {
      const QColor colour = theme.readable(part.colour);
      paint_card(painter, {left, height() * 0.62, std::max(2.0, (width() * part.share) - 2), height() * 0.38},
                 3, colour);
      left += width() * part.share;
      painter.setPen(colour);
      paint_fitted(painter, {text_left, 0, (width_of(part) * squeeze) + 0.5, height() * 0.55},
                   part.name + " " + part.percent, font, Qt::AlignLeft);
      text_left += (width_of(part) * squeeze) + gap;
    }
  }

 private:
  struct Part {
    QString name;
    QString percent;
    double share;
    QColor colour;
  };
  std::vector<Part> parts_;
};

CombatCard::CombatCard(const char* name)
    : working_(new TextLabel), odds_(new OddsBar), chart_(new ChartView) {
  setObjectName(name);
  fill_with(this, column_of({working_, odds_, chart_}), {10, 7, 10, 9});
  hide();
}

void CombatCard::show_combat(const Combat* combat, const QString& heading, const View& view) {
  setVisible(combat != nullptr);
  if (combat == nullptr) return;
  Runs runs{{heading, Tone::ink, true}};
  if (combat->scores.empty() && !combat->odds)
    runs.push_back({"\n" + tr("The totals and the odds are secret."), Tone::muted});
  // Figures in contact can be counted by anyone.
  if (!combat->scores.empty() && !view.on_a_table())
    runs.push_back({" · " + tr("only you see this"), Tone::secret});
  for (const Score& score : combat->scores) {
    const Side* side = view.sides.find(score.side);
    if (score.terms.empty()) continue;
    runs.push_back(side_run(
        "\n" + qs(score.name.empty() ? side->name : score.name) + " " + QString::number(score.total()),
        side));
    // A number stays on the line of the word that it belongs to.
    static const QRegularExpression before_a_number(R"( (?=\d))");
    runs.push_back({" = " + qs(score.working()).replace(before_a_number, QChar(QChar::Nbsp))});
  }
  if (!combat->rule.empty()) runs.push_back({"\n" + qs(combat->rule), Tone::muted});
  std::optional<Odds> odds = combat->odds;
  // With many results, the bar has each side's chance, and the words have the rest.
  if (odds && view.on_a_table() && !combat->favours.empty()) {
    runs.push_back(working_and_odds(*combat).back());
    std::map<SideId, Fraction> by_side;
    for (const Chance& each : odds->chances)
      by_side[combat->favours.at(each.outcome)] = by_side[combat->favours.at(each.outcome)] + each.chance;
    odds->chances.clear();
    for (const auto& [side, chance] : by_side) odds->chances.push_back({side.str(), chance});
  }
  working_->set_runs(std::move(runs));
  chart_->show_reading(combat->chart);
  odds_->setVisible(combat->odds.has_value());
  if (odds) odds_->show_odds(*odds, *combat, view);
}

void CombatCard::paintEvent(QPaintEvent* /*event*/) {
  SmoothPainter painter(this);
  paint_card(painter, rect(), em(0.45), Theme::current().card, Theme::current().line);
}

}  // namespace sandtable::gui
