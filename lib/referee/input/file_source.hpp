#pragma once

#include <string>

#include "referee/core/source.hpp"

namespace referee {

/// A file, pipe or terminal. Failures throw Error with the file's name and the cause.
class FileSource final : public Source {
 public:
  /// Opens `path`; "-" is standard input.
  explicit FileSource(const std::string& path);
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override;

  /// Also throws if a regular file ends short of the size that it had when it was opened.
  std::size_t read(std::span<char> buffer) override;
  bool may_block() const override { return !file_; }
  std::optional<SeekableFile> seekable() const override { return file_; }
  void skip(std::uint64_t bytes) override;

 private:
  std::string name_;
  int descriptor_ = 0;
  bool owned_ = false;
  std::optional<SeekableFile> file_;
  std::uint64_t position_ = 0;
};

}  // namespace referee
