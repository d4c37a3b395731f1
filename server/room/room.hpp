#pragma once

#include <bitset>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "room/games.hpp"
#include "room/highlighter.hpp"
#include "room/open_prompts.hpp"
#include "room/recent_log.hpp"
#include "room/roster.hpp"
#include "room/seat_requests.hpp"
#include "room/tokens.hpp"
#include "room/tray/tray_state.hpp"
#include "room/watcher_chat_log.hpp"
#include "store/store.hpp"

namespace gasthaus::room {

// What a turn is given from outside.
struct TurnInput {
  std::int64_t now_ms;
  std::span<const SeatId> present;
  const RandomBytes& random;
};

struct Founding {
  std::string name;
  SharedRuleset ruleset;
  Tokens tokens;
};

struct Played {
  Outcome<> outcome;
  // To be stored. A refusal has one only if it drew dice, which are always logged.
  std::optional<stored::v1::Turn> turn;
};

// All of one room's state, and the turns that change it. It knows no connection, disk or clock.
// Whatever returns a turn has applied it. If a call throws, the room must be dropped.
class Room {
 public:
  // Empty, until found(). The catalog must outlive it.
  Room(const Catalog& catalog, std::shared_ptr<const adventure::Adventure> adventure,
       const stored::v1::Tables& tables = {});
  stored::v1::Turn found(const Founding& founding, const TurnInput& input);

  // Runs no rule. Follow with reopen(), which fits the room to the server's present content.
  // If the catalog lacks the room's adventure, that waits and all else works.
  static std::unique_ptr<Room> load(const Catalog& catalog, const store::StoredRoom& stored);
  std::optional<stored::v1::Turn> reopen(const TurnInput& input);
  // Without it, only the adventure waits.
  Outcome<> has_its_adventure() const;

  // Takes the server's edition of its bundled ruleset, if that is another. It is for when somebody
  // plays, so that looking at a room or exporting it changes nothing.
  std::optional<stored::v1::Turn> follow_bundled_rules(const TurnInput& input);

  // The name comes from Roster::name_for_newcomer().
  stored::v1::Turn add_seat(const std::string& name, v1::Role role, const std::string& token,
                            const TurnInput& input);

  // See SeatRequests::give().
  Played give_seat(SeatId seat, const std::string& key, std::string_view granter,
                   const TurnInput& input);

  // Follow a change to the requests with show_seat_requests(), which updates the hosts' prompts.
  SeatRequests& seat_requests() { return seat_requests_; }
  const SeatRequests& seat_requests() const { return seat_requests_; }
  std::optional<stored::v1::Turn> show_seat_requests(const TurnInput& input);

  // The old links stop working. Seats stay.
  stored::v1::Turn renew_links(const Tokens& tokens, const TurnInput& input);

  // `seat` exists or is the house, and the command's id has not been used.
  Played play(SeatId seat, const v1::ClientFrame& command, const TurnInput& input);

  Games::Errands errands(const TurnInput& input) const;

  const Roster& roster() const { return roster_; }
  const Games& games() const { return games_; }
  const TrayState& tray() const { return tray_; }
  const FairDice& dice() const { return dice_; }
  const RecentLog& recent_log() const { return log_; }

  // All of a snapshot but the log and the watchers' chat.
  v1::Snapshot views(const Viewer& viewer) const;
  // Both are an encoded v1::Snapshot. A keyframe is a watcher's, without their chat.
  std::string snapshot(const Viewer& viewer) const;
  std::string keyframe() const { return encode_with_log(views(Viewer{}), Viewer{}); }

  bool has_unsaved_changes() const { return unsaved_.any(); }
  stored::v1::Tables take_changed_tables();
  void mark_all_unsaved() { unsaved_.set(); }

 private:
  // One for each group of tables.
  enum Part {
    roster_part,
    dice_part,
    adventure_part,
    table_part,
    tray_part,
    ruleset_part,
    former_rules_part,
    sealed_part,
    prompt_part,
    watcher_chat_part,
    parts
  };
  using Parts = std::bitset<parts>;
  static Parts parts_changed_by(const stored::v1::Turn& turn);

  std::string encode_with_log(const v1::Snapshot& snapshot, const Viewer& viewer) const;

  Turn begin_turn(SeatId seat, std::uint64_t command_id, std::span<const Seat> seats,
                  const TurnInput& input);
  Outcome<> carry_out(const v1::ClientFrame& command, Turn& turn);
  Outcome<> choose(const v1::Choose& answer, Turn& turn);
  void note_change_of_adventure(Turn& turn);
  // `answer` is the turn's, if it has one.
  void update_prompts(Parts changed, Turn& turn, const v1::Choose& answer = {});
  stored::v1::Turn end_turn(Turn& turn);

  void apply(const stored::v1::Fact& fact);
  void note_end_of(const stored::v1::Turn& turn);
  void replay(const stored::v1::Turn& turn);

  Roster roster_;
  SeatRequests seat_requests_;
  RecentLog log_;
  WatcherChatLog watcher_chat_;
  Highlighter highlighter_;
  OpenPrompts prompts_;
  FairDice dice_;
  TrayState tray_;
  Games games_;
  Parts unsaved_;
};

}  // namespace gasthaus::room
