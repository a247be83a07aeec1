// Holds the positions that an answer states to its moves.
#pragma once

#include "referee/propose/dialect.hpp"

namespace referee::answer {

/// A position is true if it is the one before its move, or the one after. Of several between two moves, one
/// that is true is enough.
class StatedPositions {
 public:
  /// Both outlive it.
  StatedPositions(const propose::Dialect& dialect, const kernel::Reader& reader)
      : dialect_(dialect), reader_(reader) {}

  void add(const propose::Figure& figure, Span span) {
    const kernel::Findings& found = reader_.findings();
    for (const propose::Picture& picture : figure.pictures) {
      const std::optional<bool> is_now = dialect_.shows(picture, nullptr);
      const bool is_true =
          is_now == true || (is_now && found.steps != 0 && dialect_.shows(picture, &found.last_step) == true);
      has_true_ = has_true_ || is_true;
      if (!is_now || is_true || suspect_) continue;
      suspect_ = {picture, figure.is_plain, reader_.cursor().stream.locate(span)};
      suspect_->at.move = found.steps;
    }
  }

  /// Whether no later position can change first_false().
  bool is_settled() const { return first_false_ && first_false_->is_plain; }

  /// Ends the stretch between two moves, once the second is made.
  void close() {
    if (!suspect_ && !has_true_) return;
    const bool is_true = !suspect_ || has_true_ || dialect_.shows(suspect_->picture, nullptr) == true;
    ++(is_true ? trues_ : falses_);
    if (!is_true && !first_false_) first_false_ = std::move(suspect_);
    suspect_.reset();
    has_true_ = false;
  }

  /// A layout that was guessed accuses only if most of the answer bears it out.
  std::optional<Location> first_false() {
    close();
    if (!first_false_ || (!first_false_->is_plain && trues_ <= falses_)) return std::nullopt;
    return first_false_->at;
  }

 private:
  struct Suspect {
    propose::Picture picture;
    bool is_plain;
    Location at;
  };

  const propose::Dialect& dialect_;
  const kernel::Reader& reader_;
  std::optional<Suspect> suspect_;
  std::optional<Suspect> first_false_;
  bool has_true_ = false;
  std::uint64_t trues_ = 0;
  std::uint64_t falses_ = 0;
};

}  // namespace referee::answer
