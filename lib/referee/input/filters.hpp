// Sources that make their bytes from another's as they are read. One that meets trouble gives all that came
// before, since an illegal move there decides the verdict, and then throws BadBytes.
#pragma once

#include <bit>
#include <memory>

#include "referee/core/source.hpp"

namespace referee {

/// Every member or frame of `packed`, up to `limit` bytes.
std::unique_ptr<Source> unpack_gzip(std::unique_ptr<Source> packed, std::uint64_t limit);
std::unique_ptr<Source> unpack_zstd(std::unique_ptr<Source> packed, std::uint64_t limit);

/// UTF-16 (`unit` is 2) or UTF-32 (4) as UTF-8. A unit that is no character becomes U+FFFD.
std::unique_ptr<Source> as_utf8(std::unique_ptr<Source> wide, std::size_t unit, std::endian order);

}  // namespace referee
