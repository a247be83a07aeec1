#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace referee {

/// A regular file whose bytes are a source's bytes, so that threads can read parts of it at once.
struct SeekableFile {
  int descriptor;
  std::uint64_t start;  ///< The file offset of the source's first byte.
  std::uint64_t size;   ///< The number of bytes from there, when the file was opened.

  /// Nothing if it has fewer.
  std::optional<SeekableFile> past(std::uint64_t bytes) const {
    return size < bytes ? std::nullopt : std::optional(SeekableFile{descriptor, start + bytes, size - bytes});
  }
};

/// The bytes of a submission, read once from front to back.
class Source {
 public:
  virtual ~Source() = default;

  /// Fills some of the non-empty `buffer`, as soon as there is anything, and says how much; 0 at
  /// the end. Throws Error if reading fails, and BadBytes if the submission is to blame.
  virtual std::size_t read(std::span<char> buffer) = 0;

  /// Whether read() can wait on another process.
  virtual bool may_block() const { return false; }
  /// Whether its bytes come out of an archive.
  virtual bool is_unpacked() const { return false; }
  /// All the bytes, if they are in memory and none has been read. Taking them spares a copy.
  virtual std::optional<std::string_view> in_memory() const { return std::nullopt; }
  virtual std::optional<SeekableFile> seekable() const { return std::nullopt; }
  /// Passes over bytes that the caller has read through seekable(). Only such a source has it.
  virtual void skip(std::uint64_t bytes);
};

/// Moves as many of `bytes` as fit into `buffer`, and says how many.
std::size_t hand_over(std::string_view& bytes, std::span<char> buffer);

/// Text that the caller keeps alive.
class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string_view text) : rest_(text) {}

  std::size_t read(std::span<char> buffer) override;
  std::optional<std::string_view> in_memory() const override { return rest_; }

 private:
  std::string_view rest_;
};

}  // namespace referee
