#pragma once

#include <QLineEdit>
#include <QWidget>

#include "gui/document/game_document.hpp"

namespace sandtable::gui {

// One of the things that the console's right-hand column can show.
class Page : public QWidget {
  Q_OBJECT

 public:
  Page(GameDocument& document, const char* name) : document_(&document) { setObjectName(name); }

  // Catches up with the document's view, and leaves anything half-typed alone.
  virtual void refresh() = 0;
  // What Enter does here.
  virtual void confirm() {}
  // Where words go that are typed with the focus elsewhere: by default the first empty line. It may be null.
  virtual QLineEdit* line_for_words();

  // What has been typed and not yet sent, for the game's file. Null when nothing has.
  [[nodiscard]] virtual Value unsent() const;
  // Puts that back after the game is resumed.
  virtual void restore(const Value& unsent);

 Q_SIGNALS:
  // Back to the go.
  void finished();

 protected:
  [[nodiscard]] GameDocument& document() const { return *document_; }
  [[nodiscard]] const View& view() const { return document_->view(); }
  // A title and a way back, over content that scrolls.
  void frame(const QString& title, QWidget* content);

 private:
  GameDocument* document_;
};

}  // namespace sandtable::gui
