#include "live/one_room/errands.hpp"

#include <spdlog/spdlog.h>

#include <tuple>
#include <utility>

namespace gasthaus::live {
namespace {

constexpr std::chrono::seconds errand_retry_delay{3};

}  // namespace

Errands::Errands(RoomCore& core, RoomWriter& writer, Play play)
    : core_(core),
      writer_(writer),
      play_(std::move(play)),
      adventure_errands_(core.clock(), std::bind_front(&Errands::play_errand, this), core.house,
                         false),
      table_errands_(core.clock(), std::bind_front(&Errands::play_errand, this), core.house, true) {
}

void Errands::update() {
  room::Games::Errands errands;
  std::ignore = writer_.write([&]() -> room::Played {
    if (!core_.attendance.seats().empty()) errands = core_.room->errands(core_.turn_input());
    return {};
  });
  adventure_errands_.want(std::move(errands.adventure));
  table_errands_.want(std::move(errands.table));
}

void Errands::retry_later() {
  errand_retry_ = core_.clock().after(errand_retry_delay, [this] {
    adventure_errands_.forget_if_done();
    table_errands_.forget_if_done();
    update();
  });
}

void Errands::play_errand(const v1::ClientFrame& command) {
  if (core_.halted) return;
  const auto outcome = play_(command);
  if (outcome || outcome.error().code == "room_too_large") return;
  if (core_.services.commit.writable()) {
    spdlog::warn("Room {} refused its own errand: {}", core_.id, outcome.error().message);
  }
  retry_later();
}

}  // namespace gasthaus::live
