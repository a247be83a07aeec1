#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "referee/core/error.hpp"
#include "referee/core/source.hpp"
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
  bool may_block() const override { return rest_.empty() && raw_.may_block(); }
  std::optional<std::string_view> in_memory() const override {
    return whole_ ? std::optional(line_) : std::nullopt;
  }

 private:
  bool refill();
  void find_end();

  Source& raw_;
  Archives archives_;
  std::function<void()> before_reading_;
  std::unique_ptr<Source> text_;
  std::string buffer_;
  std::string_view line_;  // What the buffer holds of this line and has not given out.
  std::string_view rest_;  // What follows that, from the line break on.
  bool started_ = false;
  bool whole_ = false;  // line_ is all of the line.
  bool ended_ = false;
  std::optional<BadBytes> failure_;
};

}  // namespace referee
