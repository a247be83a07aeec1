// Runs a fast path with no reader in between.
#pragma once

#include "referee/fast/stream.hpp"

namespace referee::test {

/// The units and bytes that `path` takes of `source`, from `start` on.
inline std::pair<std::uint64_t, std::uint64_t> taken_by(const fast::Path& path, const fast::Layout& layout,
                                                        Source& source, std::uint64_t start = 0,
                                                        unsigned threads = 1) {
  TextStream stream(source);
  stream.fill();
  const fast::Taken taken =
      fast::play_stream({layout, {start, UINT64_MAX - start}, UINT64_MAX, threads}, stream, path);
  return {taken.units, taken.bytes};
}

}  // namespace referee::test
