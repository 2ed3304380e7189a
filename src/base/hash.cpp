#include "base/hash.hpp"

#include <sodium.h>

#include <array>
#include <span>

#include "sandtable/error.hpp"

namespace sandtable {
namespace {

std::array<unsigned char, crypto_hash_sha256_BYTES> sha256(std::string_view text,
                                                           std::string_view more = {}) {
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256_state state;
  crypto_hash_sha256_init(&state);
  for (const std::string_view part : {text, more})
    crypto_hash_sha256_update(&state, reinterpret_cast<const unsigned char*>(part.data()), part.size());
  crypto_hash_sha256_final(&state, digest.data());
  return digest;
}

std::string hex(std::span<const unsigned char> bytes) {
  std::string text((bytes.size() * 2) + 1, '\0');
  sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
  text.pop_back();
  return text;
}

}  // namespace

std::string sha256_hex(std::string_view text, std::string_view more) {
  return hex(sha256(text, more));
}

std::uint64_t sha256_number(std::string_view text) {
  const auto digest = sha256(text);
  std::uint64_t number = 0;
  for (const unsigned char byte : std::span(digest).first<8>()) number = (number << 8U) | byte;
  return number;
}

std::string random_seed() {
  if (sodium_init() < 0) throw Error("This computer gave no random numbers for a seed.");
  std::array<unsigned char, 16> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return hex(bytes);
}

}  // namespace sandtable
