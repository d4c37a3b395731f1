#pragma once

#include <memory>

#include "live/lobby.hpp"
#include "net/access/gate.hpp"
#include "net/site.hpp"
#include "net/transport/certificate.hpp"
#include "upkeep/backup_schedule.hpp"

namespace gasthaus::net {

// Counts what the server does, and is the site that shows it to Prometheus at /metrics.
// docs/configuration.md lists the metrics.
class Metrics final : public live::Observer, public Site {
 public:
  // What is looked at for each scrape.
  struct Subjects {
    const live::Lobby* lobby = nullptr;
    const Gate* gate = nullptr;
    const Certificate* certificate = nullptr;         // Null without TLS.
    const upkeep::BackupSchedule* backups = nullptr;  // Null if they are off.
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
  std::unique_ptr<MessageHandler> connect(std::string room, const std::string& client,
                                          live::Connection& connection) override;

 private:
  struct Counters;
  std::unique_ptr<Counters> counters_;
  Subjects subjects_;
};

}  // namespace gasthaus::net
