#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <vector>

#include "gui/document/game_document.hpp"
#include "view/view.hpp"

// The small inputs that the console's pages share.
namespace sandtable::gui {

struct Named {
  QString id;
  QString name;
  bool operator==(const Named&) const = default;
};

// Everything of that type that the view can name.
std::vector<Named> names_of(FieldType type, const View& view);
// The name of the thing with this id, or else the id.
QString name_for(FieldType type, const std::string& id, const View& view);

// The go is played by picking counters up.
bool is_played_with_counters(const View& view);
// The ways to settle an argument.
std::vector<Named> method_names();

class Chooser final : public QComboBox {
 public:
  Chooser(const char* name, const QString& accessible_name);

  // Keeps the present choice, if it is still there. Longer names are cut short.
  void offer(const std::vector<Named>& choices, qsizetype longest = 40);
  void showPopup() override;
  void choose(const std::string& id);
  [[nodiscard]] std::string id() const { return currentData().toString().toStdString(); }

 private:
  std::vector<Named> choices_;
};

// Any number of sides and roles, or everyone.
class AudiencePicker final : public QPushButton {
  Q_OBJECT

 public:
  // `nobody` is what to call the empty audience.
  // With the type `side`, it offers only the sides.
  AudiencePicker(const GameDocument& document, QString nobody, FieldType type = FieldType::audience);

  void set_audience(const Value& viewers);
  [[nodiscard]] Value audience() const { return list_of(viewers_); }

 Q_SIGNALS:
  void picked();

 private:
  void fill_menu();

  const GameDocument* document_;
  QString nobody_;
  FieldType type_;
  std::vector<std::string> viewers_;
};

QLineEdit* make_line(const char* name, const QString& placeholder);
// Unlike `clear`, it leaves nothing for Ctrl+Z to bring back in front of the room.
void wipe(QLineEdit& line);

// Takes tags, with commas between.
QLineEdit* make_tags_line();
Value tags_in(const QLineEdit& line);
// Takes the faces of real dice, with spaces between.
QLineEdit* make_dice_line(const QString& placeholder);
// Adds them to the command, if any were typed.
void add_dice(Value& command, const QLineEdit& line);
// After an equals sign, the line has the offer's totals instead. Returns what is wrong with them, if
// anything.
QString add_dice_or_result(Value& command, const QLineEdit& line, const Offer& offer);
QString dice_prompt(const Offer& offer);

}  // namespace sandtable::gui
