#pragma once

#include <optional>
#include <string>

#include "gasthaus/v1/tray.pb.h"

// Joins a sheet's numbers with its ruleset's outline. A sheet from before there were outlines has
// its own texts and checks, and stays as it is.
namespace gasthaus::connection {

// With all texts in its lines, and with the checks that it can roll.
v1::Sheet filled_in(const v1::Sheet& sheet, const v1::Outline& outline);

// One of those checks.
std::optional<v1::CheckOffer> offer_on(const v1::Sheet& sheet, const v1::Outline& outline,
                                       const std::string& check);

}  // namespace gasthaus::connection
