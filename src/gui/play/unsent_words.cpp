#include "gui/play/unsent_words.hpp"

#include "base/diagnostics.hpp"
#include "gui/document/game_document.hpp"
#include "gui/play/go/go_page.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/pages/ruling_page.hpp"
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

UnsentWords::UnsentWords(GameDocument& document, PageStack& pages) : document_(&document), pages_(&pages) {
  unless_damaged([this] {
    const Value& words = document_->unsent();
    pages_->ruling().restore(words["ruling"]);
    pages_->go().restore(words["go"]);
    if (page_openers().contains(words["page"]["name"].text())) unsent_page_ = words["page"];
  });
  // Looking is simpler than having every field report. They are written once they stop changing.
  connect(&look_, &QTimer::timeout, this, [this, seen = Value(), looks = 0]() mutable {
    constexpr int longest_wait = 20;
    const Value words = unsent();
    if (std::exchange(seen, words) == words || ++looks % longest_wait == 0) document_->keep_unsent(words);
  });
  look_.start(400);
  // Words that have just been sent must not come back.
  connect(document_, &GameDocument::changed, this, [this](bool just_played) {
    if (just_played && !document_->unsent().is_null()) document_->keep_unsent(unsent());
  });
  connect(pages_, &PageStack::opened, this, [this] { restore_words_to(pages_->current()); });
}

void UnsentWords::put_away() {
  look_.stop();
  disconnect(document_, nullptr, this, nullptr);
  document_->keep_unsent(unsent());
}

std::map<std::string, std::function<void()>> UnsentWords::page_openers() {
  return {{"contest", [this] { Q_EMIT contest_wanted(unsent_page_["closing"].flag()); }},
          {"add", [this] { Q_EMIT add_wanted(); }},
          {"step", [this] { Q_EMIT step_wanted(unsent_page_["step"].step()); }},
          {"notes", [this] { Q_EMIT notes_wanted(); }},
          {"reply", [this] { Q_EMIT replies_wanted(); }},
          {"objectives", [this] { Q_EMIT objectives_wanted(); }},
          {"ruling", [this] { Q_EMIT ruling_wanted(); }}};
}

Value UnsentWords::unsent() {
  const auto* page = &pages_->current();
  const std::string name = page->objectName().toStdString();
  Value open = page_openers().contains(name) ? page->unsent() : Value();
  if (!open.is_null()) {
    // The ruling's page knows what is secret in it. On any other, whatever the room could not see may be.
    const bool unseen = document_->privacy().allows_secrets() || document_->view().viewer != Viewer::room();
    open.set("name", name).set_some("secret", unseen && page != &pages_->ruling());
    if (page == &pages_->ruling()) open.erase("fields");
  }
  const Value words = Value::object()
                          .set_some("go", pages_->go().unsent())
                          .set_some("ruling", pages_->ruling().unsent())
                          .set_some("page", open.is_null() ? unsent_page_ : open);
  return words.fields().empty() ? Value() : words;
}

void UnsentWords::carry_on() {
  pages_->show_go();
  if (unsent_page_.is_null()) return;
  const auto reopen = [this] {
    if (!unsent_page_.is_null()) unless_damaged(page_openers().at(unsent_page_["name"].text()));
  };
  unsent_page_.has("secret") ? document_->privacy().with_secrets(reopen) : reopen();
}

void UnsentWords::restore_words_to(Page& page) {
  if (qs(unsent_page_["name"].text()) != page.objectName()) return;
  if (unsent_page_.has("secret") && !document_->privacy().allows_secrets()) return;
  const auto* past = qobject_cast<StepPage*>(&page);
  if (past != nullptr && Value(past->step()) != unsent_page_["step"]) return;
  unless_damaged([this, &page] { page.restore(std::exchange(unsent_page_, {})); });
  page.refresh();
}

}  // namespace sandtable::gui
