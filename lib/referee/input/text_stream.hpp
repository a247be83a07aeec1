// A window that slides over a source, and knows the line and column of what it holds. It costs nothing for
// text in memory, and otherwise at most about 3 MiB. Offsets count from the source's first byte.
#pragma once

#include <memory>

#include "referee/core/error.hpp"
#include "referee/core/source.hpp"
#include "referee/core/verdict.hpp"

namespace referee {

/// Some bytes of a text.
struct Span {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;

  std::uint64_t end() const { return offset + size; }
};

class TextStream {
 public:
  explicit TextStream(Source& source)
      : source_(source), window_(source.in_memory().value_or("")), ended_(source.in_memory().has_value()) {}

  /// The offset just past the bytes that have been read.
  std::uint64_t end() const { return start_ + window_.size(); }
  /// The bytes from `offset` to end(). Empty if `offset` has left the window. fill() moves them.
  std::string_view from(std::uint64_t offset) const {
    return offset - start_ > window_.size() ? std::string_view() : window_.substr(offset - start_);
  }
  std::string_view text(Span span) const { return from(span.offset).substr(0, span.size); }
  /// Of bytes in the window.
  Span span_of(std::string_view part) const { return {start_ + (part.data() - window_.data()), part.size()}; }
  /// Up to `most` of the bytes just before `offset`.
  std::string_view before(std::uint64_t offset, std::size_t most) const;

  /// `span` is in the window. These two are quickest if each is near the last.
  Location locate(Span span) const;
  std::uint64_t line_at(std::uint64_t offset) const { return mark_at(offset).line; }

  /// Reads more, and says whether there was any. Bytes that cannot be had end the text.
  bool fill();
  bool has_ended() const { return ended_; }
  /// Lets the window leave the bytes before `offset`, but for enough to quote the line.
  /// Unreleased bytes leave it too, once they are well over 1 MiB behind.
  void release(std::uint64_t offset) { released_ = offset; }
  /// Whether the window still holds the first byte. It does until much has been released.
  bool has_start() const { return start_ == 0 && released_ < kKeptStartBytes; }
  /// Releases `count` repeats of `unit`, which lie in `span` and need not be in the window, without counting
  /// their lines one by one. What follows the unit's last line break keeps its size.
  void pass_repeats(Span span, std::string_view unit, std::uint64_t count);

  const Source& source() const { return source_; }
  /// Why the text ended early, if it did.
  const std::optional<BadBytes>& damage() const { return damage_; }

 private:
  static constexpr std::uint64_t kKeptStartBytes = std::uint64_t{64} << 10;

  struct Mark {
    std::uint64_t offset = 0;
    std::uint64_t line = 1;
    std::uint64_t column = 1;
    bool follows_return = false;

    void advance(std::string_view text);
  };

  const Mark& mark_at(std::uint64_t offset) const;
  Mark mark_before(std::uint64_t offset) const;
  void make_room();

  Source& source_;
  std::unique_ptr<char[]> buffer_;
  std::size_t capacity_ = 0;
  std::string_view window_;
  std::uint64_t start_ = 0;
  Mark passed_;        // Lines before it can be counted only while the window has the start.
  mutable Mark last_;  // That was asked for.
  std::uint64_t released_ = 0;
  bool ended_;
  std::optional<BadBytes> damage_;
};

}  // namespace referee
