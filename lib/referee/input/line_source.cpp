#include "referee/input/line_source.hpp"

#include <utility>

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

bool LineSource::next_line() {
  if (ended_) return false;
  if (std::exchange(started_, true)) {
    do {
      rest_.remove_prefix(first_line(rest_).size());
    } while (rest_.empty() && refill());
    const bool carriage_return = rest_.starts_with('\r');
    if (!rest_.empty()) rest_.remove_prefix(1);
    if (carriage_return && (!rest_.empty() || refill()) && rest_.front() == '\n') rest_.remove_prefix(1);
  }
  const bool more = !rest_.empty() || refill();
  whole_ = first_line(rest_);
  if (whole_->size() == rest_.size()) whole_.reset();
  return more || failure_;
}

std::size_t LineSource::read(std::span<char> buffer) {
  if (rest_.empty()) refill();
  if (failure_) throw BadBytes(*failure_);
  whole_.reset();
  return hand_over(rest_, buffer.first(first_line(rest_.substr(0, buffer.size())).size()));
}

}  // namespace referee
