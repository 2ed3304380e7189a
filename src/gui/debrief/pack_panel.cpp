#include "gui/debrief/pack_panel.hpp"

#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>

#include "gui/debrief/job_bar.hpp"
#include "gui/debrief/printing.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "reports/class_pack.hpp"
#include "reports/export.hpp"
#include "reports/table_pack.hpp"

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
  return new PackPanel([&document] { return reports::class_pack(document.game(), false); });
}

PackPanel* PackPanel::for_table(const GameDocument& document) {
  const auto make_pack = [&document] {
    std::vector<SideId> sides;
    for (const Side& side : document.view().sides) {
      if (!document.setup().one_laptop || document.may_see(side.id)) sides.push_back(side.id);
    }
    return reports::table_pack(document.game(), sides);
  };
  return new PackPanel(make_pack, tr("Print them…"));
}

PackPanel::PackPanel(const std::function<reports::Document()>& make_pack, const QString& print_label) {
  setObjectName("pack");
  auto* job = new JobBar;
  QPushButton* print = make_button(print_label, "print-pack", this, [this, job, make_pack] {
    auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setPageSize(QPageSize(chosen_paper()));
    if (QPrintDialog(printer.get(), this).exec() != QDialog::Accepted) return;
    job->run([pack = make_pack(),
              printer](const reports::Progress& progress) { print_to(*printer, pack, progress); },
             path_from(printer->outputFileName().toStdString()));
  });
  QPushButton* save = make_button(tr("Save it as a PDF…"), "save-pack", this, [job, make_pack] {
    const reports::Document pack = make_pack();
    job->save_as(pack.title, {"pdf"}, [pack](const Path& path) {
      reports::kind_of(path, {"pdf"});
      return [pack, path, paper = chosen_paper()](const reports::Progress& progress) {
        const QByteArray pdf = reports::as_pdf(pack, paper, progress);
        progress(1);
        reports::write_whole({{path, pdf}});
      };
    });
  });
  fill_with(this, column_of({flow_of({print, save, make_paper_chooser()}), job}));
}

}  // namespace sandtable::gui
