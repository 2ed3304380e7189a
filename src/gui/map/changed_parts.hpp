#pragma once

#include <QRegion>
#include <QString>
#include <tuple>
#include <vector>

class QWidget;

namespace sandtable::gui {

// What is drawn in one part of a widget. Its look must differ whenever the drawing does.
struct Patch {
  QRect box;
  QString look;
  [[nodiscard]] std::tuple<int, int, int, int, const QString&> key() const {
    return {box.left(), box.top(), box.right(), box.bottom(), look};
  }
};

// Has a widget repaint only the parts that have changed.
class ChangedParts {
 public:
  explicit ChangedParts(QWidget& widget) : widget_(&widget) {}

  // Everything that is now to be drawn, which is compared with what was.
  void show(std::vector<Patch> patches);
  void repaint(const QRect& box);
  void note_painted() { waiting_ = {}; }

 private:
  QWidget* widget_;
  std::vector<Patch> patches_;
  QRegion waiting_;
};

}  // namespace sandtable::gui
