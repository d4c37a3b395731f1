#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

// All that is here throws std::system_error if the disk fails.
namespace gasthaus::store {

// A file that is written under another name, so that its own never stands for half of it. Only its
// owner can read it. It is removed unless it is published.
class DraftFile {
 public:
  explicit DraftFile(std::filesystem::path target);
  ~DraftFile();
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;

  // Absolute, since SQLite would take a name that begins with "file:" for a URI.
  const std::string& path() const { return path_; }

  // Call it now and then while writing. One large flush at the end would hold up the commits of a
  // server on the same disk.
  void flush_if_grown();

  // When this returns, the file has its name even after a power cut.
  void publish(bool replace);

 private:
  std::filesystem::path target_;
  std::string path_;
  int descriptor_;
  std::int64_t flushed_bytes_ = 0;
};

// Those that a killed process has left, and whose names begin with `prefix`.
void remove_drafts(const std::filesystem::path& folder, const std::string& prefix);

// Of a file's content, or of a folder's names.
void sync_to_disk(const std::filesystem::path& path);

// So that what root puts into a data folder does not lock its server out.
void give_to_owner_of_folder(const std::filesystem::path& path);

// For its owner's eyes only, if it is not there yet.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace gasthaus::store
