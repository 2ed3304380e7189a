#include "gui/debrief/export_panel.hpp"

#include <QDate>

#include "gui/debrief/pack_panel.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/length_limit.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "paint/kit/strings.hpp"
#include "reports/client_report.hpp"
#include "reports/export.hpp"

namespace sandtable::gui {

ExportPanel::ExportPanel(const GameDocument& document, JobBar& job)
    : document_(&document),
      job_(&job),
      reader_(new Chooser("reader", tr("Who it is for"))),
      warning_(new TextLabel),
      role_(new Chooser("only-role", tr("Only this role"))),
      tag_(new Chooser("only-tag", tr("Only this tag"))),
      author_(make_line("author", tr("Author, for the cover"))),
      date_(make_line("date", tr("Date, for the cover"))),
      marking_(make_line("marking", tr("Any marking, such as Confidential"))),
      appendix_(with_name("appendix", new QCheckBox(tr("With the arithmetic")))),
      cover_(column_of({author_, date_, marking_, appendix_}, 4)),
      filters_(flow_of({role_, tag_}, 4)) {
  author_->setText(preferences::report_author().get());
  date_->setText(QLocale().toString(QDate::currentDate(), "d MMMM yyyy"));
  limit_length(marking_, 50);
  appendix_->setChecked(true);
  appendix_->setToolTip(tr("An appendix has the arithmetic and the small moves"));
  setObjectName("exports");
  // No side or role can have a space in its id.
  std::vector<Named> readers{{"public", tr("Anyone: no secrets")},
                             {"the class", document.game().is_a_class() ? tr("The class: secrets lifted")
                                                                        : tr("The players: secrets lifted")},
                             {"a client", tr("A client: findings first")},
                             {"umpire", tr("You: everything")}};
  for (const Named& viewer : names_of(FieldType::audience, document.view())) {
    if (viewer.id != "public") readers.push_back(viewer);
  }
  reader_->offer(readers);
  std::vector<Named> roles = names_of(FieldType::role, document.view());
  roles.insert(roles.begin(), {{}, tr("Every role")});
  role_->offer(roles);
  QWidget* kinds = column_of({}, 4);
  for (const auto& [kind, label] : {std::pair("html", tr("Web page…")),
                                    {"pdf", tr("PDF report…")},
                                    {"odt", tr("Report to edit (ODT)…")},
                                    {"md", tr("Markdown, for a blog…")},
                                    {"csv", tr("Spreadsheet (CSV)…")}}) {
    kinds->layout()->addWidget(make_button(label, kind, this, [this, ending = kind] { save(ending); }));
  }
  fill_with(this, column_of({section(tr("Who it is for"), reader_), warning_, cover_, filters_,
                             flow_of({make_paper_chooser()}), kinds},
                            8));
  connect(reader_, &Chooser::activated, this, &ExportPanel::explain);
  explain();
}

void ExportPanel::offer_tags(const std::vector<std::string>& tags) {
  std::vector<Named> names{{{}, tr("Any tag")}};
  for (const std::string& tag : tags) names.push_back({qs(tag), "#" + qs(tag)});
  tag_->offer(names);
  tag_->setVisible(!tags.empty());
}

debrief::Request ExportPanel::request() const {
  if (reader_->id() == "the class" || is_for_a_client()) return {Viewer::umpire(), true};
  return {document_->game().cast().viewer(reader_->id())};
}

void ExportPanel::explain() {
  const Viewer viewer = request().viewer;
  Run words{viewer.role ? tr("What they knew, with their arguments listed for marking.")
                        : tr("Only what they knew."),
            Tone::muted};
  if (viewer == Viewer::room()) words.text = tr("Only what everyone was told.");
  if (viewer.is_umpire()) {
    words = {document_->view().turn.over ? tr("It holds every side's secrets.")
                                         : tr("The game is not over, and this holds every side's secrets."),
             Tone::secret, true};
  }
  if (is_for_a_client())
    words.text += " " + tr("It leaves out your own notes, and any finding that players may not read.");
  warning_->set_runs({words});
  cover_->setVisible(is_for_a_client());
  filters_->setVisible(!is_for_a_client());
}

void ExportPanel::save_for_a_client(const QString& kind) {
  const Game& game = document_->game();
  const reports::Cover cover{date_->text().trimmed(), author_->text().trimmed(), marking_->text().trimmed(),
                             appendix_->isChecked()};
  preferences::report_author().set(cover.author);
  const QString name =
      tr("%1 %2 report").arg(start_of(qs(game.setup().name), 30), start_of(qs(game.scenario().title), 30));
  job_->save_as(name, {kind}, [this, cover](const Path& path) {
    const auto played =
        std::make_shared<const debrief::Debrief>(debrief::make_debrief(document_->game(), request()));
    return [played, cover, path, paper = chosen_paper()](const reports::Progress& progress) {
      reports::export_document(reports::client_report(*played, cover), path, paper, progress);
    };
  });
}

void ExportPanel::save(const QString& kind) {
  if (is_for_a_client() && kind != "csv") return save_for_a_client(kind);
  const Game& game = document_->game();
  const QString name =
      QStringList{start_of(qs(game.setup().name), 30), start_of(qs(game.scenario().title), 30),
                  tr("debrief for %1").arg(start_of(qs(reader_->id()), 30))}
          .join(' ');
  job_->save_as(name, {kind}, [this](const Path& path) {
    debrief::Request wanted = request();
    wanted.story_only = path.extension() == ".csv";
    const auto material = std::make_shared<const reports::ReportMaterial>(reports::gather(
        document_->game(), wanted,
        is_for_a_client() ? reports::Filter() : reports::Filter{RoleId(role_->id()), tag_->id()}));
    return [material, path, paper = chosen_paper()](const reports::Progress& progress) {
      reports::export_debrief(*material, path, paper, progress);
    };
  });
}

}  // namespace sandtable::gui
