#include "connection/sheets.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace gasthaus::connection {
namespace {

// An empty one, if the position is beyond the list.
template <class T>
const T& element_at(const google::protobuf::RepeatedPtrField<T>& list, std::uint32_t position) {
  return std::cmp_less(position, list.size()) ? list[static_cast<int>(position)]
                                              : T::default_instance();
}

// An empty one, if there is none.
const v1::SheetLine& counterpart(const v1::SheetLine& line,
                                 const google::protobuf::RepeatedPtrField<v1::SheetLine>& lines) {
  const auto found = std::ranges::find_if(lines, [&](const v1::SheetLine& other) {
    return other.part() == line.part() && other.name().id() == line.name().id();
  });
  return found == lines.end() ? v1::SheetLine::default_instance() : *found;
}

std::optional<v1::CheckOffer> offer_from(const v1::CheckOutline& check, const v1::Sheet& sheet,
                                         const v1::Outline& outline) {
  v1::CheckOffer offer = check.offer();
  for (const std::uint32_t at : check.attributes()) {
    *offer.add_attributes() = element_at(outline.lines(), at).name();
  }
  for (const std::uint32_t at : outline.weapons()) {
    const v1::SheetLine& weapon = element_at(outline.lines(), at);
    if (check.attack() && counterpart(weapon, sheet.lines()).value() > 0) {
      *offer.add_weapons() = weapon.name();
    }
  }
  for (const std::uint32_t at : check.choices()) {
    *offer.add_choices() = element_at(outline.choices(), at);
  }
  for (const std::uint32_t at : check.spends()) {
    v1::SpendOffer& spend = *offer.add_spends() = element_at(outline.spends(), at);
    const auto price = std::ranges::find(sheet.prices(), spend.name().id(), &v1::Price::spend);
    if (price == sheet.prices().end() || !price->has_cost()) return std::nullopt;
    spend.set_cost(price->cost());
    spend.set_affordable(price->affordable());
  }
  return offer;
}

}  // namespace

v1::Sheet filled_in(const v1::Sheet& sheet, const v1::Outline& outline) {
  v1::Sheet whole = sheet;
  if (!sheet.checks().empty()) return whole;
  for (v1::SheetLine& line : *whole.mutable_lines()) {
    v1::SheetLine joined = counterpart(line, outline.lines());
    if (!line.barred()) joined.clear_unavailable();
    joined.MergeFrom(line);
    line = std::move(joined);
  }
  for (const v1::CheckOutline& check : outline.checks()) {
    if (auto offer = offer_from(check, sheet, outline)) *whole.add_checks() = std::move(*offer);
  }
  return whole;
}

std::optional<v1::CheckOffer> offer_on(const v1::Sheet& sheet, const v1::Outline& outline,
                                       const std::string& check) {
  for (const v1::CheckOffer& offer : sheet.checks()) {
    if (offer.name().id() == check) return offer;
  }
  for (const v1::CheckOutline& each : outline.checks()) {
    if (each.offer().name().id() == check) return offer_from(each, sheet, outline);
  }
  return std::nullopt;
}

}  // namespace gasthaus::connection
