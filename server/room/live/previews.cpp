#include <utility>

#include "room/live/live_room.hpp"
#include "room/tray/preview.hpp"
#include "room/tray/tray_view.hpp"

namespace gasthaus::room {

// A seat has one question on the pool at a time, and only its newest waits.
void LiveRoom::preview(const std::shared_ptr<Guest>& guest, const v1::Preview& question) {
  if (const auto affordable = guest->payer->check(Payer::Wish::question); !affordable) {
    v1::ServerFrame refusal;
    refusal.mutable_odds()->set_ticket(question.ticket());
    const v1::Error why = guest->refused(affordable.error());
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
  guest->payer->run(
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

void LiveRoom::send_sheet(const std::shared_ptr<Guest>& guest, std::uint32_t character) {
  if (const auto affordable = guest->payer->check(Payer::Wish::question); !affordable) {
    return guest->send_refusal(0, affordable.error());
  }
  const Viewer viewer = guest->seat == 0 ? Viewer{} : room_->roster().viewer(guest->seat);
  v1::ServerFrame answer;
  if (auto sheet = sheet_for(viewer, character, room_->tray())) {
    *answer.mutable_sheet() = std::move(*sheet);
  } else {
    *answer.mutable_error() = guest->refused(sheet.error());
  }
  reply(guest, std::move(answer));
}

}  // namespace gasthaus::room
