#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sandtable {

// Of the two, one after the other.
std::string sha256_hex(std::string_view text, std::string_view more = {});
// The first 8 bytes of the SHA-256, big-endian.
std::uint64_t sha256_number(std::string_view text);
// 128 random bits, in hex.
std::string random_seed();

}  // namespace sandtable
