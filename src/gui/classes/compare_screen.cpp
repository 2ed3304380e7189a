#include "gui/classes/compare_screen.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <ranges>

#include "gui/classes/chosen_games.hpp"
#include "gui/debrief/pack_panel.hpp"
#include "gui/kit/focus.hpp"
#include "gui/kit/layouts.hpp"
#include "reports/export.hpp"
#include "reports/files.hpp"
#include "reports/several_games.hpp"

namespace sandtable::gui {
namespace {

// More could not be read from the back of a room.
constexpr int partings_a_page = 6;
constexpr int plots_a_page = 4;

int pages_for(std::size_t things, int on_a_page) {
  return std::max(1, (static_cast<int>(things) + on_a_page - 1) / on_a_page);
}

}  // namespace

CompareScreen::CompareScreen(const QStringList& paths)
    : comparison_(std::make_shared<const debrief::Comparison>(debrief::compare(ChosenGames(paths).named()))),
      page_(comparison_->turns - 1),
      chapters_(new ChipRow("chapters")),
      stage_(new Stage),
      earlier_(make_button(tr("‹ Earlier"), "earlier", this, [this] { step(-1); })),
      later_(make_button(tr("Later ›"), "later", this, [this] { step(1); })),
      job_(new JobBar) {
  setObjectName("comparison");
  setAccessibleName(tr("Games side by side"));
  setFocusPolicy(Qt::StrongFocus);
  chapters_->set_labels({tr("Maps"), tr("Tracks"), tr("Where they parted")}, true);
  QPushButton* projector =
      make_button(tr("Projector"), "toggle-projector", this, &CompareScreen::projector_asked);
  projector->setToolTip(tr("Key: F5"));
  QWidget* foot = flow_of({earlier_, later_, widening(new QWidget)});
  for (const auto& [kind, label] :
       {std::pair("pdf", tr("PDF…")), {"html", tr("Web page…")}, {"csv", tr("Spreadsheet of every team…")}})
    foot->layout()->addWidget(make_button(label, kind, this, [this, ending = kind] { save(ending); }));
  stage_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  QBoxLayout* layout = make_column(this, 0);
  layout->addWidget(with_margins(
      row_of({widening(chapters_), projector, make_button(tr("Back"), "back", this, &CompareScreen::closed)},
             8),
      {12, 7, 12, 8}));
  layout->addWidget(stage_, 1);
  layout->addWidget(with_margins(column_of({job_, foot}), {12, 4, 12, 8}));
  connect(chapters_, &ChipRow::chosen, this, [this](int index) { open(static_cast<Chapter>(index)); });
}

void CompareScreen::open(Chapter chapter) {
  chapter_ = chapter;
  page_ = chapter == Chapter::maps ? pages() - 1 : 0;
  show_page();
}

void CompareScreen::step(int way) {
  page_ = std::clamp(page_ + way, 0, pages() - 1);
  show_page();
}

int CompareScreen::pages() const {
  if (chapter_ == Chapter::tracks) return pages_for(comparison_->chart.plots.size(), plots_a_page);
  return chapter_ == Chapter::maps ? comparison_->turns
                                   : pages_for(comparison_->partings.size(), partings_a_page);
}

Slide CompareScreen::maps_slide() const {
  const int turn = page_ + 1;
  Slide slide{.title = tr("After turn %1").arg(turn), .figure = Slide::Figure::maps};
  for (const debrief::Debrief& game : comparison_->games) {
    const std::size_t moment = debrief::end_of_turn(game, turn);
    const bool is_as_it_stands = moment >= game.moments.back().pieces_since && game.view.turn.over;
    slide.views.push_back({qs(is_as_it_stands ? game.name + ": " + debrief::standing_of(game) : game.name),
                           std::make_shared<const View>(game.view_at(moment)), game.trails_at(moment)});
  }
  return slide;
}

Slide CompareScreen::tracks_slide() const {
  auto chart = std::make_shared<debrief::Debrief>(comparison_->chart);
  if (chart->plots.empty())
    return {.title = tr("Tracks"),
            .text = {{tr("This scenario has no tracks that the room can see."), Tone::muted}}};
  chart->plots.erase(chart->plots.begin(), chart->plots.begin() + (std::ptrdiff_t{page_} * plots_a_page));
  chart->plots.resize(std::min<std::size_t>(chart->plots.size(), plots_a_page));
  return {.title = tr("Tracks"), .figure = Slide::Figure::plots, .debrief = std::move(chart)};
}

Slide CompareScreen::partings_slide() const {
  Slide slide{.title = tr("Where they parted")};
  for (const debrief::Parting& parting : comparison_->partings | std::views::drop(page_ * partings_a_page) |
                                             std::views::take(partings_a_page)) {
    slide.text.push_back(
        {(slide.text.empty() ? "" : "\n\n") + tr("Turn %1. ").arg(parting.turn), Tone::muted});
    std::ranges::move(reports::parting_runs(parting), std::back_inserter(slide.text));
  }
  if (slide.text.empty())
    slide.text = {{tr("At the end of each turn, their counters and tracks were the same."), Tone::muted}};
  return slide;
}

void CompareScreen::show_page() {
  Slide slide;
  if (chapter_ == Chapter::maps) slide = maps_slide();
  if (chapter_ == Chapter::tracks) slide = tracks_slide();
  if (chapter_ == Chapter::partings) slide = partings_slide();
  slide.corner = qs(comparison_->title());
  chapters_->set_lit(static_cast<int>(chapter_));
  earlier_->setEnabled(page_ > 0);
  later_->setEnabled(page_ + 1 < pages());
  stage_->show_slide(slide);
  Q_EMIT staged(slide);
}

void CompareScreen::save(const QString& kind) {
  job_->save_as(
      tr("%1 side by side").arg(start_of(qs(comparison_->title()), 40)), {kind}, [this](const Path& path) {
        return [comparison = comparison_, path, paper = chosen_paper()](const reports::Progress& progress) {
          if (reports::kind_of(path, {"pdf", "html", "odt", "csv"}) != "csv")
            return reports::export_document(reports::comparison_report(*comparison), path, paper, progress);
          reports::write_whole({{path, reports::comparison_csv(*comparison)}});
        };
      });
}

void CompareScreen::keyPressEvent(QKeyEvent* event) {
  if (is_enter(*event)) click_focused_button();
  if (event->key() == Qt::Key_Escape) Q_EMIT closed();
  if (event->key() == Qt::Key_F5) Q_EMIT projector_asked();
  if (event->key() == Qt::Key_Left || event->key() == Qt::Key_PageUp) step(-1);
  if (event->key() == Qt::Key_Right || event->key() == Qt::Key_PageDown) step(1);
}

}  // namespace sandtable::gui
