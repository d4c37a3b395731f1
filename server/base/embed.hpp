#pragma once

#include <cstddef>
#include <string>

namespace gasthaus {

// Appends a protobuf message as the field `number`, below 16, of an encoded outer message. This
// saves copying it into an outer message first.
template <class Message>
void embed(std::string& outer, int number, const Message& message) {
  constexpr int length_delimited = 2;
  outer += static_cast<char>(number << 3 | length_delimited);
  std::size_t size = message.ByteSizeLong();
  for (; size >= 0x80; size >>= 7) outer += static_cast<char>(size | 0x80);
  outer += static_cast<char>(size);
  message.AppendToString(&outer);
}

}  // namespace gasthaus
