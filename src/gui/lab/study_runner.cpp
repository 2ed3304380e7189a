#include "gui/lab/study_runner.hpp"

#include "paint/kit/strings.hpp"

namespace sandtable::gui {

StudyRunner::~StudyRunner() {
  cancel();
}

void StudyRunner::run(const lab::Study& study) {
  worker_.take([this, study, ticket = ++wanted_] {
    const auto back_home = [this, ticket](const std::function<void()>& tell) {
      worker_.send_home([this, ticket, tell] {
        if (wanted_ == ticket) tell();
      });
      return wanted_ == ticket;
    };
    const auto report = [&](const lab::Findings& findings, bool finished) {
      return back_home([this, findings, finished] { Q_EMIT found(findings, finished); });
    };
    try {
      if (wanted_ == ticket)
        report(lab::simulate(study, [&](const lab::Findings& so_far) { return report(so_far, false); }),
               true);
    } catch (const std::exception& error) {
      back_home([this, why = qs(error.what())] { Q_EMIT failed(why); });
    }
  });
}

}  // namespace sandtable::gui
