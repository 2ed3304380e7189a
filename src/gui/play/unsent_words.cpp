#include "gui/play/unsent_words.hpp"

#include "base/diagnostics.hpp"
#include "gui/play/facilitation.hpp"
#include "gui/play/pages/step_page.hpp"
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

UnsentWords::UnsentWords(const Console& console, PrivateMessages& messages)
    : console_(console), messages_(&messages) {
  unless_damaged([this] {
    const Value& words = console_.document.unsent();
    console_.pages.ruling().restore(words["ruling"]);
    console_.pages.go().restore(words["go"]);
    if (page_openers().contains(words["page"]["name"].text())) unsent_page_ = words["page"];
  });
  // Looking is simpler than having every field report. They are written once they stop changing.
  connect(&look_, &QTimer::timeout, this, [this, seen = Value(), looks = 0]() mutable {
    constexpr int longest_wait = 20;
    const Value words = unsent();
    if (std::exchange(seen, words) == words || ++looks % longest_wait == 0)
      console_.document.keep_unsent(words);
  });
  look_.start(400);
  // Words that have just been sent must not come back.
  connect(&console_.document, &GameDocument::changed, this, [this](bool just_played) {
    if (just_played && !console_.document.unsent().is_null()) console_.document.keep_unsent(unsent());
  });
  connect(&console_.pages, &PageStack::opened, this, [this] { restore_words_to(console_.pages.current()); });
}

void UnsentWords::put_away() {
  look_.stop();
  disconnect(&console_.document, nullptr, this, nullptr);
  console_.document.keep_unsent(unsent());
}

std::map<std::string, std::function<void()>> UnsentWords::page_openers() {
  return {{"contest", [this] { open_contest(console_, unsent_page_["closing"].flag()); }},
          {"add", [this] { open_add(console_); }},
          {"step", [this] { open_step(console_, unsent_page_["step"].step()); }},
          {"notes", [this] { messages_->open_notes(); }},
          {"reply", [this] { messages_->open_replies(); }},
          {"objectives", [this] { open_objectives(console_); }},
          {"ruling", [this] { open_ruling(console_); }}};
}

Value UnsentWords::unsent() {
  const auto* page = &console_.pages.current();
  const std::string name = page->objectName().toStdString();
  Value open = page_openers().contains(name) ? page->unsent() : Value();
  if (!open.is_null()) {
    // The ruling's page knows what is secret in it. On any other, whatever the room could not see may be.
    const bool unseen =
        console_.document.privacy().allows_secrets() || console_.document.view().viewer != Viewer::room();
    open.set("name", name).set_some("secret", unseen && page != &console_.pages.ruling());
    if (page == &console_.pages.ruling()) open.erase("fields");
  }
  const Value words = Value::object()
                          .set_some("go", console_.pages.go().unsent())
                          .set_some("ruling", console_.pages.ruling().unsent())
                          .set_some("page", open.is_null() ? unsent_page_ : open);
  return words.fields().empty() ? Value() : words;
}

void UnsentWords::carry_on() {
  console_.pages.show_go();
  if (unsent_page_.is_null()) return;
  const auto reopen = [this] {
    if (!unsent_page_.is_null()) unless_damaged(page_openers().at(unsent_page_["name"].text()));
  };
  unsent_page_.has("secret") ? console_.document.privacy().with_secrets(reopen) : reopen();
}

void UnsentWords::restore_words_to(Page& page) {
  if (qs(unsent_page_["name"].text()) != page.objectName()) return;
  if (unsent_page_.has("secret") && !console_.document.privacy().allows_secrets()) return;
  const auto* past = qobject_cast<StepPage*>(&page);
  if (past != nullptr && Value(past->step()) != unsent_page_["step"]) return;
  unless_damaged([this, &page] { page.restore(std::exchange(unsent_page_, {})); });
  page.refresh();
}

}  // namespace sandtable::gui
