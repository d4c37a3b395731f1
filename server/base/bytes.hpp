#pragma once

#include <optional>
#include <string>
#include <string_view>

// Bytes travel as std::string, as they do in protobuf and SQLite.
namespace gasthaus {

// 32 bytes.
std::string sha256(std::string_view bytes);

// Lower case. Reading takes either case, and nothing but pairs of digits.
std::string to_hex(std::string_view bytes);
std::optional<std::string> from_hex(std::string_view digits);

// From the operating system, fit for secrets. The rules never call this: they are handed theirs.
std::string random_bytes(std::size_t count);

}  // namespace gasthaus
