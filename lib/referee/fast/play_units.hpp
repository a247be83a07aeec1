#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "referee/fast/layout.hpp"

namespace referee::fast {

/// Plays units of `shape` from `unit` up to `last`, while the one after has that shape too, and
/// returns where it stopped. It is kept apart so that its loop has the registers to itself.
template <std::size_t kWords, typename PlayOne>
[[gnu::noinline, gnu::flatten]] const char* play_alike(const Shape& shape, const char* unit, const char* last,
                                                       PlayOne given) {
  const PlayOne play_one = given;
  const auto fits = shape.test<kWords>();
  const std::size_t size = shape.extent().size;
  while (unit <= last && fits(unit + size) && play_one(unit)) unit += size;
  return unit;
}

/// Hands `play` the units that start `text`, until it refuses one, but for the last that fits the layout.
/// `play.for_extent(extent)` gives a function of a unit's first byte, which may read eight bytes at any
/// field.
template <typename Player>
Taken play_units(const Layout& layout, std::string_view text, const Player& play) {
  constexpr std::size_t kCountedUnits = 512;
  const std::optional<std::size_t> step = layout.step();
  Taken taken;
  const std::uint64_t& at = taken.bytes;
  std::optional<Extent> extent = layout.measure(text);
  std::optional<Shape> shape;
  while (extent) {
    std::size_t size = extent->size;
    if (const std::size_t reach = 2 * size + 8;
        shape && shape->extent() == *extent && text.size() - at >= reach) {
      using PlayOne = decltype(play.for_extent(*extent));
      const auto run = size <= 8    ? play_alike<1, PlayOne>
                       : size <= 16 ? play_alike<2, PlayOne>
                                    : play_alike<0, PlayOne>;
      const char* first = text.data() + at;
      const char* last = &text[text.size() - reach];
      if (step) {
        const std::size_t most = std::min<std::size_t>((last - first) / size + 1, kCountedUnits);
        last = first + counting_units(first, size, extent->fields[*step], most) * size - 1;
      }
      const std::size_t bytes = run(*shape, first, last, play.for_extent(*extent)) - first;
      taken += {bytes / size, bytes, size};
      // The unit in hand opens with the shape's bytes, but may have more blanks.
      if (bytes > 0 && layout.blanks_vary()) size = (extent = layout.measure(text.substr(at))).value().size;
    }
    const std::optional<Extent> next = layout.measure(text.substr(at + size));
    if (!next) break;
    const char* unit = text.data() + at;
    if (step && step_at(unit + size, next->fields[*step]) != step_at(unit, extent->fields[*step]) + 1) break;
    std::array<char, kMaxUnitBytes + 8> padded;
    if (text.size() - at < size + 8) {
      std::fill_n(std::copy_n(unit, size, padded.begin()), 8, '\0');
      unit = padded.data();
    }
    if (!play.for_extent(*extent)(unit)) break;
    if (*next == *extent && !(shape && shape->extent() == *extent)) shape.emplace(layout, unit, *extent);
    taken += {1, size, size};
    extent = next;
  }
  return taken;
}

}  // namespace referee::fast
