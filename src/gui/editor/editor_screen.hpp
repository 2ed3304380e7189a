#pragma once

#include <QWidget>

#include "gui/editor/scenario/autosave.hpp"
#include "gui/kit/banner.hpp"
#include "gui/kit/row_list.hpp"
#include "sheets/sheet.hpp"

namespace sandtable::gui {

// The scenario editor: its parts down the left with any mistakes under them, and the chosen part beside.
class EditorScreen final : public QWidget {
  Q_OBJECT

 public:
  explicit EditorScreen(Draftwork work);
  ~EditorScreen() override;

  [[nodiscard]] const ScenarioDocument& document() const { return document_; }
  // Empty until something has been saved.
  [[nodiscard]] const Path& path() const { return autosave_.path(); }
  // True once every change is on disk. Otherwise it asks, and calls `leave` if the author insists.
  bool may_leave(const std::function<void()>& leave);
  // As one file, pictures included.
  void share_as(const QString& path);

 Q_SIGNALS:
  void left();
  // For a trial, which is not saved and comes back here, or for a real game.
  void tried(const std::shared_ptr<const sandtable::Rulebook>& book);
  void played(const std::shared_ptr<const sandtable::Rulebook>& book);
  void balance_asked(const std::shared_ptr<const sandtable::Rulebook>& book);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Part {
    QString name;
    // The top-level keys that it edits. None for the map itself.
    std::vector<std::string> keys;
  };

  static std::vector<Part> parts();
  QWidget* make_top_bar();
  // Nothing for a part that takes no paste.
  [[nodiscard]] std::optional<sheets::Listing> pasted_here() const;
  QWidget* make_paste_row();
  void show_page(QWidget* page);
  void tell(const QString& news);
  void finish_typing();
  void open_part(std::size_t index);
  void open_mistake(const std::string& path);
  void open_changed(const std::vector<std::string>& keys);
  void show_state();
  void show_saving();
  void paste();
  void share();
  void complain(const QString& message);
  [[nodiscard]] bool is_playable();

  ScenarioDocument document_;
  Autosave autosave_;
  TextLabel* title_;
  TextLabel* status_;
  Banner* notice_;
  RowList* parts_;
  TextLabel* verdict_;
  RowList* mistakes_;
  QWidget* side_ = nullptr;
  QWidget* holder_;
  QWidget* content_ = nullptr;
  QWidget* page_ = nullptr;
  std::size_t part_ = 0;
  bool leaves_anyway_ = false;
};

}  // namespace sandtable::gui
