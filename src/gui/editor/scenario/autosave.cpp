#include "gui/editor/scenario/autosave.hpp"

#include <QCoreApplication>
#include <QDir>

#include "gui/document/saved_games.hpp"
#include "gui/editor/scenario/schema.hpp"
#include "json/json.hpp"
#include "paint/kit/strings.hpp"
#include "reports/files.hpp"

namespace sandtable::gui {

QString scenarios_folder() {
  return games_folder() + "/Scenarios";
}

Draftwork open_for_editing(const std::string& name) {
  const ScenarioFile written = read_scenario_file(name);
  Problems problems;
  const std::shared_ptr<const Rulebook> book = draft_rulebook(written.source, problems, written.folder);
  if (!book->source.is_object() || std::ranges::count(problems, Fault::limit, &Problem::fault) > 0 ||
      std::ranges::count(problems, "format", &Problem::path) > 0)
    load_scenario(name);

  Draftwork work{tidied(book->source)};
  if (written.folder.empty()) {
    work.source.erase("id").set("title",
                                Autosave::tr("%1, my version").arg(qs(book->scenario.title)).toStdString());
  } else if (QDir(to_text(written.folder)) == QDir(scenarios_folder()) &&
             read_file(path_from(written.origin)) == to_readable_json(written.source)) {
    work.path = path_from(written.origin);
  }
  return work;
}

void write_scenario(const Value& source, const Path& path) {
  const std::string text = to_readable_json(source);
  if (text.size() > limits::illustrated_bytes)
    throw Error(
        Autosave::tr("With its pictures, the scenario is larger than the limit of 256 MiB.").toStdString());
  reports::write_whole({{path, QByteArray::fromRawData(text.data(), std::ssize(text))}});
}

Autosave::Autosave(const ScenarioDocument& document, Path path)
    : document_(&document), path_(std::move(path)) {
  if (path_.empty()) named_for_.emplace();
  pause_.setSingleShot(true);
  connect(&pause_, &QTimer::timeout, this, &Autosave::save);
  connect(document_, &ScenarioDocument::changed, this, [this] {
    // Not put off by further changes, so that steady typing is saved too.
    if (!pause_.isActive()) pause_.start(1000);
    is_waiting_ = true;
    Q_EMIT changed();
  });
}

void Autosave::save() {
  if (is_writing_) return pause_.start(200);
  pause_.stop();
  is_writing_ = true;
  const std::string title = reports::safe_file_name(start_of(qs(text_in(document_->source()["title"])), 60));
  const bool renamed = named_for_ && (*named_for_ != title || path_.empty());
  const Path path = renamed ? unused_path(to_path(scenarios_folder()), title, ".json") : path_;
  writer_.take([this, source = document_->source(), path, old = path_, title] {
    QString trouble;
    try {
      QDir().mkpath(to_text(path.parent_path()));
      write_scenario(source, path);
      if (old != path && !old.empty()) QFile::remove(to_text(old));
    } catch (const std::exception& error) {
      trouble = qs(error.what());
    }
    const auto back_home = [this, trouble, path, title] {
      is_writing_ = false;
      trouble_ = trouble;
      is_waiting_ = pause_.isActive() || !trouble.isEmpty();
      if (trouble.isEmpty()) path_ = path;
      if (trouble.isEmpty() && named_for_) named_for_ = title;
      Q_EMIT changed();
    };
    writer_.send_home(back_home);
  });
}

bool Autosave::flush() {
  writer_.catch_up();
  if (is_waiting_) save();
  writer_.catch_up();
  return !is_waiting_;
}

}  // namespace sandtable::gui
