#include "content/files/toml.hpp"

#include <gmock/gmock.h>

#include "content/files/text_file.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::content {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(TextFile, ReadsTextHoweverItWasSaved) {
  for (const std::string& bytes :
       {"é\n🎲"s, "\xEF\xBB\xBFé\r\n🎲"s, "é\r🎲"s, "\xFF\xFE\xE9\0\r\0\n\0\x3C\xD8\xB2\xDF"s,
        "\xFE\xFF\0\xE9\0\n\xD8\x3C\xDF\xB2"s}) {
    Report report;
    EXPECT_EQ(clean_text(bytes, "a.toml", report), "é\n🎲") << report.text();
  }
}

TEST(TextFile, NamesTheLineThatIsInAnotherEncoding) {
  Report report;
  EXPECT_FALSE(clean_text("one\r\ncaf\xE9\r\n", "a.toml", report));
  EXPECT_THAT(report.text(), HasSubstr("a.toml:2: This line is not UTF-8"));
}

TEST(TextFile, NamesTheLineWhereUtf16IsDamagedOrUnmarked) {
  const auto complaint = [](const std::string& bytes) {
    Report report;
    EXPECT_FALSE(clean_text(bytes, "a", report));
    return report.text();
  };
  EXPECT_THAT(complaint("z\0\n\0z\0"s), HasSubstr("a:1: This line is not UTF-8"));
  EXPECT_THAT(complaint("\xFF\xFEz\0\n\0\x3C\xD8z\0"s), HasSubstr("a:2: This line is not UTF-8"));
  EXPECT_THAT(complaint("\xFF\xFEz\0\n\0z"s), HasSubstr("a:2: This line is not UTF-8"));
}

TEST(TextFile, RefusesWhatIsMissingTooLargeOrNoFile) {
  const tests::ScratchFolder folder;
  Report report;
  EXPECT_FALSE(read_text(folder.path() / "none", 4, report));
  EXPECT_FALSE(read_text(folder.write("large", "12345"), 4, report));
  EXPECT_FALSE(read_text(folder.path(), 4, report));
  EXPECT_EQ(read_text(folder.write("empty", ""), 4, report), "");
  EXPECT_THAT(report.text(), HasSubstr("none: There is no such file."));
  EXPECT_THAT(report.text(), HasSubstr("large: This file has 5 bytes, and the limit is 4."));
  EXPECT_THAT(report.text(), HasSubstr("This is not a file."));
}

TEST(Toml, ReportsEveryFaultWithItsLine) {
  Report report;
  const auto top = Toml::parse("Title = 3\n[[heroes]]\ngold = -1\nnmae = 'Ada'\n", "a", report);
  EXPECT_FALSE((*top)["title"].text());
  for (const Toml& hero : (*top)["heroes"].list()) {
    EXPECT_FALSE(hero.need("name").text());
    EXPECT_FALSE(hero["gold"].integer(0, 9));
  }
  top->reject_unknown_keys();
  EXPECT_EQ(report.text(),
            "error: a:1: 'Title' must be text in quotation marks.\n"
            "error: a:2: 'name' is missing.\n"
            "error: a:3: 'gold' must be from 0 to 9, and is -1.\n"
            "error: a:4: There is no key 'nmae' here. Did you mean 'name'?\n");
}

TEST(Toml, KeepsTheOrderOfTheFile) {
  Report report;
  const auto entries = Toml::parse("b = 1\na = 2.5", "a", report)->entries();
  ASSERT_EQ(entries.size(), 2);
  EXPECT_EQ(entries[0].key(), "b");
  EXPECT_EQ(entries[1].number(), 2.5);
}

TEST(Toml, SaysWhenQuotationMarksAreTheFault) {
  const auto complaint = [](const std::string& line) {
    Report report;
    EXPECT_FALSE(Toml::parse("a = 1\r\n" + line + "\r\nz = \"z\"", "file", report));
    return report.text();
  };
  for (const char* line :
       {"b = Friday", "b = two", "b = 30d", "b = 10.0.0.1", "b = “Friday”", "b = [::1]"}) {
    EXPECT_THAT(complaint(line), HasSubstr("it needs straight quotation marks")) << line;
  }
  for (const char* line : {R"(b = "Friday)", R"(b = 'Friday")", R"(b = "C:\")", R"(b = ["a])"}) {
    EXPECT_THAT(complaint(line), HasSubstr("closing quotation mark is missing")) << line;
  }
  for (const char* line : {"a = 2", "b =", "b = ['a',,]", R"(b = "\q")", "b c = 1", "[b"}) {
    EXPECT_THAT(complaint(line), testing::Not(HasSubstr("quotation mark"))) << line;
  }
}

TEST(Toml, RefusesEndlessNestingButNotDotsInText) {
  std::string key = "a";
  for (int part = 0; part < 100'000; ++part) key += ".a";
  Report report;
  EXPECT_TRUE(Toml::parse("a = '''it's " + key + "''' # " + key, "text", report));
  EXPECT_TRUE(Toml::parse("a = ['" + key + "']", "text in a list", report));
  std::string story;
  std::string quoted_key = "a";
  for (int part = 0; part < 10'000; ++part) {
    story += "It snows. The door creaks... ";
    quoted_key += " . 'two words'";
  }
  EXPECT_TRUE(Toml::parse("a = {text = '" + story + "', then = 'b'}", "story", report));
  EXPECT_FALSE(Toml::parse(quoted_key + " = 1", "quoted", report));
  EXPECT_FALSE(Toml::parse("a = {'='." + key + " = 1}", "inline", report));
  EXPECT_FALSE(Toml::parse("b = \"\\\"\"\n[" + key + "]", "key", report));
  EXPECT_FALSE(Toml::parse("a = " + std::string(100'000, '['), "list", report));
  EXPECT_THAT(report.text(), HasSubstr("key:2: A key can have 16 parts"));
  EXPECT_THAT(report.text(), HasSubstr("list:1: This is not TOML."));
}

TEST(Toml, SurvivesTheDeepestKeysThatItLetsThrough) {
  const auto key = [](int dots) {
    std::string text = "a";
    for (int dot = 0; dot < dots; ++dot) text += ".a";
    return text;
  };
  std::string nested = key(1'500) + " = [";
  for (int level = 0; level < 120; ++level) nested += "\n{" + key(16) + " = [";
  for (int level = 0; level < 120; ++level) nested += "]}";
  Report report;
  const auto top = Toml::parse("[" + key(1'500) + "]\n" + nested + "]", "deep", report);
  ASSERT_TRUE(top) << report.text();
  EXPECT_FALSE((*top)["title"]);
  top->reject_unknown_keys();
  EXPECT_THAT(report.text(), HasSubstr("deep:1: There is no key 'a' here."));
  EXPECT_FALSE(Toml::parse("[" + key(2'000) + "]\n" + key(2'000) + " = 1", "deeper", report));
}

}  // namespace
}  // namespace gasthaus::content
