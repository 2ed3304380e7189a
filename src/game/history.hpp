#pragma once

#include <deque>
#include <memory>
#include <optional>

#include "model/step.hpp"

namespace sandtable {

// Every step ever made, as a tree: undone steps stay. The head is where play stands.
class History {
 public:
  explicit History(World before_the_first_step) : world_(std::move(before_the_first_step)) {}

  // Throws WrongType unless the step is numbered next and follows the head.
  void add(Step step);
  // Throws WrongType when there is no such step.
  void move_head(StepId id);

  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] World world_after(StepId id) const;
  [[nodiscard]] StepId head() const { return head_; }
  [[nodiscard]] StepId next_id() const { return StepId{static_cast<int>(nodes_.size())}; }
  [[nodiscard]] bool has(StepId id) const { return id >= StepId::start && id < next_id(); }
  [[nodiscard]] const Step& at(StepId id) const { return node(id).step; }
  // For going through every step in the order in which they were made.
  [[nodiscard]] const Step& numbered(int id) const { return nodes_.at(static_cast<std::size_t>(id)).step; }
  // Whether play passed through `id` on its way to `tip`.
  [[nodiscard]] bool leads_to(StepId id, StepId tip) const;
  // The step that redo would bring back after this one: the one last played or undone from it.
  [[nodiscard]] std::optional<StepId> redo_after(StepId id) const { return node(id).redo; }

  // Steps that were played at once are undone and redone at once.
  [[nodiscard]] StepId before_undo() const;
  [[nodiscard]] StepId last_joined_to(StepId id) const;

 private:
  struct Node {
    Step step;
    int depth = 0;
    std::optional<StepId> redo;
    // Kept every so often, so that reaching any step replays only a few.
    std::unique_ptr<const World> snapshot;
  };

  [[nodiscard]] const Node& node(StepId id) const { return nodes_.at(static_cast<std::size_t>(id)); }
  void mark_redo(StepId id);

  std::deque<Node> nodes_;
  StepId head_{};
  World world_;
};

}  // namespace sandtable
