#pragma once

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMimeData>

#include "gui/document/saved_games.hpp"
#include "gui/editor/editor_screen.hpp"
#include "gui/editor/map/map_canvas.hpp"
#include "rig.hpp"
#include "support/client.hpp"

namespace sandtable::test {

// Works the scenario editor.
class Author : public Rig {
 public:
  void begin(const QString& rules) {
    click("new-scenario");
    click("kind-" + rules);
  }

  [[nodiscard]] const gui::ScenarioDocument& edited() const {
    return find<gui::EditorScreen>("editor").document();
  }
  [[nodiscard]] std::string written(std::string_view path) const {
    return shown(lookup(edited().source(), path));
  }
  [[nodiscard]] const gui::MapCanvas& canvas() const { return find<gui::MapCanvas>("canvas"); }

  void preview(const QString& text) {
    QApplication::clipboard()->setText(text);
    click("paste-rows");
  }
  void paste(const QString& text) {
    preview(text);
    click("add-pasted");
  }

  // As a file manager would.
  void drop_file(QWidget& target, const Path& path) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(gui::to_text(path))});
    QDragEnterEvent enter(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &enter);
    REQUIRE(enter.isAccepted());
    QDropEvent drop(target.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&target, &drop);
    settle();
  }

  void drop_picture(QWidget& target, const char* name, QSize size) const {
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::darkGreen);
    REQUIRE(picture.save(gui::to_text(folder() / name)));
    drop_file(target, folder() / name);
  }

  void name_it(const QString& name) {
    type(name);
    key(Qt::Key_Return);
  }

  // A box, clicked corner by corner.
  void draw_area(const QString& name, QRectF box) {
    for (const QPointF corner :
         {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()})
      click_within("canvas", corner.x(), corner.y());
    name_it(name);
  }

  // Where a pixel of the map's picture is on the canvas.
  [[nodiscard]] QPointF on_picture(QPointF pixel) const {
    const QRectF box = canvas().placing().picture_box();
    return box.topLeft() + (pixel * box.width() / canvas().board()->picture.width);
  }
  [[nodiscard]] QPointF cell(const char* name) const { return canvas().centre_of(PlaceId(name)); }
  [[nodiscard]] QPointF inches(double x, double y) const { return canvas().placing().at({x, y}); }
  [[nodiscard]] QPointF counter(const char* id) const {
    return canvas().middle_of_unit(id).value_or(QPointF());
  }
};

}  // namespace sandtable::test
