#include "gui/debrief/job_bar.hpp"

#include <QDesktopServices>
#include <QFileDialog>
#include <QPushButton>

#include "gui/document/saved_games.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"

namespace sandtable::gui {

JobBar::JobBar() : progress_(new QProgressBar), outcome_(new Banner("job-outcome")) {
  setObjectName("job");
  QPushButton* cancel = make_button(tr("Cancel"), "cancel-job", this, [this] { cancelled_ = true; });
  // Once all is done, the work is on its way to a disk or a printer, and cannot be called back.
  connect(progress_, &QProgressBar::valueChanged, cancel,
          [cancel](int percent) { cancel->setEnabled(percent < 100); });
  progress_->setObjectName("progress");
  progress_->setAccessibleName(tr("How much is done"));
  running_ = row_of({widening(progress_), cancel});
  fill_with(this, column_of({running_, outcome_}));
  running_->hide();
}

JobBar::~JobBar() {
  cancelled_ = true;
}

void JobBar::run(Work work, const Path& made) {
  if (!running_->isHidden())
    return outcome_->say(Banner::Mood::news, {{tr("Wait for this one to finish, or cancel it.")}});
  cancelled_ = false;
  outcome_->hide();
  progress_->setValue(0);
  running_->show();
  worker_.take([this, work = std::move(work), made] {
    QString trouble;
    try {
      work([this, shown = 0](double done) mutable {
        if (cancelled_) throw reports::Cancelled();
        if (const int percent = static_cast<int>(done * 100); std::exchange(shown, percent) != percent)
          worker_.send_home([this, percent] { progress_->setValue(percent); });
      });
    } catch (const std::exception& error) {
      trouble = qs(error.what());
    }
    worker_.send_home([this, trouble, made] { finish(trouble, made); });
  });
}

void JobBar::finish(const QString& trouble, const Path& made) {
  running_->hide();
  if (!trouble.isEmpty())
    return outcome_->say(cancelled_ ? Banner::Mood::news : Banner::Mood::trouble, {{trouble}});
  if (made.empty()) return outcome_->say(Banner::Mood::news, {{tr("It has gone to the printer.")}});
  outcome_->say(Banner::Mood::news, {{tr("Saved as %1.").arg(to_text(made.filename()))}},
                {{tr("Open it"), [made] { QDesktopServices::openUrl(QUrl::fromLocalFile(to_text(made))); }}});
}

void JobBar::save_as(const QString& name, const QStringList& kinds,
                     std::function<Work(const Path&)> prepare) {
  const QString last = preferences::exports_folder().get();
  const QString folder = !last.isEmpty() && QDir(last).exists() ? last : games_folder();
  QDir().mkpath(folder);
  auto* dialog = new QFileDialog(this, tr("Save as"),
                                 folder + "/" + qs(reports::safe_file_name(name)) + "." + kinds.front(),
                                 "*." + kinds.join(" *."));
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(kinds.front());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  connect(dialog, &QFileDialog::fileSelected, this,
          [this, prepare = std::move(prepare)](const QString& file) {
            preferences::exports_folder().set(QFileInfo(file).absolutePath());
            try {
              run(prepare(to_path(file)), to_path(file));
            } catch (const std::exception& error) {
              outcome_->say(Banner::Mood::trouble, {{qs(error.what())}});
            }
          });
  dialog->open();
}

}  // namespace sandtable::gui
