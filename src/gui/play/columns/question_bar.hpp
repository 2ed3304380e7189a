#pragma once

#include <QObject>
#include <optional>

#include "gui/document/game_document.hpp"
#include "gui/kit/banner.hpp"

namespace sandtable::gui {

// Turns whatever stops a command, or threatens a secret or the game's file, into a message with a way
// forward.
class QuestionBar final : public QObject {
  Q_OBJECT

 public:
  struct Banners {
    // Goes with the next step.
    Banner* notice;
    Banner* privacy;
    Banner* saving;
  };

  QuestionBar(GameDocument& document, Banners banners, QWidget* screen);

  void complain(const QString& message) const;
  void ask(const QString& message, const std::vector<Answer>& answers);
  // Does it through the umpire's eyes, once the screen may show secrets. Someone who plays against bots is
  // asked first.
  void as_umpire(const std::function<void()>& act);
  void save_elsewhere();
  void save_as(const QString& path);
  // True if nothing would be lost. Otherwise it asks, and calls `leave` if the umpire insists.
  bool may_leave(const std::function<void()>& leave);

 Q_SIGNALS:
  // A message has come that offers a choice.
  void asked();
  void answered();

 private:
  void show_refusal(const Submission& submission, const Refusal& refusal);
  void ask_for_die(const Submission& submission, const Refusal& refusal);
  void offer_fresh_roll(const Submission& submission, const StreamId& stream);
  void show_saving(const QString& trouble);
  void show_privacy();
  void show_seats();

  GameDocument* document_;
  Banners banners_;
  QWidget* screen_;
  // The step that could not be saved, to be made once it can be.
  std::optional<Submission> unsaved_;
  bool leaves_anyway_ = false;
};

}  // namespace sandtable::gui
