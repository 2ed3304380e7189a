#pragma once

#include <QLineEdit>
#include <QSpinBox>

#include "gui/document/choosers.hpp"
#include "gui/play/argument/effect_editor.hpp"
#include "gui/play/pages/page.hpp"

namespace sandtable::gui {

// Brings something new to the table in mid-game. Each is a logged step, and can be undone.
class AddPage final : public Page {
  Q_OBJECT

 public:
  enum class Thing : std::uint8_t { track, counter, marker, inject, objective, actor, turns, map };

  explicit AddPage(GameDocument& document);

  void open(Thing thing);
  void refresh() override;
  void confirm() override;
  [[nodiscard]] Value unsent() const override;
  void restore(const Value& unsent) override;

 Q_SIGNALS:
  void map_asked();

 private:
  void show_places(const PlaceId& chosen);
  QWidget* make_track_fields();
  QWidget* make_counter_fields();
  QWidget* make_inject_fields();
  [[nodiscard]] Value command() const;

  Thing thing_ = Thing::track;

  ChipRow* things_;
  TextLabel* help_;
  QLineEdit* words_;
  Chooser* side_;
  Chooser* role_;
  Chooser* place_;
  QLineEdit* briefing_;
  QSpinBox* start_ = nullptr;
  QSpinBox* least_ = nullptr;
  QSpinBox* most_ = nullptr;
  Chooser* seen_by_ = nullptr;
  std::vector<std::pair<StatId, QSpinBox*>> stats_;
  Artwork picture_;
  QLineEdit* headline_ = nullptr;
  Chooser* when_ = nullptr;
  AudiencePicker* audience_ = nullptr;
  EffectEditor* effects_ = nullptr;
  Chooser* symbol_;
  QWidget* track_fields_;
  QWidget* counter_fields_;
  QWidget* inject_fields_;
};

}  // namespace sandtable::gui
