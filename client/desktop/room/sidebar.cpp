#include "desktop/room/sidebar.hpp"

#include <fmt/core.h>

#include <utility>

#include "base/text.hpp"
#include "desktop/dice/roll_chip.hpp"
#include "desktop/ui/widgets.hpp"

namespace gasthaus::desktop {
namespace {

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
  draw_pages(ui, box);
  fill(box.cut_top(1), colour::line, 0);
  draw_input(ui, box.cut_bottom(control_height + 20).inset(10));
  draw_log(ui, box.inset(2, 1));
}

void Sidebar::draw_pages(Ui& ui, Box& box) {
  const auto& chat = visit_.snapshot().watcher_chat();
  const bool has_audience = visit_.view().presence.watchers() > 0 || !chat.empty();
  if (visit_.plays() && !(visit_.is_host() && has_audience)) {
    if (among_watchers_) typed_.clear();
    among_watchers_ = false;
    return;
  }
  Box bar = box.cut_top(34).inset(10, 0).cut_top(28);
  const bool was_among_watchers = among_watchers_;
  const auto page = [&](Box place, const char* title, bool of_watchers) {
    const bool on = of_watchers == was_among_watchers;
    const Touch state = touch(ui, place, title, true, on);
    if (state.hovered) tooltip(ui, "F7");
    const Colour ink = on ? colour::brass : state.hovered ? colour::text : colour::muted;
    draw_text(ui, place, title, {on ? ui.fonts.bold : nullptr, ink, Align::centre});
    if (on) fill({place.x, box.y - 2, place.w, 2}, colour::brass, 0);
    if (state.clicked) turn_page(of_watchers);
  };
  page(bar.cut_left(bar.w / 2), "Room", false);
  page(bar, "Watchers", true);
  if (ui.take(SDLK_F7)) turn_page(!among_watchers_);

  const std::uint64_t newest = chat.empty() ? 0 : chat.rbegin()->seq();
  if (among_watchers_) read_of_watchers_ = newest;
  if (read_of_watchers_ >= newest) return;
  canvas().AddCircleFilled(bar.centre() + Vec{44, -5}, 4, colour::brass);
  ui.transcript.item("waiting", "Watchers");
}

void Sidebar::turn_page(bool to_watchers) {
  among_watchers_ = to_watchers;
  jump_to_end_ = true;
}

void Sidebar::draw_log(Ui& ui, Box box) {
  const Pane pane("log", box, {10, 10});
  const bool at_end = ImGui::GetScrollY() >= ImGui::GetScrollMaxY() - 4;
  const float width = ImGui::GetContentRegionAvail().x * ui.scale;
  const v1::Snapshot& room = visit_.snapshot();
  const auto& log = among_watchers_ ? room.watcher_chat() : room.log();
  if (std::exchange(line_width_, width) != width || std::ssize(line_heights_) > 2 * log.size()) {
    line_heights_.clear();
  }
  if (log.empty()) {
    paragraph(ui,
              among_watchers_ ? "Watchers and hosts talk here. The players do not see it."
                              : "The story, rolls and chat appear here.",
              {nullptr, colour::muted});
  }

  const std::int64_t now_ms = visit_.server_ms();
  for (const v1::Event& event : log) {
    const auto known = line_heights_.find(event.seq());
    const bool unseen = known != line_heights_.end() && !ImGui::IsRectVisible({1, known->second});
    if (unseen) next_row(known->second);
    if (unseen && !ui.transcript.listening()) continue;
    const std::optional<LogLine> line = log_line(room, event);
    if (!line || withheld_.contains(event.seq())) continue;
    if (line->due_ms > now_ms) {
      ui.pace.wake_at(ui.now + (line->due_ms - now_ms) / 1000.0);
      continue;
    }
    ui.transcript.item("log", spoken(*line));
    if (proof_.verdict_on(event.seq()) == Verdict::verified)
      ui.transcript.item("verified", spoken(*line));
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
      if (roll_chip(ui, {event, line, proof_.verdict_on(event.seq()),
                         opened_rolls_.contains(event.seq())}) &&
          opened_rolls_.erase(event.seq()) == 0) {
        opened_rolls_.insert(event.seq());
      }
      break;
  }
  line_heights_[event.seq()] = ImGui::GetCursorPosY() - top - gap;
}

void Sidebar::draw_input(Ui& ui, Box box) {
  is_typing_ = false;
  if (!visit_.plays() && visit_.snapshot().house_rules().watchers_muted()) {
    draw_text(ui, box, fmt::format("{}  Watchers are muted", icon::mute),
              {nullptr, colour::muted, Align::centre});
    return;
  }
  const bool slash = ui.take(SDLK_SLASH);
  if (slash && typed_.empty()) typed_ = "/";
  const bool focus = slash || ui.take(SDLK_c) || ui.take(SDLK_RETURN);
  const Field field = writes_to_watchers() ? Field{"watcher chat", "Chat with the watchers", focus}
                                           : Field{"chat", "Chat, or /roll 2d6", focus};
  if (text_field(ui, box, field, typed_)) send_typed(ui);
  is_typing_ =
      ImGui::IsItemActive() && !writes_to_watchers() && !typed_.empty() && typed_[0] != '/';
}

void Sidebar::send_typed(const Ui& ui) {
  const Typed typed = writes_to_watchers()
                          ? Typed{Typed::Kind::watcher_chat, std::string(trim(typed_))}
                          : read_typed(typed_, visit_.snapshot());
  v1::ClientFrame frame;
  switch (typed.kind) {
    case Typed::Kind::chat:
      if (typed.text.empty()) return;
      frame.mutable_chat()->set_text(typed.text);
      if (typed.to != 0) frame.mutable_chat()->add_to(typed.to);
      break;
    case Typed::Kind::watcher_chat:
      if (typed.text.empty()) return;
      frame.mutable_watcher_chat()->set_text(typed.text);
      frame.mutable_watcher_chat()->set_name(visit_.given_name());
      among_watchers_ = true;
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
