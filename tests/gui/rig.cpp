#include "gui/rig.hpp"

#include <qpa/qplatformnativeinterface.h>

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

#include <QTest>
#include <iostream>

#include "gui/kit/focus.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/preferences.hpp"
#include "gui/map/map_view.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "support/client.hpp"

namespace sandtable::test {
namespace {

QString label_of(const QAbstractButton& button) {
  return button.accessibleName().isEmpty() ? button.text() : button.accessibleName();
}

}  // namespace

void prepare_application() {
  QApplication::setOrganizationName("Sandtable");
  QApplication::setApplicationName("Sandtable");
  // Not the settings of whoever runs the tests.
  static const TempFolder settings;
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, gui::to_text(settings.path()));
  // Nor their desktop's screen saver.
  qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
  QApplication::setCursorFlashTime(0);
  qInstallMessageHandler(
      [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message) {
        // The offscreen platform says this of every menu that opens.
        if (!message.startsWith("This plugin does not support")) std::cerr << message.toStdString() << '\n';
      });
  gui::install_look();
}

void plug_in(const std::vector<std::pair<const char*, QSize>>& displays) {
  QJsonArray screens;
  for (const auto& [name, size] : displays) {
    const int left = std::string_view(name) == "laptop" ? 0 : laptop.width();
    screens << QJsonObject{{"name", name},
                           {"x", left},
                           {"y", 0},
                           {"width", size.width()},
                           {"height", size.height()},
                           {"logicalDpi", 96},
                           {"logicalBaseDpi", 96},
                           {"dpr", 1}};
  }
  QPlatformNativeInterface* platform = QGuiApplication::platformNativeInterface();
  using Configure = void (*)(const QJsonObject&, QPlatformNativeInterface*);
  const auto configure =
      reinterpret_cast<Configure>(platform->nativeResourceForIntegration("setConfiguration"));
  configure({{"synchronousWindowSystemEvents", true}, {"windowFrameMargins", false}, {"screens", screens}},
            platform);
  QApplication::processEvents();
}

Rig::Rig(QSize projector) {
  QSettings().clear();
  // A test clicks faster than any hand, and means each click.
  QApplication::setDoubleClickInterval(0);
  gui::preferences::games_folder().set(gui::to_text(folder_ / "games"));
  gui::apply_look();
  if (QGuiApplication::platformName() == "offscreen") {
    plug_in({{"laptop", laptop}});
    if (!projector.isEmpty()) plug_in({{"laptop", laptop}, {"wall", projector}});
  }
  restart();
  // The umpire has used this projector before.
  if (QGuiApplication::screens().size() > 1) window_->privacy().answer(false);
}

Rig::~Rig() = default;

void Rig::restart() {
  window_.reset();
  window_ = std::make_unique<gui::ConsoleWindow>();
  window_->show_fitted();
  window_->activateWindow();
  wait_until([this] { return window_->isActiveWindow(); });
  settle();
}

void Rig::start_1862() {
  click("eastern-1862");
  click("start-game");
}

void Rig::wait_until(const std::function<bool()>& done) {
  // Only so that a fault fails the test and does not hang it.
  if (!QTest::qWaitFor(done, 120'000)) throw std::runtime_error("gave up waiting");
}

void Rig::settle() const {
  for (int pass = 0; pass < 4; ++pass) {
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    if (window_->document() != nullptr && !document().idle())
      wait_until([this] { return document().idle(); });
  }
}

QWidget* Rig::visible(const QString& name) const {
  QWidget* found = window_.get();
  // The editor's own names may have a slash in them.
  const bool whole = !name.isEmpty() && found->findChild<QWidget*>(name) != nullptr;
  for (const QString& part : whole ? QStringList{name} : name.split('/', Qt::SkipEmptyParts)) {
    const auto candidates = found->findChildren<QWidget*>(part);
    const auto showing = std::ranges::find_if(candidates, &QWidget::isVisible);
    if (showing == candidates.end()) return nullptr;
    found = *showing;
  }
  return found;
}

std::string Rig::words(const QString& name) const {
  QStringList all;
  const QWidgetList widgets = find(name).findChildren<QWidget*>() << &find(name);
  for (const QWidget* widget : widgets) {
    if (!widget->isVisible()) continue;
    all << widget->accessibleName() << widget->accessibleDescription() << widget->toolTip();
    if (const auto* label = qobject_cast<const QLabel*>(widget)) all << label->text();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget)) all << button->text();
    if (const auto* line = qobject_cast<const QLineEdit*>(widget)) all << line->text();
    if (const auto* combo = qobject_cast<const QComboBox*>(widget)) all << combo->currentText();
    const auto* list = qobject_cast<const QListWidget*>(widget);
    for (int row = 0; list != nullptr && row < list->count(); ++row) all << list->item(row)->text();
  }
  all.removeAll({});
  return all.join('\n').replace(QChar::Nbsp, ' ').toStdString();
}

void Rig::click_at(QPoint point, Qt::MouseButton button) {
  ++inputs_;
  QTest::mouseClick(window_->windowHandle(), button, {}, point);
  settle();
}

void Rig::click_widget(QWidget& widget) {
  gui::scroll_into_view(widget);
  click_at(widget.mapTo(window_.get(), widget.rect().center()));
}

void Rig::click(const QString& name) {
  click_widget(find(name));
}

void Rig::click(const QString& name, const QString& label) {
  for (QAbstractButton* button : find(name).findChildren<QAbstractButton*>()) {
    if (button->isVisible() && label_of(*button) == label) return click_widget(*button);
  }
  throw std::runtime_error("no button " + label.toStdString() + " among:\n" + words(name));
}

void Rig::click_row(const QString& list_name, const QString& text, Qt::MouseButton button) {
  auto& list = find<QListWidget>(list_name);
  const auto rows = list.findItems(text, Qt::MatchContains);
  if (rows.isEmpty())
    throw std::runtime_error("no row " + text.toStdString() + " among:\n" + words(list_name));
  gui::scroll_into_view(list);
  list.scrollToItem(rows.front());
  click_at(list.viewport()->mapTo(window_.get(),
                                  (list.visualItemRect(rows.front()) & list.viewport()->rect()).center()),
           button);
}

void Rig::look_for(const std::function<std::vector<QPoint>()>& points) {
  auto& map = find<gui::MapView>("play/map");
  const auto is_in_sight = [&](QPoint point) {
    const QWidget* under = window_->childAt(point);
    return under != nullptr && (under == &map || (map.isAncestorOf(under) && under->objectName() != "inset"));
  };
  if (std::ranges::all_of(points(), is_in_sight)) return;
  map.look_at({});
  settle();
}

QPoint Rig::counter_at(const std::string& unit) const {
  auto& map = find<gui::MapView>("play/map");
  const auto is_stacked = [&unit](const Piece& piece) {
    return piece.stacked != 1 && piece.unit->id.str() == unit;
  };
  if (std::ranges::any_of(map.pieces(), is_stacked)) map.fan_out(UnitId(unit));
  for (const Piece& piece : map.pieces()) {
    if (piece.unit != nullptr && piece.unit->id.str() == unit)
      return map.mapTo(window_.get(), piece.box.center().toPoint());
  }
  throw std::runtime_error("no counter for " + unit);
}

QPoint Rig::place_at(const std::string& place) const {
  const auto& map = find<gui::MapView>("play/map");
  return map.mapTo(window_.get(), map.centre_of(PlaceId(place)).toPoint());
}

void Rig::click_within(const QString& name, double across, double down) {
  const QWidget& widget = find(name);
  click_at(widget.mapTo(window_.get(), QPointF(widget.width() * across, widget.height() * down).toPoint()));
}

void Rig::click_point(const QString& name, QPointF point, Qt::KeyboardModifiers held) {
  drag_through(name, {point}, held);
}

void Rig::drag_through(const QString& name, const QList<QPointF>& points, Qt::KeyboardModifiers held) {
  ++inputs_;
  const QPoint corner = find(name).mapTo(window_.get(), QPoint());
  QWindow* handle = window_->windowHandle();
  QTest::mousePress(handle, Qt::LeftButton, held, corner + points.first().toPoint());
  for (const QPointF point : points.mid(1)) QTest::mouseMove(handle, corner + point.toPoint());
  QTest::mouseRelease(handle, Qt::LeftButton, held, corner + points.last().toPoint());
  settle();
}

void Rig::choose_file(const char* name) {
  auto* dialog = window_->findChild<QFileDialog*>();
  dialog->findChild<QLineEdit*>("fileNameEdit")->setText(gui::to_text(folder_ / name));
  static_cast<QDialog*>(dialog)->accept();
  window_->activateWindow();
  settle();
}

void Rig::click_counter(const std::string& unit, Qt::MouseButton button) {
  look_for([&] { return std::vector{counter_at(unit)}; });
  click_at(counter_at(unit), button);
}

void Rig::click_place(const std::string& place, Qt::MouseButton button) {
  look_for([&] { return std::vector{place_at(place)}; });
  click_at(place_at(place), button);
}

void Rig::drag(const std::string& unit, const std::string& place) {
  look_for([&] { return std::vector{counter_at(unit), place_at(place)}; });
  drag_between(counter_at(unit), place_at(place));
}

void Rig::drag_ground(const std::string& from, const std::string& to) {
  look_for([&] { return std::vector{place_at(from), place_at(to)}; });
  drag_between(place_at(from), place_at(to));
}

void Rig::drag_between(QPoint from, QPoint to) {
  ++inputs_;
  QWindow* handle = window_->windowHandle();
  QTest::mousePress(handle, Qt::LeftButton, {}, from);
  for (const QPoint point : {from + QPoint(25, 0), to}) QTest::mouseMove(handle, point);
  QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
  settle();
}

void Rig::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  ++inputs_;
  QTest::keyClick(window_->windowHandle(), key, modifiers);
  settle();
}

void Rig::type(const QString& text) {
  for (const QChar letter : text) {
    ++inputs_;
    QTest::sendKeyEvent(QTest::Click, window_->windowHandle(),
                        static_cast<Qt::Key>(letter.toUpper().unicode()), letter, {});
  }
  settle();
}

void Rig::tab_to(const QString& name, const QString& label) {
  const QWidget& goal = find(name);
  for (int presses = 0; presses < 300; ++presses) {
    const QWidget* focus = QApplication::focusWidget();
    const auto* button = qobject_cast<const QAbstractButton*>(focus);
    if ((focus == &goal || goal.isAncestorOf(focus)) &&
        (label.isEmpty() || (button != nullptr && label_of(*button) == label)))
      return;
    key(Qt::Key_Tab);
  }
  throw std::runtime_error("Tab never reaches " + (name + " " + label).toStdString());
}

void Rig::press(const QString& name, const QString& label) {
  tab_to(name, label);
  key(Qt::Key_Return);
}

void Rig::write(const QString& name, const QString& text) {
  click(name);
  key(Qt::Key_A, Qt::ControlModifier);
  type(text);
}

void Rig::choose(const QString& name, const QString& text) {
  auto& combo = find<QComboBox>(name);
  const int wanted = combo.findText(text);
  if (wanted < 0) throw std::runtime_error("no choice " + text.toStdString());
  combo.setFocus();
  for (int presses = std::abs(wanted - combo.currentIndex()); presses > 0; --presses) {
    key(wanted > combo.currentIndex() ? Qt::Key_Down : Qt::Key_Up);
  }
}

void Rig::pick(const QString& text) {
  auto* open = qobject_cast<QMenu*>(QApplication::activePopupWidget());
  if (open == nullptr) throw std::runtime_error("no menu is open");
  const auto actions = open->actions();
  const auto action = std::ranges::find(actions, text, &QAction::text);
  if (action == actions.end()) throw std::runtime_error("no menu item " + text.toStdString());
  ++inputs_;
  open->setActiveAction(*action);
  // An item with a menu of its own has opened it by now.
  if ((*action)->menu() == nullptr) {
    QTest::keyClick(open, Qt::Key_Return);
    window_->activateWindow();
  }
  settle();
}

void Rig::menu(const QString& text) {
  key(Qt::Key_F10);
  for (const QString& part : text.split(" > ")) pick(part);
}

void Rig::command(const QString& line) {
  key(Qt::Key_F2);
  key(Qt::Key_A, Qt::ControlModifier);
  type(line);
  key(Qt::Key_Return);
  window_->activateWindow();
  settle();
}

void Rig::send(std::string_view json) const {
  bool done = false;
  document().submit({parse_json(json), [&done] { done = true; }});
  settle();
  if (!done) throw std::runtime_error("refused: " + std::string(json));
}

std::string Rig::see(std::string_view path, std::string_view viewer) const {
  const Game& game = document().game();
  return shown(lookup(encode_view(view_of(game, {game.cast().viewer(viewer)})), path));
}

}  // namespace sandtable::test
