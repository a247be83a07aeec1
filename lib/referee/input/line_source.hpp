#pragma once

#include <functional>

#include "referee/core/error.hpp"
#include "referee/input/characters.hpp"
#include "referee/input/decoding.hpp"

namespace referee {

/// Gives each line of a file as if it were a whole file. It holds one buffer, however long the line.
/// Lines end in LF, CRLF or CR. Bytes that cannot be decoded are a last line, whose read() throws.
class LineSource final : public Source {
 public:
  /// `before_reading` is called whenever `raw` is about to be read, and so may be waited for.
  LineSource(Source& raw, Archives archives, std::function<void()> before_reading);

  /// Passes over what is left of this line. False if there is no other.
  bool next_line();

  std::size_t read(std::span<char> buffer) override;
  bool may_block() const override { return first_line(rest_) == rest_ && raw_.may_block(); }
  std::optional<std::string_view> in_memory() const override { return whole_; }

 private:
  bool refill();

  Source& raw_;
  Archives archives_;
  std::function<void()> before_reading_;
  std::unique_ptr<Source> text_;
  std::string buffer_;
  std::string_view rest_;                  // What the buffer holds and has not given out.
  std::optional<std::string_view> whole_;  // This line, if that holds all of it.
  bool started_ = false;
  bool ended_ = false;
  std::optional<BadBytes> failure_;
};

}  // namespace referee
