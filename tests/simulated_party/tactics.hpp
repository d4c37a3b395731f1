#pragma once

#include <string>

#include "adventure/state/prompt.hpp"
#include "adventure/state/situation.hpp"

namespace gasthaus::tests {

// What a sensible player chooses from a fight's prompt: a remedy for a hero near death, else the
// hero's ability while there is breath for it, else an attack. Healers are struck first, then the
// weakest. Nobody flees, so that every fight is counted as won or lost.
std::string sensible_deed(const adventure::Situation& situation, const adventure::Prompt& prompt);

}  // namespace gasthaus::tests
