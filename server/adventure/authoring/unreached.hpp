#pragma once

#include <string>
#include <vector>

namespace gasthaus::adventure {

// The fields and topics that no party can come upon. The prover finds them.

struct UnreachedField {
  std::string map;
  int object = 0;
};

struct UnreachedTopic {
  std::string conversation;
  std::string topic;
};

struct Unreached {
  std::vector<UnreachedField> fields;
  std::vector<UnreachedTopic> topics;
};

}  // namespace gasthaus::adventure
