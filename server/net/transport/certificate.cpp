#include "net/transport/certificate.hpp"

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include <ctime>
#include <system_error>
#include <utility>

namespace gasthaus::net {
namespace {

// OpenSSL's own words help nobody, unless the file could not be opened.
auto unusable(const std::filesystem::path& file, std::string_view what, std::string advice) {
  const auto error = ERR_peek_error();
  if (ERR_SYSTEM_ERROR(error)) advice = std::generic_category().message(ERR_GET_REASON(error));
  ERR_clear_error();
  return refuse("invalid_certificate",
                fmt::format("Cannot use {} as the TLS {}: {}.", file.string(), what, advice));
}

}  // namespace

Outcome<Certificate> Certificate::load(std::filesystem::path chain, std::filesystem::path key) {
  Certificate loaded;
  SSL_CTX* const context = SSL_CTX_new(TLS_server_method());
  if (context == nullptr) throw std::bad_alloc();
  loaded.context_.reset(context, SSL_CTX_free);
  SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
  SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
  SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
  SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);  // Tickets need no memory here.
  // Otherwise it would wait for somebody to type a passphrase.
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return 0; });

  ERR_clear_error();
  if (SSL_CTX_use_certificate_chain_file(context, chain.c_str()) != 1) {
    return unusable(chain, "certificate", "It must hold whole certificates in PEM format");
  }
  if (SSL_CTX_use_PrivateKey_file(context, key.c_str(), SSL_FILETYPE_PEM) != 1 &&
      ERR_GET_LIB(ERR_peek_last_error()) != ERR_LIB_X509) {
    return unusable(key, "key", "It must hold a private key in PEM format, without a passphrase");
  }
  if (SSL_CTX_check_private_key(context) != 1) {
    return unusable(key, "key", "It is not that certificate's private key");
  }
  loaded.chain_ = std::move(chain);
  loaded.key_ = std::move(key);
  return loaded;
}

Outcome<> Certificate::reload() {
  auto fresh = load(chain_, key_);
  if (!fresh) return std::unexpected(fresh.error());
  if (fresh->has_expired()) return unusable(chain_, "certificate", "It has expired");
  *this = std::move(*fresh);
  return {};
}

bool Certificate::has_expired() const { return expiry_s() < std::time(nullptr); }

std::int64_t Certificate::expiry_s() const {
  std::tm end{};
  ASN1_TIME_to_tm(X509_get0_notAfter(SSL_CTX_get0_certificate(context())), &end);
  return timegm(&end);
}

}  // namespace gasthaus::net
