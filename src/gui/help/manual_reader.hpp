#pragma once

#include <QTextBrowser>

#include "gui/help/manual.hpp"

namespace sandtable::gui {

// One page of the manual, set in the console's own type. It loads nothing but the manual's pictures.
class ManualReader final : public QTextBrowser {
  Q_OBJECT

 public:
  ManualReader();

  // Null leaves it blank.
  void show_page(const ManualPage* page, const QString& anchor, bool with_pictures);
  void mark(const QString& words);

 protected:
  QVariant loadResource(int type, const QUrl& name) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void set_page();
  static void style_block(const QTextBlock& block);
  void style_tables();

  const ManualPage* page_ = nullptr;
  QString anchor_;
  QString marked_;
  bool with_pictures_ = true;
};

}  // namespace sandtable::gui
