#include "net/metrics.hpp"

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

#include <chrono>
#include <ctime>
#include <fstream>
#include <map>

#include "net/routes/responses.hpp"

namespace gasthaus::net {
namespace {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::Histogram;
using prometheus::Registry;

Family<Counter>& counters_in(Registry& registry, const char* name, const char* help) {
  return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
}

Gauge& gauge_in(Registry& registry, const char* name, const char* help) {
  return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
}

Histogram& times_in(Registry& registry, const char* name, const char* help) {
  const Histogram::BucketBoundaries seconds{0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05,
                                            0.1,    0.25,  0.5,    1,     2.5,  10};
  return prometheus::BuildHistogram().Name(name).Help(help).Register(registry).Add({}, seconds);
}

double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

std::size_t resident_bytes() {
  std::size_t mapped_pages = 0;
  std::size_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return resident_pages * static_cast<std::size_t>(getpagesize());
}

void read_gauges(const Metrics::Subjects& subjects, std::time_t start_s, Registry& registry) {
  const auto gauge = [&](const char* name, const char* help, auto value) {
    gauge_in(registry, name, help).Set(static_cast<double>(value));
  };
  const live::Headcount present = subjects.lobby->headcount();
  gauge("gasthaus_rooms", "Rooms in memory", subjects.lobby->rooms_in_memory());
  gauge("gasthaus_players", "Players and hosts who are connected", present.players);
  gauge("gasthaus_watchers", "Watchers who are connected", present.watchers);
  gauge("gasthaus_connections", "Open connections", subjects.gate->connections());
  gauge("gasthaus_connections_limit", "Most connections", subjects.gate->limits().connections);
  gauge("gasthaus_storage_writable", "0 while writes fail", subjects.lobby->can_write());
  if (subjects.certificate != nullptr) {
    gauge("gasthaus_certificate_expiry_timestamp_seconds", "When the TLS certificate ends",
          subjects.certificate->expiry_s());
  }
  if (subjects.backups != nullptr) {
    gauge("gasthaus_backup_timestamp_seconds", "When the newest scheduled backup was made",
          subjects.backups->newest_ms() / 1000);
  }
  gauge("process_start_time_seconds", "When the server started", start_s);
  gauge("process_resident_memory_bytes", "Memory in use", resident_bytes());
  counters_in(registry, "process_cpu_seconds_total", "CPU time used")
      .Add({})
      .Increment(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

}  // namespace

struct Metrics::Counters {
  Registry registry;
  Family<Counter>& commands = counters_in(registry, "gasthaus_commands_total", "Commands taken up");
  Family<Counter>& refusals = counters_in(registry, "gasthaus_refusals_total", "Refusals sent");
  Family<Counter>& drops = counters_in(registry, "gasthaus_drops_total", "Connections cut off");
  Counter& failed_commits =
      counters_in(registry, "gasthaus_failed_commits_total", "Commits that failed").Add({});
  Gauge& stored_rooms = gauge_in(registry, "gasthaus_stored_rooms", "Rooms in the database");
  Histogram& commit_times = times_in(registry, "gasthaus_commit_seconds", "Time of a commit");
  Histogram& answer_times =
      times_in(registry, "gasthaus_answer_seconds", "Time from a command to its answer");
  std::map<int, Counter*> commands_by_kind;  // A family hashes its labels at each lookup.
  std::time_t start_s = std::time(nullptr);
};

Metrics::Metrics() : counters_(std::make_unique<Counters>()) {}

Metrics::~Metrics() = default;

Metrics::Finish Metrics::time_command(int kind) {
  Counter*& counter = counters_->commands_by_kind[kind];
  if (counter == nullptr) {
    const auto* field = v1::ClientFrame::descriptor()->FindFieldByNumber(kind);
    counter = &counters_->commands.Add({{"kind", field != nullptr ? field->name() : "unknown"}});
  }
  counter->Increment();
  return [this, start = std::chrono::steady_clock::now()](bool committed) {
    if (committed) counters_->answer_times.Observe(seconds_since(start));
  };
}

Metrics::Finish Metrics::time_commit() {
  return [this, start = std::chrono::steady_clock::now()](bool committed) {
    if (!committed) return counters_->failed_commits.Increment();
    counters_->commit_times.Observe(seconds_since(start));
  };
}

void Metrics::count_stored_rooms(int change) { counters_->stored_rooms.Increment(change); }

void Metrics::count_refusal(const std::string& code) {
  counters_->refusals.Add({{"code", code}}).Increment();
}

void Metrics::count_drop(const std::string& reason) {
  counters_->drops.Add({{"reason", reason}}).Increment();
}

void Metrics::answer(Request request, Respond respond) {
  if (request.method != "GET" || request.path != "/metrics") {
    return respond(refusal_response({"not_found", "This port has only GET /metrics."}));
  }
  Registry now;
  read_gauges(subjects_, counters_->start_s, now);
  const prometheus::TextSerializer serializer;
  respond({.content_type = "text/plain; version=0.0.4; charset=utf-8",
           .body = std::make_shared<const std::string>(
               serializer.Serialize(now.Collect()) +
               serializer.Serialize(counters_->registry.Collect()))});
}

std::unique_ptr<MessageHandler> Metrics::connect(std::string, const std::string&,
                                                 live::Connection& connection) {
  connection.close();
  return nullptr;
}

}  // namespace gasthaus::net
