#include "desktop/door/door.hpp"

#include <fmt/core.h>

#include <utility>

namespace gasthaus::desktop {

Door::Door(std::string link, std::string name, std::function<void()> wake)
    : wake_(std::move(wake)),
      link_text_(std::move(link)),
      name_(std::move(name)),
      came_without_name_(name_.empty()) {
  if (!link_text_.empty()) knock();
}

void Door::knock() {
  const auto link = connection::parse_link(link_text_);
  link_fault_ = link ? "" : link.error().message;
  if (!link) return;
  link_ = *link;
  kept_token_ = seats_.find(link_, name_);
  kept_room_.reset();
  visit_.emplace(connection::Connection::Options{
      .link = link_, .name = name_, .seat_token = kept_token_, .wake = wake_});
}

void Door::enter(const RecentRoom& room) {
  link_text_ = address_of(room.link);
  if (!room.name.empty()) name_ = room.name;
  opener_.reset();
  knock();
}

void Door::leave() {
  visit_.reset();
  opened_.reset();
  link_text_.clear();
  if (came_without_name_) name_.clear();
  recent_ = rooms_.all();
}

bool Door::is_open() const {
  return visit_ &&
         (visit_->is_connected() || visit_->view().status == connection::Status::reconnecting);
}

void Door::keep_notes() {
  if (!visit_) return;
  const connection::RoomView& view = visit_->view();
  const std::string seat_name = name_of(view.snapshot, view.seat);
  if (is_for_good(view.refusal) && !std::exchange(kept_token_, "").empty()) {
    for (const std::string& name : {name_, seat_name}) {
      seats_.forget(link_, name);
      rooms_.forget(link_, name);
    }
    if (came_without_name_) seats_.forget(link_, "");
  }
  if (!visit_->is_connected()) return;

  const v1::FairnessView& fairness = view.snapshot.fairness();
  if (std::exchange(kept_head_, fairness.head().hash()) != fairness.head().hash()) {
    seats_.keep_dice_notes(link_, fairness, view.contribution);
  }
  if (!kept_room_) recall_links(seat_name);
  if (!kept_room_ || kept_room_->role != view.role ||
      kept_room_->links.host_token() != visit_->links.host_token()) {
    kept_room_ = RecentRoom{link_, seat_name, view.snapshot.name(), view.role, visit_->links};
    rooms_.keep(*kept_room_);
    if (view.seat != 0) keep_seat(seat_name);
  }
}

void Door::recall_links(const std::string& seat_name) {
  if (!visit_) return;
  const connection::RoomView& view = visit_->view();
  v1::RoomLinks& links = visit_->links;
  if (const auto known = rooms_.find(link_, seat_name)) links = known->links;
  // A room is written down as it opens, which may be before its host has a name.
  if (const auto opened = rooms_.find(link_, ""); opened && visit_->is_host()) {
    links = opened->links;
    rooms_.forget(link_, "");
  }
  if (opened_) links = opened_->links;

  // Only a new seat tells what kind of link led to it, since a seat's role can change.
  if (!visit_->plays()) links.set_watch_token(link_.token);
  if (view.seat_token == kept_token_ || view.seat_token == link_.token) return;
  if (view.role == v1::ROLE_HOST) links.set_host_token(link_.token);
  if (view.role == v1::ROLE_PLAYER) links.set_play_token(link_.token);
}

void Door::keep_seat(const std::string& seat_name) {
  if (!visit_) return;
  kept_token_ = visit_->view().seat_token;
  connection::Link renewed = link_;
  if (!visit_->links.host_token().empty()) renewed.token = visit_->links.host_token();
  bool kept = true;
  for (const connection::Link& link : {link_, renewed}) {
    if (came_without_name_) seats_.keep(link, "", kept_token_);
    kept &= seats_.keep(link, seat_name, kept_token_);
  }
  if (kept) return;
  fmt::print(stderr,
             "Your seat cannot be written down in {}, so the next visit will need a new one.\n",
             state_folder().string());
}

}  // namespace gasthaus::desktop
