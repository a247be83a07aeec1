// The fast paths on text that is already in the cache. An item is a move.
#include <benchmark/benchmark.h>

#include <string>

#include "referee/hanoi/fast/batch.hpp"
#include "referee/hanoi/fast/kernels.hpp"

namespace referee::hanoi {
namespace {

constexpr std::uint32_t kDisks = 17;

/// The first `count` moves of the shortest solution, as `A->C` lines or as `[1,A,C],`.
std::string solution(std::size_t count, bool triples) {
  Towers towers(3, kDisks, peg_at(0));
  std::string text;
  for (std::uint32_t step = 1; step <= count; ++step) {
    const Move move{peg_at((step & (step - 1)) % 3), peg_at(((step | (step - 1)) + 1) % 3)};
    const std::string disk = std::to_string(size_of(towers.stack(move.from).back()));
    text += triples ? '[' + disk + ',' + letter_of(move.from) + ',' + letter_of(move.to) + "],"
                    : letter_of(move.from) + std::string("->") + letter_of(move.to) + '\n';
    towers.make(move);
  }
  return text;
}

struct MoveLayout : MoveFields {
  fast::Layout layout;
};

MoveLayout layout_of(bool triples) {
  const std::string_view unit = triples ? "[1,A,C]," : "A->C\n";
  MoveLayout written{{}, fast::Layout(unit)};
  if (triples) written.disk = written.layout.mark(unit.substr(1, 1), {});
  written.from = written.layout.mark(unit.substr(triples ? 3 : 0, 1), {'A', 'C', false});
  written.to = written.layout.mark(unit.substr(triples ? 5 : 3, 1), {'A', 'C', false});
  return written;
}

void one_by_one(benchmark::State& state, bool triples) {
  fast::choose_simd(fast::Simd::Scalar);
  const std::string text = solution(state.range(), triples);
  const Towers start(3, kDisks, peg_at(0));
  const MoveLayout written = layout_of(triples);
  std::uint64_t moves = 0;
  while (state.KeepRunning()) {
    Towers towers = start;
    MemorySource source(text);
    TextStream stream(source);
    play_stream({written.layout, {0, text.size()}}, stream,
                fast_path({written.layout, static_cast<const MoveFields&>(written), Variant::Classic, towers,
                           moves}));
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(moves));
}
BENCHMARK_CAPTURE(one_by_one, arrows, false)->Arg(127)->Arg(65536);
BENCHMARK_CAPTURE(one_by_one, triples, true)->Arg(127)->Arg(65536);

void vectors(benchmark::State& state, const Kernels* kernels, bool play) {
  const std::string text = solution(MoveBits::kMoves, false);
  const fast::Layout layout = layout_of(false).layout;
  const Sieve sieve({layout, text.data(), layout.measure(text).value_or(fast::Extent{})}, 0, 3,
                    Variant::Classic);
  MoveBits moves;
  while (state.KeepRunning()) {
    std::array<Peg, kDisks> pegs{};
    const std::size_t count = 64 * kernels->sift(sieve, text.data(), MoveBits::kWords, moves);
    if (count != MoveBits::kMoves || (play && !kernels->play(moves, count, pegs)))
      state.SkipWithError("refused");
  }
  state.SetItemsProcessed(state.iterations() * MoveBits::kMoves);
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const fast::Simd simd : fast::available_simd()) {
    if (const Kernels* kernels = kernels_for(simd)) {
      const std::string name(fast::name_of(simd));
      benchmark::RegisterBenchmark(("sift/" + name).c_str(), vectors, kernels, false);
      benchmark::RegisterBenchmark(("sift_and_play/" + name).c_str(), vectors, kernels, true);
    }
  }
  return true;
}();

}  // namespace
}  // namespace referee::hanoi
