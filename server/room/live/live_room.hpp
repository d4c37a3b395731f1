#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "room/live/attendance.hpp"
#include "room/live/errand_runner.hpp"
#include "room/live/group_commit.hpp"
#include "room/live/limits.hpp"
#include "room/live/outbox.hpp"
#include "room/room.hpp"
#include "room/upkeep/stored_size.hpp"

namespace gasthaus::room {

// Those who are connected.
struct Headcount {
  std::size_t players = 0;
  std::size_t watchers = 0;
};

// A room in memory, with its guests. It runs ahead of the disk, so all that it says waits in an
// outbox for the commit of what it reflects.
class LiveRoom : public std::enable_shared_from_this<LiveRoom> {
 public:
  // What all rooms of a server share.
  struct Services {
    const Surroundings& surroundings;
    GroupCommit& commit;
    Meter& meter;
    Limits limits;
    SizeLimit& size_limit;
    std::function<void()> on_work_for_housekeeping;
    std::function<void(const LiveRoom&)> on_abandoned;
    std::function<void()> on_history_dropped = [] {};
  };

  LiveRoom(std::string id, std::unique_ptr<Room> room, const Services& services,
           StoredSize size = {});

  // One of these comes first: for a new room, or for one that has been loaded.
  Outcome<> found(const Founding& founding);
  void reopen();

  // Goes on with the catalog's present edition of the adventure.
  void follow_edits();

  void admit(const std::shared_ptr<Guest>& guest, const v1::Hello& hello);
  void receive(const std::shared_ptr<Guest>& guest, const v1::ClientFrame& frame);
  void remove(const std::shared_ptr<Guest>& guest);

  // Its events go out after the commit, and so must any word of the outcome.
  Outcome<> play(SeatId seat, const v1::ClientFrame& command);

  // Watchers, who came by the old link, are sent away.
  Outcome<> renew_links(const Tokens& tokens);

  // Makes `key` that of an absent seat. Any word of the outcome must wait for the commit.
  Outcome<> give_seat(SeatId seat, const std::string& key, std::string_view granter);

  // Refuses if the room is too large to store anything more for that purpose.
  Outcome<> check_size(Purpose purpose) const;

  // The size of what stays of its dropped history, as far as that has been cleared.
  void note_kept_bytes(std::uint64_t bytes);

  // Adds the changed tables to the batch, if there are any.
  void save();

  // From now on it changes and saves nothing.
  void halt() { spoilt_ = true; }

  // Says goodbye to all, once what they are owed has been sent.
  void dismiss_all(const Refusal& why);

  const Attendance& attendance() const { return attendance_; }
  const std::string& id() const { return id_; }
  const Room& room() const { return *room_; }
  Headcount headcount() const { return {attendance_.seats().size(), attendance_.watchers()}; }

  // Since when nobody has been here, if nobody is here or asks for a seat.
  std::optional<std::int64_t> empty_since_ms() const;

 private:
  Occasion occasion() const;
  Outbox& outbox();
  void reply(const std::shared_ptr<Guest>& guest, decltype(Outbox::Reply::content) content);

  // In admission.cpp, with admit() and remove().
  Outcome<> find_place(Guest& guest, const v1::Hello& hello);
  Outcome<> give_new_seat(Guest& guest, std::string_view wish, v1::Role role);
  void welcome(const std::shared_ptr<Guest>& guest, const v1::Hello& hello);
  void note_attendance(const Guest& guest);
  void note_doing(Guest& guest, const v1::Doing& doing);
  void announce_presence_within(std::chrono::milliseconds delay);
  void announce_presence();
  void follow_seating(const v1::HostCommand& command, SeatId host);
  void send_away(const std::shared_ptr<Guest>& guest, const Refusal& why);

  // In seat_recovery.cpp, with give_seat().
  Outcome<> ask_for_seat(Guest& guest, SeatId wanted, v1::Role link);
  Outcome<> can_change_seats() const;
  void tend_seat_requests();

  // In workshop.cpp, with follow_edits(). Tells hosts what they do not know yet.
  void show_workshop();

  // In making_space.cpp, with note_kept_bytes().
  Outcome<> check_space_for(SeatId seat, const v1::ClientFrame& command) const;
  void drop_history();
  void show_fullness();

  // In previews.cpp.
  void send_sheet(const std::shared_ptr<Guest>& guest, std::uint32_t character);
  void preview(const std::shared_ptr<Guest>& guest, const v1::Preview& question);

  v1::Ack answer(Guest& guest, const v1::ClientFrame& command);
  Outcome<> play_within_budget(const Guest& guest, const v1::ClientFrame& command);
  Outcome<> chat_as_watcher(Guest& guest, const v1::WatcherChat& wish);
  void follow_bundled_rules();
  void play_errand(const v1::ClientFrame& command);
  Outcome<> guarded(const std::function<Outcome<>()>& rules);
  bool is_full() const { return services_.size_limit.is_reached(size_, *room_); }
  void keep(stored::v1::Turn turn);
  void keep_keyframe_if_due();
  void note_landmark(std::size_t bytes);
  void deliver(Outbox& out);
  void tend_errands();
  void retry_errands_later();
  void abandon();
  void let_go(Guest& guest) const;

  std::string id_;
  std::unique_ptr<Room> room_;
  const Services& services_;
  StoredSize size_;
  Attendance attendance_;
  std::shared_ptr<Payer> house_;
  Openings openings_;
  WatcherFeed feed_;
  std::int64_t last_left_ms_;

  Outbox* outbox_ = nullptr;  // Owned by the batch of that number.
  std::uint64_t outbox_batch_ = 0;
  std::uint64_t presence_version_ = 0;
  std::unique_ptr<Alarm> presence_alarm_;
  std::unique_ptr<Alarm> seat_request_alarm_;

  // Has each seat whose odds are being worked out.
  std::map<SeatId, std::optional<std::pair<std::shared_ptr<Guest>, v1::Preview>>> next_previews_;

  std::uint32_t last_watcher_number_ = 0;
  Allowance watcher_chat_{chat_of_all_watchers};
  std::pair<std::uint64_t, std::uint64_t> stretch_;  // See keep_keyframe_if_due().

  ErrandRunner adventure_errands_;
  ErrandRunner table_errands_;
  std::unique_ptr<Alarm> errand_retry_;

  // Memory can no longer be trusted. The room takes nothing more, and will be loaded afresh.
  bool spoilt_ = false;
  std::optional<Refusal> goodbye_;  // Is said even if the last commit fails.
};

}  // namespace gasthaus::room
