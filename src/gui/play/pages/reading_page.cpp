#include "gui/play/pages/reading_page.hpp"

#include <span>
#include "debrief/debrief.hpp"
#include "gui/kit/layouts.hpp"
#include "gui/play/pages/story_rows.hpp"
#include "paint/kit/strings.hpp"

namespace sandtable::gui {

ReadingPage::ReadingPage(GameDocument& document, const char* name, const QString& title,
                         std::function<Content()> write, QWidget* below)
    : Page(document, name),
      write_(std::move(write)),
      buttons_(new ChipRow("page-answers", Look::plain)),
      text_(new TextLabel) {
  frame(title, column_of({buttons_, text_, below}, 12));
}

void ReadingPage::refresh() {
  Content content = write_();
  text_->set_runs(std::move(content.text));
  buttons_->set_answers(content.answers);
  buttons_->setVisible(!content.answers.empty());
  if (!content.answers.empty()) set_look(buttons_->chip(0), Look::primary);
}

Runs recap_text(const View& view) {
  constexpr std::size_t latest = 6;
  Runs runs{
      {ReadingPage::tr("Turn %1. ").arg(view.turn.number) + qs(view.situation.prompt), Tone::ink, true}};
  if (const auto waiting =
          std::ranges::count_if(view.notes, [](const NoteView& note) { return note.id && !note.delivered; });
      waiting > 0) {
    runs.push_back(
        {"\n" + ReadingPage::tr("Private notes still to deliver: %1.").arg(waiting), Tone::secret});
  }
  if (!view.story.empty())
    runs.push_back({"\n\n" + ReadingPage::tr("Where you left off").toUpper(), Tone::muted, true});
  // A remark is told before its argument is rolled, and would seem to answer the one before.
  std::vector<StoryEntry> story = view.story;
  std::erase_if(story, debrief::is_remark);
  for (const StoryEntry& entry : std::span(story).last(std::min(story.size(), latest))) {
    runs.push_back({runs.back().bold && runs.back().tone == Tone::muted ? "\n" : "\n\n"});
    if (entry.secret) runs.push_back({ReadingPage::tr("Secret: "), Tone::secret, true});
    std::ranges::move(entry_runs(entry, view), std::back_inserter(runs));
  }
  return runs;
}

Runs seed_text(const View& view) {
  const std::string& in_use = view.next_seed_hash.empty() ? view.seed_hash : view.next_seed_hash;
  Runs runs{
      {ReadingPage::tr(
           "Every die comes from a secret seed that was fixed before the game. Give players its fingerprint "
           "before play, and reveal the seed afterwards. Then they can check that no roll was changed.") +
       "\n\n"}};
  const auto add = [&runs](const QString& heading, const std::string& text) {
    runs.insert(runs.end(), {{heading + "\n", Tone::ink, true}, {qs(text) + "\n\n"}});
  };
  for (const RevealedSeed& revealed : view.revealed_seeds) {
    add(ReadingPage::tr("Fingerprint (SHA-256)"), revealed.hash);
    add(ReadingPage::tr("Revealed seed"), revealed.seed);
  }
  add(view.revealed_seeds.empty() ? ReadingPage::tr("Fingerprint (SHA-256)")
                                  : ReadingPage::tr("Fingerprint of the seed for any later play"),
      in_use);
  runs.push_back(
      {ReadingPage::tr("Revealing cannot be undone. Any later play uses a new seed."), Tone::muted});
  return runs;
}

}  // namespace sandtable::gui
