#pragma once

#include <string>

#include "adventure/model/adventure.hpp"

namespace gasthaus::tests {

// As it is in the checkout. Throws if it has errors.
adventure::Adventure load_winter_guest();

// From the first step to the ending, with the side quests.
std::string winter_guest_walkthrough();

}  // namespace gasthaus::tests
