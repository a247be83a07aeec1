#include "referee/input/line_source.hpp"

#include <utility>

#include "referee/input/characters.hpp"

namespace referee {

LineSource::LineSource(Source& raw, Archives archives, std::function<void()> before_reading)
    : raw_(raw),
      archives_(archives),
      before_reading_(std::move(before_reading)),
      buffer_(std::size_t{128} << 10, '\0') {}

bool LineSource::refill() {
  if (ended_) return false;
  before_reading_();
  try {
    if (!text_) text_ = decoded(raw_, archives_);
    rest_ = std::string_view(buffer_.data(), text_->read(buffer_));
  } catch (const BadBytes& problem) {
    failure_ = problem;
  }
  ended_ = rest_.empty();
  return !ended_;
}

void LineSource::find_end() {
  line_ = first_line(rest_);
  rest_.remove_prefix(line_.size());
}

bool LineSource::next_line() {
  if (ended_) return false;
  if (std::exchange(started_, true)) {
    while (rest_.empty() && refill()) find_end();
    const bool carriage_return = rest_.starts_with('\r');
    if (!rest_.empty()) rest_.remove_prefix(1);
    if (carriage_return && (!rest_.empty() || refill()) && rest_.front() == '\n') rest_.remove_prefix(1);
  }
  const bool more = !rest_.empty() || refill();
  find_end();
  whole_ = !rest_.empty();
  return more || failure_;
}

std::size_t LineSource::read(std::span<char> buffer) {
  if (line_.empty() && rest_.empty() && refill()) find_end();
  if (failure_) throw BadBytes(*failure_);
  const std::size_t size = line_.copy(buffer.data(), buffer.size());
  line_.remove_prefix(size);
  whole_ = false;
  return size;
}

}  // namespace referee
