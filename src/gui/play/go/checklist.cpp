#include "gui/play/go/checklist.hpp"

#include "gui/kit/layouts.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

Checklist::Checklist(GameDocument& document) : document_(&document), list_(column_of({}, 4)) {
  setObjectName("checklist");
  fill_with(this, section(tr("In this phase"), list_));
}

void Checklist::refresh() {
  const std::vector<Check>& checks = document_->view().situation.checklist;
  while (lines_.size() < checks.size()) {
    const Line& line = lines_.emplace_back(Line{new TextLabel, new ChipRow("check-deeds")});
    list_->layout()->addWidget(line.text);
    list_->layout()->addWidget(line.deeds);
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Check check = index < checks.size() ? checks[index] : Check();
    std::vector<Answer> deeds = mapped(check.deeds, [&](const Check::Action& deed) {
      return document_->sending(qs(deed.label), deed.command);
    });
    lines_[index].text->set_runs({{"• " + qs(check.text)}});
    lines_[index].text->setVisible(!check.text.empty());
    lines_[index].deeds->set_answers(deeds);
    lines_[index].deeds->setVisible(!deeds.empty());
  }
  setVisible(!checks.empty());
}

}  // namespace sandtable::gui
