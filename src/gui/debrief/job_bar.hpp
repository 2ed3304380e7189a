#pragma once

#include <QProgressBar>
#include <QWidget>
#include <atomic>

#include "base/platform.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/worker.hpp"
#include "reports/document.hpp"

namespace sandtable::gui {

// Runs one export at a time off the window's thread, with its progress, a way to cancel it, and how it ended.
class JobBar final : public QWidget {
  Q_OBJECT

 public:
  // It must not touch the game, which may move on meanwhile.
  using Work = std::function<void(const reports::Progress&)>;

  JobBar();
  ~JobBar() override;

  // `made` is the file that it writes, if it writes one.
  void run(Work work, const Path& made);
  // Asks where, and then runs what `prepare` returns. The kinds are endings such as "pdf", the usual one
  // first.
  void save_as(const QString& name, const QStringList& kinds, std::function<Work(const Path&)> prepare);

 private:
  void finish(const QString& trouble, const Path& made);

  QProgressBar* progress_;
  QWidget* running_;
  Banner* outcome_;
  std::atomic<bool> cancelled_ = false;
  Worker worker_;
};

}  // namespace sandtable::gui
