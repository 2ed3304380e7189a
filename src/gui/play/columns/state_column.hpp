#pragma once

#include <QBoxLayout>
#include <QWidget>

#include "engine/form.hpp"
#include "gui/document/game_document.hpp"

#include <set>

namespace sandtable::gui {

class RowList;

// How things stand: the order of play, the tracks, what is in effect, and the story so far.
class StateColumn final : public QWidget {
  Q_OBJECT

 public:
  explicit StateColumn(GameDocument& document);

  void refresh();
  // What is in effect, and the story. Where the map comes first, another column may borrow them.
  [[nodiscard]] QWidget& news() const { return *news_; }
  void take_back_the_news();

 Q_SIGNALS:
  void role_opened(const sandtable::RoleId& role);
  void step_opened(sandtable::StepId step);
  void waiting_opened();
  // An effect that is to be looked over before it is ruled.
  void ruling_asked(const sandtable::Effect& effect);

 private:
  void show_order();
  void show_story();
  void follow_play();
  void open_role_menu(QPoint point);
  void open_in_effect(const QString& key);

  GameDocument* document_;
  RowList* order_;
  QWidget* tracks_;
  QWidget* tracks_section_;
  TextLabel* aims_;
  QWidget* aims_section_;
  RowList* in_effect_;
  QWidget* in_effect_section_;
  RowList* waiting_;
  QWidget* waiting_section_;
  RowList* story_;
  RowList* forces_;
  QWidget* forces_section_;
  QWidget* news_;
  QBoxLayout* parts_ = nullptr;
  std::set<QString> unfolded_;
  StepId followed_{};
};

}  // namespace sandtable::gui
