#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "base/refusal.hpp"

struct ssl_ctx_st;

namespace gasthaus::net {

// A certificate chain and its key, ready for TLS 1.2 and 1.3.
class Certificate {
 public:
  // Both are PEM, and may be one file.
  static Outcome<Certificate> load(std::filesystem::path chain, std::filesystem::path key);

  // For new connections. A refusal keeps the old one.
  Outcome<> reload();

  bool has_expired() const;
  std::int64_t expiry_s() const;  // Unix time.
  ssl_ctx_st* context() const { return context_.get(); }

 private:
  Certificate() = default;

  std::filesystem::path chain_;
  std::filesystem::path key_;
  std::shared_ptr<ssl_ctx_st> context_;
};

}  // namespace gasthaus::net
