#include "cli/serving/logging.hpp"

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/chrono.h>
#include <google/protobuf/stubs/logging.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdlib>
#include <exception>

#include "net/log_text.hpp"
#include "net/transport/faults.hpp"

namespace gasthaus::cli {
namespace {

class LogLines final : public spdlog::formatter {
 public:
  explicit LogLines(bool as_json) : as_json_(as_json) {}

  void format(const spdlog::details::log_msg& entry, spdlog::memory_buf_t& line) override {
    using namespace std::chrono;
    const auto ms = duration_cast<milliseconds>(entry.time.time_since_epoch()).count();
    const std::string time = fmt::format("{:%FT%T}.{:03}Z", fmt::gmtime(ms / 1000), ms % 1000);
    const std::string level = fmt::to_string(spdlog::level::to_string_view(entry.level));
    const std::string message = net::fit_for_log({entry.payload.data(), entry.payload.size()});
    if (as_json_) {
      const boost::json::object fields{{"time", time}, {"level", level}, {"message", message}};
      line.append(boost::json::serialize(fields) + "\n");
      return;
    }
    entry.color_range_start = time.size() + 1;
    entry.color_range_end = entry.color_range_start + level.size();
    line.append(fmt::format("{} {} {}\n", time, level, message));
  }

  std::unique_ptr<formatter> clone() const override { return std::make_unique<LogLines>(as_json_); }

 private:
  bool as_json_;
};

}  // namespace

void start_logging(const settings::Settings& options) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("gasthaus"));
  spdlog::set_formatter(std::make_unique<LogLines>(options.log.format == "json"));
  spdlog::set_level(spdlog::level::from_str(options.log.level));
  // Protobuf would log every frame that is not UTF-8, though its sender has been told.
  google::protobuf::SetLogHandler([](auto level, const char*, int, const std::string& message) {
    const bool is_fatal = level == google::protobuf::LOGLEVEL_FATAL;
    spdlog::log(is_fatal ? spdlog::level::critical : spdlog::level::debug, message);
  });
  std::set_terminate([] {
    net::log_fault("The server");
    std::abort();
  });
}

}  // namespace gasthaus::cli
