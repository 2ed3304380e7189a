#include "lab/simulation.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

#include "base/hash.hpp"
#include "json/names.hpp"
#include "lab/dry_run.hpp"

namespace sandtable::lab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds heartbeat{100};

// The games of one study, which any number of threads may take one by one.
class Lab {
 public:
  explicit Lab(const Study& study) : study_(&study), seed_(sha256_number(study.seed)) {
    if (study.knob) {
      for (const std::string& setting : study.settings)
        positions_.push_back(turned(study.position, *study.knob, setting));
    } else {
      positions_.push_back(study.position);
    }
    const Rulebook& book = *study.position.book;
    findings_.contenders = list_of(book.rules->traits().roles_win ? ids_of(study.position.cast().roles)
                                                                  : ids_of(study.position.cast().sides))
                               .ids<ViewerId>();
    findings_.losses_counted_in = book.rules->losses(book.scenario.start, book.scenario.start).counted_in;
    Tally blank;
    for (const ViewerId& contender : findings_.contenders) blank.wins[contender] = 0;
    findings_.tallies.assign(positions_.size(), blank);
  }

  void work() {
    std::vector<Tally> own(positions_.size());
    Clock::time_point handed_in = Clock::now();
    // The settings take turns, so that a sweep fills in evenly, and each gets the same dice.
    for (std::uint64_t job = next_job_++;
         job / positions_.size() < static_cast<std::uint64_t>(study_->games) && !stopped_;
         job = next_job_++) {
      play(positions_[job % positions_.size()], job / positions_.size(), own[job % positions_.size()]);
      if (Clock::now() - handed_in < heartbeat) continue;
      hand_in(own);
      handed_in = Clock::now();
    }
    hand_in(own);
  }

  void stop() { stopped_ = true; }

  [[nodiscard]] Findings findings() const {
    const std::scoped_lock lock(guard_);
    return findings_;
  }

 private:
  void play(const Position& position, std::uint64_t game, Tally& tally) const {
    const Rulebook& book = *position.book;
    FastDice dice(seed_ + game);
    DryRun run(book, position.world.value_or(book.scenario.before_setting_out()), position.step, dice);
    if (!position.world)
      run.attempt({{Value::object({{"do", set_out_verb}, {"options", position.options}})}});
    const World from = run.world();
    const int last_turn = from.turn.number + study_->turns - 1;
    Bots bots(book, *from.cast, study_->chairs);
    const bool ran_its_course =
        run.play_out(bots, dice, last_turn, [this] { return stopped_.load(std::memory_order_relaxed); });
    if (stopped_) return;

    const World& end = run.world();
    ++tally.games;
    if (!ran_its_course) ++(end.turn.number > last_turn ? tally.cut_short : tally.stuck);
    tally.undecided += end.turn.winners.empty() ? 1 : 0;
    for (const ViewerId& winner : end.turn.winners) ++tally.wins[winner];
    ++tally.turns.games[std::min(end.turn.number, last_turn)];
    for (const auto& [side, lost] : book.rules->losses(from, end).lost) ++tally.losses[side].games[lost];
    for (const Track& track : end.tracks) ++tally.tracks[track.id].games[track.value];
  }

  void hand_in(std::vector<Tally>& own) {
    const std::scoped_lock lock(guard_);
    for (std::size_t index = 0; index < own.size(); ++index)
      findings_.tallies[index].add(std::exchange(own[index], {}));
  }

  // Every thread writes to it, so it is kept apart from the flag that they all keep reading.
  std::atomic<std::uint64_t> next_job_ = 0;
  const Study* study_;
  std::uint64_t seed_;
  std::vector<Position> positions_;
  mutable std::mutex guard_;
  Findings findings_;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

std::int64_t Findings::games() const {
  std::int64_t all = 0;
  for (const Tally& tally : tallies) all += tally.games;
  return all;
}

Findings simulate(const Study& study, const Watcher& watcher) {
  Lab lab(study);
  std::vector<std::future<void>> workers;
  try {
    const int threads = study.threads > 0
                            ? study.threads
                            : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    while (std::ssize(workers) < threads) workers.push_back(std::async(std::launch::async, &Lab::work, &lab));
    for (std::future<void>& worker : workers) {
      while (worker.wait_for(heartbeat) == std::future_status::timeout) {
        if (watcher && !watcher(lab.findings())) lab.stop();
      }
      worker.get();
    }
  } catch (...) {
    // Or the others would be waited for until they had played every game.
    lab.stop();
    throw;
  }
  return lab.findings();
}

}  // namespace sandtable::lab
