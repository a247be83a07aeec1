// The shape of one line of a reply.
#pragma once

#include <array>

#include "referee/extract/extract.hpp"
#include "referee/propose/likeness.hpp"

namespace referee::extract {

struct Line {
  enum class Shape { Prose, Filler, Move, Header, Fence };

  Shape shape = Shape::Prose;
  std::string_view text;  ///< A figure's has all its lines. It is empty at the end.
  Senses form = 0;        ///< Roughly how its move is spelt; kStateWord for a figure.
  std::optional<std::uint64_t> step;
  bool has_several = false;  ///< Moves.
  bool is_wordy = false;     ///< Several of its words are none of a move.
};

class LineReader {
 public:
  /// Both outlive it.
  LineReader(std::string_view text, const Situation& situation) : rest(text), situation_(situation) {}

  /// The next line that is not blank.
  Line take();
  /// The first tokens of `text`.
  auto tokens_of(std::string_view text) const { return loose_tokens_of(text.substr(0, kLooked), situation_); }

  std::string_view rest;

 private:
  static constexpr std::size_t kLooked = 160;  // The bytes of a line that are looked at.

  Line read_new(std::string_view text, std::size_t indent);
  void classify(Line& line) const;
  bool opens_with_prose(std::string_view text) const;
  bool repeats_in_other_words(std::string_view text) const;

  const Situation& situation_;
  std::array<Line, 4> known_;  // The last that were new.
  std::size_t news_ = 0;
  Line last_;
  std::string_view last_move_;
  std::size_t rows_ = 0;  // The moves that have just come in a row.
};

/// How the move that opens `tokens` is spelt, or 0 if none does.
Senses form_of(Tokens tokens);

}  // namespace referee::extract
