#include "gui/editor/scenario/scenario_document.hpp"

namespace sandtable::gui {

ScenarioDocument::ScenarioDocument(Value source, QObject* parent)
    : QObject(parent), source_(std::move(source)) {
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &ScenarioDocument::check);
  check();
}

void ScenarioDocument::edit(const std::function<void(Value&)>& change, const std::string& run) {
  constexpr std::size_t most_kept = 500;
  Value edited = source_;
  change(edited);
  if (edited == source_) return;
  std::swap(edited, source_);
  if (std::exchange(run_, run) != run || run.empty()) earlier_.push_back(std::move(edited));
  if (earlier_.size() > most_kept) earlier_.erase(earlier_.begin());
  undone_.clear();
  is_checked_ = false;
  Q_EMIT changed();
  if (!run.empty()) return pause_.start(250);
  check();
  Q_EMIT reshaped();
}

void ScenarioDocument::step(std::vector<Value>& from, std::vector<Value>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(source_, std::move(from.back())));
  from.pop_back();
  run_.clear();
  is_checked_ = false;
  std::vector<std::string> keys;
  for (const Value* one : {&source_, &to.back()}) {
    for (const auto& [key, value] : fields_in(*one)) {
      if (source_[key] != to.back()[key]) keys.push_back(key);
    }
  }
  Q_EMIT changed();
  check();
  Q_EMIT reshaped();
  Q_EMIT stepped(keys);
}

void ScenarioDocument::undo() {
  step(earlier_, undone_);
}

void ScenarioDocument::redo() {
  step(undone_, earlier_);
}

void ScenarioDocument::check() {
  if (std::exchange(is_checked_, true)) return;
  pause_.stop();
  Problems found;
  book_ = draft_rulebook(source_, found);
  problems_.clear();
  for (Problem& problem : found) {
    const auto same = [&problem](const Problem& other) {
      return other.path == problem.path && other.message == problem.message;
    };
    if (std::ranges::none_of(problems_, same)) problems_.push_back(std::move(problem));
  }
  Q_EMIT checked();
}

}  // namespace sandtable::gui
