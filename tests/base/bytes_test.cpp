#include "base/bytes.hpp"

#include <gtest/gtest.h>

namespace gasthaus {
namespace {

TEST(Bytes, Sha256MatchesThePublishedVector) {
  EXPECT_EQ(to_hex(sha256("abc")),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Bytes, HexIsReadInEitherCaseAndWhole) {
  EXPECT_EQ(from_hex("4a4B"), "JK");
  EXPECT_EQ(from_hex(""), "");
  EXPECT_EQ(from_hex("4a4"), std::nullopt);
  EXPECT_EQ(from_hex("4azz"), std::nullopt);
}

}  // namespace
}  // namespace gasthaus
