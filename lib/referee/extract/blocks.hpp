// The blocks that a reply's lines make.
#pragma once

#include "referee/extract/extract.hpp"

namespace referee::extract {

/// What the last lines of prose before a block say of it.
struct Lead {
  Senses senses = 0;
  bool names_list = false;  ///< The very last opens a list, as "The moves are:" does.
  bool declares = false;    ///< The very last ends by calling it the answer, whatever came before.
  bool is_plan = false;     ///< The very last moves several pieces at once.
  bool goes_on = false;     ///< One is a heading such as "Phase 2".
};

/// A fence, a table, or a run of lines that each begin with a move.
struct Block {
  std::string_view kind;
  std::string_view text;
  Lead lead;
  std::size_t moves = 0;  ///< In lines.
  Senses form = 0;        ///< Roughly how they are spelt.
  std::optional<std::uint64_t> first_step;
  std::optional<std::uint64_t> last_step;
  bool is_open = false;
  bool has_prose = false;      ///< Before it, or in its lines.
  std::string_view amendment;  ///< A line after it that corrects it in words.
};

/// Roughly how many moves a text of several has: one to a bracket, or else to a line, or else to a comma.
std::size_t moves_in(std::string_view text);

/// Calls `take` on each block of `text`. False if the text then announces a final answer, and has none.
bool cut_blocks(std::string_view text, const Situation& situation,
                const std::function<void(const Block&)>& take);

/// A list of moves within a sentence, as in "So the solution is A->B, A->C, B->C."
struct Row {
  std::string_view text;
  std::size_t moves = 0;  ///< Roughly.
};

/// The longest row of names in the closing lines of `text`. It is empty unless it is long.
Row row_in_last_words(std::string_view text, const Situation& situation);

}  // namespace referee::extract
