// Knows a line of a long log by its like, so that it need not be searched for moves or drawings.
#pragma once

#include <array>

#include "referee/core/text.hpp"

namespace referee::answer {

class Echoes {
 public:
  /// Whether many asides have come with no move, and one of the last differed from `line` only in its
  /// numbers.
  bool has(std::string_view line) const {
    return count_ > kMany && std::ranges::any_of(line, is_letter) &&
           std::ranges::count(shapes_, shape_of(line)) != 0;
  }
  void add(std::string_view aside) {
    const std::size_t shape = shape_of(aside);
    if (std::ranges::count(shapes_, shape) == 0) shapes_[count_ % shapes_.size()] = shape;
    ++count_;
  }
  void forget() { count_ = 0; }

 private:
  static constexpr std::size_t kMany = 64;

  static std::size_t shape_of(std::string_view line) {
    std::size_t shape = 0;
    for (const char c : trimmed(line))
      shape = is_digit(c) ? shape : 131 * shape + static_cast<unsigned char>(c);
    return shape;
  }

  std::array<std::size_t, 8> shapes_{};
  std::size_t count_ = 0;
};

}  // namespace referee::answer
