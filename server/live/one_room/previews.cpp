#include "live/one_room/previews.hpp"

#include "room/tray/preview.hpp"
#include "room/tray/tray_view.hpp"

namespace gasthaus::live {

// A seat has one question on the pool at a time, and only its newest waits.
void Previews::preview(const std::shared_ptr<Guest>& guest, const v1::Preview& question) {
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
                   .host = core_.room->roster().viewer(guest->seat).role == v1::ROLE_HOST};
  auto answer = std::make_shared<v1::ServerFrame>();
  guest->payer->run(
      [answer, intent = room::intent_of(question.roll(), asker, core_.room->tray())] {
        *answer->mutable_odds() = room::odds_of(intent);
      },
      [this, alive = core_.owner.lock(), guest, answer, ticket = question.ticket()] {
        const auto next = std::move(next_previews_.extract(guest->seat).mapped());
        if (core_.halted) return;
        answer->mutable_odds()->set_ticket(ticket);
        broadcaster_.reply(guest, std::move(*answer));
        if (next) preview(next->first, next->second);
      });
}

void Previews::send_sheet(const std::shared_ptr<Guest>& guest, std::uint32_t character) {
  if (const auto affordable = guest->payer->check(Payer::Wish::question); !affordable) {
    return guest->send_refusal(0, affordable.error());
  }
  const room::Viewer viewer = core_.viewer_of(*guest);
  v1::ServerFrame answer;
  if (auto sheet = room::sheet_for(viewer, character, core_.room->tray())) {
    *answer.mutable_sheet() = std::move(*sheet);
  } else {
    *answer.mutable_error() = guest->refused(sheet.error());
  }
  broadcaster_.reply(guest, std::move(answer));
}

}  // namespace gasthaus::live
