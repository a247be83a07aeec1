// Runs a fast path over a stream: on what is in its window, and then on the file behind it, with threads.
// It only accepts. It stops before any move that it doubts, and leaves the last two units that fit the
// layout, since what follows a move can change its meaning. The kernel goes on from there.
#pragma once

#include <functional>

#include "referee/fast/layout.hpp"
#include "referee/input/text_stream.hpp"

namespace referee::fast {

/// The most units that a batch is given.
inline constexpr std::size_t kBatchUnits = std::size_t{1} << 16;

/// Moves that are first taken apart, on any thread, and then made in order.
class Batch {
 public:
  virtual ~Batch() = default;

  /// Takes apart the units that start `text`, as play_units() finds them. It leaves the game alone.
  virtual Taken read(std::string_view text) = 0;
  /// Makes the first `count` of those, as far as they are legal, and says how many.
  virtual std::size_t play(std::size_t count) = 0;
};

/// Makes a batch for each thread.
using Path = std::function<std::unique_ptr<Batch>()>;

struct Offer {
  const Layout& layout;
  Span span;  ///< It opens with a unit, in the stream's window. Only a text in memory may go on after it.
  std::uint64_t most_units = UINT64_MAX;
  unsigned threads = 1;                 ///< 0 for one for each core.
  std::function<void(Taken)> progress;  ///< Now and then gets what has been taken, on the calling thread.
};

/// What `path` takes of `stream`, whose window then holds, or ends at, the first byte not taken.
/// It never waits on a pipe, since a unit that it leaves may be the illegal one.
Taken play_stream(const Offer& offer, TextStream& stream, const Path& path);

}  // namespace referee::fast
