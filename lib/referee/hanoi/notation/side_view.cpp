// Towers seen from the side: a peg is a band of columns, and a disk is a number or a width.
#include <set>
#include <utility>

#include "referee/hanoi/notation/dialect.hpp"

namespace referee::hanoi {
namespace {

using Cells = std::vector<std::string_view>;

/// A row has a byte for each column. Any other character than ASCII is one of two marks: a thin line, or ink.
/// Empty if `line` has a word.
std::string row_of(std::string_view line) {
  constexpr std::size_t kMostRowBytes = 1024;
  std::string row;
  for (std::size_t size = 0; !line.empty(); line.remove_prefix(size)) {
    const auto [code, bytes, is_valid] = first_character(line);
    size = bytes;
    const bool is_symbol = (code >= 0x2000 && code < 0x2C00) || code >= 0x1F000;
    const bool is_word = is_ascii(line[0]) ? is_letter(line[0]) && !row.empty() && is_letter(row.back()) &&
                                                 row.back() != line[0]
                                           : !is_symbol;
    const bool is_label = line[0] == ':' && !row.empty() && is_alphanumeric(row.back());
    if (is_word || is_label || line.size() > kMostRowBytes || line.starts_with("->")) return "";
    row += is_ascii(line[0]) ? line[0] : code == U'│' || code == U'║' || code == U'┃' ? '|' : '#';
  }
  if (row.find("..") != row.npos) std::ranges::replace(row, '.', ' ');  // They are the background.
  return row;
}

Cells words_of(std::string_view row) {
  Cells words;
  const auto parts = [](char c) { return is_blank(c) || c == ','; };
  while (row.remove_prefix(run_size(row, parts)), !row.empty())
    row.remove_prefix(words.emplace_back(row.begin(), std::ranges::find_if(row, parts)).size());
  return words;
}

/// Whether `row` names each peg once and in order, or is a base with no name.
bool is_footing(std::string_view row, std::uint32_t pegs) {
  std::string names;
  std::ranges::copy_if(row, std::back_inserter(names), is_alphanumeric);
  const Cells words = words_of(row);
  const bool is_named_base = words.size() == 1 && !names.empty() && !is_alphanumeric(words[0][0]);
  if (!is_named_base && !words.empty() && words[0].size() > 2 &&
      std::ranges::count(words, words[0]) == std::ssize(words))
    return names.empty() || (words.size() > 1 && is_letter(names[0]));
  if (names.empty() || (is_digit(names[0]) && words[0].size() != words.back().size())) return false;
  return names.size() == pegs && (is_letter(names[0]) ? std::ranges::count(names, names[0]) == 1
                                                      : count_up(names) && names[0] <= '1');
}

/// As "=== 3 ===" is.
bool is_banner(std::string_view row) {
  const Cells words = words_of(row);
  return words.size() == 3 && words[0] == words[2] && words[0].size() > 2 && is_digit(words[1][0]) &&
         std::ranges::count(trimmed(row), ' ') == 2 &&
         std::ranges::count(words[0], words[0][0]) == std::ssize(words[0]);
}

/// The columns at which the pegs' bands start, and the one at which the last ends.
using Cuts = std::vector<std::size_t>;

/// Cuts at the gutters of two blanks or more in `shadow`, which has ink wherever any row has.
Cuts gutter_cuts(std::string_view shadow) {
  Cuts cuts;
  for (std::size_t at = 0; (at = shadow.find_first_not_of(' ', at)) != shadow.npos;
       at = shadow.find("  ", at))
    cuts.push_back(at);
  cuts.push_back(shadow.size());
  return cuts;
}

/// The cells of all rows, cut at `separator`; at blanks for ' ', and at `cuts` for 0. None unless each row
/// has one for each peg.
Cells cells_of(const std::vector<std::string>& rows, char separator, const Cuts& cuts, std::uint32_t pegs) {
  Cells all;
  for (const std::string_view row : rows) {
    Cells cells = separator == ' ' ? words_of(row) : separator == 0 ? Cells() : split(row, separator);
    for (std::size_t cut = 1; cut < cuts.size(); ++cut)
      cells.push_back(row.substr(0, cuts[cut]).substr(std::min(row.size(), cuts[cut - 1])));
    // A row may have a wall at each end.
    const std::size_t most = separator == '|' && cells.size() > pegs ? 1 : pegs;
    if (cells.size() > most && trimmed(cells.back()).empty()) cells.pop_back();
    if (cells.size() > most && trimmed(cells.front()).empty()) cells.erase(cells.begin());
    if (cells.size() != pegs) return {};
    std::ranges::transform(cells, std::back_inserter(all), trimmed);
  }
  return all;
}

/// Each cell's disk by its width, or 0. Widths that come more than once are bare pegs, since no two disks are
/// alike. Columns may cut any text into different widths, so there they must grow evenly.
std::vector<std::uint32_t> ranks_of(const Cells& cells, bool are_columns) {
  std::vector<std::uint32_t> disks(cells.size());
  std::ranges::transform(cells, disks.begin(), [](std::string_view cell) {
    const bool is_pole =
        cell == "||" || (cell.size() == 1 && std::string_view("|!.:").find(cell) != cell.npos);
    return is_pole ? 0 : static_cast<std::uint32_t>(cell.size() - std::ranges::count(cell, ' '));
  });
  std::vector<std::uint32_t> widths = disks;
  std::erase_if(widths,
                [&](std::uint32_t width) { return width == 0 || std::ranges::count(disks, width) > 1; });
  std::ranges::sort(widths);
  for (std::size_t rank = 2; are_columns && rank < widths.size(); ++rank) {
    if (widths[rank] - widths[rank - 1] != widths[1] - widths[0]) return {};
  }
  for (std::uint32_t& disk : disks) {
    const auto found = std::ranges::find(widths, disk);
    disk = found == widths.end() ? 0 : static_cast<std::uint32_t>(found - widths.begin()) + 1;
  }
  return disks;
}

std::uint32_t number_in(std::string_view cell) {
  return static_cast<std::uint32_t>(parse_decimal(first_run(cell, is_digit).substr(0, 4)).value_or(0));
}

/// The stacks, if `cells` hold each disk once, and none floats. Bare pegs that are whole words must look
/// alike.
propose::Picture picture_of(const Cells& cells, bool has_numbers, char separator, const Puzzle& puzzle) {
  std::vector<std::uint32_t> disks =
      has_numbers ? std::vector<std::uint32_t>(cells.size()) : ranks_of(cells, separator == 0);
  if (has_numbers) std::ranges::transform(cells, disks.begin(), number_in);
  propose::Picture stacks(puzzle.pegs);
  std::optional<std::string_view> bare;
  for (std::size_t cell = disks.size(); cell-- != 0;) {
    std::vector<std::uint32_t>& stack = stacks[cell % puzzle.pegs];
    const bool fits =
        disks[cell] != 0
            ? stack.size() == (disks.size() - 1 - cell) / puzzle.pegs
            : separator != ' ' || std::exchange(bare, cells[cell]).value_or(cells[cell]) == cells[cell];
    if (!fits) return {};
    if (disks[cell] != 0) stack.push_back(disks[cell]);
  }
  return is_whole(stacks, puzzle) ? stacks : propose::Picture();
}

/// The rows of one frame, as they come.
struct Frame {
  /// False if `row` has a number that came before or is no disk's, or letters that are not one kind of ink.
  bool add(std::string row, std::size_t most) {
    // A disk may be drawn in its own number, as 333|333 is.
    for (char digit = 0; char& c : row) {
      if (c == digit && most < 11) c = '#';
      if (c != '#' && c != '|') digit = is_digit(c) && c != '0' ? c : 0;
    }
    for (std::size_t at = 0; (at = row.find_first_of("123456789", at)) != row.npos;
         at += run_size(row.substr(at), is_digit)) {
      if (number_in(row.substr(at)) > most || !numbers.insert(number_in(row.substr(at))).second) return false;
    }
    std::ranges::copy_if(row, std::inserter(letters, letters.end()),
                         [](char c) { return is_letter(c) || c == '"' || c == '\''; });
    width = std::max(width, row.size());
    is_bare = is_bare && row.find_first_not_of("0123456789 ") == row.npos;
    is_padded = is_padded || row.ends_with(' ');
    is_indented = is_indented || row.find_first_not_of(' ') > row.size() / 3;
    row.erase(row.find_last_not_of(' ') + 1);
    shadow.resize(std::max(shadow.size(), row.size()), ' ');
    for (std::size_t at = 0; at < row.size(); ++at) shadow[at] = std::max(shadow[at], row[at]);
    rows.push_back(std::move(row));
    return letters.empty() || (letters.size() == 1 && numbers.empty() && is_letter(*letters.begin()));
  }

  /// Whether its last row is new, and its numbers, if it has any, are all the disks.
  bool may_be_whole(const Puzzle& puzzle) const {
    return (rows.size() == 1 || rows.back() != rows.end()[-2]) &&
           (numbers.empty() || numbers.size() >= puzzle.disks.value_or(*numbers.rbegin()));
  }

  propose::Picture picture(const Puzzle& puzzle, std::size_t base, std::size_t& work) const {
    propose::Picture found;
    const auto try_cut = [&](char separator, const Cuts& cuts) {
      if (!found.empty()) return;
      const Cells cells = cells_of(rows, separator, cuts, puzzle.pegs);
      work += 100 + cells.size() * (60 + width / 2);
      found = picture_of(cells, !numbers.empty(), separator, puzzle);
    };
    for (const char separator : {' ', '\t', '|'}) try_cut(separator, {});
    try_cut(0, gutter_cuts(shadow));
    const std::size_t full = std::max(width, base);
    // Where a bare peg is only blanks, the base or those at the ends of a line show how wide a band is.
    const bool shows_width = base != 0 || is_padded || (numbers.empty() ? is_indented : is_bare);
    Cuts even;
    for (std::size_t peg = 0; peg <= puzzle.pegs; ++peg) even.push_back(peg * full / puzzle.pegs);
    if (shows_width && full >= 2 * std::size_t{puzzle.pegs}) try_cut(0, even);
    return found;
  }

  std::vector<std::string> rows;
  std::set<std::uint32_t> numbers;
  std::set<char> letters;
  std::string shadow;
  std::size_t width = 0;
  bool is_bare = true;  ///< It has only numbers.
  bool is_padded = false;
  bool is_indented = false;
};

/// A first row that counts the pegs is their names, if it `may_have_ruler` and a position follows.
propose::Figure read_frame(Sample& sample, const Puzzle& puzzle, bool pegs_may_be_numbers,
                           bool may_have_ruler) {
  constexpr std::size_t kMostDisks = 72;
  constexpr std::size_t kMostOtherRows = 8;
  const std::size_t most = std::min<std::size_t>(puzzle.disks.value_or(kMostDisks), kMostDisks);
  propose::Figure figure;
  Frame frame;
  bool is_whole = false;  // The figure has all rows of the frame.
  bool has_ruler = false;
  bool has_footing = false;
  std::string_view rest(sample.text.data() - sample.indent, sample.indent + sample.text.size());
  const auto next_base = [&] {  // Its width, or 0.
    std::string_view ahead = rest;
    sample.pass_blank_line(ahead);
    const std::string row = row_of(sample.take_line(ahead));
    return is_footing(row, puzzle.pegs) ? row.size() : 0;
  };
  for (std::size_t lines = 0; lines < most + kMostOtherRows; ++lines) {
    if (figure.size == 0 && !frame.rows.empty()) sample.pass_blank_line(rest);
    const std::string_view line = sample.take_line(rest);
    std::string row = row_of(line);
    if (trimmed(row).empty() || is_banner(row)) break;
    sample.work += 500 + 20 * row.size();
    const auto size = static_cast<std::size_t>(line.end() - sample.text.begin());
    const bool may_be_disks = figure.size == 0 && std::ranges::any_of(row, is_digit);
    const bool is_lone_disk = figure.size == 0 && 2 * trimmed(row).size() < std::max(frame.width, row.size());
    if (is_footing(row, puzzle.pegs) && !is_lone_disk &&
        (!may_be_disks || (frame.rows.empty() && may_have_ruler))) {
      if (!is_whole && (!frame.rows.empty() || (lines == 0 && std::ranges::none_of(row, is_alphanumeric))))
        break;
      figure.size = is_whole ? size : 0;
      has_footing = is_whole;
      has_ruler = has_ruler || may_be_disks;
      continue;
    }
    if (has_footing || !frame.add(std::move(row), most)) break;
    // One row of numbers may be a move, unless a base follows it.
    const bool may_be_move = frame.rows.size() == 1 && frame.numbers.size() > 1 && pegs_may_be_numbers;
    is_whole = frame.may_be_whole(puzzle);
    if (!is_whole) continue;
    const std::size_t base = next_base();
    propose::Picture picture = frame.picture(puzzle, base, sample.work);
    // Its upper rows may be cut so as to pass for a position, so the tallest frame counts.
    is_whole = !picture.empty() && (!may_be_move || base != 0);
    if (is_whole) figure = {size, 0, {std::move(picture)}};
  }
  return figure.size == 0 && has_ruler ? read_frame(sample, puzzle, pegs_may_be_numbers, false) : figure;
}

}  // namespace

propose::Figure read_side_view(Sample& sample, const Puzzle& puzzle, bool pegs_may_be_numbers) {
  return read_frame(sample, puzzle, pegs_may_be_numbers, true);
}

}  // namespace referee::hanoi
