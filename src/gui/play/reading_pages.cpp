#include "gui/play/reading_pages.hpp"

#include "gui/debrief/pack_panel.hpp"
#include "gui/document/clocks.hpp"
#include "gui/document/game_document.hpp"
#include "gui/kit/copying.hpp"
#include "gui/play/page_stack.hpp"
#include "gui/play/pages/reading_page.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

ReadingPages::ReadingPages(GameDocument& document, PageStack& pages, Clocks& clocks)
    : document_(&document), pages_(&pages), clocks_(&clocks) {
  connect(pages_, &PageStack::leaving, this, [this] {
    if (pages_->shows("recap")) clocks_->set_paused(false);
  });
}

void ReadingPages::open_recap(const std::vector<std::string>& notes) {
  pages_->show_page(new ReadingPage(*document_, "recap", tr("Welcome back"), [this, notes] {
    ReadingPage::Content content{recap_text(document_->view()),
                                 {{tr("Carry on"), [this] { Q_EMIT carried_on(); }}}};
    if (clocks_->period_used() > 0) {
      content.answers.push_back({tr("Carry on in a new period"), [this] {
                                   clocks_->new_period();
                                   Q_EMIT carried_on();
                                 }});
    }
    for (const std::string& note : notes)
      content.text.insert(content.text.begin(), {qs(note) + "\n\n", Tone::bad});
    return content;
  }));
  clocks_->set_paused(true);
}

void ReadingPages::open_class_pack() {
  auto* page = new ReadingPage(
      *document_, "class-pack", tr("The class pack"),
      [] {
        return ReadingPage::Content{
            {{tr("A guide for you, two pages for each team, and reflection sheets. It shows this game as it "
                 "now stands, so it can be printed for the next period.")}}};
      },
      PackPanel::for_class(*document_));
  pages_->show_page(page);
}

void ReadingPages::open_seed() {
  pages_->show_page(new ReadingPage(*document_, "seed", tr("Fair dice"), [this] {
    const Runs text = seed_text(document_->view());
    ReadingPage::Content content{text,
                                 {{tr("Copy"), [this, text] { copy_text(plain_text(text), *pages_); }}}};
    if (document_->view().next_seed_hash.empty()) {
      content.answers.push_back(
          {tr("Reveal the seed"), [this] { document_->submit({Value::object({{"do", "reveal-seed"}})}); }});
    }
    return content;
  }));
}

}  // namespace sandtable::gui
