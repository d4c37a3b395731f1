#include <memory>
#include <utility>

#include "gasthaus/v1/api.pb.h"
#include "net/api.hpp"
#include "net/decode.hpp"
#include "net/responses.hpp"
#include "room/tray/preview.hpp"

namespace gasthaus::net {
namespace {

void list_entries(const auto& entries, google::protobuf::RepeatedPtrField<v1::Titled>& list) {
  for (const auto& entry : entries) {
    v1::Titled& titled = *list.Add();
    titled.set_id(entry.id);
    titled.set_title(entry.title);
  }
}

// Decodes the body as a Question, and responds with the message that `answer` makes of it on the
// pool.
template <class Question, class Answer>
void answer_slowly(Api& api, const Request& request, Respond respond, Answer answer) {
  if (api.slow_requests >= max_slow_requests) {
    return respond(refusal_response({"busy", "The server is busy. Try again in a moment."}));
  }
  const std::int64_t now_ms = api.surroundings.clock.now_ms();
  auto payer = api.work_by_address.of(request.client, now_ms);
  if (payer->is_in_debt(now_ms)) {
    return respond(too_fast_response("This address has asked for a great many odds.",
                                     payer->wait_for(now_ms, 0)));
  }
  ++api.slow_requests;
  auto response =
      std::make_shared<Response>(refusal_response({"server_fault", "The server failed at this."}));
  room::run_metered(
      api.surroundings, std::move(payer),
      [response, answer, body = request.body] {
        Question question;
        const auto decoded = decode_json(body, question);
        *response = decoded ? json_response(200, room::as_json(answer(question)))
                            : refusal_response(decoded.error());
      },
      [&api, response, respond = std::move(respond)]() mutable {
        --api.slow_requests;
        respond(std::move(*response));
      });
}

}  // namespace

void list_catalog(Api& api, const Request& request, const std::string&, Respond respond) {
  v1::Catalog catalog;
  list_entries(api.catalog.adventures.entries, *catalog.mutable_adventures());
  list_entries(api.catalog.rulesets.entries, *catalog.mutable_rulesets());
  catalog.set_needs_key(api.policy.needs_key_of(request.client));
  catalog.set_public_url(api.policy.public_url);
  respond(json_response(200, room::as_json(catalog)));
}

void show_ruleset(Api& api, const Request&, const std::string& name, Respond respond) {
  const auto ruleset = api.catalog.rulesets.find(name);
  respond(ruleset ? toml_response((*ruleset)->content->toml)
                  : refusal_response({"not_found", ruleset.error().message}));
}

void check_ruleset(Api& api, const Request& request, const std::string&, Respond respond) {
  answer_slowly<v1::SetRuleset>(api, request, std::move(respond), [](const v1::SetRuleset& file) {
    return room::report_on_ruleset(file.text());
  });
}

void work_out_odds(Api& api, const Request& request, const std::string&, Respond respond) {
  answer_slowly<v1::OddsQuestion>(api, request, std::move(respond),
                                  [&catalog = api.catalog](const v1::OddsQuestion& question) {
                                    return room::odds_of(question, catalog);
                                  });
}

}  // namespace gasthaus::net
