#include <charconv>
#include <utility>

#include "content/text_file.hpp"
#include "gasthaus/v1/api.pb.h"
#include "net/api.hpp"
#include "net/decode.hpp"
#include "net/responses.hpp"
#include "room/live/wire.hpp"

namespace gasthaus::net {
namespace {

// Empty, and so wrong, if there is none.
std::string token_of(const Request& request) {
  constexpr std::string_view scheme = "bearer ";
  if (fold(request.authorization.substr(0, scheme.size())) != scheme) return "";
  return request.authorization.substr(scheme.size());
}

bool may_open_room(Api& api, const std::string& address) {
  const std::int64_t now_ms = api.surroundings.clock.now_ms();
  auto& allowances = api.new_rooms_by_address;
  std::erase_if(allowances, [&](const auto& entry) { return entry.second.is_full(now_ms); });
  return allowances.try_emplace(address, new_rooms_per_address).first->second.spend(now_ms);
}

// Responds with the refusal, or with what `show` makes of the value.
template <class T, class Show>
room::Lobby::Callback<T> responding(Respond respond, Show show) {
  return [respond = std::move(respond), show](Outcome<T> outcome) mutable {
    respond(outcome ? show(std::move(*outcome)) : refusal_response(outcome.error()));
  };
}

Response links_response(const room::NewRoom& room) {
  v1::RoomLinks links;
  links.set_room(room.id);
  links.set_host_token(room.tokens.host);
  links.set_play_token(room.tokens.play);
  links.set_watch_token(room.tokens.watch);
  return json_response(201, room::as_json(links));
}

room::Lobby::Callback<std::string> responding_with_json(Respond respond) {
  return responding<std::string>(
      std::move(respond), [](std::string json) { return json_response(200, std::move(json)); });
}

}  // namespace

void open_room(Api& api, const Request& request, const std::string&, Respond respond) {
  v1::OpenRoom wish;
  if (const auto decoded = decode_json(request.body, wish); !decoded) {
    return respond(refusal_response(decoded.error()));
  }
  if (!may_open_room(api, request.peer)) {
    return respond(refusal_response(
        {"too_fast", "Too many rooms were opened from this address. Try again in a minute."}));
  }
  api.lobby.open_room({wish.name(), wish.adventure(), wish.ruleset()},
                      responding<room::NewRoom>(std::move(respond), links_response));
}

void renew_links(Api& api, const Request& request, const std::string& name, Respond respond) {
  api.lobby.renew_links({name, token_of(request)},
                        responding<room::NewRoom>(std::move(respond), links_response));
}

void show_timeline(Api& api, const Request& request, const std::string& name, Respond respond) {
  api.lobby.timeline({name, token_of(request)}, responding_with_json(std::move(respond)));
}

void show_replay(Api& api, const Request& request, const std::string& name, Respond respond) {
  const char* const end = request.path.data() + request.path.size();
  std::uint64_t seq = 0;
  const auto read = std::from_chars(&request.path[request.path.rfind('/') + 1], end, seq);
  if (read.ec != std::errc() || read.ptr != end) {
    return respond(refusal_response({"malformed", "This path ends in a sequence number."}));
  }
  api.lobby.replay({name, token_of(request)}, seq, responding_with_json(std::move(respond)));
}

void export_dice_log(Api& api, const Request& request, const std::string& name, Respond respond) {
  api.lobby.export_dice_log({name, token_of(request)}, responding_with_json(std::move(respond)));
}

void show_room_ruleset(Api& api, const Request& request, const std::string& name, Respond respond) {
  api.lobby.ruleset({name, token_of(request)}, std::nullopt,
                    responding<std::string>(std::move(respond), toml_response));
}

void save_room_ruleset(Api& api, const Request& request, const std::string& name, Respond respond) {
  content::Report report;
  auto toml = content::clean_text(request.body, "ruleset", report);
  if (!toml) return respond(refusal_response({"invalid_ruleset", report.text()}));
  api.lobby.ruleset({name, token_of(request)}, std::move(toml),
                    responding<std::string>(std::move(respond), toml_response));
}

}  // namespace gasthaus::net
