#include "desktop/dice/audit.hpp"

#include <gmock/gmock.h>

#include "base/bytes.hpp"
#include "dice/faces.hpp"
#include "room/fairness/hashes.hpp"

namespace gasthaus::desktop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

// A server that may cheat, but hashes what it does with the real server's code.
class AuditTest : public testing::Test {
 protected:
  AuditTest() {
    v1::FairnessEvent event;
    event.mutable_committed()->set_commitment(to_hex(sha256(secret)));
    *append(room::entry_body(0, event)).mutable_committed() = event.committed();
    seen.commitments.insert(event.committed().commitment());
    event.set_contributed(to_hex(contribution));
    append(room::entry_body(0, event)).set_contributed(event.contributed());
    seen.contributions.insert(event.contributed());
  }

  v1::LogEntry& append(const std::string& body) {
    const std::string previous = log.entries().empty() ? std::string(64, '0') : seen.head.hash();
    seen.head.set_index(log.entries_size());
    seen.head.set_hash(room::entry_hash(previous, seen.head.index(), body));
    v1::LogEntry& entry = *log.add_entries();
    entry.set_index(seen.head.index());
    entry.set_previous(previous);
    entry.set_hash(seen.head.hash());
    return entry;
  }

  // A d20 that shows `nudge` more than it should.
  v1::Rolled& roll(std::uint64_t turn, std::uint32_t nudge = 0) {
    v1::Event& event = seen.rolls.emplace_back();
    v1::Rolled& rolled = *event.mutable_rolled();
    rolled.set_turn(turn);
    rolled.add_faces(dice::Stream(sha256(secret + contribution), turn, 0).draw(20) + nudge);
    *append(room::entry_body(0, rolled)).mutable_rolled() = rolled;
    rolled.add_groups()->set_sides(20);
    v1::Die& die = *rolled.mutable_groups(0)->add_dice();
    die.add_faces(rolled.faces(0));
    die.set_value(rolled.faces(0));
    event.set_seq(turn);
    *event.mutable_mark() = seen.head;
    return rolled;
  }

  Outcome<Verdicts> reveal(const std::string& revealed) {
    v1::FairnessEvent event;
    event.mutable_revealed()->set_secret(to_hex(revealed));
    *append(room::entry_body(0, event)).mutable_revealed() = event.revealed();
    return audit(log, seen);
  }

  std::string complaint() {
    const auto verdicts = reveal(secret);
    return verdicts ? "" : verdicts.error().message;
  }

  std::string secret = std::string(32, 's');
  std::string contribution = std::string(16, 'c');
  v1::DiceLog log;
  Testimony seen;
};

TEST_F(AuditTest, MarksARollOnlyOnceItsSecretIsRevealed) {
  roll(7);
  EXPECT_THAT(audit(log, seen).value(), ElementsAre());
  EXPECT_THAT(reveal(secret).value(), ElementsAre(Pair(7, Verdict::verified)));
}

TEST_F(AuditTest, ClaimsLessForACommitmentThatItNeverSaw) {
  roll(7);
  seen.commitments.clear();
  EXPECT_THAT(reveal(secret).value(), ElementsAre(Pair(7, Verdict::follows_from_log)));
}

TEST_F(AuditTest, FindsALoadedDie) {
  roll(7, 1);
  EXPECT_THAT(complaint(), HasSubstr("gives other faces for turn 7"));
}

TEST_F(AuditTest, FindsADieThatShowedAnotherFaceThanWasLogged) {
  roll(7).mutable_groups(0)->mutable_dice(0)->set_value(21);
  EXPECT_THAT(complaint(), HasSubstr("gives other faces"));
}

TEST_F(AuditTest, FindsATotalThatWasShownButNotLogged) {
  roll(7).set_total(99);
  EXPECT_THAT(complaint(),
              HasSubstr("Entry 2 of the dice log is not the roll that you were shown"));
}

TEST_F(AuditTest, FindsAStreamThatIsUsedTwice) {
  roll(7);
  roll(7);
  EXPECT_THAT(complaint(), HasSubstr("out of turn"));
}

TEST_F(AuditTest, FindsAnotherSecret) {
  EXPECT_THAT(reveal(std::string(32, 'x')).error().message, HasSubstr("not the secret"));
}

TEST_F(AuditTest, FindsAChangedEntry) {
  log.mutable_entries(1)->set_seat(2);
  EXPECT_THAT(complaint(), HasSubstr("Entry 1 of the dice log does not fit the chain"));
}

TEST_F(AuditTest, FindsALogThatEndsEarly) {
  log.mutable_entries()->RemoveLast();
  EXPECT_THAT(audit(log, seen).error().message, HasSubstr("not the one that you were shown"));
}

TEST_F(AuditTest, FindsWhatWasLeftOut) {
  seen.contributions.insert("mine");
  EXPECT_THAT(audit(log, seen).error().message, HasSubstr("lacks your contribution"));
  seen.commitments.insert("earlier");
  EXPECT_THAT(audit(log, seen).error().message, HasSubstr("lacks a commitment"));
}

}  // namespace
}  // namespace gasthaus::desktop
