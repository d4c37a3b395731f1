#include "desktop/room/sidebar.hpp"

#include <fmt/core.h>

#include <utility>

#include "desktop/dice/roll_chip.hpp"
#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

void draw_person(Ui& ui, Flow& flow, std::string_view sign, const std::string& name, Colour colour,
                 const std::string& tip) {
  const float sign_width = measure(ui.fonts.small, sign).x;
  Box chip = flow.next(measure(nullptr, name).x + sign_width + 27);
  tooltip_over(ui, chip, tip);
  fill(chip, colour::raised, chip.h / 2);
  chip = chip.inset(10, 0);
  draw_text(ui, chip.cut_left(sign_width, 6), sign, {ui.fonts.small, colour});
  draw_text(ui, chip, name, {nullptr, colour});
}

// The name leads the first line if the words fit beside it.
void draw_chat(Ui& ui, const LogLine& line) {
  const float width = ImGui::GetContentRegionAvail().x;
  const Pen name{ui.fonts.bold, colour::of_seat(line.seat)};
  const Vec name_size = measure(name.font, line.speaker, width);
  const bool beside = name_size.x + gap + measure(nullptr, line.text).x <= width;
  Box box = next_row(measure(nullptr, line.text, width).y + (beside ? 0 : name_size.y));
  draw_paragraph(ui, beside ? box.cut_left(name_size.x + 1, gap - 1) : box.cut_top(name_size.y),
                 line.speaker, name);
  draw_paragraph(ui, box, line.text,
                 {nullptr, line.kind == LogLine::Kind::whisper ? rgb(0xd5bdf0) : colour::text});
}

void draw_story(Ui& ui, const LogLine& line) {
  const float width = ImGui::GetContentRegionAvail().x - 12;
  const float name_height =
      line.speaker.empty() ? 0 : measure(ui.fonts.bold, line.speaker, width).y;
  Box box = next_row(name_height + measure(nullptr, line.text, width).y);
  fill(box.cut_left(3, 9), faded(colour::brass, 0.55F), 1.5F);
  draw_paragraph(ui, box.cut_top(name_height), line.speaker, {ui.fonts.bold, colour::brass});
  draw_paragraph(ui, box, line.text, {nullptr, colour::parchment});
}

}  // namespace

void Sidebar::take(const connection::News& news, Withheld withheld) {
  withheld_ = withheld;
  if (news.new_snapshot) line_heights_.clear();
  for (const v1::Ack& ack : news.acks) {
    if (ack.id() == sent_id_ && ack.has_error() && typed_.empty()) typed_ = sent_;
  }
}

void Sidebar::draw(Ui& ui, Box box) {
  draw_panel(box);
  draw_people(ui, box);
  fill(box.cut_top(1), colour::line, 0);
  draw_input(ui, box.cut_bottom(control_height + 20).inset(10));
  draw_log(ui, box.inset(2, 1));
}

void Sidebar::draw_people(Ui& ui, Box& box) {
  const Pane pane("people", box.cut_top(std::min(people_height_, box.h / 4)), {10, 10});
  Flow flow(26);
  for (const v1::Seat& seat : visit_.snapshot().seats()) {
    const bool here = visit_.is_present(seat.id());
    const bool host = seat.role() == v1::ROLE_HOST;
    if (here) ui.transcript.item("present", seat.name());
    const std::string tip = fmt::format("{}{}, {}", seat.id() == visit_.seat() ? "You: " : "",
                                        host ? "host" : "player", here ? "here" : "away");
    draw_person(ui, flow, host ? icon::key : "•", seat.name(),
                here ? colour::of_seat(seat.id()) : faded(colour::muted, 0.5F), tip);
  }
  if (const std::uint32_t watchers = visit_.view().presence.watchers(); watchers > 0) {
    draw_person(ui, flow, icon::eye, fmt::format("{} watching", watchers), colour::muted, "");
  }
  people_height_ = pane.content_height() - gap + 1;
}

void Sidebar::draw_log(Ui& ui, Box box) {
  const Pane pane("log", box, {10, 10});
  const bool at_end = ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 4;
  const float width = ImGui::GetContentRegionAvail().x * ui.scale;
  const auto& log = visit_.snapshot().log();
  if (std::exchange(line_width_, width) != width || std::ssize(line_heights_) > 2 * log.size()) {
    line_heights_.clear();
  }
  if (log.empty())
    paragraph(ui, "The story, rolls and chat appear here.", {nullptr, colour::muted});

  const std::int64_t now_ms = visit_.server_ms();
  for (const v1::Event& event : log) {
    const auto known = line_heights_.find(event.seq());
    const bool unseen = known != line_heights_.end() && !ImGui::IsRectVisible({1, known->second});
    if (unseen) next_row(known->second);
    if (unseen && !ui.transcript.listening()) continue;
    const std::optional<LogLine> line = log_line(visit_.snapshot(), event);
    if (!line || withheld_.contains(event.seq())) continue;
    if (line->due_ms > now_ms) {
      ui.pace.wake_at(ui.now + (line->due_ms - now_ms) / 1000.0);
      continue;
    }
    ui.transcript.item("log", spoken(*line));
    if (!unseen) draw_line(ui, event, *line);
  }

  const int pages =
      static_cast<int>(ui.take(SDLK_PAGEDOWN)) - static_cast<int>(ui.take(SDLK_PAGEUP));
  if (pages != 0) {
    ImGui::SetScrollY(ImGui::GetScrollY() + pages * box.h * 0.8F);
  } else if (std::exchange(jump_to_end_, false) || at_end) {
    ImGui::SetScrollHereY(1);
  }
}

void Sidebar::draw_line(Ui& ui, const v1::Event& event, const LogLine& line) {
  const float top = ImGui::GetCursorPosY();
  switch (line.kind) {
    case LogLine::Kind::chat:
    case LogLine::Kind::whisper:
      draw_chat(ui, line);
      break;
    case LogLine::Kind::story:
      draw_story(ui, line);
      break;
    case LogLine::Kind::aside:
      paragraph(ui, spoken(line), {ui.fonts.small, colour::muted});
      break;
    case LogLine::Kind::foul:
      paragraph(ui, line.text, {nullptr, colour::bad});
      break;
    case LogLine::Kind::roll:
      if (roll_chip(ui, event, line, opened_rolls_.contains(event.seq())) &&
          opened_rolls_.erase(event.seq()) == 0) {
        opened_rolls_.insert(event.seq());
      }
      break;
  }
  line_heights_[event.seq()] = ImGui::GetCursorPosY() - top - gap;
}

void Sidebar::draw_input(Ui& ui, Box box) {
  if (!visit_.plays()) {
    draw_text(ui, box, fmt::format("{}  You are watching", icon::eye),
              {nullptr, colour::muted, Align::centre});
    return;
  }
  const bool slash = ui.take(SDLK_SLASH);
  if (slash && typed_.empty()) typed_ = "/";
  const bool focus = slash || ui.take(SDLK_c) || ui.take(SDLK_RETURN);
  if (text_field(ui, box, {"chat", "Chat, or /roll 2d6", focus}, typed_)) send_typed(ui);
}

void Sidebar::send_typed(const Ui& ui) {
  const Typed typed = read_typed(typed_, visit_.snapshot());
  v1::ClientFrame frame;
  switch (typed.kind) {
    case Typed::Kind::chat:
      if (typed.text.empty()) return;
      frame.mutable_chat()->set_text(typed.text);
      if (typed.to != 0) frame.mutable_chat()->add_to(typed.to);
      break;
    case Typed::Kind::roll:
    case Typed::Kind::hidden_roll:
      frame.mutable_roll()->set_hidden(typed.kind == Typed::Kind::hidden_roll);
      frame.mutable_roll()->set_formula(typed.text);
      break;
    case Typed::Kind::fault:
      toasts_.show(typed.text, ui.now);
      return;
  }
  sent_id_ = visit_.send(std::move(frame));
  sent_ = std::exchange(typed_, "");
  jump_to_end_ = true;
}

}  // namespace gasthaus::desktop
