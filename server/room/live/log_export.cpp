#include "room/live/log_export.hpp"

#include <fmt/core.h>

#include <memory>
#include <utility>

#include "room/fairness/log_builder.hpp"
#include "room/limits.hpp"
#include "room/live/wire.hpp"

namespace gasthaus::room {
namespace {

constexpr std::size_t page_bytes = std::size_t{256} << 10;

struct Export {
  std::string room;
  std::uint64_t last_turn;
  GroupCommit& commit;
  Worker& pool;
  std::move_only_function<void(Outcome<std::string>)> done;
  LogBuilder builder;
  std::uint64_t turn = 0;
  std::vector<stored::v1::Turn> page;
  std::optional<Outcome<std::string>> json;

  void digest_page() {
    for (const stored::v1::Turn& next : std::exchange(page, {})) {
      turn = next.number();
      builder.add(next);
      if (builder.bytes() > max_exported_bytes) {
        json = refuse("too_large", fmt::format("An export can hold {} MiB of rolls at most.",
                                               max_exported_bytes >> 20));
      } else if (turn >= last_turn) {
        json = as_json(builder.finish());
      }
      if (json) return;
    }
  }
};

void read_next_page(const std::shared_ptr<Export>& job) {
  job->commit.read([job](store::Store& store) {
    job->page = store.turns_after(job->room, job->turn, page_bytes);
  });
  job->commit.then([job](bool) {
    if (job->page.empty()) {
      return job->done(refuse("storage_unavailable", "The server cannot read this room just now."));
    }
    job->pool.run([job] { job->digest_page(); },
                  [job] { job->json ? job->done(std::move(*job->json)) : read_next_page(job); });
  });
}

}  // namespace

void export_dice_log(const std::string& room, const Viewer& viewer, std::uint64_t last_turn,
                     GroupCommit& commit, Worker& pool,
                     std::move_only_function<void(Outcome<std::string>)> done) {
  read_next_page(std::make_shared<Export>(
      Export{room, last_turn, commit, pool, std::move(done), LogBuilder(room, viewer)}));
}

}  // namespace gasthaus::room
