// The play screen keeps half-typed words in the game's file, and puts them back when the game is resumed.
#include <QStackedWidget>

#include "base/diagnostics.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/pages/ruling_page.hpp"
#include "gui/play/pages/step_page.hpp"
#include "gui/play/play_screen.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {
namespace {

// Words that were damaged in the file are no reason to refuse the game.
void unless_damaged(const std::function<void()>& restore) {
  try {
    restore();
  } catch (const WrongType&) {
    log_info("passed over half-typed words that could not be read");
  }
}

}  // namespace

void PlayScreen::wire_up_unsent() {
  unless_damaged([this] {
    const Value& words = document_.game().unsent();
    ruling_->restore(words["ruling"]);
    go_->restore(words["go"]);
    if (page_openers().contains(words["page"]["name"].text())) unsent_page_ = words["page"];
  });
  // Looking is simpler than having every field report. They are written once they stop changing.
  auto* look = new QTimer(this);
  look->setObjectName("unsent");
  connect(look, &QTimer::timeout, this, [this, seen = Value(), looks = 0]() mutable {
    constexpr int longest_wait = 20;
    const Value words = unsent();
    if (std::exchange(seen, words) == words || ++looks % longest_wait == 0) document_.keep_unsent(words);
  });
  look->start(400);
  // Words that have just been sent must not come back.
  connect(&document_, &GameDocument::changed, this, [this](bool just_played) {
    if (just_played && !document_.game().unsent().is_null()) document_.keep_unsent(unsent());
  });
}

// The pages that are made when they are wanted, and hold words.
std::map<std::string, std::function<void()>> PlayScreen::page_openers() {
  return {{"contest", [this] { open_contest(unsent_page_["closing"].flag()); }},
          {"add", [this] { open_add(AddPage::Thing::track); }},
          {"step", [this] { open_step(unsent_page_["step"].step()); }},
          {"notes", [this] { open_notes(); }},
          {"reply", [this] { open_replies(); }},
          {"objectives", [this] { open_objectives(); }},
          {"ruling", [this] { open_ruling(); }}};
}

Value PlayScreen::unsent() {
  const auto* page = qobject_cast<Page*>(pages_->currentWidget());
  const std::string name = page->objectName().toStdString();
  Value open = page_openers().contains(name) ? page->unsent() : Value();
  if (!open.is_null()) {
    // The ruling's page knows what is secret in it. On any other, whatever the room could not see may be.
    const bool unseen = room_.privacy->allows_secrets() || document_.view().viewer != Viewer::room();
    open.set("name", name).set_some("secret", unseen && page != ruling_);
    if (page == ruling_) open.erase("fields");
  }
  const Value words = Value::object()
                          .set_some("go", go_->unsent())
                          .set_some("ruling", ruling_->unsent())
                          .set_some("page", open.is_null() ? unsent_page_ : open);
  return words.fields().empty() ? Value() : words;
}

void PlayScreen::carry_on() {
  show_go();
  if (unsent_page_.is_null()) return;
  const auto reopen = [this] {
    if (!unsent_page_.is_null()) unless_damaged(page_openers().at(unsent_page_["name"].text()));
  };
  unsent_page_.has("secret") ? room_.privacy->with_secrets(reopen) : reopen();
}

void PlayScreen::restore_words_to(Page& page) {
  if (qs(unsent_page_["name"].text()) != page.objectName()) return;
  if (unsent_page_.has("secret") && !room_.privacy->allows_secrets()) return;
  const auto* past = qobject_cast<StepPage*>(&page);
  if (past != nullptr && Value(past->step()) != unsent_page_["step"]) return;
  unless_damaged([this, &page] { page.restore(std::exchange(unsent_page_, {})); });
  page.refresh();
}

}  // namespace sandtable::gui
