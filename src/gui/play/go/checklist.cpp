#include "gui/play/go/checklist.hpp"

#include "gui/document/game_document.hpp"
#include "gui/kit/chip_row.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/text_label.hpp"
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
    connect(line.deeds, &ChipRow::chosen, this, [this, index = lines_.size() - 1](int deed) {
      if (!document_->busy())
        document_->submit({document_->view()
                               .situation.checklist.at(index)
                               .deeds.at(static_cast<std::size_t>(deed))
                               .command});
    });
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Check check = index < checks.size() ? checks[index] : Check();
    QStringList labels;
    for (const Check::Action& deed : check.deeds) labels << qs(deed.label);
    lines_[index].text->set_runs({{"• " + qs(check.text)}});
    lines_[index].text->setVisible(!check.text.empty());
    lines_[index].deeds->set_labels(labels);
    lines_[index].deeds->setVisible(!labels.isEmpty());
  }
  setVisible(!checks.empty());
}

}  // namespace sandtable::gui
