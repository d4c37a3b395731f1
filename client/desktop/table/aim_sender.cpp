#include "desktop/table/aim_sender.hpp"

namespace gasthaus::desktop {

std::optional<v1::Aim> AimSender::offer(const std::optional<v1::Shoot>& cue, double now) {
  constexpr double seconds_between = 1.0 / 20;
  v1::Aim aim;
  if (cue) *aim.mutable_cue() = *cue;
  std::string bytes = aim.SerializeAsString();
  held_ = bytes != sent_ && now < next_at_;
  if (bytes == sent_ || held_) return std::nullopt;
  sent_ = std::move(bytes);
  next_at_ = now + seconds_between;
  return aim;
}

}  // namespace gasthaus::desktop
