#include "referee/input/decoding.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "referee/core/error.hpp"
#include "referee/core/limits.hpp"
#include "referee/input/file_source.hpp"

namespace referee {
namespace {

using namespace std::string_view_literals;

/// What the first bytes of a file say about the rest.
struct Signature {
  std::string_view bytes;  ///< '?' stands for any byte but zero.
  std::string_view archive;
  std::size_t mark = 0;  ///< The size of the byte order mark.
  std::size_t unit = 1;
  std::endian order = std::endian::little;
};

// The first that fits decides. Text has no zero bytes, so they give away wide text with no mark.
constexpr std::array<Signature, 16> kSignatures{{
    {"\xef\xbb\xbf", "", 3},
    {"\xff\xfe\0\0"sv, "", 4, 4},
    {"\0\0\xfe\xff"sv, "", 4, 4, std::endian::big},
    {"\xff\xfe", "", 2, 2},
    {"\xfe\xff", "", 2, 2, std::endian::big},
    {"\x1f\x8b", "gzip"},
    {"\x28\xb5\x2f\xfd", "zstd"},
    {"\x50\x2a\x4d\x18", "zstd"},  // The skippable frame that pzstd writes.
    {"\xfd\x37\x7a\x58", "xz"},
    {"PK\3\4", "zip"},
    {"BZh9", "bzip2"},
    {"?\0\0\0"sv, "", 0, 4},
    {"\0\0\0?"sv, "", 0, 4, std::endian::big},
    {"?\0"sv, "", 0, 2},
    {"\0?"sv, "", 0, 2, std::endian::big},
    {""},
}};

/// Of a file that starts with `head`. Unless that `is_whole`, the signature may be longer, and yet to be
/// seen.
const Signature& signature_of(std::string_view head, bool is_whole) {
  const auto agree = [](char wanted, char c) { return wanted == '?' ? c != '\0' : wanted == c; };
  return *std::ranges::find_if(kSignatures, [&](const Signature& one) {
    return std::ranges::equal(one.bytes.substr(0, is_whole ? head.npos : head.size()),
                              head.substr(0, one.bytes.size()), agree);
  });
}

/// A source whose signature has been read. It gives those bytes again, but for a byte order mark.
class Sniffed final : public Source {
 public:
  explicit Sniffed(std::unique_ptr<Source> source) : Sniffed(*source) { owned_ = std::move(source); }
  explicit Sniffed(Source& source) : source_(source) {
    do {
      const std::size_t size = source_.read(std::span(bytes_).subspan(head_.size()));
      head_ = {bytes_.data(), head_.size() + size};
      ended_ = size == 0;
      signature = signature_of(head_, ended_);
    } while (signature.bytes.size() > head_.size());
    head_.remove_prefix(signature.mark);
  }

  std::size_t read(std::span<char> buffer) override {
    if (head_.empty()) return ended_ ? 0 : source_.read(buffer);
    return hand_over(head_, buffer);
  }
  bool may_block() const override { return source_.may_block(); }
  bool is_unpacked() const override { return source_.is_unpacked(); }
  std::optional<SeekableFile> seekable() const override {
    const std::optional<SeekableFile> file = source_.seekable();
    return file ? file->past(signature.mark) : file;
  }
  void skip(std::uint64_t bytes) override {
    const std::size_t held = std::min<std::uint64_t>(bytes, head_.size());
    head_.remove_prefix(held);
    source_.skip(bytes - held);
  }

  Signature signature;

 private:
  std::unique_ptr<Source> owned_;
  Source& source_;
  std::array<char, 4> bytes_{};
  std::string_view head_;
  bool ended_ = false;  // A terminal reports its end only once.
};

}  // namespace

std::unique_ptr<Source> decoded(Source& raw, Archives archives) {
  if (const std::optional<std::string_view> bytes = raw.in_memory()) {
    const Signature& signature = signature_of(*bytes, true);
    if (signature.unit == 1 && signature.archive.empty())
      return std::make_unique<MemorySource>(bytes->substr(signature.mark));
  }
  auto text = std::make_unique<Sniffed>(raw);
  const std::string_view kind = text->signature.archive;
  if (!kind.empty() && archives == Archives::Refuse)
    throw BadBytes(reasons::kUnreadable,
                   fmt::format("this is a {} archive, and only plain text is allowed here", kind));
  if (!kind.empty())
    text = std::make_unique<Sniffed>(unpacked(kind, std::move(text), limits::kUnpackedBytes));
  const Signature signature = text->signature;
  if (!signature.archive.empty())
    throw BadBytes(reasons::kBadArchive,
                   fmt::format("the archive holds a {} archive, not text", signature.archive));
  return signature.unit == 1 ? std::move(text) : as_utf8(std::move(text), signature.unit, signature.order);
}

HeldText read_all(Source& source, std::size_t limit) {
  constexpr std::size_t kLeastRoom = std::size_t{64} << 10;
  HeldText text;
  for (std::size_t room = 0; text.size <= limit;) {
    if (text.size == room) {
      room += room / 8 + kLeastRoom;
      auto* const larger = static_cast<char*>(std::realloc(text.bytes.get(), room));
      if (larger == nullptr) throw std::bad_alloc();
      std::ignore = text.bytes.release();
      text.bytes.reset(larger);
    }
    const std::size_t more = source.read({text.bytes.get() + text.size, room - text.size});
    if (more == 0) return text;
    text.size += more;
  }
  throw BadBytes(reasons::kOverLimit, fmt::format("the text is longer than the limit of {} bytes", limit));
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  try {
    FileSource file(path);
    return std::string(read_all(*decoded(file), limit).view());
  } catch (const BadBytes& problem) {
    throw Error(reasons::kBadPuzzle, fmt::format("{}: {}", path, problem.what()));
  }
}

}  // namespace referee
