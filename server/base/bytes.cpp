#include "base/bytes.hpp"

#include <sodium.h>

#include <stdexcept>

namespace gasthaus {
namespace {

const unsigned char* for_sodium(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* filled_by_sodium(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

}  // namespace

std::string sha256(std::string_view bytes) {
  std::string digest(crypto_hash_sha256_BYTES, '\0');
  crypto_hash_sha256(filled_by_sodium(digest), for_sodium(bytes), bytes.size());
  return digest;
}

std::string to_hex(std::string_view bytes) {
  std::string digits(bytes.size() * 2, '\0');
  sodium_bin2hex(digits.data(), digits.size() + 1, for_sodium(bytes), bytes.size());
  return digits;
}

std::optional<std::string> from_hex(std::string_view digits) {
  std::string bytes(digits.size() / 2, '\0');
  if (!digits.empty() && sodium_hex2bin(filled_by_sodium(bytes), bytes.size(), digits.data(),
                                        digits.size(), nullptr, nullptr, nullptr) != 0) {
    return std::nullopt;
  }
  return bytes;
}

std::string random_bytes(std::size_t count) {
  if (sodium_init() < 0) throw std::runtime_error("This system has no source of randomness.");
  std::string bytes(count, '\0');
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

}  // namespace gasthaus
