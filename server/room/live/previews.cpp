#include <utility>

#include "room/live/live_room.hpp"
#include "room/live/metered_work.hpp"
#include "room/tray/preview.hpp"

namespace gasthaus::room {

// A seat has one question on the pool at a time, and only its newest waits.
void LiveRoom::preview(const std::shared_ptr<Guest>& guest, const v1::Preview& question) {
  if (work_->is_in_debt(services_.surroundings.clock.now_ms())) {
    v1::ServerFrame refusal;
    refusal.mutable_odds()->set_ticket(question.ticket());
    const v1::Error why = guest->refused(
        {"too_fast", "This room has asked for a great many odds. Try again in a moment."});
    refusal.mutable_odds()->mutable_error()->set_message(why.message());
    return guest->send(refusal);
  }
  if (const auto [next, is_first] = next_previews_.try_emplace(guest->seat); !is_first) {
    next->second = {guest, question};
    return;
  }
  const Seat asker{.id = guest->seat,
                   .host = room_->roster().viewer(guest->seat).role == v1::ROLE_HOST};
  auto answer = std::make_shared<v1::ServerFrame>();
  run_metered(
      services_.surroundings, work_,
      [answer, intent = intent_of(question.roll(), asker, room_->tray())] {
        *answer->mutable_odds() = odds_of(intent);
      },
      [self = shared_from_this(), guest, answer, ticket = question.ticket()] {
        const auto next = std::move(self->next_previews_.extract(guest->seat).mapped());
        if (self->spoilt_) return;
        answer->mutable_odds()->set_ticket(ticket);
        self->reply(guest, std::move(*answer));
        if (next) self->preview(next->first, next->second);
      });
}

}  // namespace gasthaus::room
