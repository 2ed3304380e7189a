#pragma once

#include <QObject>
#include <QTimer>
#include <map>

#include "gui/editor/scenario/address.hpp"
#include "rules/catalogue/catalogue.hpp"

namespace sandtable::gui {

// The one object between a scenario that is being written and its editor. It keeps every earlier state for
// undo, and checks each new one with the reader that a game would use.
class ScenarioDocument final : public QObject {
  Q_OBJECT

 public:
  explicit ScenarioDocument(Value source, QObject* parent = nullptr);

  [[nodiscard]] const Value& source() const { return source_; }
  [[nodiscard]] const Value& at(const Address& address) const { return part_at(source_, address); }
  [[nodiscard]] std::string rules() const { return text_in(source_["rules"]); }

  // Edits that follow one another with the same `run`, as in typing, are undone together. They leave the
  // forms as they are, and are checked after a pause.
  void edit(const std::function<void(Value&)>& change, const std::string& run = {});
  void end_run() { run_.clear(); }
  void undo();
  void redo();
  [[nodiscard]] bool can_undo() const { return !earlier_.empty(); }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }

  // The scenario as it was when each kind of map was left.
  std::map<std::string, Value>& put_aside() { return put_aside_; }

  // Now, if a check is waiting.
  void check();
  // As of the last check. With any, the book is as much as could be read, and must not be played.
  [[nodiscard]] const Problems& problems() const { return problems_; }
  [[nodiscard]] const std::shared_ptr<const Rulebook>& book() const { return book_; }

 Q_SIGNALS:
  void changed();
  // More has changed than the field in use shows.
  void reshaped();
  void checked();
  // Undo or redo has changed these top-level keys.
  void stepped(const std::vector<std::string>& keys);

 private:
  void step(std::vector<Value>& from, std::vector<Value>& to);

  Value source_;
  std::vector<Value> earlier_;
  std::vector<Value> undone_;
  std::map<std::string, Value> put_aside_;
  std::string run_;
  bool is_checked_ = false;
  QTimer pause_;
  Problems problems_;
  std::shared_ptr<const Rulebook> book_;
};

}  // namespace sandtable::gui
