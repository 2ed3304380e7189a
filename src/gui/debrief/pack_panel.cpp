#include "gui/debrief/pack_panel.hpp"

#include <QMenu>
#include <QPrintDialog>
#include <QPrinter>

#include "gui/debrief/job_bar.hpp"
#include "gui/debrief/printing.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "reports/export.hpp"
#include "reports/pack.hpp"
#include "reports/recap.hpp"
#include "reports/table_pack.hpp"
#include "view/viewing.hpp"

namespace sandtable::gui {
QPageSize::PageSizeId chosen_paper() {
  const QString paper = preferences::paper().get();
  if (paper.isEmpty()) return reports::local_paper();
  return paper == "letter" ? QPageSize::Letter : QPageSize::A4;
}

Chooser* make_paper_chooser() {
  auto* chooser = new Chooser("paper-size", PackPanel::tr("Size of paper"));
  chooser->offer({{"a4", PackPanel::tr("A4")}, {"letter", PackPanel::tr("Letter")}});
  chooser->choose(chosen_paper() == QPageSize::Letter ? "letter" : "a4");
  QObject::connect(chooser, &Chooser::activated, chooser,
                   [chooser] { preferences::paper().set(QString::fromStdString(chooser->id())); });
  return chooser;
}

PackPanel* PackPanel::for_class(const GameDocument& document) {
  return new PackPanel(
      [&document] { return reports::pack_for(document.game(), false); },
      document.game().is_a_class() ? tr("Print the class pack…") : tr("Print the handouts…"));
}

PackPanel* PackPanel::for_recap(const GameDocument& document) {
  const auto make_page = [&document] {
    return reports::recap_page(view_of(document.game(), {Viewer::room()}), document.setup().name);
  };
  auto* panel = new PackPanel(make_page, tr("Print the story so far…"));
  panel->parts_->hide();
  return panel;
}

PackPanel* PackPanel::for_table(const GameDocument& document) {
  const auto make_pack = [&document] {
    std::vector<SideId> sides;
    for (const Side& side : document.view().sides) {
      if (!document.setup().one_laptop || document.may_see(side.id)) sides.push_back(side.id);
    }
    return reports::table_pack(document.game(), sides);
  };
  auto* panel = new PackPanel(make_pack, tr("Print them…"));
  panel->parts_->hide();
  return panel;
}

PackPanel::PackPanel(const std::function<reports::Document()>& make_pack, const QString& print_label)
    : make_pack_(make_pack), parts_(make_button(tr("All of it"), "pack-part")) {
  setObjectName("pack");
  auto* menu = new QMenu(parts_);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] { offer_parts(*menu); });
  parts_->setMenu(menu);
  parts_->setToolTip(tr("Or only one part, or one team's pages"));
  auto* job = new JobBar;
  print_ = make_button(print_label, "print-pack", this, [this, job] {
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(chosen_paper()));
    if (QPrintDialog(printer.get(), this).exec() != QDialog::Accepted) return;
    job->run([pack = take_pages(),
              printer](const reports::Progress& progress) { print_to(*printer, pack, progress); },
             path_from(printer->outputFileName().toStdString()));
  });
  QPushButton* save = make_button(tr("Save it as a PDF…"), "save-pack", this, [this, job] {
    const reports::Document pack = take_pages();
    job->save_as(pack.title, {"pdf"}, [pack](const Path& path) {
      reports::kind_of(path, {"pdf"});
      return [pack, path, paper = chosen_paper()](const reports::Progress& progress) {
        reports::export_document(pack, path, paper, progress);
      };
    });
  });
  fill_with(this, column_of({flow_of({print_, save, parts_, make_paper_chooser()}), job}));
}

// The teams depend on what has been typed, so the parts are listed afresh each time.
void PackPanel::offer_parts(QMenu& menu) {
  menu.clear();
  std::vector<reports::Part> parts = reports::parts_of(make_pack_());
  parts.insert(parts.begin(), {{}, tr("All of it")});
  bool among_the_teams = false;
  for (const reports::Part& part : parts) {
    if (std::exchange(among_the_teams, part.is_a_team) != part.is_a_team) menu.addSeparator();
    const QString label =
        for_button(part.is_a_team ? tr("Only for %1").arg(cut_short(part.name, 30)) : part.name);
    menu.addAction(label, this, [this, part, label] {
      part_ = part;
      parts_->setText(label);
    });
  }
}

reports::Document PackPanel::take_pages() {
  Q_EMIT taken();
  reports::Document pack = make_pack_();
  // A team may have been renamed, or joined to another, since it was chosen.
  for (const reports::Part& part : reports::parts_of(pack)) {
    if (part.id == part_.id && part.is_a_team == part_.is_a_team) return reports::only(std::move(pack), part);
  }
  part_ = {};
  parts_->setText(tr("All of it"));
  return pack;
}

}  // namespace sandtable::gui
