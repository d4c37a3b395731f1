#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "content/files/stamps.hpp"
#include "content/load_adventure.hpp"
#include "games/catalog.hpp"
#include "live/runtime.hpp"

namespace gasthaus::upkeep {

// Keeps a catalog up to date with the adventures that an author is working on. An edit with errors
// leaves the last good edition in it.
//
// It compares the files' stamps five times a second. Unlike the kernel's notices, that also works
// on a network drive or a container's shared folder, however an editor saves.
class AdventureWatch {
 public:
  // Called on the loop after the catalog has changed, with the images that it now needs.
  using OnChange = std::function<void(const content::Images&)>;

  // `place` and `share` are as for load_catalog(). Files are read on the pool, which must have
  // finished before this is destroyed.
  AdventureWatch(std::filesystem::path place, std::filesystem::path share, games::Catalog& catalog,
                 const live::Runtime& runtime, OnChange on_change);

 private:
  struct Folder {
    content::Stamps seen;
    content::Stamps loaded;
    std::set<std::filesystem::path> files_read;  // A tileset may lie outside the folder.
  };
  struct Edit {
    std::filesystem::path folder;
    content::LoadedAdventure loaded;
  };

  void look();
  std::vector<Edit> load_edits();
  void take(const Edit& edit);

  std::filesystem::path place_;
  std::filesystem::path share_;
  games::Catalog& catalog_;
  const live::Runtime& runtime_;
  OnChange on_change_;
  std::map<std::filesystem::path, Folder> folders_;  // Only load_edits() touches it.
  std::unique_ptr<live::Alarm> next_look_;
};

}  // namespace gasthaus::upkeep
