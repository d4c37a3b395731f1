#include "tests/drafts/play.hpp"

namespace gasthaus::tests {
namespace {

using adventure::Hero;

TEST(ShopField, SellsWithoutEndAtTheIndexRoundedDownToTheActingHero) {
  Play play({.fields = {"1,0 shop; items=rope,lamp; sell_index=115"}, .heroes = 2});
  play.run("talk; choose buy:lamp; as Bo; choose buy:rope 9");
  EXPECT_THAT(play.each(&Hero::gold), ElementsAre(63, 1));
  EXPECT_EQ(play.items(1).size(), 9U);
  EXPECT_EQ(play.refusal("choose buy:rope"), "unavailable");
  EXPECT_EQ(play.refusal("choose sell:rope"), "unknown_choice");
}

TEST(JunkDealerField, CanBeBoughtEmptyAndStocksWhatItBuysAtHalfPrice) {
  Play play({.fields = {"1,0 junk_dealer; items=rope"}, .hero = R"(items = ["lamp", "key"])"});
  play.run("talk; choose buy:rope; choose sell:lamp; wait 90 days; talk");
  EXPECT_EQ(play.hero().gold, 100 - 10 + 16);
  EXPECT_EQ(play.refusal("choose buy:rope"), "unavailable");
  EXPECT_EQ(play.refusal("choose sell:key"), "unavailable");
  play.run("choose buy:lamp");
  EXPECT_EQ(play.hero().gold, 106 - 33);
  EXPECT_EQ(play.refusal("choose buy:lamp"), "unavailable");
}

TEST(JunkDealerField, HasItsOwnStockAndIndexes) {
  Play play({{"1,0 junk_dealer; items=rope; sell_index=200; buy_index=30",
              "0,2 junk_dealer; items=rope"}});
  play.run(
      "talk; choose buy:rope; choose sell:rope; choose buy:rope; south; talk; choose buy:rope");
  EXPECT_EQ(play.hero().gold, 100 - 20 + 3 - 20 - 10);
}

TEST(SpecialShopField, RestocksEachFullMonthUpToTheMaximumWhateverTheVisits) {
  Play play(
      {{"1,0 special_shop; special=rope; stock=1; max_stock=2; items=potion; sell_index=50"}});
  play.run(
      "wait 10 days; talk; choose buy:rope; choose buy:potion 3; wait 19 days; wait 23 hours; "
      "talk");
  EXPECT_EQ(play.refusal("choose buy:rope"), "unavailable");
  play.run("wait 1 hour; talk; choose buy:rope; wait 300 days; talk; choose buy:rope 2");
  EXPECT_EQ(play.refusal("choose buy:rope"), "unavailable");
  EXPECT_EQ(play.hero().gold, 100 - 4 * 5 - 3 * 4);
}

TEST(TradingPostField, SellsAboveZeroBuysBelowAndDoesNeitherAtZero) {
  Play play({{"1,0 trading_post; fur=7; salt=0; amber=-3", "0,2 trading_post; fur=-12"}});
  play.run("talk");
  EXPECT_THAT(play.choices(), ElementsAre("buy:fur", "sell:amber", "leave"));
  EXPECT_EQ(play.refusal("choose sell:amber"), "unavailable");
  play.run("choose buy:fur 2; south; talk; choose sell:fur");
  EXPECT_EQ(play.hero().gold, 100 - 14 + 12);
  EXPECT_THAT(play.items(), ElementsAre("fur"));
}

const Draft with_banks{.fields = {"1,0 bank; rate=10; min_deposit=10; max_deposit=120",
                                  "0,2 bank; rate=10; min_deposit=10; max_deposit=120"},
                       .heroes = 2};

TEST(BankField, PaysForFullMonthsOnlyCompoundedAndRoundedDownMonthly) {
  Play play(with_banks);
  play.run("talk; choose deposit 59; wait 29 days; wait 23 hours; talk");
  EXPECT_EQ(play.choice("withdraw").amount->max, 59);
  play.run("wait 1 hour; talk");
  EXPECT_EQ(play.choice("withdraw").amount->max, 64);
  play.run("wait 75 days; talk; wait 15 days; talk; choose close");
  EXPECT_EQ(play.hero().gold, 41 + 84);  // 59, 64, 70, 77, 84
}

TEST(BankField, EachDepositHasItsOwnMonthsAndWithdrawalsTakeTheNewest) {
  Play play(with_banks);
  play.run(
      "talk; choose deposit 50; wait 20 days; talk; choose deposit 40; choose withdraw 20; wait 10 "
      "days; talk");
  EXPECT_EQ(play.choice("withdraw").amount->max, 55 + 20);
  play.run("wait 20 days; talk");
  EXPECT_EQ(play.choice("withdraw").amount->max, 55 + 22);
}

TEST(BankField, KeepsTheBalanceWithinItsLimits) {
  Play play(with_banks);
  play.run("talk");
  EXPECT_EQ(play.refusal("choose deposit 9"), "invalid_amount");
  EXPECT_EQ(play.refusal("choose deposit 101"), "invalid_amount");
  EXPECT_EQ(play.refusal("choose deposit"), "invalid_amount");
  play.run("choose deposit 99; choose deposit 1; as Bo");
  EXPECT_EQ(play.refusal("choose deposit 21"), "invalid_amount");
  EXPECT_EQ(play.refusal("choose withdraw 91"), "invalid_amount");
  EXPECT_EQ(play.refusal("choose withdraw 101"), "invalid_amount");
  play.run("choose deposit 20; wait 30 days; talk");
  EXPECT_EQ(play.refusal("choose deposit 1"), "unavailable");
  play.run("choose withdraw 131");
  EXPECT_THAT(play.each(&Hero::gold), ElementsAre(0, 211));
}

TEST(BankField, ClosingResetsTheMonthsAndEachBankHasItsOwnAccount) {
  Play play(with_banks);
  play.run(
      "talk; choose deposit 50; wait 29 days; talk; choose close; choose deposit 50; wait 29 days; "
      "talk");
  EXPECT_EQ(play.choice("withdraw").amount->max, 50);
  play.run("south; talk");
  EXPECT_EQ(play.refusal("choose close"), "unavailable");
}

TEST(BankField, InterestStopsAtTheLargestPurse) {
  Play play({{"1,0 bank; rate=1000; min_deposit=0; max_deposit=100"}});
  play.run("talk; choose deposit 100; wait 3600 days; talk; choose close");
  EXPECT_EQ(play.hero().gold, adventure::most_gold);
}

TEST(HealerField, TreatsTheActingHeroForAPriceEachTime) {
  Play play(
      {.fields = {"1,0 trap; kind=injury; min=9; max=9", "2,0 healer; price=15; min=2; max=7"},
       .heroes = 2});
  play.run("dice 20 20; east; talk; as Bo; dice 3; choose heal");
  EXPECT_THAT(play.each(&Hero::injury), ElementsAre(9, 5));
  play.run("dice 6; choose heal");
  EXPECT_THAT(play.each(&Hero::injury), ElementsAre(9, 0));
  EXPECT_THAT(play.each(&Hero::gold), ElementsAre(100, 70));
  EXPECT_EQ(play.refusal("choose heal"), "unavailable");
}

// Each hero arrives at the counter with 50 exhaustion and 15 injury.
Play at_inn(const std::string& special, int heroes = 1, int injury_limit = 20) {
  Play play({.fields = {"1,0 trap; kind=stun; min=50; max=50; detect_modifier=50",
                        "1,0 trap; kind=injury; min=15; max=15; detect_modifier=50",
                        "2,0 inn; normal_to=cave:1,1; normal_price=5; good_to=cave:2,2; "
                        "good_price=21; special=" +
                            special},
             .heroes = heroes,
             .hero = "items = ['rope']\nexhaustion_limit = 60\ninjury_limit = " +
                     std::to_string(injury_limit),
             .toml = injury_limit == 16 ? "[formulas]\nnormal_room_healing = 0" : ""});
  play.run("east; talk");
  return play;
}

TEST(InnField, OneHeroPaysAndAllSleepInTheRoomUntilTheNextEight) {
  Play play = at_inn("", 2);
  play.run("as Bo; dice 1 1 20 6; choose room:normal");
  EXPECT_EQ(play.place(), "cave:1,1");
  EXPECT_EQ(play.time(), "day 2 08:00");
  EXPECT_THAT(play.each(&Hero::gold), ElementsAre(100, 95));
  EXPECT_THAT(play.each(&Hero::exhaustion), ElementsAre(34, 15));
  EXPECT_THAT(play.each(&Hero::injury), ElementsAre(13, 8));
  EXPECT_FALSE(play.prompt());
}

TEST(InnField, TheGoodRoomRestoresMoreAndAfterMidnightTheNightIsShort) {
  Play play = at_inn("");
  play.run("wait 23 hours; talk; dice 1 1; choose room:good");
  EXPECT_EQ(play.place(), "cave:2,2");
  EXPECT_EQ(play.time(), "day 2 08:00");
  EXPECT_EQ(play.hero().exhaustion, 24);
  EXPECT_EQ(play.hero().injury, 11);
}

TEST(InnField, QuietAndLoudActAfterAllHaveSlept) {
  Play quiet = at_inn("quiet", 2);
  quiet.run("dice 1 1 1 1 4 5; choose room:normal");
  EXPECT_THAT(quiet.each(&Hero::exhaustion), ElementsAre(30, 29));
  Play loud = at_inn("loud");
  loud.run("dice 1 1 4; choose room:normal");
  EXPECT_EQ(loud.hero().exhaustion, 39);
}

TEST(InnField, BedbugsInjureButNeverKill) {
  Play bitten = at_inn("bedbugs");
  bitten.run("dice 1 1; choose room:normal");
  EXPECT_EQ(bitten.hero().injury, 14);
  Play spared = at_inn("bedbugs", 1, 16);
  spared.run("dice 1; choose room:normal");
  EXPECT_EQ(spared.hero().injury, 15);
}

TEST(InnField, ThievesComeOneNightInTenAndTakeHalfTheGoldUnlessNoticed) {
  Play play = at_inn("thieves", 3);
  play.run("as Cy; dice 1 1 1 1 1 1  11  10 4 4  10 4 5; choose room:normal");
  EXPECT_THAT(play.each(&Hero::gold), ElementsAre(100, 100, 48));
  EXPECT_THAT(play.items(2), ElementsAre("rope"));
  EXPECT_THAT(play.texts(), Contains(HasSubstr("Bo wakes in the night")));
}

}  // namespace
}  // namespace gasthaus::tests
