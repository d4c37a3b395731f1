#pragma once

#include <vector>

#include "gasthaus/stored/v1/tables.pb.h"
#include "gasthaus/v1/prompt.pb.h"

namespace gasthaus::room {

// `wanted`, with each row where people have it under their fingers. In a prompt that is `shown`
// already with the same id, title and subject, a choice that has gone stays as unavailable, and new
// ones come last.
//
// `answer` is the turn's, or empty. Who answers a prompt that is theirs alone gets a new list,
// unless they bought or sold, which people do several times in a row.
std::vector<v1::Prompt> with_steady_rows(std::vector<v1::Prompt> wanted,
                                         const stored::v1::PromptTables& shown,
                                         const v1::Choose& answer);

}  // namespace gasthaus::room
