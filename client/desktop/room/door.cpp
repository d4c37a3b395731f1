#include "desktop/room/door.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

bool is_about_the_name(const v1::Error& refusal) {
  return refusal.code().starts_with("name_") || refusal.code() == "invalid_text";
}

void draw_inn_sign(Ui& ui, Box box) {
  draw_text(ui, box.cut_bottom(28), "Adventure, billiards and dice among friends",
            {nullptr, colour::muted, Align::centre});
  draw_text(ui, box.cut_bottom(64), "Gasthaus", {ui.fonts.grand, colour::brass, Align::centre});
}

}  // namespace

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
  kept_token_.clear();
  visit_.emplace(connection::Connection::Options{
      .link = link_, .name = name_, .seat_token = seats_.find(link_, name_), .wake = wake_});
}

bool Door::is_open() const {
  return visit_ &&
         (visit_->is_connected() || visit_->view().status == connection::Status::reconnecting);
}

void Door::keep_notes() {
  if (!visit_ || !visit_->is_connected()) return;
  const connection::RoomView& view = visit_->view();
  const v1::FairnessView& fairness = view.snapshot.fairness();
  if (std::exchange(kept_head_, fairness.head().hash()) != fairness.head().hash()) {
    seats_.keep_dice_notes(link_, fairness, view.contribution);
  }
  if (std::exchange(kept_token_, view.seat_token) == view.seat_token) return;
  if (came_without_name_) seats_.keep(link_, "", kept_token_);
  if (!seats_.keep(link_, name_of(view.snapshot, view.seat), kept_token_)) {
    fmt::print(stderr,
               "Your seat cannot be written down in {}, so the next visit will need a new one.\n",
               state_folder().string());
  }
}

void Door::draw(Ui& ui) {
  ui.arrows_navigate = true;
  constexpr float sign_height = 110;
  Box card = ui.screen().middle(440, 400);
  draw_glow(Box::around(card.centre() - Vec{0, 110}, {1100, 800}), faded(colour::brass, 0.16F));
  draw_inn_sign(ui, card.cut_top(sign_height, 24));
  card.h = card_height_;
  draw_shadow(card);
  draw_panel(card);
  card.h = ui.screen().h - card.y;

  const Pane pane("door", card, {26, 22});
  if (!visit_) {
    ask_for_link(ui);
  } else if (visit_->view().status != connection::Status::refused) {
    show_waiting(ui);
  } else if (is_about_the_name(visit_->view().refusal)) {
    ask_for_name(ui);
  } else {
    show_refusal(ui);
  }
  card_height_ = pane.content_height() - gap;
}

bool Door::ask(Ui& ui, const char* field, const char* hint, std::string& answer,
               const char* action) {
  const bool focus = !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(0);
  const bool entered = text_field(ui, next_row(40), {field, hint, focus}, answer);
  const bool given = !trim(answer).empty();
  return button(ui, next_row(40), {.label = action, .look = Look::primary, .enabled = given}) ||
         (entered && given);
}

void Door::ask_for_link(Ui& ui) {
  ui.transcript.fact("status", "asking for a link");
  paragraph(ui, "Which room?", {ui.fonts.heading});
  paragraph(ui, "Paste the link that your host has sent you.", {nullptr, colour::muted});
  paragraph(ui, link_fault_, {nullptr, colour::bad});
  if (ask(ui, "link", "http://…/r/ROOM#TOKEN", link_text_, "Enter")) knock();
}

void Door::ask_for_name(Ui& ui) {
  ui.transcript.fact("status", "asking for a name");
  const v1::Error& refusal = visit_->view().refusal;
  paragraph(ui, "Come in. What is your name?", {ui.fonts.heading});
  paragraph(ui, "The others will see it at the table and in the chat.", {nullptr, colour::muted});
  if (refusal.code() != "name_needed") paragraph(ui, refusal.message(), {nullptr, colour::bad});
  if (ask(ui, "name", "Your name", name_, "Take a seat")) knock();
}

void Door::show_waiting(Ui& ui) {
  ui.transcript.fact("status", "connecting");
  paragraph(ui, "Knocking…", {ui.fonts.heading});
  paragraph(ui, fmt::format("Connecting to {}:{}.", link_.host, link_.port),
            {nullptr, colour::muted});
  const std::string& trouble = visit_->view().trouble;
  if (trouble.empty()) return;
  paragraph(ui, trouble, {nullptr, colour::bad});
  paragraph(ui, "It is tried again every few seconds.", {nullptr, colour::muted});
  if (button(ui, next_row(40), {.label = "Use another link"})) visit_.reset();
}

void Door::show_refusal(Ui& ui) {
  ui.transcript.fact("status", "refused");
  paragraph(ui, "The door is shut", {ui.fonts.heading});
  paragraph(ui, visit_->view().refusal.message());
  Box row = next_row(40);
  const Box left = row.cut_left((row.w - gap) / 2, gap);
  if (button(ui, left, {.label = "Try again", .look = Look::primary, .key = SDLK_RETURN})) knock();
  if (button(ui, row, {.label = "Use another link"})) visit_.reset();
}

}  // namespace gasthaus::desktop
