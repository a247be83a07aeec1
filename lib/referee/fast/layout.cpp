#include "referee/fast/layout.hpp"

namespace referee::fast {

std::size_t Layout::mark(std::string_view part, Field field) {
  const std::size_t offset = part.data() - sample_.data();
  const std::size_t size = part.size();
  const std::size_t start = count_ == 0 ? 0 : places_[count_ - 1].offset + places_[count_ - 1].size;
  fits_ = fits_ && count_ < kMaxFields && offset >= start && size > 0 && (field.run || size == 1) &&
          offset + size <= std::min(sample_.size(), kMaxUnitBytes) &&
          static_cast<unsigned char>(field.highest) < 0x80 && field.allows(field.lowest) &&
          field.lowest > ' ';
  if (!fits_) return 0;
  fields_[count_] = field;
  places_[count_] = {static_cast<std::uint8_t>(offset), static_cast<std::uint8_t>(size)};
  return count_++;
}

/// Whether some unit has a byte of `run` where the sample has `offset`.
bool Layout::may_hold(std::size_t offset, const Field& run) const {
  for (std::size_t index = 0; index < count_; ++index) {
    if (offset >= places_[index].offset && offset - places_[index].offset < places_[index].size) {
      return fields_[index].lowest <= run.highest && run.lowest <= fields_[index].highest;
    }
  }
  return run.allows(sample_[offset]);
}

bool Layout::usable() const {
  if (!fits_ || count_ == 0) return false;
  for (std::size_t index = 0; index < count_; ++index) {
    if (!fields_[index].run) continue;
    const std::size_t start = places_[index].offset;
    const std::size_t end = start + places_[index].size;
    const bool wraps = tail_ != Tail::LineBreak;
    if ((start != 0 || wraps) && may_hold((start == 0 ? sample_.size() : start) - 1, fields_[index]))
      return false;
    if ((end != sample_.size() || wraps) && may_hold(end == sample_.size() ? 0 : end, fields_[index]))
      return false;
  }
  return true;
}

std::size_t Layout::least_size() const {
  std::size_t size = sample_.size();
  for (std::size_t index = 0; index < count_; ++index) size -= places_[index].size - 1;
  return size;
}

std::optional<Extent> Layout::measure(std::string_view text) const {
  text = text.substr(0, kMaxUnitBytes);
  Extent extent;
  std::size_t at = 0;
  std::size_t in_sample = 0;
  const auto repeats_up_to = [&](std::size_t end) {
    if (end - in_sample > text.size() - at) return false;
    while (in_sample < end) {
      if (text[at++] != sample_[in_sample++]) return false;
    }
    return true;
  };
  for (std::size_t index = 0; index < count_; ++index) {
    if (!repeats_up_to(places_[index].offset)) return std::nullopt;
    const Field& field = fields_[index];
    const std::size_t start = at;
    const std::size_t end = std::min(text.size(), start + (field.run ? kMaxRunBytes : 1));
    while (at < end && field.allows(text[at])) ++at;
    if (at == start) return std::nullopt;
    extent.fields[index] = {static_cast<std::uint8_t>(start), static_cast<std::uint8_t>(at - start)};
    in_sample += places_[index].size;
  }
  if (!repeats_up_to(sample_.size())) return std::nullopt;
  extent.ink = at;
  extent.size = with_tail(text, at);
  return extent.size == 0 ? std::nullopt : std::optional(extent);
}

std::uint64_t step_at(const char* unit, Place place) {
  std::uint64_t value = 0;
  for (const char digit : std::string_view(unit + place.offset, place.size))
    value = 10 * value + (digit & 0x0f);
  return value;
}

std::size_t counting_units(const char* unit, std::size_t size, Place step, std::size_t count) {
  // The last eight digits as one number in base 256. Adding one turns the nines at its end into zeros.
  const std::size_t digits = std::min<std::size_t>(step.size, 8);
  const std::size_t more = step.size - digits;
  const auto word = [first = step.offset + more, shift = 64 - 8 * digits](const char* at) {
    return __builtin_bswap64(word_at(at + first)) >> shift;
  };
  std::uint64_t last = word(unit);
  for (std::size_t index = 0; index < count; ++index, unit += size) {
    const std::uint64_t others = last ^ 0x3939393939393939;
    const std::uint64_t one = std::uint64_t{1} << (std::countr_zero(others | std::uint64_t{1} << 63) & 56);
    const std::uint64_t expected = last + one - (0x0909090909090909 & (one - 1));
    last = word(unit + size);
    if (last == expected &&
        (more == 0 || std::memcmp(unit + step.offset, unit + size + step.offset, more) == 0))
      continue;
    if (step_at(unit + size, step) != step_at(unit, step) + 1) return index;
  }
  return count;
}

Shape::Shape(const Layout& layout, const char* unit, const Extent& extent) : extent_(extent) {
  std::copy_n(unit, extent.size, lowest_.begin());
  slack_.fill(0x7f);
  for (std::size_t index = 0; index < layout.fields(); ++index) {
    const Field& field = layout.field(index);
    const Place place = extent.fields[index];
    for (std::size_t at = place.offset; at < std::size_t{place.offset} + place.size; ++at) {
      lowest_[at] = field.lowest;
      slack_[at] = static_cast<std::uint8_t>(0x7f - (field.highest - field.lowest));
    }
  }
}

}  // namespace referee::fast
