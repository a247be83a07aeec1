#include "referee/report/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/core/text.hpp"

namespace referee::report {
namespace {

/// Wraps text in a terminal's colours, if they are wanted.
struct Paint {
  static constexpr std::string_view kBold = "1";
  static constexpr std::string_view kRed = "1;31";
  static constexpr std::string_view kGreen = "1;32";

  bool colour;

  std::string operator()(std::string_view style, const std::string& text) const {
    return colour ? fmt::format("\x1b[{}m{}\x1b[0m", style, text) : text;
  }
};

/// "illegal move 2", "rejected", "malformed".
std::string label_of(const Verdict& verdict) {
  std::string outcome(name_of(verdict.outcome()));
  if (!verdict.blames_move()) return outcome;
  const std::string move = (verdict.jumps ? "jump " : "move ") + verdict.at->move.to_short_string();
  const bool breaks_a_rule = verdict.at->move > (verdict.jumps ? Count(*verdict.jumps) : verdict.moves) &&
                             verdict.reason != reasons::kTooManyMoves;
  return breaks_a_rule ? "illegal " + move : "rejected at " + move;
}

std::string file_and_line(const Verdict& verdict, std::string_view file) {
  std::string place = printable(file);
  // A CI runner obeys a line that opens with "::", even after white space.
  if (place.find(':') != std::string::npos && !is_letter(place[0]) && place[0] != '/' && place[0] != '.') {
    place.insert(0, "./");
  }
  if (!verdict.at || verdict.at->line == 0) return place;
  place += fmt::format(":{}", verdict.at->line);
  if (verdict.at->column != 0) place += fmt::format(":{}", verdict.at->column);
  return place;
}

/// The terminal columns that a character takes: none for an accent, two for CJK and emoji.
std::size_t width_of(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  if (within(0x300, 0x36F) || within(0x200B, 0x200F) || within(0xFE00, 0xFE0F) || code == 0xFEFF) return 0;
  const bool wide = within(0x1100, 0x115F) || within(0x2E80, 0xA4CF) || within(0xAC00, 0xD7A3) ||
                    within(0xF900, 0xFAFF) || within(0xFF01, 0xFF60) || within(0x1F300, 0x1FAFF) ||
                    within(0x20000, 0x3FFFD);
  return wide ? 2 : 1;
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const Character character = first_character(text);
    width += width_of(character.code);
    text.remove_prefix(character.size);
  }
  return width;
}

std::string with_spaces_for_tabs(std::string source) {
  std::replace(source.begin(), source.end(), '\t', ' ');
  return printable(source);
}

/// The source line, and a caret under the fault.
std::string excerpt_of(const Location& at, Paint paint) {
  // The pieces are escaped together, since "##[" may straddle two of them.
  const std::string line = with_spaces_for_tabs(at.before + at.text + at.after);
  if (at.line == 0 || line.empty()) return "";
  const std::size_t start = width_of(with_spaces_for_tabs(at.before));
  const std::size_t end = std::max(width_of(with_spaces_for_tabs(at.before + at.text)), start + 1);
  const std::string number = fmt::format("{:>5}", at.line);
  return fmt::format("{} | {}\n{} | {}{}\n", number, line, std::string(number.size(), ' '),
                     std::string(start, ' '), paint(Paint::kRed, '^' + std::string(end - start - 1, '~')));
}

std::string legal_moves_of(const Verdict& verdict) {
  if (verdict.legal_moves.empty()) {
    return verdict.drawing.empty() || verdict.legal_move_count != 0 ? "" : "none";
  }
  std::string list = joined(verdict.legal_moves, ", ");
  if (verdict.legal_move_count > verdict.legal_moves.size()) {
    list += fmt::format(", and {} more", verdict.legal_move_count - verdict.legal_moves.size());
  }
  return list;
}

/// JSON without its punctuation, cut to a line: `disks 3, start [[3,2],[1],[]]`.
std::string in_words(std::string_view json) {
  constexpr std::size_t kMostBytes = 200;
  if (json.starts_with('{')) json = json.substr(1, json.size() - 2);
  std::string words;
  bool quoted = false;
  int depth = 0;
  for (std::size_t index = 0; index < json.size(); ++index) {
    const char c = json[index];
    if (words.size() >= kMostBytes && (c & 0xC0) != 0x80) return words + "...";
    if (c == '"') {
      quoted = !quoted;
    } else if (quoted) {
      words += c == '\\' ? json.substr(index++, 2) : json.substr(index, 1);
    } else {
      depth += c == '[' ? 1 : c == ']' ? -1 : 0;
      words += c == ':' ? ' ' : c;
      if (c == ',' && depth == 0) words += ' ';
    }
  }
  return words;
}

/// A program's standard error matters most at its end. Any other fact takes one line.
std::vector<std::string> shown_lines(const Fact& fact) {
  constexpr std::ptrdiff_t kMostLines = 8;
  if (fact.name != "stderr") return {in_words(fact.json)};
  std::vector<std::string> lines(1);
  for (std::size_t index = 1; index + 1 < fact.json.size(); ++index) {
    const bool escaped = fact.json[index] == '\\';
    const char c = fact.json[escaped ? ++index : index];
    if (escaped && c == 'n') {
      lines.emplace_back();
      continue;
    }
    if (escaped && is_letter(c)) lines.back() += '\\';
    lines.back() += c;
  }
  std::erase(lines, "");
  return {lines.end() - std::min(std::ssize(lines), kMostLines), lines.end()};
}

std::string reading_of(const Verdict& verdict) {
  std::vector<std::string> parts;
  if (!verdict.notation.empty()) parts.emplace_back(verdict.notation);
  if (!verdict.reading.empty()) parts.push_back(verdict.reading);
  if (verdict.skipped_lines != 0) parts.push_back(counted(verdict.skipped_lines, "line") + " skipped");
  return joined(parts, "; ");
}

/// `1:1 'Towers of Hanoi', 9:1 'Done', and more`.
std::string asides_of(const Verdict& verdict) {
  constexpr std::size_t kMostShown = 3;
  std::vector<std::string> parts;
  for (const Skipped& aside : verdict.skipped) {
    const bool enough = parts.size() == kMostShown;
    parts.push_back(enough ? "and more"
                           : fmt::format("{}:{} {}", aside.line, aside.column, in_quotes(aside.text)));
    if (enough) break;
  }
  return joined(parts, ", ");
}

std::string span_of(const Extract& extract) {
  if (extract.first_line == extract.last_line)
    return fmt::format("line {} ({})", extract.first_line, extract.kind);
  return fmt::format("lines {} to {} ({})", extract.first_line, extract.last_line, extract.kind);
}

/// "0.25, after 3 jumps in 2 moves". An accepted answer's message has its counts already.
std::string progress_of(const Verdict& verdict) {
  // Rounded down, so that only a perfect answer shows 1.
  std::string score = fmt::format("{}", std::floor(verdict.score * 1e4 + 1e-12) / 1e4);
  if (verdict.accepted() || verdict.moves == 0) return score;
  const std::string moves = counted(verdict.moves, "move");
  if (!verdict.jumps) return fmt::format("{}, after {}", score, moves);
  return fmt::format("{}, after {} in {}", score, counted(*verdict.jumps, "jump"), moves);
}

}  // namespace

std::string headline(const Verdict& verdict) { return label_of(verdict) + ": " + printable(verdict.message); }

std::string to_text(const Verdict& verdict, std::string_view file, bool colour) {
  const Paint paint{colour};
  std::string text = file.empty() ? "" : paint(Paint::kBold, file_and_line(verdict, file) + ':') + ' ';
  text += paint(verdict.accepted() ? Paint::kGreen : Paint::kRed, label_of(verdict) + ':');
  text += ' ' + printable(verdict.message) + '\n';
  if (verdict.at) text += excerpt_of(*verdict.at, paint);
  const auto add_rows = [&text](const std::vector<std::string>& rows) {
    for (const std::string& row : rows) text += row.empty() ? "\n" : "  " + printable(row) + '\n';
  };
  add_rows(verdict.drawing);

  const auto add = [&text](std::string_view name, const std::string& value) {
    if (!value.empty()) text += printable(fmt::format("  {}: {}", name, value)) + '\n';
  };
  add("legal here", legal_moves_of(verdict));
  for (const std::string& form : verdict.forms) add("form found", form);
  for (const std::string& hint : verdict.hints) add("hint", hint);
  add("retry with", shell_words(verdict.retry));
  for (const Fact& fact : verdict.facts) {
    for (const std::string& line : shown_lines(fact)) add(fact.name, line);
  }
  if (const std::optional<Misstep>& misstep = verdict.misstep) {
    add(misstep->at.line == 0 ? "went wrong" : fmt::format("went wrong at line {}", misstep->at.line),
        misstep->message);
    text += excerpt_of(misstep->at, paint);
    add_rows(misstep->drawing);
    add("better there", joined(misstep->better, ", "));
  }
  add("puzzle", in_words(verdict.setup));
  if (verdict.extract) add("taken from", span_of(*verdict.extract));
  add("read as", reading_of(verdict));
  if (verdict.accepted()) add("passed over", asides_of(verdict));
  if (verdict.outcome() != Outcome::Error) add("score", progress_of(verdict));
  return text;
}

}  // namespace referee::report
