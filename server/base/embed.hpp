#pragma once

#include <cstddef>
#include <string>

namespace gasthaus {

// Appends what goes before a nested protobuf message of that size, in the field `number`, below 16.
inline void begin_embedding(std::string& outer, int number, std::size_t size) {
  constexpr int length_delimited = 2;
  outer += static_cast<char>(number << 3 | length_delimited);
  for (; size >= 0x80; size >>= 7) outer += static_cast<char>(size | 0x80);
  outer += static_cast<char>(size);
}

// Appends a message as a field of an encoded outer message. This saves copying it into an outer
// message first.
template <class Message>
void embed(std::string& outer, int number, const Message& message) {
  const std::size_t size = message.ByteSizeLong();
  begin_embedding(outer, number, size);
  outer.resize(outer.size() + size);
  message.SerializeWithCachedSizesToArray(
      reinterpret_cast<unsigned char*>(outer.data() + outer.size() - size));
}

}  // namespace gasthaus
