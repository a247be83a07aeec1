#pragma once

#include "referee/core/count.hpp"
#include "referee/hanoi/check/names.hpp"

namespace referee::hanoi {

/// Spells a list of legal moves in one notation, a move at a time.
class Writer {
 public:
  /// Throws Error if there is no such notation. Contest output opens with the number of `moves`.
  /// If `conventions` are a PDDL problem's, a plan has its names, and pegs that it letters keep their
  /// letters.
  Writer(std::string_view notation, Towers start, Count moves, const Conventions& conventions = {});

  /// Each appends to `text`, which the caller may flush between calls.
  void begin(std::string& text) const { write(format_->open, text, {}); }
  void move(std::string& text, Move move);
  void end(std::string& text) const { write(format_->close, text, {}); }

 private:
  void write(std::span<const spelling::Segment> segments, std::string& text, Move move) const;
  std::string peg_name(Peg peg, std::size_t depth) const;
  std::string disk_name(Disk disk) const;

  const spelling::Format* format_;
  Towers towers_;
  Count moves_;
  Conventions problem_;
  std::string letters_;
  std::uint64_t written_ = 0;
};

/// A whole answer in `notation`.
std::string write(std::string_view notation, const Towers& start, const std::vector<Move>& moves,
                  const Conventions& conventions = {});

}  // namespace referee::hanoi
