#include "referee/fast/stream.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "referee/platform/files.hpp"
#include "referee/platform/threads.hpp"

namespace referee::fast {
namespace {

// Threads read megabytes ahead. They start only once the layout has held for this long, and there
// is enough left, so that an answer that is often broken by comments does not pay for that.
constexpr std::uint64_t kLeadInBytes = std::uint64_t{1} << 20;
constexpr std::uint64_t kWorthThreadsBytes = std::uint64_t{2} << 20;
constexpr unsigned kMostThreads = 6;  // Making the moves is a fifth of the work, so more would only wait.
constexpr std::size_t kFirstBatchBytes = std::size_t{4} << 10;
constexpr std::size_t kMostBatchBytes = std::size_t{512} << 10;

/// Where the first unit that fits in `text` ends. That may be the tail of a longer one, as "3-11\n"
/// is of "13-11\n", but both end in the same place.
std::size_t guess_start(const Layout& layout, std::string_view text) {
  for (std::size_t at = 0; at < std::min(text.size(), kMaxUnitBytes); ++at) {
    if (const std::optional<Extent> extent = layout.measure(text.substr(at))) return at + extent->size;
  }
  return 0;
}

std::string_view read_at(const SeekableFile& file, std::uint64_t offset, std::size_t size,
                         std::vector<char>& buffer) {
  // On some AMD processors the kernel's copy takes three times as long if its two ends are at
  // slightly different places in their pages.
  constexpr std::size_t kPageBytes = 4096;
  buffer.resize(size + kPageBytes);
  char* const room =
      &buffer[(file.start + offset - reinterpret_cast<std::uintptr_t>(buffer.data())) % kPageBytes];
  size = std::min<std::uint64_t>(size, file.size - std::min(offset, file.size));
  return {room, platform::read_at(file.descriptor, file.start + offset, {room, size})};
}

class Walk {
 public:
  Walk(const Offer& offer, TextStream& stream, const Path& path)
      : offer_(offer), stream_(stream), path_(path) {}

  Taken run() {
    const std::optional<SeekableFile> file = stream_.source().seekable();
    const std::unique_ptr<Batch> batch = path_();
    for (std::uint64_t threads_at = kLeadInBytes; play_window(*batch) && file;) {
      if (taken_.bytes >= threads_at && file->size >= offset() + kWorthThreadsBytes &&
          !layout_.blanks_vary()) {
        play_file(*file);
        threads_at = taken_.bytes + kLeadInBytes;
      }
      if (!stream_.fill()) break;
    }
    return taken_;
  }

 private:
  std::uint64_t offset() const { return offer_.span.offset + taken_.bytes; }

  /// Plays what `batch` has `read` of `text`, but for the last unit, and says whether all of that was legal.
  bool commit(Batch& batch, std::string_view text, Taken read) {
    if (read.units < 2) return false;
    const std::size_t made = batch.play(std::min(read.units - 1, offer_.most_units - taken_.units));
    std::uint64_t bytes = made == read.units - 1 ? read.bytes - read.last_bytes : 0;
    for (std::size_t unit = 0; unit < made && made < read.units - 1; ++unit)
      bytes += layout_.measure(text.substr(bytes)).value_or(Extent{}).size;
    taken_ += {made, bytes};
    return made == read.units - 1;
  }

  void release(Taken before) {
    const Span span{offer_.span.offset + before.bytes, taken_.bytes - before.bytes};
    if (layout_.blanks_vary()) return stream_.release(span.end());
    stream_.pass_repeats(span, layout_.sample(), taken_.units - before.units);
  }

  /// Says whether it got to the end of the window.
  bool play_window(Batch& batch) {
    const Taken before = taken_;
    const auto rest = [&] { return stream_.from(offset()).substr(0, offer_.span.end() - offset()); };
    while (commit(batch, rest().substr(0, size_), batch.read(rest().substr(0, size_))))
      size_ = std::min(8 * size_, stretch_bytes_);
    if (taken_.units == before.units) return false;
    if (taken_.bytes > kFirstBatchBytes && offer_.progress) offer_.progress(taken_);
    release(before);
    return rest().size() < 3 * kMaxUnitBytes;
  }

  void play_file(const SeekableFile& file) {
    const unsigned threads =
        std::min(offer_.threads == 0 ? platform::core_count() : offer_.threads, kMostThreads);
    if (threads == 1) return;
    const Taken before = taken_;
    claimed_ = turn_ = 0;
    platform::run_on_threads(threads, [&, start = offset()](unsigned thread) {
      try {
        work(file, start, thread == 0);
      } catch (...) {
        end_turn(std::unique_lock(mutex_), false);
        throw;
      }
    });
    release(before);
  }

  // Each thread reads a stretch of the file before anyone knows where its first unit starts, so it guesses.
  // The stretch counts only if the one before ends just there.
  void work(const SeekableFile& file, std::uint64_t start, bool reports) {
    const std::unique_ptr<Batch> batch = path_();
    std::vector<char> buffer;
    for (std::unique_lock lock(mutex_); turn_ != kStopped; lock = std::unique_lock(mutex_)) {
      const std::uint64_t own = claimed_++;
      lock.unlock();
      std::string_view text =
          read_at(file, start + own * stretch_bytes_, stretch_bytes_ + 5 * kMaxUnitBytes, buffer);
      std::size_t end = std::min(text.size(), stretch_bytes_);
      end += guess_start(layout_, text.substr(end));
      for (int more = 0; more < 2; ++more) end += layout_.measure(text.substr(end)).value_or(Extent{}).size;
      const std::size_t first = own == 0 ? 0 : guess_start(layout_, text);
      text = text.substr(first, end - first);
      const Taken read = batch->read(text);
      lock.lock();
      changed_.wait(lock, [&] { return turn_ >= own; });
      const bool goes_on =
          turn_ == own && offset() == start + own * stretch_bytes_ + first && commit(*batch, text, read);
      if (reports && offer_.progress) offer_.progress(taken_);
      end_turn(std::move(lock), goes_on);
    }
  }

  void end_turn(std::unique_lock<std::mutex> /*lock*/, bool goes_on) {
    turn_ = goes_on ? turn_ + 1 : kStopped;
    changed_.notify_all();
  }

  static constexpr std::uint64_t kStopped = UINT64_MAX;

  const Offer& offer_;
  TextStream& stream_;
  const Path& path_;
  const Layout& layout_ = offer_.layout;
  // Whole units, if those have one size, and with room for the few that a stretch takes past its end.
  const std::size_t stretch_bytes_ = layout_.least_size() * std::min(kBatchUnits - 4 * kMaxUnitBytes,
                                                                     kMostBatchBytes / layout_.least_size());
  std::size_t size_ = kFirstBatchBytes;
  Taken taken_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t claimed_ = 0;
  std::uint64_t turn_ = 0;
};

}  // namespace

Taken play_stream(const Offer& offer, TextStream& stream, const Path& path) {
  return Walk(offer, stream, path).run();
}

}  // namespace referee::fast
