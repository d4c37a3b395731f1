#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>

#include "store/copies/copying.hpp"
#include "store/migrations.hpp"
#include "store/query.hpp"

namespace gasthaus::store {
namespace {

Outcome<Reading> open_to_read(const std::filesystem::path& folder) {
  const std::filesystem::path file = database_in(folder);
  std::error_code error;
  if (!std::filesystem::exists(file, error)) {
    return refuse("no_database",
                  error ? fmt::format("{} cannot be read: {}.", file.string(), error.message())
                        : fmt::format("There is no {}. Name the server's folder with --data.",
                                      file.string()));
  }
  Reading reading(file);
  if (auto known = check_version(reading.database(), migrations()); !known) {
    return std::unexpected(known.error());
  }
  return reading;
}

Outcome<> check_destination(const std::filesystem::path& folder, const Destination& to) {
  const auto unfit = [&](std::string_view why) {
    return refuse("unfit_file", fmt::format("{} {}", to.file.string(), why));
  };
  if (to.file.empty()) return refuse("unfit_file", "The file's name is empty.");
  if (to.file == "-")
    return refuse("unfit_file", "A copy cannot go to standard output. Name a file.");
  const std::filesystem::path file = std::filesystem::absolute(to.file);
  const std::string name = file.filename();
  std::error_code ignored;
  if (std::filesystem::equivalent(file.parent_path(), folder, ignored) &&
      (name == "gasthaus.db" || name.starts_with("gasthaus.db-") || name == "lock")) {
    return unfit("is the server's own file. Choose another name.");
  }
  const auto status = std::filesystem::symlink_status(file, ignored);
  if (!std::filesystem::exists(status)) return {};
  if (!std::filesystem::is_regular_file(status)) {
    return unfit("is a folder, a link or a device. Name a file.");
  }
  if (!to.replace) return unfit("exists already. Choose another name, or replace it with --force.");
  return {};
}

// `fill` writes the copy, and returns it open.
Outcome<CopyFacts> make_copy(const std::filesystem::path& folder, const Destination& to,
                             std::string_view kind, auto fill) {
  try {
    auto source = open_to_read(folder);
    if (!source) return std::unexpected(source.error());
    if (auto fit = check_destination(folder, to); !fit) return std::unexpected(fit.error());
    DraftFile draft(to.file);
    Outcome<SQLite::Database> copy = fill(source->database(), draft);
    if (!copy) return std::unexpected(copy.error());
    source->check_undisturbed();
    put_seal(*copy, kind);
    CopyFacts facts = facts_of(*copy);
    draft.publish(to.replace);
    return facts;
  } catch (const std::exception& error) {
    return refuse("copy_failed", fmt::format("{} cannot be made from {}: {}.", to.file.string(),
                                             database_in(folder).string(), cause_of(error)));
  }
}

}  // namespace

Outcome<CopyFacts> back_up(const std::filesystem::path& folder, const Destination& to,
                           const std::stop_token& stop) {
  const auto fill = [&](SQLite::Database& source, DraftFile& draft) -> Outcome<SQLite::Database> {
    copy_database(source, draft, stop);
    SQLite::Database copy = open_draft(draft);
    // Or else bad backups would push the good ones out.
    if (const auto damage = damage_in(copy)) throw std::runtime_error(*damage);
    return copy;
  };
  return make_copy(folder, to, backup_kind, fill);
}

Outcome<CopyFacts> export_room(const std::filesystem::path& folder, const std::string& room,
                               const Destination& to) {
  const auto fill = [&](SQLite::Database& source, DraftFile& draft) -> Outcome<SQLite::Database> {
    const SQLite::Transaction one_moment(source);
    if (texts_of(source, "SELECT room FROM rooms WHERE room = ?", room).empty()) {
      return std::unexpected(no_such_room(room));
    }
    SQLite::Database copy = open_draft(draft);
    copy_room(source, room, copy, draft);
    return copy;
  };
  return make_copy(folder, to, export_kind, fill);
}

}  // namespace gasthaus::store
