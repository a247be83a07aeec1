// Highway compiles this file once for each instruction set. Only its headers are used.
//
// The moves are judged one disk at a time, from the smallest. A move from peg a to peg b avoids
// the third peg, c. It is legal for the smallest disk if that is on a (the move takes it) or on c
// (the move passes it by), so the disk is then on b or on c. With the next move as a', b', c':
//
//     next move     after a take    after a pass
//     a to b        illegal         passes
//     b to a        takes           passes
//     b to c        takes           illegal        c' = a
//     c to b        illegal         takes          c' = a
//     a to c        passes          illegal        c' = b
//     c to a        passes          takes          c' = b
//
// In each row, whether "takes" flips depends on the two moves alone. So "takes" is a running
// exclusive-or, 64 moves to a word, and four of the rows say what it must come to. The moves that
// pass the disk by are packed together and judged against the next disk, for which the smaller one
// is never in the way. Any left after the largest disk took from an empty peg.
#include "referee/hanoi/fast/kernels.hpp"

#include <bit>

#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS ~(HWY_AVX3 | HWY_AVX2 | HWY_SSE4 | HWY_NEON | HWY_EMU128 | HWY_SCALAR)
#define HWY_DISABLE_PCLMUL_AES
#define HWY_IS_DEBUG_BUILD 0  // Its assertions call into its library.
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "referee/hanoi/fast/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128
HWY_BEFORE_NAMESPACE();
namespace referee::hanoi::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint64_t;
constexpr std::size_t kMargin = MoveBits::kMargin;

/// A vector whose 16-byte blocks come from `stride` bytes apart.
template <class D>
HWY_INLINE hn::Vec<D> load_blocks(D d, const std::uint8_t* bytes, std::size_t stride) {
  if constexpr (hn::MaxLanes(D()) == 16) {
    return hn::LoadU(d, bytes);
  } else {
    const hn::Half<D> half;
    const std::uint8_t* upper = bytes + stride * (hn::MaxLanes(half) / 16);
    return hn::Combine(d, load_blocks(half, upper, stride), load_blocks(half, bytes, stride));
  }
}

/// A shuffle stays inside its 16-byte block, so each block works on 16 units of its own.
/// `kRows` is the size of a unit, or 0 to take it from the sieve.
template <std::size_t kRows>
std::size_t sift_rows(const Sieve& sieve, const char* text, std::size_t words, MoveBits& moves) {
  const hn::ScalableTag<std::uint8_t> d;
  const std::size_t size = kRows == 0 ? sieve.rows.size() : kRows;
  const Sieve::Row* HWY_RESTRICT rows = sieve.rows.data();
  const auto codes = hn::LoadDup128(d, sieve.codes.data());
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text);
  for (std::size_t word = 0; word < words; ++word) {
    auto bad = hn::Zero(d);
    for (std::size_t unit = 0; unit < 64; unit += hn::Lanes(d), bytes += hn::Lanes(d) * size) {
      auto from = hn::Zero(d);
      auto to = hn::Zero(d);
      HWY_UNROLL(8)
      for (std::size_t row = 0; row < size; ++row) {
        const auto above =
            hn::Sub(load_blocks(d, bytes + 16 * row, 16 * size), hn::LoadDup128(d, rows[row].lowest.data()));
        bad = hn::Or(bad, hn::SaturatedSub(above, hn::LoadDup128(d, rows[row].range.data())));
        from = hn::Or(from, hn::TableLookupBytesOr0(above, hn::LoadDup128(d, rows[row].from.data())));
        to = hn::Or(to, hn::TableLookupBytesOr0(above, hn::LoadDup128(d, rows[row].to.data())));
      }
      const auto twice = hn::Add(from, from);
      const auto code = hn::TableLookupBytesOr0(codes, hn::Add(hn::Add(twice, twice), to));
      bad = hn::OrAnd(bad, code, hn::Set(d, Sieve::kForbidden));
      const auto store = [&](MoveBits::Plane& plane, std::uint8_t bit) HWY_ATTR {
        auto* bits = reinterpret_cast<std::uint8_t*>(plane.data() + kMargin + word);
        hn::StoreMaskBits(d, hn::TestBit(code, hn::Set(d, bit)), bits + unit / 8);
      };
      store(moves.avoids_a, Sieve::kAvoidsA);
      store(moves.avoids_b, Sieve::kAvoidsB);
      store(moves.clockwise, Sieve::kClockwise);
    }
    if (!hn::AllTrue(d, hn::Eq(bad, hn::Zero(d)))) return word;
  }
  return words;
}

std::size_t sift(const Sieve& sieve, const char* text, std::size_t words, MoveBits& moves) {
  const std::size_t size = sieve.rows.size();
  const auto rows = size == 2   ? sift_rows<2>
                    : size == 4 ? sift_rows<4>
                    : size == 5 ? sift_rows<5>
                                : sift_rows<0>;
  return rows(sieve, text, words, moves);
}

/// What each move, with the one before it, says about the disk.
struct Clues {
  using Words = std::array<Word, MoveBits::kWords>;
  alignas(64) Words flips;  // Whether "takes" differs from that of the last move of the word before.
  alignas(64) Words must_take;
  alignas(64) Words must_pass;
};

void find_clues(const MoveBits& moves, std::size_t words, Clues& clues) {
  const hn::ScalableTag<Word> d;
  for (std::size_t word = 0; word < words; word += hn::Lanes(d)) {
    const auto load = [&](const MoveBits::Plane& plane)
                          HWY_ATTR { return hn::Load(d, plane.data() + kMargin + word); };
    const auto load_previous = [&](const MoveBits::Plane& plane) HWY_ATTR {
      const auto earlier = hn::LoadU(d, plane.data() + kMargin + word - 1);
      return hn::Or(hn::ShiftLeft<1>(load(plane)), hn::ShiftRight<63>(earlier));
    };
    const auto now_a = load(moves.avoids_a);
    const auto now_b = load(moves.avoids_b);
    const auto was_a = load_previous(moves.avoids_a);
    const auto was_b = load_previous(moves.avoids_b);
    const auto was_clockwise = load_previous(moves.clockwise);
    const auto turned = hn::Xor(was_clockwise, load(moves.clockwise));
    const auto changed = hn::Or(hn::Xor(was_a, now_a), hn::Xor(was_b, now_b));
    // Where the avoided peg changed, it stepped back if it went from A to C, B to A, or C to B.
    const auto stepped_back = hn::OrAnd(hn::Xor(was_a, now_b), was_b, now_a);
    // A clockwise move starts on the peg after the one that it avoids.
    const auto avoids_start = hn::And(changed, hn::Xor(stepped_back, was_clockwise));
    const auto avoids_end = hn::Xor(changed, avoids_start);
    auto flips = hn::OrAnd(avoids_end, avoids_start, turned);
    flips = hn::Xor(flips, hn::ShiftLeft<1>(flips));
    flips = hn::Xor(flips, hn::ShiftLeft<2>(flips));
    flips = hn::Xor(flips, hn::ShiftLeft<4>(flips));
    flips = hn::Xor(flips, hn::ShiftLeft<8>(flips));
    flips = hn::Xor(flips, hn::ShiftLeft<16>(flips));
    flips = hn::Xor(flips, hn::ShiftLeft<32>(flips));
    hn::Store(flips, d, clues.flips.data() + word);
    hn::Store(avoids_start, d, clues.must_take.data() + word);
    hn::Store(hn::Not(hn::Or(avoids_start, hn::Xor(avoids_end, turned))), d, clues.must_pass.data() + word);
  }
}

/// Packs the bits of each of `words` that `keep` marks at its low end.
HWY_INLINE void pack(std::array<Word, 3>& words, Word keep) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
  words = {_pext_u64(words[0], keep), _pext_u64(words[1], keep), _pext_u64(words[2], keep)};
#else
  // A kept bit moves down by the number of gaps below it, one binary digit of that number a round.
  for (Word& word : words) word &= keep;
  Word gaps = ~keep << 1;
  HWY_UNROLL(6)
  for (int distance = 1; distance < 64; distance *= 2) {
    Word odd = gaps;
    HWY_UNROLL(6)
    for (int shift = 1; shift < 64; shift *= 2) odd ^= odd << shift;
    const Word moving = odd & keep;
    keep = (keep ^ moving) | moving >> distance;
    HWY_UNROLL(3)
    for (Word& word : words) word = (word & ~moving) | (word & moving) >> distance;
    gaps &= ~odd;
  }
#endif
}

/// Judges `count` moves against the disk on `peg`, and moves it. It keeps the moves that pass the
/// disk by, and returns their number; or nothing if a move lands on the disk.
std::optional<std::size_t> play_disk(MoveBits& moves, std::size_t count, Peg& peg, Clues& clues) {
  const std::array<Word*, 3> planes{moves.avoids_a.data() + kMargin, moves.avoids_b.data() + kMargin,
                                    moves.clockwise.data() + kMargin};
  // It is as if a move that passed the disk by came first.
  planes[0][-1] = peg == peg_at(0) ? ~Word{0} : 0;
  planes[1][-1] = peg == peg_at(1) ? ~Word{0} : 0;
  const std::size_t last = (count - 1) / 64;
  const std::size_t last_bit = (count - 1) % 64;
  find_clues(moves, last + 1, clues);
  const auto last_of = [&](const Word* plane) { return (plane[last] >> last_bit & 1) != 0; };
  const std::uint32_t avoided = last_of(planes[0]) ? 0 : last_of(planes[1]) ? 1 : 2;
  const std::uint32_t end = (avoided + (last_of(planes[2]) ? 2 : 1)) % 3;

  Word takes = 0;
  Word bad = 0;
  std::size_t kept = 0;
  std::array<Word, 3> filling{};
  const auto play_word = [&](std::size_t word, Word present) HWY_ATTR {
    takes = clues.flips[word] ^ (0 - (takes >> 63));
    bad |= ((clues.must_take[word] & ~takes) | (clues.must_pass[word] & takes)) & present;
    const Word passes = ~takes & present;
    std::array<Word, 3> bits{planes[0][word], planes[1][word], planes[2][word]};
    pack(bits, passes);
    const std::size_t used = kept % 64;
    const std::size_t more = std::popcount(passes);
    const Word same_word = (used + more) / 64 - 1;
    HWY_UNROLL(3)
    for (std::size_t plane = 0; plane < 3; ++plane) {
      const Word filled = filling[plane] | bits[plane] << used;
      planes[plane][kept / 64] = filled;
      filling[plane] = (filled & same_word) | bits[plane] >> 1 >> (63 - used);
    }
    kept += more;
  };
  for (std::size_t word = 0; word < last; ++word) play_word(word, ~Word{0});
  play_word(last, ~Word{0} >> (63 - last_bit));
  if (bad != 0) return std::nullopt;
  for (std::size_t plane = 0; plane < 3; ++plane) planes[plane][kept / 64] = filling[plane];
  peg = peg_at((takes >> last_bit & 1) != 0 ? end : avoided);
  return kept;
}

bool play(MoveBits& moves, std::size_t count, std::span<Peg> pegs) {
  Clues clues;
  std::optional<Peg> untouched;  // A peg that every move left avoids, as when a large disk shuttles.
  for (Peg& peg : pegs) {
    if (count == 0) break;
    if (peg == untouched) continue;
    const std::optional<std::size_t> passed = play_disk(moves, count, peg, clues);
    if (!passed) return false;
    if (*passed == count) untouched = peg;
    count = *passed;
  }
  return count == 0;
}

}  // namespace

constexpr Kernels kKernels{&sift, &play};

}  // namespace referee::hanoi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#if HWY_ONCE
namespace referee::hanoi {

Sieve::Sieve(const fast::Shape& shape, std::size_t from, std::size_t to, Variant variant)
    : rows(shape.extent().size) {
  for (std::size_t at = 0; at < 16 * rows.size(); ++at) {
    Row& row = rows[at / 16];
    const std::size_t offset = at % rows.size();
    if (at % 16 == 0) row.from.fill(kElsewhere), row.to.fill(kElsewhere);
    row.lowest[at % 16] = shape.lowest(offset);
    row.range[at % 16] = shape.range(offset);
    if (offset == from) row.from[at / rows.size()] = at % 16;
    if (offset == to) row.to[at / rows.size()] = at % 16;
  }
  for (std::uint32_t move = 0; move < codes.size(); ++move) {
    const std::uint32_t start = move / 4;
    const std::uint32_t end = move % 4;
    const int code = (start + end == 3 ? kAvoidsA : 0) | (start + end == 2 ? kAvoidsB : 0) |
                     (end == (start + 1) % 3 ? kClockwise : 0);
    codes[move] =
        static_cast<std::uint8_t>((destinations(variant, 3, start) >> end & 1) != 0 ? code : kForbidden);
  }
}

const Kernels* kernels_for(fast::Simd simd) {
#if HWY_TARGETS & HWY_AVX3
  if (simd == fast::Simd::Avx512) return &N_AVX3::kKernels;
#endif
#if HWY_TARGETS & HWY_AVX2
  if (simd == fast::Simd::Avx2) return &N_AVX2::kKernels;
#endif
#if HWY_TARGETS & HWY_SSE4
  if (simd == fast::Simd::Sse4) return &N_SSE4::kKernels;
#endif
#if HWY_TARGETS & HWY_NEON
  if (simd == fast::Simd::Neon) return &N_NEON::kKernels;
#endif
  return nullptr;
}

}  // namespace referee::hanoi
#endif
