#include "proof/verify.hpp"

#include <CLI/CLI.hpp>
#include <boost/json/serialize.hpp>
#include <boost/json/value.hpp>
#include <fmt/core.h>

#include <memory>

#include "base/bytes.hpp"
#include "base/text.hpp"
#include "cli/subcommands.hpp"
#include "content/files/text_file.hpp"
#include "net/decode.hpp"
#include "proof/hashes.hpp"

namespace gasthaus::cli {
namespace {

constexpr std::size_t max_dice_log_bytes = std::size_t{1} << 30;

struct VerifyOptions {
  std::string file;
  std::optional<std::string> head;
  bool json = false;
};

Outcome<v1::DiceLog> read_dice_log(const std::string& file) {
  content::Report report;
  const auto text = content::read_text(file, max_dice_log_bytes, report);
  if (!text) return refuse("unreadable", std::string(trim(report.text())));
  v1::DiceLog log;
  if (const auto decoded = net::decode_json(*text, log); !decoded) {
    return refuse("malformed", fmt::format("{}: {}", file, decoded.error().message));
  }
  if (log.format() != proof::first_log_format && log.format() != proof::second_log_format) {
    return refuse("malformed",
                  fmt::format("{}: This is not a dice log: its format should be '{}' or '{}'.",
                              file, proof::first_log_format, proof::second_log_format));
  }
  return log;
}

void print_verdict_as_json(const v1::DiceLog& log, const proof::Verdict& verdict) {
  boost::json::value fault;
  if (const auto& found = verdict.fault) {
    fault = {{"index", found->index}, {"kind", found->kind}, {"message", found->message}};
  }
  const boost::json::object json{
      {"ok", !verdict.fault},
      {"entries", log.entries_size()},
      {"verified", verdict.verified.size()},
      {"uncontributed", verdict.uncontributed},
      {"unrevealed", verdict.unrevealed},
      {"sealed", verdict.sealed},
      {"head", log.entries().empty() ? "" : log.entries().rbegin()->hash()},
      {"fault", fault}};
  fmt::print("{}\n", boost::json::serialize(json));
}

void print_sound_verdict(const v1::DiceLog& log, const proof::Verdict& verdict, bool has_head) {
  fmt::print("The log's {} entries are in order.\n", log.entries_size());
  fmt::print("Rolls proved fair:             {}\n", verdict.verified.size());
  if (verdict.uncontributed > 0) {
    fmt::print("  with no player's randomness: {}\n", verdict.uncontributed);
  }
  fmt::print("Rolls that wait for a reveal:  {}\n", verdict.unrevealed);
  fmt::print("Hidden rolls, still sealed:    {}\n", verdict.sealed);
  if (!has_head) {
    fmt::print("To prove that it is the log you saw, give your client's latest hash as --head.\n");
  } else if (verdict.after_head > 0) {
    fmt::print("It is the log you saw, up to your head. Entries after that: {}\n",
               verdict.after_head);
  } else {
    fmt::print("It is the log you saw.\n");
  }
}

int run_verify(const VerifyOptions& options) {
  const auto log = read_dice_log(options.file);
  if (!log) {
    fmt::print(stderr, "{}\n", log.error().message);
    return status_refused;
  }
  const proof::Verdict verdict = proof::verify(*log, options.head);
  if (options.json) {
    print_verdict_as_json(*log, verdict);
  } else if (!verdict.fault) {
    print_sound_verdict(*log, verdict, options.head.has_value());
  }
  if (!verdict.fault) return 0;
  fmt::print(stderr, "{}: {}\n", options.file, verdict.fault->message);
  return status_refused;
}

std::string normal_hash(const std::string& typed) {
  const auto bytes = from_hex(trim(typed));
  if (!bytes || bytes->size() != 32) throw CLI::ValidationError("A hash has 64 hex digits.");
  return to_hex(*bytes);
}

}  // namespace

void add_verify(CLI::App& app, int& status) {
  auto options = std::make_shared<VerifyOptions>();
  CLI::App* verify = app.add_subcommand("verify", "Recompute an exported dice log");
  verify->footer("Example:\n  gasthaus verify friday.json");
  verify->add_option("FILE", options->file, "The export")->required();
  verify->add_option("--head", options->head, "The latest hash that your client saw")
      ->type_name("HASH")
      ->transform(normal_hash);
  verify->add_flag("--json", options->json, "Print the verdict as JSON");
  verify->callback([options, &status] { status = run_verify(*options); });
}

}  // namespace gasthaus::cli
