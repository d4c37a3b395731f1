#pragma once

#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "base/this_machine.hpp"
#include "room/catalog.hpp"
#include "room/live/group_commit.hpp"
#include "room/live/live_room.hpp"
#include "room/live/log_export.hpp"

namespace gasthaus::room {

struct RoomWish {
  std::string name;
  std::string adventure;  // Empty for the default.
  std::string ruleset;
};

// A room, and one of its links' or seats' tokens.
struct Pass {
  std::string room;
  std::string token;
  std::shared_ptr<Payer> payer;  // A visitor, who becomes the token's bearer. Null is this machine.
};

struct NewRoom {
  std::string id;
  Tokens tokens;
};

// A server's rooms. It opens them, loads them when somebody knocks, keeps their tables up to date,
// and lets go of those that are empty. All calls are made on the loop.
class Lobby {
 public:
  template <class T>
  using Callback = std::move_only_function<void(Outcome<T>)>;

  // The first three must outlive it.
  Lobby(store::Store& store, const Catalog& catalog, const Surroundings& surroundings,
        const Limits& limits = {});

  const std::string& shard() const { return shard_; }

  // Calls back once the room is on the disk.
  void open_room(const RoomWish& wish, Callback<NewRoom> done);

  // Refuses unless the disk can take that many more bytes without touching its reserve. Ask before
  // storing anything that the games under way can do without.
  Outcome<> check_disk_reserve(std::uint64_t bytes = 0) const;

  // As JSON, and as the bearer may see it: whole, or one range. See log_export.hpp.
  void export_dice_log(Pass pass, std::optional<std::string> range, Callback<std::string> done);

  // As JSON: a v1::Timeline, and the v1::Replay that holds `seq`.
  void timeline(Pass pass, Callback<std::string> done);
  void replay(Pass pass, std::uint64_t seq, Callback<std::string> done);

  // For a host, or for the operator, who needs no token. Calls back once it is on the disk.
  void renew_links(Pass pass, Callback<NewRoom> done);
  void renew_links_for_operator(const std::string& room, Callback<NewRoom> done);

  // As JSON: the v1::AbsentSeats that the bearer of a play or host link can ask for.
  void absent_seats(Pass pass, Callback<std::string> done);

  // For the operator. Calls back with the seat once it is on the disk.
  void grant_seat(const std::string& room, std::string code, Callback<Seat> done);

  // The text of the room's ruleset, after replacing it if a host brings a new one.
  void ruleset(Pass pass, std::optional<std::string> replacement, Callback<std::string> done);

  // A connection's life. The line must last until leave().
  std::shared_ptr<Guest> arrive(std::string room_id, Line& line,
                                const std::string& address = this_machine);
  void receive(const std::shared_ptr<Guest>& guest, v1::ClientFrame frame);
  static void leave(const std::shared_ptr<Guest>& guest);

  // After the catalog's adventures have changed.
  void follow_edits();

  // Stops taking commands, saves all, tells the guests to come back, and calls `done`.
  void close(Task done);

  Meter& meter() { return meter_; }
  const Limits& limits() const { return services_.limits; }
  bool can_write() const { return commit_.writable().has_value(); }
  Headcount headcount() const;
  std::size_t rooms_in_memory() const { return rooms_.size(); }

 private:
  friend class Caretaker;
  struct Bearer {
    LiveRoom* room;
    Viewer viewer;
  };
  using RoomCallback = Callback<std::shared_ptr<LiveRoom>>;

  std::string new_room_id() const;
  void count_stored_rooms(int change) const;
  void knock(const std::shared_ptr<Guest>& guest, v1::Hello hello);
  void with_room(const std::string& id, RoomCallback use);
  // In requests.cpp, with all that takes a Pass. `visit` gets the room, the bearer, the pool as
  // it is charged to the bearer, and `done`.
  template <class T, class Visit>
  void with_pass(Pass pass, Callback<T> done, Visit visit);
  void with_bearer(const Pass& pass, Callback<Bearer> use);
  template <class T>
  void after_commit(Outcome<T> outcome, Callback<T> done);
  void give_new_links(LiveRoom& live, Callback<NewRoom> done);
  Outcome<std::shared_ptr<LiveRoom>> revive(const std::string& id, const store::StoredRoom& stored);
  void plan_housekeeping();
  void keep_house();
  void save_in_slices(std::vector<std::string> rooms);
  bool let_go_of_empty_rooms();

  const Catalog& catalog_;
  const Surroundings& surroundings_;
  std::string shard_;
  const store::DiskSpace& disk_space_;
  Meter meter_;
  GroupCommit commit_;
  SizeLimit size_limit_;
  LiveRoom::Services services_;
  std::unordered_map<std::string, std::shared_ptr<LiveRoom>> rooms_;
  std::unordered_map<std::string, std::vector<RoomCallback>> loading_;
  std::unordered_set<std::string> logged_causes_;  // One for each missing adventure.
  std::unique_ptr<Alarm> housekeeping_;
  LargeExports large_exports_ = std::make_shared<std::monostate>();
  bool closing_ = false;
};

}  // namespace gasthaus::room
