#include "desktop/table/table_theme.hpp"

#include <SDL_image.h>
#include <gmock/gmock.h>

#include <numbers>

#include "desktop/table/ball_picture.hpp"
#include "desktop/ui/theme.hpp"
#include "tests/support/folders.hpp"

namespace gasthaus::desktop {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(TableTheme, ABallShowsItsSpotUntilItRollsAway) {
  const auto theme = TableTheme::load(tests::build_folder() / "share/gasthaus/themes/table.png");
  const auto green_in_the_middle = [&](const Orientation& orientation) {
    return picture_ball(theme, 3, orientation, 33).at(16 * 33 + 16) >> 8 & 0xff;
  };
  Orientation orientation;
  EXPECT_GT(green_in_the_middle(orientation), 200U);
  orientation.turn({0, std::numbers::pi_v<float> / 2, 0});
  EXPECT_LT(green_in_the_middle(orientation), 100U);
  EXPECT_EQ(picture_ball(theme, 3, orientation, 33).front() >> 24, 0U);
}

TEST(TableTheme, MayHaveAnySizeAndKindOfPixelButMustKeepItsProportions) {
  const tests::ScratchFolder folder;
  const auto saved = [&](int width, int height) {
    const Owned<SDL_Surface> red(
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24));
    SDL_FillRect(red.get(), nullptr, SDL_MapRGB(red->format, 255, 0, 0));
    std::string file = folder.path() / "mein Tisch ä.png";
    IMG_SavePNG(red.get(), file.c_str());
    return file;
  };
  EXPECT_EQ(TableTheme::load(saved(300, 241)).colour_at(sheet::skin(15), {1, 1}), rgb(0xff0000));
  EXPECT_THAT(
      [&] { TableTheme::load(saved(300, 300)); },
      ThrowsMessage<std::runtime_error>(HasSubstr("is 300 by 300 pixels. It must be 1024 by 824")));
  EXPECT_THAT([&] { TableTheme::load(folder.write("words.png", "not a picture")); },
              ThrowsMessage<std::runtime_error>(HasSubstr("words.png cannot be read")));
}

}  // namespace
}  // namespace gasthaus::desktop
