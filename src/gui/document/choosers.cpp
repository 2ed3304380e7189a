#include "gui/document/choosers.hpp"

#include <QKeyEvent>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QVBoxLayout>

#include <QAbstractItemView>
#include "base/limits.hpp"
#include "gui/kit/look.hpp"
#include "json/names.hpp"
#include "paint/kit/strings.hpp"
#include "shorthand/shorthand.hpp"

namespace sandtable::gui {
namespace {

class TextInput final : public QLineEdit {
 public:
  // As wide as its prompt, at any text size.
  [[nodiscard]] QSize sizeHint() const override {
    return {std::max(em(5), fontMetrics().horizontalAdvance(placeholderText()) + em(1.5)),
            QLineEdit::sizeHint().height()};
  }

 protected:
  // With no typing to take back, Ctrl+Z is the game's.
  bool event(QEvent* event) override {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return (key == nullptr || !key->matches(QKeySequence::Undo) || isUndoAvailable()) &&
           QLineEdit::event(event);
  }
};

template <class Rows>
void add_all(std::vector<Named>& names, const Rows& rows) {
  for (const auto& row : rows) names.push_back({qs(row.id), qs(row.name)});
}

void add_new(std::vector<Named>& names, Named named) {
  if (std::ranges::count(names, named.id, &Named::id) == 0) names.push_back(std::move(named));
}

}  // namespace

std::vector<Named> names_of(FieldType type, const View& view) {
  std::vector<Named> names;
  for (const RoleView& role : view.roles) {
    if (type == FieldType::role && !role.retired) names.push_back({qs(role.id), qs(role.name)});
  }
  if (type == FieldType::unit) add_all(names, view.units);
  if (type == FieldType::place && view.board) add_all(names, view.board->places);
  if (type == FieldType::place && view.board && view.board->free) {
    for (const Landmark& point : view.board->named_points(view.landmarks))
      names.push_back({qs(place_of({point.at})), qs(point.name)});
    for (const PlaceId& region : regions_of(*view.board)) {
      if (const QString name = qs(view.place_name(region)); find_by(names, name, &Named::name) == nullptr)
        names.push_back({qs(region), name});
    }
  }
  if (type == FieldType::side || type == FieldType::sides || type == FieldType::audience)
    add_all(names, view.sides);
  if (type == FieldType::audience) {
    for (const RoleView& role : view.roles) add_new(names, {qs(role.id), qs(role.name)});
    names.push_back({"public", AudiencePicker::tr("Everyone")});
  }
  if (type == FieldType::track) {
    for (const TrackView& track : view.tracks) names.push_back({qs(track.id), qs(view.track_name(track.id))});
  }
  if (type == FieldType::stat) add_all(names, view.stat_kinds);
  return names;
}

QString name_for(FieldType type, const std::string& id, const View& view) {
  if (type == FieldType::place) return qs(view.place_name(PlaceId(id)));
  if (type == FieldType::role) return qs(name_of(view.roles, RoleId(id)));
  const std::vector<Named> names = names_of(type, view);
  const auto found = std::ranges::find(names, qs(id), &Named::id);
  return found != names.end() ? found->name : qs(id);
}

bool is_played_with_counters(const View& view) {
  return view.on_a_table() || std::ranges::any_of(view.offers, [](const Offer& offer) {
           return static_cast<bool>(offer.counter);
         });
}

std::vector<Named> method_names() {
  return {{"ladder", AudiencePicker::tr("The ladder")},
          {"pros-cons", AudiencePicker::tr("Pros and cons")},
          {"vote", AudiencePicker::tr("A vote")},
          {"umpired", AudiencePicker::tr("Umpired, with no dice")},
          {"majority", AudiencePicker::tr("A majority, with no dice")}};
}

Chooser::Chooser(const char* name, const QString& accessible_name) {
  setObjectName(name);
  setAccessibleName(accessible_name);
  setSizeAdjustPolicy(AdjustToContents);
  setMaxVisibleItems(20);
  setFocusPolicy(Qt::TabFocus);
}

// The list is as wide as its names, however narrow the box is.
void Chooser::showPopup() {
  view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + em(2), window()->width()));
  QComboBox::showPopup();
}

void Chooser::offer(const std::vector<Named>& choices, qsizetype longest) {
  if (choices == choices_) return;
  choices_ = choices;
  const std::string was = id();
  clear();
  for (const Named& choice : choices) addItem(cut_short(choice.name, longest), choice.id);
  choose(was);
}

void Chooser::choose(const std::string& id) {
  setCurrentIndex(std::max(0, findData(qs(id))));
}

AudiencePicker::AudiencePicker(const GameDocument& document, QString nobody, FieldType type)
    : document_(&document), nobody_(std::move(nobody)), type_(type) {
  setObjectName("audience");
  setAccessibleName(tr("Who may know"));
  setFocusPolicy(Qt::TabFocus);
  setMenu(new QMenu(this));
  connect(menu(), &QMenu::aboutToShow, this, &AudiencePicker::fill_menu);
  set_audience({});
}

void AudiencePicker::set_audience(const Value& viewers) {
  viewers_ = viewers.texts();
  QStringList names;
  for (const std::string& id : viewers_) names << name_for(FieldType::audience, id, document_->view());
  setText(for_button(names.isEmpty() ? nobody_ : cut_short(names.join(", "), 30)));
}

void AudiencePicker::fill_menu() {
  menu()->clear();
  for (const Named& viewer : names_of(type_, document_->view())) {
    QAction* action = menu()->addAction(for_button(viewer.name));
    const std::string id = viewer.id.toStdString();
    action->setCheckable(true);
    action->setChecked(contains(viewers_, id));
    connect(action, &QAction::triggered, this, [this, id](bool on) {
      // "Everyone" and a list of names exclude each other.
      std::erase_if(viewers_, [&id](const std::string& other) {
        return other == id || other == "public" || id == "public";
      });
      if (on) viewers_.push_back(id);
      set_audience(audience());
      Q_EMIT picked();
    });
  }
}

QLineEdit* make_line(const char* name, const QString& placeholder) {
  auto* line = new TextInput;
  line->setObjectName(name);
  line->setPlaceholderText(placeholder);
  line->setAccessibleName(placeholder);
  // Room to go past the limit, so that a long paste is refused by name and not cut without a word.
  line->setMaxLength(static_cast<int>(limits::command_bytes));
  return line;
}

void wipe(QLineEdit& line) {
  line.setText({});
}

QLineEdit* make_tags_line() {
  return make_line("tags", AudiencePicker::tr("Tags, such as: supply, bluff"));
}

Value tags_in(const QLineEdit& line) {
  Value tags = Value::List();
  for (const QString& tag : line.text().split(QRegularExpression("[,#]"))) {
    if (!tag.trimmed().isEmpty()) tags.push(tag.trimmed().toStdString());
  }
  return tags;
}

QLineEdit* make_dice_line(const QString& placeholder) {
  QLineEdit* line = make_line("dice", placeholder);
  line->setValidator(
      new QRegularExpressionValidator(QRegularExpression(R"([ ,]*(\d{1,3}([ ,]+|$))*|=.*)"), line));
  line->setToolTip(AudiencePicker::tr("If they roll real dice, type what the dice show and press Enter"));
  return line;
}

QString add_dice_or_result(Value& command, const QLineEdit& line, const Offer& offer) {
  if (line.text().startsWith('='))
    return qs(shorthand::read_totals(line.text().mid(1).toStdString(), offer, command));
  add_dice(command, line);
  return {};
}

QString dice_prompt(const Offer& offer) {
  if (offer.totals.empty()) return AudiencePicker::tr("Real dice");
  // Their whole names would not fit.
  if (offer.totals.size() == 2 && offer.totals.back().type == FieldType::number)
    return AudiencePicker::tr("Real dice, or = each side's losses");
  return AudiencePicker::tr("Real dice, or = %1")
      .arg(offer.totals.front().choices.empty() ? qs(shorthand::totals_in_words(offer))
                                                : AudiencePicker::tr("a result"));
}

void add_dice(Value& command, const QLineEdit& line) {
  Value dice;
  for (const QString& face : line.text().split(QRegularExpression("[ ,]+"), Qt::SkipEmptyParts))
    dice.push(face.toInt());
  command.set_some("dice", dice);
}

}  // namespace sandtable::gui
