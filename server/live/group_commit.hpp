#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "live/budget/meter.hpp"
#include "live/runtime.hpp"
#include "store/store.hpp"

namespace gasthaus::live {

// Gathers the writes of all rooms into one transaction while the one before is on its way to the
// disk. Whatever must not happen before a write is safe waits here.
class GroupCommit {
 public:
  using Read = std::move_only_function<void(store::Store&)>;
  using Sequel = std::move_only_function<void(bool committed)>;

  GroupCommit(store::Store& store, const Runtime& runtime, Meter& meter);

  // The batch that is being gathered, and a number that changes when the next one is begun.
  store::Batch& batch();
  std::uint64_t batch_number() const { return batch_number_; }

  // Runs off the loop once the batch has committed, and before any later one. If it throws, that is
  // logged and the batch stands. Its time counts as a worker's, for whoever has the open bill.
  void read(Read read);

  // Runs on the loop after the batch's reads, in the order given. If the batch or an earlier one
  // failed, `committed` is false: nothing of it is stored, and its reads have not run.
  void then(Sequel sequel);

  // Refuses from a failed commit until the store finds that play can go on.
  Outcome<> writable() const;

 private:
  struct Group {
    store::Batch batch;
    std::vector<Read> reads;
    std::vector<Sequel> sequels;
    bool committed = true;
  };

  Group& gathering();
  void start_next();
  std::chrono::milliseconds time_to_linger() const;
  void start();
  void run_on_disk(Group& group);
  void finish(Group& group);
  void try_writing_later();

  store::Store& store_;
  const Runtime& runtime_;
  Meter& meter_;
  std::unique_ptr<Group> gathering_;
  std::uint64_t batch_number_ = 1;
  bool busy_ = false;  // A group is about to start, or under way.
  bool writable_ = true;
  std::int64_t last_start_ms_ = 0;
  std::string last_lone_room_;  // If the last commit had the turns of just one.
  std::unique_ptr<Alarm> lingering_;
  std::unique_ptr<Alarm> trial_;
};

}  // namespace gasthaus::live
