#include "room/live/past.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "gasthaus/v1/replay.pb.h"
#include "room/limits.hpp"
#include "room/live/wire.hpp"

namespace gasthaus::room {
namespace {

// `read` runs on the disk's thread, and `show` on the pool.
template <class Read, class Show>
void fetch_json(GroupCommit& commit, Worker& pool, Read read, Show show, JsonCallback done) {
  struct Job {
    std::optional<std::invoke_result_t<Read, store::Store&>> stored;
    Outcome<std::string> json =
        refuse("storage_unavailable", "The server cannot read this room just now.");
    JsonCallback done;
  };
  auto job = std::make_shared<Job>(Job{.done = std::move(done)});
  commit.read([job, read](store::Store& store) { job->stored = read(store); });
  commit.then([job, show, &pool](bool) {
    if (!job->stored) return job->done(std::move(job->json));
    pool.run([job, show] { job->json = as_json(show(*job->stored)); },
             [job] { job->done(std::move(job->json)); });
  });
}

void parse_stored(const std::string& bytes, google::protobuf::Message& message) {
  if (!message.ParseFromString(bytes)) throw std::runtime_error("A room's past is damaged.");
}

v1::Replay replay_of(const store::Stretch& stretch, const std::string& name, std::uint64_t head) {
  v1::Replay replay;
  parse_stored(stretch.snapshot, *replay.mutable_snapshot());
  replay.mutable_snapshot()->set_name(name);
  replay.set_first_seq(stretch.first_seq);
  replay.set_last_seq(std::min(stretch.last_seq, head));
  stored::v1::History history;
  parse_stored(stretch.history, history);
  for (stored::v1::Turn& turn : *history.mutable_turns()) {
    for (stored::v1::Fact& fact : *turn.mutable_facts()) {
      const v1::Event& event = fact.event();
      if (event.seq() > replay.first_seq() && event.seq() <= replay.last_seq() &&
          may_see(Viewer{}, event) && !event.has_watcher_chatted()) {
        *replay.add_events() = std::move(*fact.mutable_event());
      }
    }
  }
  return replay;
}

}  // namespace

void fetch_timeline(const std::string& room, const Roster& roster, GroupCommit& commit,
                    Worker& pool, JsonCallback done) {
  const std::uint64_t head = roster.room().seq();
  fetch_json(
      commit, pool,
      [room, head](store::Store& store) { return store.highlights(room, head, max_highlights); },
      [head, opened_ms = roster.room().opened_ms()](const std::vector<std::string>& highlights) {
        v1::Timeline timeline;
        timeline.set_opened_ms(opened_ms);
        timeline.set_seq(head);
        for (const std::string& event : highlights) parse_stored(event, *timeline.add_highlights());
        return timeline;
      },
      std::move(done));
}

void fetch_replay(const std::string& room, const Roster& roster, std::uint64_t seq,
                  GroupCommit& commit, Worker& pool, JsonCallback done) {
  const std::uint64_t head = roster.room().seq();
  fetch_json(
      commit, pool,
      [room, seq = std::min(seq, head)](store::Store& store) { return store.stretch(room, seq); },
      [head, name = roster.room().name()](const store::Stretch& stretch) {
        return replay_of(stretch, name, head);
      },
      std::move(done));
}

}  // namespace gasthaus::room
