#include "referee/input/typography.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "referee/input/characters.hpp"

namespace referee {
namespace {

constexpr std::size_t kTellingBytes = std::size_t{1} << 20;
constexpr std::size_t kMostCodeBytes = 64;

struct Shapes {
  char32_t first;
  char32_t last;
  char plain;           ///< 0 for what is unseen.
  bool counts = false;  ///< Each stands for the character after the last one's.
};

// The digits are those of Arabic, Persian, Devanagari, Bengali and Thai.
constexpr std::array<Shapes, 24> kShapes{{
    {0x00A0, 0x00A0, ' '},       {0x00AD, 0x00AD, 0},         {0x0660, 0x0669, '0', true},
    {0x06F0, 0x06F9, '0', true}, {0x0966, 0x096F, '0', true}, {0x09E6, 0x09EF, '0', true},
    {0x0E50, 0x0E59, '0', true}, {0x2000, 0x200A, ' '},       {0x200B, 0x200F, 0},
    {0x2010, 0x2015, '-'},       {0x2018, 0x2019, '\''},      {0x201C, 0x201D, '"'},
    {0x2028, 0x2029, '\n'},      {0x202A, 0x202C, 0},         {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '},       {0x2060, 0x2060, 0},         {0x2066, 0x2069, 0},
    {0x20E3, 0x20E3, '.'},       {0x2212, 0x2212, '-'},       {0x3000, 0x3000, ' '},
    {0xFE00, 0xFE0F, 0},         {0xFEFF, 0xFEFF, 0},         {0xFF01, 0xFF5E, '!', true},
}};

/// Bytes that are not as they look.
struct Guise {
  std::size_t size = 0;
  char plain = 0;
  bool is_unfinished = false;  ///< More text may make it one.
};

Guise guise_at(std::string_view text) {
  if (text[0] == '\x1b') {  // As in "\x1b[31m".
    if (!text.starts_with("\x1b[")) return {.is_unfinished = text.size() == 1};
    const auto is_argument = [](char c) { return c >= '0' && c <= '?'; };
    const std::size_t end = 2 + run_size(text.substr(2, kMostCodeBytes - 3), is_argument);
    return {end < text.size() && is_letter(text[end]) ? end + 1 : 0, 0, end == text.size()};
  }
  if ((text[0] & 0xC0) != 0xC0) return {};
  const auto [code, size, is_valid] = first_character(text);
  if (!is_valid) return {.is_unfinished = text.size() < 3 && !is_ascii(text.back())};
  const auto shapes = std::ranges::lower_bound(kShapes, code, {}, &Shapes::last);
  if (shapes == kShapes.end() || code < shapes->first) return {};
  return {size, static_cast<char>(shapes->plain + (shapes->counts ? code - shapes->first : 0))};
}

/// Where the first guise of `text` is, and which. One that is unfinished counts if the text `goes_on`.
std::pair<std::size_t, Guise> first_guise(std::string_view text, bool goes_on) {
  constexpr std::uint64_t kEach = 0x0101010101010101;
  for (std::size_t at = 0; at < text.size();) {
    std::uint64_t eight = UINT64_MAX;
    if (text.size() - at >= sizeof eight) std::memcpy(&eight, &text[at], sizeof eight);
    // The top bit of a byte is set for all but ASCII, and for the escape character.
    const std::uint64_t others = (eight | ((eight ^ 0x1b * kEach) - kEach)) & 0x80 * kEach;
    at += (std::endian::native == std::endian::little ? std::countr_zero(others) : std::countl_zero(others)) /
          8;
    if (others == 0) continue;
    const Guise guise = guise_at(text.substr(at));
    if (guise.size != 0 || (guise.is_unfinished && goes_on)) return {at, guise};
    ++at;
  }
  return {text.size(), {}};
}

/// Moves `text` to `plain`, but for an unfinished guise if it `goes_on`. Says where the last guise ended.
const char* take_plain(std::string_view& text, bool goes_on, std::string& plain) {
  for (const char* last = nullptr;; last = text.data()) {
    const auto [size, guise] = first_guise(text, goes_on);
    plain += text.substr(0, size);
    text.remove_prefix(size + guise.size);
    if (guise.size == 0) return last;
    if (guise.plain != 0) plain += guise.plain;
  }
}

class PlainSource final : public Source {
 public:
  explicit PlainSource(std::unique_ptr<Source> text) : text_(std::move(text)) {}

  std::size_t read(std::span<char> buffer) override {
    while (ready_.empty() && is_looking()) take_more();
    if (ready_.empty()) return has_ended_ ? 0 : text_->read(buffer);
    return hand_over(ready_, buffer);
  }
  bool may_block() const override { return text_->may_block(); }
  bool is_unpacked() const override { return text_->is_unpacked(); }
  std::optional<SeekableFile> seekable() const override {
    const std::optional<SeekableFile> file = text_->seekable();
    return file && untold_ == 0 && ready_.empty() && !has_ended_ ? file->past(dropped_) : std::nullopt;
  }
  void skip(std::uint64_t bytes) override { text_->skip(bytes); }

 private:
  bool is_looking() const { return untold_ != 0 && !has_ended_; }

  void take_more() {
    std::array<char, std::size_t{16} << 10> room;
    const std::size_t size = text_->read({room.data(), std::min(untold_, room.size())});
    has_ended_ = size == 0;
    untold_ -= size;
    std::string_view rest = open_.append(room.data(), size);
    bytes_.clear();
    if (const char* const last = take_plain(rest, !has_ended_, bytes_))
      untold_ = kTellingBytes - (open_.data() + open_.size() - last);
    if (untold_ == 0) bytes_ += std::exchange(rest, "");
    dropped_ += open_.size() - rest.size() - bytes_.size();
    open_.erase(0, open_.size() - rest.size());
    ready_ = bytes_;
  }

  std::unique_ptr<Source> text_;
  std::string open_;  // An unfinished guise.
  std::string bytes_;
  std::string_view ready_;  // What is left of those.
  std::size_t untold_ = kTellingBytes;
  std::uint64_t dropped_ = 0;
  bool has_ended_ = false;
};

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  take_plain(text, false, plain);
  return plain;
}

std::unique_ptr<Source> plain_text(std::unique_ptr<Source> text) {
  const std::string_view head = text->in_memory().value_or("").substr(0, kTellingBytes);
  const bool is_plain = text->in_memory() && first_guise(head, false).first == head.size();
  return is_plain ? std::move(text) : std::make_unique<PlainSource>(std::move(text));
}

}  // namespace referee
