#include <gmock/gmock.h>

#include "tests/room/evening.hpp"

namespace gasthaus::room {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// One connection that says one hello, and keeps the first answer.
class Caller final : public live::Connection {
 public:
  Caller(Evening& evening, const v1::Hello& hello)
      : guest_(evening.lobby().arrive(evening.room.id, *this)) {
    v1::ClientFrame frame;
    *frame.mutable_hello() = hello;
    evening.lobby().receive(guest_, frame);
    evening.world().settle();
  }
  ~Caller() override { live::Lobby::leave(guest_); }

  live::Encoding encoding() const override { return live::Encoding::binary; }
  void send(live::Frame frame) override {
    if (answer.ByteSizeLong() == 0) answer.ParseFromString(*frame);
  }
  void send_opening(live::FrameParts parts) override { send(joined(parts)); }
  void close() override {}

  v1::ServerFrame answer;

 private:
  std::shared_ptr<live::Guest> guest_;
};

class Seats : public testing::Test {
 protected:
  Seats() { ben.drop(); }

  v1::ServerFrame ask(SeatId seat, char claim = 'a', const std::string& link = "") {
    v1::Hello hello;
    hello.set_token(link.empty() ? evening.room.tokens.play : link);
    hello.set_claim(std::string(min_claim_bytes, claim));
    hello.set_wanted_seat(seat);
    return Caller(evening, hello).answer;
  }

  static std::vector<v1::Prompt> questions(const Visitor& visitor) {
    std::vector<v1::Prompt> found;
    for (const v1::Prompt& prompt : visitor.snapshot().prompts()) {
      if (prompt.game() == v1::GAME_UNSPECIFIED) found.push_back(prompt);
    }
    return found;
  }

  std::string answer(Visitor& who, const std::string& choice) const {
    return who.play(R"({"choose": {"prompt": ")" + questions(ada).at(0).id() + R"(", "choice": ")" +
                    choice + R"("}})");
  }

  std::string name_given_for(const std::string& wish) {
    const connection::RoomView& view = evening.player(wish).view();
    if (view.seat == 0) return view.refusal.code();
    return view.snapshot.seats(static_cast<int>(view.seat) - 1).name();
  }

  Evening evening;
  Visitor& ada = evening.host("Ada");
  Visitor& ben = evening.player("Ben");
  Visitor& cleo = evening.player("Cleo");
};

TEST_F(Seats, AreGivenBackByAHostEvenInALockedRoom) {
  ASSERT_EQ(ada.play(R"({"host": {"lock": true}})"), "");
  const v1::Error waiting = ask(2).error();
  EXPECT_EQ(waiting.code(), "seat_asked");
  EXPECT_FALSE(waiting.fatal());
  const std::string code = waiting.message().substr(waiting.message().find('-') - 3, 7);
  ASSERT_EQ(questions(ada).size(), 1U);
  EXPECT_THAT(questions(ada)[0].text(), HasSubstr(code));
  EXPECT_THAT(questions(ada)[0].choices(0).confirm(), HasSubstr("Ben"));
  EXPECT_THAT(questions(cleo), IsEmpty());
  EXPECT_EQ(answer(cleo, "grant"), "no_such_prompt");

  const std::uint64_t seq = ada.view().seq;
  EXPECT_EQ(ask(2).error().message(), waiting.message());
  EXPECT_EQ(ada.view().seq, seq);

  ASSERT_EQ(answer(ada, "grant"), "");
  EXPECT_THAT(questions(ada), IsEmpty());
  EXPECT_THAT(cleo.snapshot().log().rbegin()->DebugString(), HasSubstr("granted by Ada"));
  evening.crash();
  const v1::Welcome welcome = ask(2).welcome();
  EXPECT_EQ(welcome.seat(), 2U);
  EXPECT_EQ(welcome.snapshot().seats_size(), 3);
  EXPECT_EQ(evening.visit(ben.view().seat_token, "").view().refusal.code(), "wrong_token");
  EXPECT_EQ(evening.visit(welcome.seat_token(), "").view().seat, 2U);
}

TEST_F(Seats, GoToOneAskerAndTheOthersAreTold) {
  ask(2, 'a');
  ASSERT_EQ(answer(ada, "refuse"), "");
  EXPECT_THAT(questions(ada), IsEmpty());
  EXPECT_TRUE(ask(2, 'a').error().fatal());

  ask(2, 'b');
  const std::string first = questions(ada).at(0).id();
  ask(2, 'c');
  ASSERT_EQ(ada.play(R"({"choose": {"choice": "grant", "prompt": ")" + first + R"("}})"), "");
  EXPECT_THAT(questions(ada), IsEmpty());
  EXPECT_EQ(ask(2, 'c').error().code(), "seat_refused");
  EXPECT_EQ(ask(2, 'b').welcome().seat(), 2U);
}

TEST_F(Seats, ThatAreConnectedOrGoneAreNeverHandedOver) {
  EXPECT_EQ(ask(3).error().code(), "seat_in_use");
  EXPECT_EQ(ask(1, 'a', evening.room.tokens.host).error().code(), "seat_in_use");
  EXPECT_EQ(ask(9).error().code(), "no_such_seat");

  ask(2);
  ben.dial();
  evening.world().settle();
  EXPECT_THAT(questions(ada), IsEmpty());
  EXPECT_EQ(ask(2).error().code(), "seat_in_use");

  ben.drop();
  ask(2);
  ASSERT_EQ(ada.play(R"({"host": {"removeSeat": 2}})"), "");
  EXPECT_THAT(questions(ada), IsEmpty());
  EXPECT_EQ(ask(2).error().code(), "no_such_seat");
}

TEST_F(Seats, OfAHostGoToTheHostLinkAtOnce) {
  EXPECT_EQ(ask(2, 'a', evening.room.tokens.host).error().code(), "seat_asked");
  ada.drop();
  EXPECT_EQ(ask(1).error().code(), "seat_asked");
  const v1::Welcome welcome = ask(1, 'b', evening.room.tokens.host).welcome();
  EXPECT_EQ(welcome.seat(), 1U);
  EXPECT_EQ(welcome.role(), v1::ROLE_HOST);
}

TEST_F(Seats, AreAskedForAgainAfterARestartWithTheSameCode) {
  const std::string sentence = ask(2).error().message();
  evening.crash();
  ada.dial();
  evening.world().settle();
  EXPECT_THAT(questions(ada), IsEmpty());
  EXPECT_EQ(ask(2).error().message(), sentence);
  ASSERT_EQ(answer(ada, "grant"), "");
  EXPECT_EQ(ask(2).welcome().seat(), 2U);
}

TEST_F(Seats, RequestsAreFewAndEndWithTimeANewLinkOrGivingUp) {
  for (char claim = 'a'; claim < 'a' + static_cast<char>(max_seat_requests); ++claim) ask(2, claim);
  EXPECT_EQ(ask(2, 'z').error().code(), "busy");
  EXPECT_EQ(ask(0, 'a').error().code(), "name_needed");
  EXPECT_EQ(questions(ada).size(), max_seat_requests - 1);

  evening.world().pass(9min);
  ask(2, 'b');
  evening.world().pass(2min);
  EXPECT_EQ(questions(ada).size(), 1U);
  evening.lobby().requests().renew_links_for_operator(evening.room.id, [](const auto&) {});
  evening.world().settle();
  EXPECT_THAT(questions(ada), IsEmpty());
}

TEST_F(Seats, ARequestKeepsAnEmptyRoomInMemoryUntilItLapses) {
  ada.drop();
  cleo.drop();
  ask(1);
  evening.world().pass(5min);
  EXPECT_EQ(evening.lobby().rooms_in_memory(), 1U);
  evening.world().pass(7min);
  EXPECT_EQ(evening.lobby().rooms_in_memory(), 0U);
  EXPECT_FALSE(evening.world().has_alarms());
}

TEST_F(Seats, StayWithTheLaptopWhenThePhoneWakes) {
  Visitor& laptop = evening.visit(ben.view().seat_token, "");
  ben.dial();
  evening.world().settle();
  EXPECT_EQ(ben.view().refusal.code(), "seat_moved");
  EXPECT_EQ(laptop.play(R"({"chat": {"text": "Still here"}})"), "");

  evening.visit(ben.view().seat_token, "");
  EXPECT_EQ(laptop.view().refusal.code(), "seat_moved");
}

TEST_F(Seats, AreTakenFromTheSameDevicesDeadConnection) {
  v1::Hello hello;
  hello.set_token(ben.view().seat_token);
  hello.set_device("phone");
  hello.set_automatic(true);
  const Caller silent(evening, hello);
  EXPECT_EQ(silent.answer.welcome().seat(), 2U);
  EXPECT_EQ(Caller(evening, hello).answer.welcome().seat(), 2U);
}

TEST_F(Seats, HaveNamesThatCanBeToldApart) {
  EXPECT_EQ(name_given_for("A\u200Bda\u3164"), "Ada (2)");
  EXPECT_EQ(name_given_for("Ada (2)"), "Ada (3)");
  EXPECT_EQ(name_given_for("CIeo"), "CIeo (2)");
  EXPECT_EQ(name_given_for("\u202EDan"), "Dan");
  EXPECT_EQ(name_given_for("Ольга"), "Ольга");
  for (const char* wish :
       {"\u0410da", "\u2060", "Game master", "The house (2)", "Watcher 7", "Host"}) {
    EXPECT_EQ(name_given_for(wish), "invalid_text") << wish;
  }
  EXPECT_EQ(evening.host("Host").view().role, v1::ROLE_HOST);
  EXPECT_EQ(evening.watcher().play(R"({"watcherChat": {"text": "Hi", "name": "Watcher 2"}})"),
            "invalid_text");
}

}  // namespace
}  // namespace gasthaus::room
