#include "referee/input/text_stream.hpp"

#include <fmt/core.h>

#include <cstring>

#include "referee/core/limits.hpp"
#include "referee/input/characters.hpp"

namespace referee {
namespace {

constexpr std::size_t kBlockBytes = std::size_t{128} << 10;
constexpr std::size_t kHistoryBytes = limits::kPieceBytes + 2 * kBlockBytes;
constexpr std::size_t kKeptForQuoting = 512;

std::uint64_t line_feeds_in(std::string_view text) {
  constexpr std::size_t kStretch = 64;  // The compiler counts a fixed number of bytes with vectors.
  std::uint64_t feeds = 0;
  for (; text.size() >= kStretch; text.remove_prefix(kStretch)) {
    std::uint8_t more = 0;
    for (std::size_t at = 0; at < kStretch; ++at) more += static_cast<std::uint8_t>(text[at] == '\n');
    feeds += more;
  }
  return feeds + std::ranges::count(text, '\n');
}

}  // namespace

std::string_view TextStream::before(std::uint64_t offset, std::size_t most) const {
  if (offset - start_ > window_.size()) return {};
  const std::size_t size = std::min<std::size_t>(most, offset - start_);
  return window_.substr(offset - start_ - size, size);
}

void TextStream::Mark::advance(std::string_view text) {
  if (text.empty()) return;
  offset += text.size();
  line += line_feeds_in(text.substr(follows_return && text[0] == '\n' ? 1 : 0));
  for (std::size_t at = text.find('\r'); at != text.npos; at = text.find('\r', at + 1))
    line += text.substr(at + 1).starts_with('\n') ? 0 : 1;
  const auto line_break = std::find_if(text.rbegin(), text.rend(), is_line_break);
  column = (line_break == text.rend() ? column : 1) + character_count({line_break.base(), text.end()});
  follows_return = text.back() == '\r';
}

/// It counts back from the last mark: along their line, or else to the line break before `offset`.
TextStream::Mark TextStream::mark_before(std::uint64_t offset) const {
  const std::string_view between = text({offset, last_.offset - offset});
  if (first_line(between).size() == last_.offset - offset)
    return {offset, last_.line, last_.column - character_count(between)};
  const std::size_t line_break = before(offset, SIZE_MAX).find_last_of("\r\n");
  if (line_break == between.npos) return offset < passed_.offset ? Mark{} : passed_;
  Mark back;
  back.advance(window_.substr(line_break, last_.offset - start_ - line_break));
  return {start_ + line_break, last_.line - (back.line - 1)};
}

const TextStream::Mark& TextStream::mark_at(std::uint64_t offset) const {
  if (offset < last_.offset) last_ = mark_before(offset);
  last_.advance(text({last_.offset, offset - last_.offset}));
  return last_;
}

Location TextStream::locate(Span span) const {
  constexpr std::size_t kQuotedBytes = 60;
  const Mark& mark = mark_at(span.offset);
  Location location{
      .line = mark.line, .column = mark.column, .text = line_start(text(span), 2 * kQuotedBytes)};
  if (location.text.size() == text(span).size()) location.after = line_start(from(span.end()), kQuotedBytes);
  std::string_view start = before(span.offset, kQuotedBytes);
  start = {std::find_if(start.rbegin(), start.rend(), is_line_break).base(), start.end()};
  if (character_count(start) + 1 < mark.column) {
    start.remove_prefix(run_size(start, [](char c) { return (c & 0xC0) == 0x80; }));
    location.before = "...";
  }
  location.before += start;
  return location;
}

void TextStream::make_room() {
  if (capacity_ - window_.size() >= kBlockBytes) return;
  const std::uint64_t wanted = end() - (has_start() ? 0 : std::min(end(), released_)) + kKeptForQuoting;
  const std::size_t kept = std::min<std::uint64_t>({wanted, window_.size(), kHistoryBytes});
  const char* const first = window_.data() + (window_.size() - kept);
  if (end() - kept > passed_.offset) passed_ = mark_at(end() - kept);
  start_ = end() - kept;
  // Pages that are never written cost nothing.
  if (!buffer_) buffer_ = std::make_unique_for_overwrite<char[]>(2 * kHistoryBytes + 2 * kBlockBytes);
  if (kept != 0) std::memmove(buffer_.get(), first, kept);
  // Room for as much again as is kept, so that moving it never costs more than reading.
  capacity_ = std::max(capacity_, 2 * kept + kBlockBytes + 4 * kKeptForQuoting);
  window_ = {buffer_.get(), kept};
}

bool TextStream::fill() {
  if (ended_) return false;
  make_room();
  const std::uint64_t filler = source_.is_unpacked() ? end() - std::min(end(), released_) : 0;
  std::size_t size = 0;
  try {
    if (filler >= limits::kUnpackedFillerBytes)
      throw BadBytes(reasons::kOverLimit,
                     fmt::format("the archive has more than the limit of {} bytes with no move",
                                 limits::kUnpackedFillerBytes));
    const std::size_t most = std::min<std::uint64_t>(kBlockBytes, limits::kUnpackedFillerBytes - filler);
    size = source_.read({buffer_.get() + window_.size(), most});
  } catch (const BadBytes& damage) {
    damage_ = damage;
  }
  window_ = {buffer_.get(), window_.size() + size};
  ended_ = size == 0;
  return !ended_;
}

void TextStream::pass_repeats(Span span, std::string_view unit, std::uint64_t count) {
  Mark one;
  one.advance(unit);
  passed_ = mark_at(span.offset);
  passed_.offset = released_ = span.end();
  passed_.line += count * (one.line - 1);
  if (one.line == 1) passed_.column += span.size - count * (unit.size() - (one.column - 1));
  last_ = passed_;
  if (span.end() > end() + kKeptForQuoting) {
    source_.skip(span.end() - kKeptForQuoting - end());
    start_ = span.end() - kKeptForQuoting;
    window_ = {buffer_.get(), 0};
  }
  while (end() < span.end()) {
    if (!fill()) throw Error(reasons::kInputOutput, "the answer was cut short while it was read");
  }
}

}  // namespace referee
