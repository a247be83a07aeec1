// Three-peg Hanoi in vectors: text to bit planes, and bit planes to the position after them.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "referee/fast/layout.hpp"
#include "referee/fast/simd.hpp"
#include "referee/hanoi/rules.hpp"

namespace referee::hanoi {

/// The pegs that `variant` lets a disk reach from peg `from`, as bits.
constexpr std::uint32_t destinations(Variant variant, std::uint32_t pegs, std::uint32_t from) {
  const std::uint32_t self = 1U << from;
  if (variant == Variant::Cyclic) return from + 1 == pegs ? 1 : self << 1;
  return ((1U << pegs) - 1) & (variant == Variant::Adjacent ? self << 1 | self >> 1 : ~self);
}

/// Moves among three pegs, each as one bit of each of three planes.
struct MoveBits {
  static constexpr std::size_t kWords = 1024;
  static constexpr std::size_t kMoves = kWords * 64;
  /// Spare words at both ends of a plane, so that a whole vector can be read across either.
  static constexpr std::size_t kMargin = 8;
  using Plane = std::array<std::uint64_t, kMargin + kWords + kMargin>;

  alignas(64) Plane avoids_a{};
  alignas(64) Plane avoids_b{};
  alignas(64) Plane clockwise{};  ///< A to B, B to C, or C to A.
};

/// How to check and take apart 16 units of one shape, which are as many 16-byte rows as one has bytes.
struct Sieve {
  using Bytes = std::array<std::uint8_t, 16>;
  struct alignas(64) Row {
    Bytes lowest;
    Bytes range;
    Bytes from;  ///< For each unit, the place of its peg in this row, or kElsewhere.
    Bytes to;
  };
  static constexpr std::uint8_t kElsewhere = 0x80;
  enum Code : std::uint8_t { kAvoidsA = 1, kAvoidsB = 2, kClockwise = 4, kForbidden = 8 };

  /// `from` and `to` are offsets in a unit. The shape holds both to three pegs.
  Sieve(const fast::Shape& shape, std::size_t from, std::size_t to, Variant variant);

  std::vector<Row> rows;
  alignas(16) Bytes codes{};  ///< The Code bits of the move 4 * from + to.
};

struct Kernels {
  /// Puts up to `words` times 64 units of `text` into `moves`. It stops before a
  /// word with a unit of another shape or a move that no position allows, and says how many it put.
  std::size_t (*sift)(const Sieve& sieve, const char* text, std::size_t words, MoveBits& moves);

  /// Whether the first `count` of `moves` are legal. `pegs` has the peg of each disk, smallest first,
  /// before them, and if they are legal, after them. It spoils `moves`.
  bool (*play)(MoveBits& moves, std::size_t count, std::span<Peg> pegs);
};

/// The kernels for an available set of instructions. Null for Simd::Scalar.
const Kernels* kernels_for(fast::Simd simd);

}  // namespace referee::hanoi
