#pragma once

#include <memory>

#include "net/certificate.hpp"
#include "net/gate.hpp"
#include "net/site.hpp"
#include "room/live/lobby.hpp"
#include "room/upkeep/backup_schedule.hpp"

namespace gasthaus::net {

// Counts what the server does, and is the site that shows it to Prometheus at /metrics.
// docs/configuration.md lists the metrics.
class Metrics final : public room::Observer, public Site {
 public:
  // What is looked at for each scrape.
  struct Subjects {
    const room::Lobby* lobby = nullptr;
    const Gate* gate = nullptr;
    const Certificate* certificate = nullptr;       // Null without TLS.
    const room::BackupSchedule* backups = nullptr;  // Null if they are off.
  };

  Metrics();
  ~Metrics() override;

  // Before the first request.
  void look_at(Subjects subjects) { subjects_ = subjects; }

  Finish time_command(int kind) override;
  Finish time_commit() override;
  void count_stored_rooms(int change) override;
  void count_refusal(const std::string& code) override;
  void count_drop(const std::string& reason) override;

  void answer(Request request, Respond respond) override;
  std::unique_ptr<Correspondent> connect(std::string room, const std::string& client,
                                         room::Line& line) override;

 private:
  struct Counters;
  std::unique_ptr<Counters> counters_;
  Subjects subjects_;
};

}  // namespace gasthaus::net
