#include "referee/peg/notation/frames.hpp"

#include "referee/peg/check/names.hpp"

namespace referee::peg {
namespace {

constexpr Symbol kNamed = Symbol{1} << 31;  // A letter, a digit or a word.
constexpr std::size_t kMostLineBytes = std::size_t{16} << 10;
constexpr std::size_t kMostMarks = 3;  // Of the holes of one jump.

bool is_named(Symbol symbol) { return (symbol & kNamed) != 0; }

/// With `keeps_blanks`, there is a glyph for each column. By words, brackets or bars round blanks are a name.
Symbols glyphs_of(std::string_view line, bool by_words, bool keeps_blanks = false) {
  Symbols glyphs;
  for (std::size_t size = 0; !line.empty(); line.remove_prefix(size)) {
    const Character character = first_character(line);
    const std::size_t sign = spelling::minus_size(line);
    size = std::max(by_words ? sign + run_size(line.substr(sign), is_alphanumeric) : 0, character.size);
    const bool is_blank_glyph = is_blank(line[0]) || character.code == 0xA0;
    if (keeps_blanks || !is_blank_glyph)
      glyphs.push_back(symbol_of(is_blank_glyph ? " " : line.substr(0, size)));
    const std::string_view next =
        by_words && line.substr(1).starts_with(' ') ? trimmed(line.substr(1, 8)) : "";
    if (is_opener(line[0]) ? run_size(next, is_closer) != 0 : line[0] == '|' && next.starts_with('|'))
      glyphs.push_back(kNamed);
  }
  return glyphs;
}

std::string_view last_name(std::string_view line) {
  const auto last = std::find_if(line.rbegin(), line.rend(), is_alphanumeric);
  return {std::find_if_not(last, line.rend(), is_alphanumeric).base(), last.base()};
}

/// Whether `line` numbers or letters the columns.
bool is_ruler(std::string_view line, const Board& board) {
  std::string names;
  std::ranges::copy_if(line, std::back_inserter(names), is_alphanumeric);
  return count_up(names) && board.rows() > 1 && std::ssize(names) >= std::max(board.columns(), 3) &&
         names.find_first_of("01aA") == 0;
}

/// `line` up to a comment that numbers its holes, or its first word that is no row of symbols.
std::string_view before_words(std::string_view line) {
  const std::string_view row = line.substr(0, line.find("# "));
  if (row.size() < line.size() && row.ends_with("  ") && row.find('#') == row.npos &&
      run_size(line.substr(row.size() + 2), is_digit) != 0)
    line = row;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view word = line.substr(at, run_size(line.substr(at), is_letter));
    const auto is_new = [&](const char& letter) { return word.data() + word.find(letter) == &letter; };
    if (std::ranges::count_if(word, is_new) > (word.size() < 4 ? 2 : 3) &&
        !among(word, language().words.list("@symbol-words")))
      return line.substr(0, at);
    at += word.size();
  }
  return line;
}

}  // namespace

struct Boards {
  std::vector<Symbols> all;
  std::size_t last_line = 0;
  bool is_apex_down = false;
  /// 3 if they show the position or keep to the legend, 2 if they have two symbols, and 1 if they may be
  /// boards.
  int rank = 0;
  Cutting cutting;
  std::optional<Grid> grid;
};

/// One look at the lines that open a sample, which it takes as they are needed.
class Search {
 public:
  Search(const Frames& frames, Sample& sample, std::size_t start, const Position& now)
      : frames_(frames), sample_(sample), rest_(sample.text.substr(start)), now_(now) {}

  std::string_view line_at(std::size_t index) {
    while (lines_.size() <= index) {
      const std::string_view line = is_ended_ ? rest_.substr(0, 0) : sample_.take_line(rest_);
      const std::size_t size = lines_.emplace_back(before_words(line.substr(0, kMostLineBytes))).size();
      is_ended_ = is_ended_ || (size < line.size() && line[size] != '#');
      sample_.work += 400 + 4 * line.size();
    }
    return lines_[index];
  }

  void try_cutting(const Cutting& cutting) {
    const int rank = best.rank;
    has_margin_ = cutting.margin != Cutting::kNone;
    for (const bool is_boxed : {false, true}) {
      if (is_boxed && board_.holes() == rows_.size() * board_.columns()) break;
      keep(fit_rows(cutting, is_boxed, false), rows_.size() == 1);
      if (rows_.size() > 1 && cutting.margin <= Cutting::kLeft) keep(fit_line(cutting, is_boxed), true);
    }
    if (board_.lattice() == Lattice::Triangular) keep(fit_rows(cutting, false, true), false);
    if (best.rank > rank) best.cutting = cutting;
  }

  /// The cells are the letters and digits but perhaps one, and any few of the marks that the first lines
  /// have.
  void try_each_cutting() {
    constexpr std::size_t kMostKinds = 9;
    Symbols kinds;
    std::size_t widest = 0;
    for (std::size_t line = 0;
         line < 2 * rows_.size() + 1 &&
         (line < 2 || !trimmed(line_at(line - 1)).empty() || !trimmed(line_at(line)).empty());
         ++line) {
      widest = std::max(widest, row_at(line, {}).size());
      for (const Symbol glyph : row_at(line, {})) {
        const bool may_pad = glyph >= symbol_of("2") && glyph <= symbol_of("9") && line == 0 && kinds.empty();
        if ((!is_named(glyph) || may_pad) && kinds.size() < kMostKinds &&
            std::ranges::count(kinds, glyph) == 0)
          kinds.push_back(glyph);
      }
    }
    if (widest < rows_[rows_.size() / 2].size()) return;
    for (unsigned way = 0; way < 8U << kinds.size() && best.rank < 3; ++way) {
      if (std::popcount(way / 8) > int{kMostMarks} && !std::has_single_bit(way / 8 + 1)) continue;
      Cutting cutting{way % 2 == 1, static_cast<Cutting::Margin>(way / 2 % 4)};
      for (std::size_t index = 0; index < kinds.size(); ++index) {
        if ((way / 8 >> index & 1) != 0) cutting.toggled.push_back(kinds[index]);
      }
      try_cutting(cutting);
    }
  }

  /// The first such frame must show the position, and the rest have its wall and its pegs.
  void try_grid(Grid grid) {
    const Symbol blank = symbol_of(" ");
    Symbols symbols;
    Symbols wall = columns_at(grid.top);
    sample_.work += 100;
    for (std::uint32_t hole = 0; hole < board_.holes(); ++hole, sample_.work += 20) {
      const Cell cell = board_.cell_of(Hole{hole});
      const Symbols& line = columns_at(grid.top + cell.row);
      const std::size_t across = board_.lattice() == Lattice::Triangular
                                     ? 2 * cell.column + board_.rows() - 1 - cell.row
                                     : 2 * cell.column;
      const std::size_t column = grid.left + across * grid.pitch / 2;
      const Symbol symbol = symbols.emplace_back(column < line.size() ? line[column] : blank);
      if (!frames_.grid_ && (symbol != blank) != now_.has_peg(Hole{hole})) return;
      if (symbol != blank && std::exchange(grid.peg, symbol).value_or(symbol) != symbol) return;
      if (symbol != blank && cell.row == 0) wall[column] = blank;
    }
    std::erase(wall, blank);
    // With no wall or label on its first line, a frame whose first row is empty could not be found.
    if (wall.empty() || (frames_.grid_ && wall != grid.wall)) return;
    grid.wall = std::move(wall);
    best = {{std::move(symbols)}, grid.top + rows_.size() - 1, false, 3, {}, std::move(grid)};
  }

  Boards best;

 private:
  /// A glyph for each column of a line.
  const Symbols& columns_at(std::size_t line) {
    while (columns_.size() <= line) {
      const std::string_view text = line_at(columns_.size());
      const std::size_t indent = columns_.empty() ? sample_.indent : 0;
      sample_.work +=
          20 *
          columns_.emplace_back(glyphs_of({text.data() - indent, text.size() + indent}, false, true)).size();
    }
    return columns_[line];
  }

  /// The glyphs of a line less its label, which must be there if it has any. A ruler has none.
  const Symbols& row_at(std::size_t line, const Cutting& cutting) {
    std::deque<Symbols>& rows = glyphs_[2 * cutting.margin + (cutting.by_words ? 1 : 0)];
    while (rows.size() <= line) {
      std::string_view text = line_at(rows.size());
      if (rows.size() < 2 && board_.lattice() != Lattice::Triangular ? is_ruler(text, board_)
                                                                     : rows.empty() && is_ruler(text, board_))
        text = "";
      // Labels tell the rows apart.
      const std::string_view above =
          rows.empty() || is_ruler(line_at(rows.size() - 1), board_) ? "" : line_at(rows.size() - 1);
      const std::string_view left = first_run(text, is_alphanumeric);
      if ((cutting.margin & Cutting::kLeft) != 0)
        text = left.size() <= 2 && left != first_run(above, is_alphanumeric)
                   ? std::string_view(left.end(), text.end())
                   : "";
      const std::string_view right = last_name(text);
      if ((cutting.margin & Cutting::kRight) != 0)
        text = right != last_name(above) ? std::string_view(text.begin(), right.begin()) : "";
      rows.push_back(glyphs_of(text, cutting.by_words));
      sample_.work += 100 + 20 * text.size();
    }
    return rows[line];
  }

  /// Adds the cells of a line, and says how many.
  std::size_t add_cells(std::size_t line, const Cutting& cutting) {
    const Symbols& row = row_at(line, cutting);
    const std::size_t before = cells_.size();
    std::ranges::copy_if(row, std::back_inserter(cells_), [&](Symbol glyph) {
      return is_named(glyph) == (std::ranges::count(cutting.toggled, glyph) == 0);
    });
    sample_.work += 20 + 3 * row.size();
    return cells_.size() - before;
  }

  std::size_t width_of(std::size_t row, bool is_boxed) const {
    return is_boxed ? board_.columns() : rows_[row].size();
  }

  /// Gives `cells_` to the holes of so many boards. In a box, those off the board must all be alike.
  std::vector<Symbols> deal(std::size_t boards, bool is_boxed, bool is_apex_down, bool is_one_line) const {
    std::vector<Symbols> all(boards, Symbols(board_.holes()));
    std::optional<Symbol> off;
    auto cell = cells_.begin();
    for (std::size_t turn = 0; turn < boards * rows_.size(); ++turn) {
      const std::size_t line = is_one_line ? turn % rows_.size() : turn / boards;
      const std::size_t row = is_apex_down ? rows_.size() - 1 - line : line;
      for (std::size_t index = 0; index < width_of(row, is_boxed); ++index, ++cell) {
        const std::optional<Hole> hole =
            is_boxed ? board_.hole_at({static_cast<std::int32_t>(row), static_cast<std::int32_t>(index)})
                     : rows_[row][index];
        if (hole) all[is_one_line ? turn / rows_.size() : turn % boards][index_of(*hole)] = *cell;
        if (!hole && std::exchange(off, *cell).value_or(*cell) != *cell) return {};
      }
    }
    return all;
  }

  /// Up to two lines with no cells may stand before each row, but as many before each.
  Boards fit_rows(const Cutting& cutting, bool is_boxed, bool is_apex_down) {
    cells_.clear();
    std::size_t boards = 0;
    std::size_t line = 0;
    for (std::size_t count = 0, pitch = 0, rows = 0; count < rows_.size(); ++count) {
      const std::size_t width = width_of(is_apex_down ? rows_.size() - 1 - count : count, is_boxed);
      if (width == 0) continue;
      const std::size_t start = line;
      std::size_t cells = 0;
      while (cells == 0 && line < start + 3 && (rows != 0 || !trimmed(line_at(line)).empty()))
        cells = add_cells(line++, cutting);
      boards = boards == 0 ? cells / width : boards;
      if (cells == 0 || cells != boards * width ||
          (std::exchange(pitch, line - start) != line - start && ++rows > 2))
        return {};
      rows = count + 1;
    }
    return {deal(boards, is_boxed, is_apex_down, false), line - 1, is_apex_down};
  }

  Boards fit_line(const Cutting& cutting, bool is_boxed) {
    const std::size_t size = is_boxed ? rows_.size() * board_.columns() : board_.holes();
    cells_.clear();
    if (row_at(0, cutting).size() < size || add_cells(0, cutting) % size != 0) return {};
    return {deal(cells_.size() / size, is_boxed, false, true)};
  }

  int rank_of(const Symbols& symbols, bool is_one_line) const {
    const std::vector<std::pair<std::size_t, Symbol>> tally = tally_of(symbols);
    const std::optional<Legend>& legend = frames_.legend;
    const auto is_known = [&](const auto& kind) {
      return legend && (kind.second == legend->peg || kind.second == legend->hole);
    };
    const auto known = std::ranges::count_if(tally, is_known);
    const bool is_sure = (tally.size() == 2 && known == 2) || Legend::of(symbols, now_);
    // On one line, other digits are more likely the names in a move, and marks alone a rule.
    const auto is_odd = [](const auto& kind) {
      return kind.second > symbol_of("2") && kind.second <= symbol_of("9");
    };
    const auto is_mark = [](const auto& kind) { return kind.second < 0x80; };
    if (is_one_line)
      return tally.size() != 2 || std::ranges::any_of(tally, is_odd) ? 0
             : is_sure                                               ? 3
             : std::ranges::all_of(tally, is_mark)                   ? 0
                                                                     : 2;
    if (is_sure || tally.size() <= 2) return is_sure ? 3 : static_cast<int>(tally.size());
    // A few names beside labels are more likely moves, whose starts were taken for the labels.
    const bool are_names =
        tally[1].first == 1 && (known != 0 || !has_margin_ || 2 * tally.size() > symbols.size()) &&
        std::all_of(tally.begin() + 1, tally.end(), [](const auto& kind) { return is_named(kind.second); });
    const bool are_marks =
        symbols.size() - tally[0].first - tally[1].first <= std::min(kMostMarks, symbols.size() / 5);
    return !are_names && !are_marks ? 0 : known == 2 || (known == 1 && are_names) ? 2 : 1;
  }

  void keep(Boards found, bool is_one_line) {
    found.rank = found.all.empty() ? 0 : 3;
    for (const Symbols& symbols : found.all) found.rank = std::min(found.rank, rank_of(symbols, is_one_line));
    sample_.work += 30 * found.all.size() * (board_.holes() + 24);
    // Which way up a triangle is, only a position that it should show can tell.
    if (found.rank > best.rank && (found.rank == 3 || !found.is_apex_down || frames_.is_apex_down_))
      best = std::move(found);
  }

  const Frames& frames_;
  const Board& board_ = frames_.board_;
  const std::vector<std::vector<Hole>>& rows_ = frames_.rows_;
  Sample& sample_;
  std::string_view rest_;
  const Position& now_;
  std::vector<std::string_view> lines_;
  bool is_ended_ = false;                      // No frame goes on past a line with words.
  std::array<std::deque<Symbols>, 8> glyphs_;  // By the way of cutting.
  std::deque<Symbols> columns_;
  Symbols cells_;
  bool has_margin_ = false;  // Of the cutting in hand.
};

Symbol symbol_of(std::string_view glyph) {
  Symbol symbol = 0;
  for (const char c : glyph) symbol = 257 * symbol + static_cast<unsigned char>(c);
  return glyph.empty() ? Symbol{' '} : is_alphanumeric(glyph.back()) ? symbol | kNamed : symbol & ~kNamed;
}

std::vector<std::pair<std::size_t, Symbol>> tally_of(const Symbols& symbols) {
  Symbols sorted = symbols;
  std::ranges::sort(sorted);
  std::vector<std::pair<std::size_t, Symbol>> tally;
  for (const Symbol symbol : sorted)
    ++(tally.empty() || tally.back().second != symbol ? tally.emplace_back(0, symbol) : tally.back()).first;
  std::ranges::sort(tally, std::greater());
  return tally;
}

std::optional<Legend> Legend::of(const Symbols& symbols, const Position& position) {
  std::array<Symbols, 2> sides;
  for (std::uint32_t hole = 0; hole < symbols.size(); ++hole)
    sides[position.has_peg(Hole{hole}) ? 0 : 1].push_back(symbols[hole]);
  std::array<Symbol, 2> found{};
  for (const std::size_t side : {0, 1}) {
    const std::vector<std::pair<std::size_t, Symbol>> tally = tally_of(sides[side]);
    const bool are_names =
        tally.size() > kMostMarks && tally[0].first == 1 && std::ranges::all_of(sides[side], is_named);
    // One hole may have a mark of its own, as the goal's does.
    const bool has_mark = tally.size() == 2 && tally[0].first > kMostMarks && tally[1].first == 1;
    const auto is_shared = [&](const auto& kind) {
      return std::ranges::count(sides[1 - side], kind.second) != 0;
    };
    if (tally.size() == 1 || has_mark ? std::ranges::any_of(tally, is_shared) : !are_names)
      return std::nullopt;
    found[side] = are_names ? kAny : tally[0].second;
  }
  return found[0] == found[1] ? std::nullopt : std::optional(Legend{found[0], found[1]});
}

propose::Figure Frames::look(Sample& sample, const Position& now) {
  constexpr std::uint64_t kMostVainWork = 50'000'000;
  const std::string_view first = first_line(sample.text.substr(0, kMostLineBytes));
  sample.wants_more = sample.wants_more || first.size() == sample.text.size();
  if (board_.holes() > kMaxPictureHoles || first.size() == kMostLineBytes || first.find("->") != first.npos)
    return {};
  for (std::uint32_t hole = rows_.empty() ? 0 : board_.holes(); hole < board_.holes(); ++hole) {
    rows_.resize(board_.rows());
    rows_[board_.cell_of(Hole{hole}).row].push_back(Hole{hole});
  }
  Search search(*this, sample, 0, now);
  const Boards& best = search.best;
  if (trimmed(search.line_at(0)).empty()) return {};
  grid_ ? search.try_grid(*grid_) : search.try_cutting(cutting_);
  // A board that is in doubt may be read better, unless that has long been tried in vain.
  const int rank = best.rank;
  const std::size_t work = sample.work;
  const bool may_search = vain_work_ < (rank == 0 ? 2 : 1) * kMostVainWork;
  if (may_search && rank < (legend ? 3 : 2) && !grid_) search.try_each_cutting();
  const bool may_be_start = may_search && !legend && sample.opens_line && 2 * now.pegs() > now.holes() &&
                            std::ssize(search.line_at(rows_.size() / 2)) >= board_.columns() / 2;
  for (std::size_t way = 0; way < 96 && best.rank < 3 && may_be_start; ++way)
    search.try_grid({way % 3, way / 3 % 8, 1 + way / 24});
  // A caption may pass for the first row, so one that is in doubt gives way to a sure one on the next line.
  Search next(*this, sample, first.size() + run_size(sample.text.substr(first.size()), is_space), now);
  const bool is_in_doubt = best.rank < 3 || (legend && best.cutting.toggled != cutting_.toggled);
  if (may_search && best.last_line != 0 && is_in_doubt) next.try_each_cutting();
  if (next.best.rank == 3) return {};
  const bool has_ruler =
      best.last_line != 0 && is_ruler(search.line_at(best.last_line + 1), board_) &&
      (board_.columns() > 4 ? !grid_ && !best.grid : std::ranges::none_of(search.line_at(0), is_digit));
  if (sample.is_open()) return {};
  if (best.rank == 0) {
    const Symbols row = glyphs_of(first, false);
    const auto is_cell = [&](Symbol glyph) { return glyph == legend->peg || glyph == legend->hole; };
    has_stray_row = has_stray_row ||
                    (legend && sample.opens_line && row.size() > 1 && std::ssize(row) <= board_.columns() &&
                     std::ranges::count(row, legend->peg) != 0 && std::ranges::all_of(row, is_cell));
    return {};
  }
  if (best.rank < 3) vain_work_ += sample.work - work;
  is_apex_down_ = best.is_apex_down;
  cutting_ = best.cutting;
  grid_ = best.grid;
  const bool keeps_to_legend = legend && best.rank == 3;
  // A key to the holes looks like a start with numbered pegs, until the real one comes.
  if (const auto shown = Legend::of(best.all[0], now); shown && (!legend || legend->peg == Legend::kAny))
    legend = shown;
  propose::Figure figure{static_cast<std::size_t>(search.line_at(best.last_line + (has_ruler ? 1 : 0)).end() -
                                                  sample.text.begin())};
  for (const Symbols& symbols : best.all) figure.pictures.push_back({symbols});
  figure.is_plain = keeps_to_legend || std::ranges::all_of(best.all[0], [](Symbol symbol) {
                      return symbol == symbol_of("x") || symbol == symbol_of(".");
                    });
  return figure;
}

}  // namespace referee::peg
