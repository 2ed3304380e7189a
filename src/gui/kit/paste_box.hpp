#pragma once

#include <QPlainTextEdit>

namespace sandtable::gui {

// Takes an email as plain or rich text. Lists keep their marks, and quotations get theirs.
class PasteBox final : public QPlainTextEdit {
 public:
  PasteBox();
  [[nodiscard]] QSize sizeHint() const override;

 protected:
  [[nodiscard]] bool canInsertFromMimeData(const QMimeData* source) const override;
  void insertFromMimeData(const QMimeData* source) override;
  void keyPressEvent(QKeyEvent* event) override;
};

}  // namespace sandtable::gui
