#include "gui/editor/forms/results_grid.hpp"

#include <QCoreApplication>
#include <QGridLayout>
#include <QPushButton>

#include "gui/editor/forms/inputs.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/kit/look.hpp"
#include "gui/kit/text_label.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// The reader's own limit. A file may hold any number, and the check names that.
constexpr std::size_t most_rows = 20;
constexpr std::size_t heading_rows = 2;

Value without(const Value& list, std::size_t index) {
  Value::List items = items_in(list);
  if (index < items.size()) items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
  return items;
}

// A copy of its neighbour is nearer to what is wanted than a blank is.
Value with_last_twice(const Value& list, const Value& if_empty) {
  Value::List items = items_in(list);
  items.push_back(items.empty() ? if_empty : items.back());
  return items;
}

class GridMaker {
  Q_DECLARE_TR_FUNCTIONS(Editor)

 public:
  GridMaker(ScenarioDocument& document, Address columns, Address rows)
      : document_(&document), columns_(std::move(columns)), rows_(std::move(rows)) {}

  [[nodiscard]] QWidget* make() const {
    const Value::List& rows = items_in(document_->at(rows_));
    std::size_t width = items_in(document_->at(columns_)).size();
    for (const Value& row : rows) width = std::max(width, items_in(row).size());
    width = std::min(width, most_rows);
    const std::size_t height = std::min(rows.size(), most_rows);

    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    const auto put = [grid](QWidget* widget, std::size_t row, std::size_t column) {
      grid->addWidget(widget, static_cast<int>(row), static_cast<int>(column));
    };
    put(label(tr("Odds")), 0, 0);
    put(label(tr("Least ratio")), 1, 0);
    for (std::size_t column = 0; column < width; ++column) {
      put(cell(columns_ / column / "name", tr("Odds of column %1").arg(column + 1), "string"), 0, column + 1);
      put(cell(columns_ / column / "ratio", tr("Least ratio of column %1").arg(column + 1), "integer"), 1,
          column + 1);
    }
    for (std::size_t row = 0; row < height; ++row) {
      put(label(tr("Roll %1").arg(row + 1)), heading_rows + row, 0);
      for (std::size_t column = 0; column < width; ++column) {
        put(cell(rows_ / row / column, tr("Roll %1, column %2").arg(row + 1).arg(column + 1), "string"),
            heading_rows + row, column + 1);
      }
      put(row_remover(row), heading_rows + row, width + 1);
    }
    for (std::size_t column = 0; column < width; ++column)
      put(column_remover(column), heading_rows + height, column + 1);
    return column_of({row_of({table, nullptr}), flow_of({row_adder(), column_adder()})});
  }

 private:
  static QWidget* label(const QString& text) {
    return new TextLabel({{text, Tone::muted}}, {.one_line = true});
  }

  [[nodiscard]] QWidget* cell(const Address& address, const QString& title, const char* type) const {
    QWidget* input = make_input(*document_, address,
                                Value::object({{"title", title.toStdString()}, {"type", type}}), true, {});
    // Narrow enough for a table of many columns to fit, and no wider than a result needs.
    input->setMinimumWidth(em(1.5));
    input->setMaximumWidth(em(7));
    return input;
  }

  QWidget* editing(QPushButton* button, std::function<void(Value&)> change) const {
    QObject::connect(button, &QPushButton::clicked, document_,
                     [document = document_, change = std::move(change)] { document->edit(change); });
    return button;
  }

  [[nodiscard]] QWidget* row_remover(std::size_t row) const {
    return editing(
        make_tool("×", tr("Take out roll %1").arg(row + 1), path_of(rows_ / row) + "/remove"),
        [rows = rows_, row](Value& source) { set_part(source, rows, without(part_at(source, rows), row)); });
  }

  [[nodiscard]] QWidget* column_remover(std::size_t column) const {
    return editing(
        make_tool("×", tr("Take out column %1").arg(column + 1), path_of(columns_ / column) + "/remove"),
        [columns = columns_, rows = rows_, column](Value& source) {
          set_part(source, columns, without(part_at(source, columns), column));
          set_part(source, rows, list_of(items_in(part_at(source, rows)), [column](const Value& row) {
                     return without(row, column);
                   }));
        });
  }

  [[nodiscard]] QWidget* row_adder() const {
    return editing(make_button(tr("+ row"), (path_of(rows_) + "/add").c_str(), Look::chip),
                   [columns = columns_, rows = rows_](Value& source) {
                     const Value::List blank(items_in(part_at(source, columns)).size(), Value(""));
                     set_part(source, rows, with_last_twice(part_at(source, rows), blank));
                   });
  }

  [[nodiscard]] QWidget* column_adder() const {
    return editing(make_button(tr("+ column"), (path_of(columns_) + "/add").c_str(), Look::chip),
                   [columns = columns_, rows = rows_](Value& source) {
                     const Value::List& old = items_in(part_at(source, columns));
                     const int ratio = old.empty() ? 0 : qs(text_in(old.back()["ratio"])).toShort() + 1;
                     set_part(source, columns / old.size(),
                              Value::object({{"name", std::to_string(ratio) + "-1"}, {"ratio", ratio}}));
                     set_part(source, rows, list_of(items_in(part_at(source, rows)), [](const Value& row) {
                                return with_last_twice(row, "");
                              }));
                   });
  }

  ScenarioDocument* document_;
  Address columns_;
  Address rows_;
};

}  // namespace

QWidget* make_results_grid(ScenarioDocument& document, const Address& columns, const Address& rows) {
  return GridMaker(document, columns, rows).make();
}

}  // namespace sandtable::gui
