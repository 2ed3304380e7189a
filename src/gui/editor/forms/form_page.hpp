#pragma once

#include <QScrollArea>
#include <QWidget>
#include <set>

#include "gui/editor/forms/list_selection.hpp"
#include "gui/editor/scenario/scenario_document.hpp"
#include "gui/kit/text_label.hpp"

namespace sandtable::gui {

// Some of a scenario's top-level keys as a form, laid out from the schema. Each mistake is shown where it is.
class FormPage final : public QWidget {
  Q_OBJECT

 public:
  // `above` goes over the form.
  FormPage(ScenarioDocument& document, std::vector<std::string> keys, QWidget* above = nullptr);

  // Opens whatever hides the part with this path, and gives it the focus.
  void reveal(const std::string& path);
  void focus_on(const std::string& path) { rebuild_soon(path); }
  // Enter after the last name starts another, which is not wanted unless something is typed in it.
  void drop_unused_line();

 Q_SIGNALS:
  void complaint(const QString& message);
  void news(const QString& message);

 private:
  void rebuild();
  void rebuild_soon(const std::string& focus = {});
  void show_problems();

  // Each adds to a column.
  void add_object(QWidget& column, const Address& address, const Value& schema,
                  const std::string& shown_already = {});
  void add_part(QWidget& column, const Address& address, const Value& schema, bool required);
  void add_list(QWidget& column, const Address& address, const Value& schema);
  void add_keyed(QWidget& column, const Address& address, const Value& schema);
  void add_defaults(QWidget& column);
  void add_more(QWidget& column, QWidget* row, const std::string& path);
  void add_stranger(QWidget& column, const Address& address);
  QWidget* make_field(const Address& address, const Value& schema, bool required);
  QWidget* make_card(const Address& address, const Value& schema, std::vector<QWidget*> tools);
  std::vector<QWidget*> make_item_tools(const Address& list, std::size_t index, bool fixed);

  void remove(const Address& list, const std::set<std::size_t>& indices);
  QWidget* make_note(const Address& address);
  void add_item(const Address& list, const Value& schema, bool opened);
  void end_line(const Address& list, const Value& schema);
  [[nodiscard]] bool is_open(const std::string& path, bool usually) const {
    return toggled_.contains(path) != usually || (!revealed_.empty() && revealed_.starts_with(path));
  }

  struct FreshLine {
    Address list;
    Value item;
  };

  ScenarioDocument* document_;
  std::vector<std::string> keys_;
  QScrollArea* scroll_;
  QWidget* holder_;
  QWidget* form_ = nullptr;
  // Paths of what the user has opened, or closed if it starts open.
  std::set<std::string> toggled_;
  std::string revealed_;
  std::string to_focus_;
  FreshLine fresh_line_;
  ListSelection selection_;
  bool rebuilding_ = false;
  // How many items of each long list are shown.
  std::map<std::string, std::size_t> shown_;
  std::map<std::string, TextLabel*> notes_;
};

}  // namespace sandtable::gui
