#pragma once

#include <QPointer>
#include <QStackedLayout>
#include <QWidget>
#include <memory>

#include "gui/document/privacy.hpp"
#include "gui/document/saved_games.hpp"
#include "gui/editor/editor_screen.hpp"
#include "gui/editor/scenario/autosave.hpp"
#include "gui/kit/banner.hpp"
#include "gui/play/columns/top_bar.hpp"
#include "gui/play/play_screen.hpp"
#include "gui/projector/displays.hpp"
#include "gui/projector/keep_awake.hpp"
#include "gui/projector/projector_window.hpp"
#include "gui/teams/serving.hpp"

namespace sandtable::gui {

// The umpire's window: the start screen, then set-up, then the game.
class ConsoleWindow final : public QWidget {
  Q_OBJECT

 public:
  ConsoleWindow();
  ~ConsoleWindow() override;

  // A scenario goes to set-up, and a game is resumed.
  void open(const QString& name);
  void play(OpenGame game, bool resumed, Occasion occasion = Occasion::game);
  // As large as suits the display.
  void show_fitted();

  // Null outside a game.
  [[nodiscard]] GameDocument* document() const;
  [[nodiscard]] ProjectorWindow& projector() { return projector_; }
  [[nodiscard]] Privacy& privacy() { return privacy_; }
  // For the games that are opened from now on.
  void set_serving(Serving serving) { serving_ = std::move(serving); }

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void show_screen(QWidget* screen);
  void show_start();
  // With whatever was typed for it earlier.
  void set_up(const Plan& plan);
  void show_setup(const Plan& plan);
  void begin(const Plan& plan);
  // Says so, and returns true, if the class is in the middle of this scenario already.
  bool offer_to_resume(const Plan& plan, const std::function<void()>& start_another);
  void show_quick_game();
  void show_classes(const std::vector<SavedGame>& games);
  void show_marking(const QStringList& paths);
  void show_comparison(const QStringList& paths);
  // Returns what takes the screen away again, to show whatever was under it.
  std::function<void()> cover_with(QWidget* screen);
  void add_keys();
  void show_manual(const QString& link);
  void show_balance(const Plan& plan);
  void edit(const std::function<Draftwork()>& open_work);
  void show_editor(const std::function<Draftwork()>& open_work);
  // Outside a game: does it now if secrets may be shown, and otherwise asks first.
  void out_of_sight(const std::function<void()>& show);
  void ask_before_showing(Banner& banner, const std::function<void()>& show, const Answer& give_up);
  // Covers an editor, a balance study or the marking for as long as the room may be able to see it.
  void guard_secrets();
  void leave_secrets();
  // In memory alone.
  void try_out(const std::shared_ptr<const Rulebook>& book, Occasion occasion);
  void show_trouble(const QString& message, std::vector<Answer> answers = {});

  Privacy privacy_;
  ProjectorWindow projector_;
  Displays displays_;
  KeepAwake awake_;
  Serving serving_;
  Banner* trouble_;
  QStackedLayout* screens_;
  PlayScreen* play_ = nullptr;
  // It waits behind a game that is being tried.
  EditorScreen* editor_ = nullptr;
  // What out_of_sight is asking about.
  std::function<void()> waiting_;
  // The umpire has chosen to show this screen's secrets on this display.
  bool shown_anyway_ = false;
  QPointer<Banner> cover_;
  std::function<void()> lift_cover_;
};

}  // namespace sandtable::gui
