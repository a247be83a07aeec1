#define ZLIB_CONST
#include <fmt/core.h>
#include <utf8/unchecked.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <boost/endian/conversion.hpp>
#include <cstring>

#include "referee/core/error.hpp"
#include "referee/core/limits.hpp"
#include "referee/core/text.hpp"
#include "referee/input/decoding.hpp"

namespace referee {
namespace {

class Filter : public Source {
 public:
  Filter(std::unique_ptr<Source> inner, std::string name, std::uint64_t limit)
      : inner_(std::move(inner)), name_(std::move(name)), limit_(limit) {}

  std::size_t read(std::span<char> buffer) final {
    while (output_.empty()) {
      if (trouble_) throw BadBytes(*trouble_);
      const std::size_t waiting = input_.size();
      if (waiting != 0 || inside_) keep(convert(room_));
      if (!output_.empty() || trouble_ || input_.size() < waiting || refill()) continue;
      if (!inside_ && input_.empty()) return 0;
      fail_as_cut();
    }
    return hand_over(output_, buffer);
  }
  bool may_block() const final { return inner_->may_block(); }
  bool is_unpacked() const final { return limit_ != UINT64_MAX || inner_->is_unpacked(); }

 protected:
  /// Takes what it can of `input_`, and says how much of `room` it filled.
  virtual std::size_t convert(std::span<char> room) = 0;
  virtual void fail_as_cut() { fail("is cut short"); }

  /// Returns 0, for convert().
  std::size_t fail(std::string_view trouble, Reason reason = reasons::kBadArchive) {
    if (!trouble_) trouble_.emplace(reason, fmt::format("the {} {}", name_, trouble));
    return 0;
  }
  bool has_room_for(std::uint64_t bytes) {
    if (bytes > limit_ - made_)
      fail(fmt::format("unpacks to more than the limit of {} bytes", limit_), reasons::kOverLimit);
    return bytes <= limit_ - made_;
  }

  std::string_view input_;
  bool inside_ = false;  // A member or frame has begun, and not ended.

 private:
  void keep(std::size_t size) {
    output_ = {room_.data(), has_room_for(size) ? size : static_cast<std::size_t>(limit_ - made_)};
    made_ += output_.size();
  }

  bool refill() {
    const std::size_t kept = input_.size();
    if (kept != 0) std::memmove(block_.data(), input_.data(), kept);
    input_ = {block_.data(), kept + inner_->read(std::span(block_).subspan(kept))};
    return input_.size() > kept;
  }

  std::unique_ptr<Source> inner_;
  std::string name_;
  std::uint64_t limit_;
  std::string block_ = std::string(ZSTD_BLOCKSIZE_MAX / 2, '\0');
  std::string room_ = std::string(ZSTD_BLOCKSIZE_MAX, '\0');  // Also enough for all of `block_` as UTF-8.
  std::string_view output_;
  std::uint64_t made_ = 0;
  std::optional<BadBytes> trouble_;
};

class Gzip final : public Filter {
 public:
  Gzip(std::unique_ptr<Source> packed, std::uint64_t limit)
      : Filter(std::move(packed), "gzip archive", limit) {
    constexpr int kGzipWrapper = 16;
    if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  std::size_t convert(std::span<char> room) override {
    if (!inside_ && input_.front() != '\x1f') return fail("is followed by other bytes");
    stream_.next_in = reinterpret_cast<const Bytef*>(input_.data());
    stream_.avail_in = static_cast<uInt>(input_.size());
    stream_.next_out = reinterpret_cast<Bytef*>(room.data());
    stream_.avail_out = static_cast<uInt>(room.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    input_.remove_prefix(input_.size() - stream_.avail_in);
    inside_ = status != Z_STREAM_END;
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status == Z_STREAM_END) inflateReset(&stream_);
    if (inside_ && status != Z_OK && status != Z_BUF_ERROR)
      fail(fmt::format("is damaged: {}", stream_.msg != nullptr ? stream_.msg : "invalid data"));
    return room.size() - stream_.avail_out;
  }

  z_stream stream_{};
};

class Zstd final : public Filter {
 public:
  Zstd(std::unique_ptr<Source> packed, std::uint64_t limit)
      : Filter(std::move(packed), "zstd archive", limit) {
    if (context_ == nullptr) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(context_, ZSTD_d_windowLogMax, limits::kZstdWindowLog);
  }
  ~Zstd() override { ZSTD_freeDCtx(context_); }

 private:
  // A call that fails does not say what it wrote first. So each gets just the bytes that the library asked
  // for, less the next block's header, which makes at most one block.
  std::size_t convert(std::span<char> room) override {
    constexpr std::size_t kBlockHeader = 3;
    if (input_.empty() || (!inside_ && !begins_frame())) return 0;
    ZSTD_inBuffer in{input_.data(), std::min(input_.size(), wanted_), 0};
    ZSTD_outBuffer out{room.data(), room.size(), 0};
    const std::size_t result = ZSTD_decompressStream(context_, &out, &in);
    input_.remove_prefix(in.pos);
    wanted_ = result > kBlockHeader ? result - kBlockHeader : 1;
    inside_ = result != 0;
    if (ZSTD_getErrorCode(result) == ZSTD_error_memory_allocation) throw std::bad_alloc();
    if (ZSTD_getErrorCode(result) == ZSTD_error_frameParameter_windowTooLarge)
      fail(fmt::format("needs a window above the limit of {} MiB", 1 << (limits::kZstdWindowLog - 20)),
           reasons::kOverLimit);
    return ZSTD_isError(result) == 0 ? out.pos : fail("is damaged: " + lowered(ZSTD_getErrorName(result)));
  }

  /// Waits for the whole header, so that a frame that declares too large a size is never unpacked.
  bool begins_frame() {
    constexpr std::size_t kLongestHeader = 18;
    const bool is_skippable = (input_.front() & 0xf0) == 0x50;
    if (input_.front() != '\x28' && !is_skippable) return fail("is followed by other bytes") != 0;
    const std::uint64_t declared = ZSTD_getFrameContentSize(input_.data(), input_.size());
    if (declared == ZSTD_CONTENTSIZE_ERROR && input_.size() < kLongestHeader) return false;
    return declared >= ZSTD_CONTENTSIZE_ERROR || has_room_for(declared);
  }

  ZSTD_DCtx* context_ = ZSTD_createDCtx();
  std::size_t wanted_ = 1;
};

template <typename Unit>
class WideText final : public Filter {
 public:
  WideText(std::unique_ptr<Source> wide, std::endian order)
      : Filter(std::move(wide), fmt::format("UTF-{} text", 8 * sizeof(Unit)), UINT64_MAX), order_(order) {}

 private:
  static bool opens_pair(char32_t code) { return sizeof(Unit) == 2 && code >= 0xd800 && code < 0xdc00; }

  void fail_as_cut() override { fail("ends inside a character", reasons::kCutOff); }

  std::size_t convert(std::span<char> room) override {
    std::vector<Unit> units(input_.size() / sizeof(Unit));
    if (units.empty()) return 0;
    std::memcpy(units.data(), input_.data(), units.size() * sizeof(Unit));
    for (Unit& unit : units)
      unit = order_ == std::endian::native ? unit : boost::endian::endian_reverse(unit);
    if (opens_pair(units.back())) units.pop_back();
    input_.remove_prefix(units.size() * sizeof(Unit));
    // utfcpp's own check throws at each unit that is no character, which would make a file of them slow.
    for (std::size_t at = 0; at < units.size(); ++at) {
      const char32_t code = units[at];
      if (opens_pair(code) && at + 1 < units.size() && units[at + 1] >= 0xdc00 && units[at + 1] < 0xe000) {
        ++at;
      } else if ((code >= 0xd800 && code < 0xe000) || code > 0x10ffff) {
        units[at] = 0xfffd;
      }
    }
    if (sizeof(Unit) == 2)
      return utf8::unchecked::utf16to8(units.begin(), units.end(), room.data()) - room.data();
    return utf8::unchecked::utf32to8(units.begin(), units.end(), room.data()) - room.data();
  }

  std::endian order_;
};

}  // namespace

std::unique_ptr<Source> unpacked(std::string_view kind, std::unique_ptr<Source> packed, std::uint64_t limit) {
  if (kind == "gzip") return std::make_unique<Gzip>(std::move(packed), limit);
  if (kind == "zstd") return std::make_unique<Zstd>(std::move(packed), limit);
  throw BadBytes(reasons::kBadArchive,
                 fmt::format("{} archives cannot be read: unpack it, or use gzip or zstd", kind));
}

std::unique_ptr<Source> as_utf8(std::unique_ptr<Source> wide, std::size_t unit, std::endian order) {
  if (unit == 2) return std::make_unique<WideText<char16_t>>(std::move(wide), order);
  return std::make_unique<WideText<char32_t>>(std::move(wide), order);
}

}  // namespace referee
