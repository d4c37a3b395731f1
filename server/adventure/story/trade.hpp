#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "adventure/model/field_class.hpp"
#include "adventure/state/action.hpp"
#include "adventure/state/prompt.hpp"

// What all who take the party's gold have in common.
namespace gasthaus::adventure {

// The item's base price × index / 100.
std::int64_t price_at(const Situation& situation, const std::string& item, std::int64_t index);

// For the party to buy, each item once.
std::vector<Offer> offers_at(const Situation& situation, const Names& items, std::int64_t index);

// What was last recorded of an item in a shop. Nothing if it still has its first stock.
std::optional<Stock> stock_of(const Situation& situation, const Field& shop,
                              const std::string& item);

// "buy:ITEM" or "sell:ITEM". With a stock, the shop keeps count.
Choice trade_choice(const Situation& situation, const Field& shop, const Hero& hero,
                    const Offer& offer, std::optional<std::int64_t> stock = {});

// A prompt without choices that says what the hero can spend.
Prompt counter_for(const Hero& hero);

// The same with a choice for each offer, in a shop that keeps no count.
Prompt counter_with(const Situation& situation, const Field& shop, const Hero& hero,
                    const std::vector<Offer>& offers);

// Adds "revive:HERO" for each of the dead.
void offer_revivals(Prompt& prompt, const Situation& situation, const Hero& payer);

}  // namespace gasthaus::adventure
