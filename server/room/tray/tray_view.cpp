#include "room/tray/tray_view.hpp"

#include <fmt/core.h>

#include "dice/check.hpp"

namespace gasthaus::room {
namespace {

v1::SheetLine line_view(const dice::Line& line) {
  v1::SheetLine view;
  view.set_part(to_message(line.part));
  *view.mutable_name() = titled(line);
  view.set_group(line.group);
  view.set_value(line.value);
  view.set_min(line.min);
  view.set_max(line.max);
  view.set_die(line.die);
  view.set_rising(line.rising);
  view.set_reads(line.reads);
  view.set_unavailable(line.unavailable);
  return view;
}

v1::CheckOffer offer_view(const dice::Offer& offer, const dice::Ruleset& rules) {
  v1::CheckOffer view;
  *view.mutable_name() = titled(*offer.check);
  for (const auto* attribute : offer.attributes) *view.add_attributes() = titled(*attribute);
  for (const auto* weapon : offer.weapons) *view.add_weapons() = titled(*weapon);
  for (const auto* choice : offer.choices) {
    v1::ChoiceOffer& shown = *view.add_choices();
    *shown.mutable_name() = titled(*choice);
    for (const auto& option : choice->options) *shown.add_options() = titled(option);
    shown.set_game_master(choice->game_master);
  }
  for (const auto& price : offer.spends) {
    v1::SpendOffer& shown = *view.add_spends();
    *shown.mutable_name() = titled(*price.spend);
    shown.set_bar(dice::find_id(rules.bars, price.spend->bar)->title);
    shown.set_cost(price.cost);
    shown.set_affordable(static_cast<std::uint32_t>(price.affordable));
  }
  if (offer.difficulty) view.set_difficulty(offer.check->difficulty.text());
  for (const auto& difficulty : offer.check->difficulties) {
    v1::NamedDifficulty& shown = *view.add_difficulties();
    *shown.mutable_name() = titled(difficulty);
    shown.set_value(difficulty.value.text());
  }
  view.set_opposed(offer.opponent);
  for (const std::string& id : offer.opposed_attributes) view.add_opposed_attributes(id);
  return view;
}

v1::Event for_hosts_and(CharacterId seat) {
  v1::Event event;
  *event.mutable_audience() = hosts_and(seat);
  return event;
}

v1::Prompt choice_prompt(const TrayState& tray, const v1::CheckRequest& request,
                         const dice::Choice& choice) {
  const Character& roller = tray.characters().at(request.seat());
  const dice::Attribute* attribute =
      dice::find_id(tray.rules().attributes, request.attempt().attribute());
  v1::Prompt prompt;
  prompt.set_id(prompt_id_of(request));
  prompt.mutable_audience()->set_hosts(true);
  prompt.set_subject(roller.name);
  prompt.set_title(choice.title);
  prompt.set_text(fmt::format("{} wants to roll{}. The choice is yours.", roller.name,
                              attribute == nullptr ? "" : " " + attribute->title));
  for (const dice::Option& option : choice.options) {
    v1::Choice& shown = *prompt.add_choices();
    shown.set_id(option.id);
    shown.set_label(option.title);
    shown.set_detail(option.about);
  }
  return prompt;
}

}  // namespace

v1::Titled titled(const dice::Named& named) {
  v1::Titled view;
  view.set_id(named.id);
  view.set_title(named.title);
  view.set_about(named.about);
  return view;
}

v1::Audience hosts_and(CharacterId seat) {
  v1::Audience audience;
  audience.set_hosts(true);
  if (seat != house_seat && seat <= last_seat_character) audience.add_seats(seat);
  return audience;
}

v1::Sheet sheet_view(const dice::Sheet& sheet, const dice::Ruleset& rules) {
  v1::Sheet view;
  // No sheet is kept whose lines cannot be worked out, but a check may fail on it.
  for (const dice::Line& line :
       dice::sheet_lines(rules, sheet).value_or(std::vector<dice::Line>())) {
    *view.add_lines() = line_view(line);
  }
  for (const dice::Offer& offer : dice::offers(rules, sheet)) {
    *view.add_checks() = offer_view(offer, rules);
  }
  return view;
}

v1::Event ruleset_event(const TrayState& tray) {
  const RulesetFile& ruleset = *tray.ruleset();
  v1::Event event;
  v1::RulesetName& name = *event.mutable_tray()->mutable_ruleset_changed();
  name.set_id(ruleset.id);
  name.set_title(ruleset.rules.title);
  name.set_about(ruleset.rules.about);
  for (const stored::v1::EarlierRulesetRow& row : tray.former().rulesets()) {
    v1::EarlierRuleset& earlier = *name.add_earlier();
    earlier.set_number(row.number());
    earlier.set_title(row.title());
    earlier.set_replaced_ms(row.replaced_ms());
  }
  return event;
}

v1::Event character_event(CharacterId id, const Character& character) {
  v1::Event event;
  event.mutable_tray()->mutable_character_changed()->set_id(id);
  event.mutable_tray()->mutable_character_changed()->set_name(character.name);
  event.mutable_tray()->mutable_character_changed()->set_exposure(character.exposure);
  if (character.exposure == v1::EXPOSURE_UNSEEN) event.mutable_audience()->set_hosts(true);
  return event;
}

v1::Event sheet_event(CharacterId id, const dice::Sheet& sheet, const dice::Ruleset& rules) {
  v1::Event event = for_hosts_and(id);
  (*event.mutable_tray()->mutable_sheet_changed() = sheet_view(sheet, rules)).set_id(id);
  return event;
}

v1::Event request_event(const v1::CheckRequest& request) {
  v1::Event event = for_hosts_and(request.seat());
  *event.mutable_tray()->mutable_request_changed() = request;
  return event;
}

v1::TrayView tray_view(const TrayState& tray, const Viewer& viewer) {
  v1::TrayView view;
  *view.mutable_ruleset() = ruleset_event(tray).tray().ruleset_changed();
  for (const auto& [id, character] : tray.characters()) {
    if (const v1::Event named = character_event(id, character); may_see(viewer, named)) {
      *view.add_characters() = named.tray().character_changed();
    }
    if (may_see(viewer, for_hosts_and(id))) {
      *view.add_sheets() = sheet_event(id, character.sheet, tray.rules()).tray().sheet_changed();
    }
  }
  for (const auto& [id, row] : tray.requests()) {
    if (may_see(viewer, request_event(row.request()))) *view.add_requests() = row.request();
  }
  return view;
}

const dice::Choice* open_choice(const TrayState& tray, SeatId seat, const v1::Attempt& attempt) {
  const auto offer = dice::offer(tray.rules(), tray.characters().at(seat).sheet, attempt.check());
  if (!offer) return nullptr;
  for (const dice::Choice* choice : offer->choices) {
    if (choice->game_master && !attempt.choices().contains(choice->id)) return choice;
  }
  return nullptr;
}

std::string prompt_id_of(const v1::CheckRequest& request) {
  return fmt::format("tray/{}/{}", request.id(), request.attempt().choices_size());
}

std::vector<v1::Prompt> tray_prompts(const TrayState& tray, std::span<const Seat> seats) {
  std::vector<v1::Prompt> prompts;
  for (const auto& [id, row] : tray.requests()) {
    const v1::CheckRequest& request = row.request();
    const dice::Choice* choice =
        request.waiting() ? open_choice(tray, request.seat(), request.attempt()) : nullptr;
    if (choice == nullptr) continue;
    v1::Prompt& prompt = prompts.emplace_back(choice_prompt(tray, request, *choice));
    for (const Seat& seat : seats) {
      if (seat.host) prompt.add_seats(seat.id);
    }
  }
  return prompts;
}

}  // namespace gasthaus::room
