#include "gui/play/go/remarks_panel.hpp"

#include <QPushButton>

#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/play/argument/reasons_editor.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

RemarksPanel::RemarksPanel(GameDocument& document)
    : document_(&document),
      speaker_(new Chooser("speaker", tr("Who speaks"))),
      line_(make_line("remark", tr("Their reason"))),
      weights_(new ChipRow("remark-weights")) {
  QPushButton* in_favour = make_button(tr("For"), "for", this, [this] { send(false); });
  QPushButton* against = make_button(tr("Against"), "against", this, [this] { send(true); });
  connect(weights_, &ChipRow::chosen, this, &RemarksPanel::reweigh);
  fill_with(this, section(tr("From the room"),
                          column_of({line_, flow_of({speaker_, in_favour, against}, 4), weights_}, 4)));
}

void RemarksPanel::show_weights(bool weighed) {
  speaker_->offer(names_of(FieldType::role, document_->view()));
  // A remark that was never added must not be taken for one about the next argument.
  if (const Situation& now = document_->view().situation; now.floor) {
    const std::string about = now.go + now.floor->by.str() + (now.floor->secret ? "/secret" : "");
    if (!about_.empty() && about_ != about) wipe(*line_);
    about_ = about;
  }
  QStringList labels;
  if (const std::optional<Floor>& floor = document_->view().situation.floor; floor && weighed) {
    for (const Remark& remark : floor->remarks)
      labels << (remark.weight == 0 ? "0" : qs(with_sign(remark.against ? -remark.weight : remark.weight))) +
                    " " + cut_short(qs(remark.text), 36);
  }
  weights_->set_labels(labels);
  weights_->setToolTip(tr("What each counts for. Click for 1, 2 or 0"));
  weights_->setVisible(!labels.isEmpty());
}

bool RemarksPanel::go_on_to_the_speaker() {
  if (!line_->hasFocus()) return false;
  speaker_->setFocus();
  return true;
}

void RemarksPanel::send(bool against) {
  if (line_->text().trimmed().isEmpty()) return line_->setFocus();
  document_->submit({Value::object({{"do", "reason"},
                                    {"by", speaker_->id()},
                                    {"text", line_->text().toStdString()},
                                    {"against", against}}),
                     [this] { wipe(*line_); }});
}

void RemarksPanel::reweigh(int index) {
  const std::optional<Floor>& floor = document_->view().situation.floor;
  if (!floor || document_->busy()) return;
  Value::List weights;
  for (const Remark& remark : floor->remarks)
    weights.emplace_back(std::ssize(weights) == index ? next_weight(remark.weight) : remark.weight);
  Q_EMIT reweighed(weights);
}

}  // namespace sandtable::gui
