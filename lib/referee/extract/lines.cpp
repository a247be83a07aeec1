#include "referee/extract/lines.hpp"

#include <cstring>

#include "referee/propose/table.hpp"

namespace referee::extract {
namespace {

using Shape = Line::Shape;

/// Lines that open alike for so long have one shape.
constexpr std::size_t kTellingBytes = 32;

bool is_fence(std::string_view line) {
  const auto fits = [](char c) {
    return is_alphanumeric(c) || c == '+' || c == '`' || c == '~' || is_blank(c);
  };
  return (line.starts_with("```") || line.starts_with("~~~")) && std::ranges::all_of(line, fits);
}

/// How many bytes at the start of two texts are the same, up to any number that may go on in only one.
std::size_t same_size(std::string_view one, std::string_view other) {
  constexpr std::size_t kStride = 8;
  const std::size_t most = std::min(one.size(), other.size());
  std::size_t size = 0;
  while (size + kStride <= most && std::memcmp(&one[size], &other[size], kStride) == 0) size += kStride;
  while (size < most && one[size] == other[size]) ++size;
  while (size != 0 && is_digit(one[size - 1])) --size;
  return size;
}

/// Whether two lines differ, in their first `most` bytes, only in their numbers and their letters that stand
/// alone.
bool open_alike(std::string_view one, std::string_view other, std::size_t most = kTellingBytes) {
  std::size_t at = 0;
  while (true) {
    const std::size_t same = same_size(one.substr(at, most - std::min(at, most)), other);
    at += same;
    other.remove_prefix(same);
    if (at >= std::min(one.size(), most) || other.empty()) break;
    const bool are_numbers = is_digit(one[at]) && is_digit(other[0]);
    const bool are_letters = is_letter(one[at]) && is_letter(other[0]) &&
                             run_size(one.substr(at - std::min<std::size_t>(at, 1), 3), is_letter) <= 1;
    if (!are_numbers && !are_letters) return false;
    at += are_numbers ? run_size(one.substr(at), is_digit) : 1;
    other.remove_prefix(are_numbers ? run_size(other, is_digit) : 1);
  }
  return at >= most ? one.back() != ':' : at != 0 && is_all_filler(one.substr(at)) && is_all_filler(other);
}

/// Whether `line` opens with a number and a cell's edge, as `row` does.
bool is_next_row(std::string_view line, std::string_view row) {
  const std::size_t first = line.find_first_not_of("| ");
  if (first == line.npos || !is_digit(line[first]) || is_digit(line[0]) != is_digit(row[0])) return false;
  const std::string_view edge = trimmed(line.substr(first + run_size(line.substr(first), is_digit), 2));
  return edge.starts_with(',') || edge.starts_with('|');
}

/// Whether `line` is only marks, a number, or the names under a drawing's pegs.
bool is_filler(Tokens line) {
  return count(line, kWorded) == 0 || is_just(line, {kNumber}) ||
         is_just(line, {kName, kName, kName, maybe(kName)});
}

/// The number of the step that opens `line`, and the size of its label.
std::pair<std::optional<std::uint64_t>, std::size_t> step_in(Tokens line) {
  const std::size_t label = opening(line, {many(kSign | kJoiner | kStepWord | kWholeMove | kAffix), kNumber,
                                           many("*\\"), line[0].is("(") ? ".:|" : ".):|"});
  const bool is_piece = opens(line, {"-*", kNumber, ":"});  // After a bullet, a number is a disk.
  const auto step = label == 0 || is_piece ? std::nullopt : parse_decimal(from(line, {kNumber})[0].text);
  return {step, step ? label : 0};
}

/// As form_of(), but so many short labels may stand before the move.
Senses form_after_labels(Tokens tokens, int labels) {
  constexpr Senses kOfNoMove = kTaskWord | kStateWord | kPlaceNoun | kFinal | kExample | kRival;
  const Tokens label = before(tokens, {":"});
  // As "Goal: ..." and "Left peg (L): [A, B]" do.
  const bool tells_position =
      opens(tokens, {many(kSign), but(kTaskWord | kInitial, kFromWord), many(kEmphasis), ":"}) ||
      (count(label, kName) != 0 && count(tokens, kVerb | kHead) == 0 &&
       opens(tokens.subspan(label.size()), {":", many(kEmphasis), "[("}));
  if (tells_position || opens(tokens, {kToWord, kVerb})) return 0;  // "To move disk 3, ..." tells an aim.
  const Senses form = form_of(tokens);
  const bool is_label = count(label, kWorded) <= 4 && label.size() < tokens.size() &&
                        count(label, but(kOfNoMove, kLetter)) == 0;
  return form == 0 && labels != 0 && is_label
             ? form_after_labels(tokens.subspan(label.size() + 1), labels - 1)
             : form;
}

}  // namespace

Senses form_of(Tokens tokens) {
  const Tokens known = tokens.first(opening(tokens, {many(kSlot | kHarmlessInAMove)}));
  const Tokens clause = before(known, {".", but(kWord, kSlot)});
  if (count(clause, kSlot) < 2 || holds(tokens, {"O", "("}) ||
      (count(known, kHead | kToWord) == 0 && opens(tokens.subspan(known.size()), {kSeveral})) ||
      opens(clause, {many(but(~kSlot, kSlot | kPlaceNoun)), but(kPlaceNoun, kSlot), kSlot,
                     many(but(~kSlot, kSlot)), "["}))
    return 0;
  // Counts and ranges are no moves: "13 jumps, 1 peg left", "Moves 1-16".
  if (are_counts(clause) && count(clause, but(kSlot, kNumber | kName)) == 0) return 0;
  if (is_just(tokens, {many(kSign), kListWord, kNumber, but(kJoiner, kHead), kNumber, many(kSign)})) return 0;
  Senses senses = 0;
  for (const Token& token : clause.subspan(leading_filler(clause)))
    senses |= token.has(kSlot) ? 0 : token.senses;
  const bool has_words =
      count(tokens.first(std::min(known.size() + 1, tokens.size())), but(kWorded, kSlot | kMark)) != 0;
  const bool is_bare = !has_words && ((senses & kArrow) != 0 || count(tokens, ":") == 0);
  return is_bare || (senses & (kHead | kToWord | kOverWord | kVerb)) != 0 ? kSlot | (senses & (kHead | kVerb))
                                                                          : 0;
}

/// Most lines show by one of their first words that they are no move, which spares the rest a look.
bool LineReader::opens_with_prose(std::string_view text) const {
  text = text.substr(0, kTellingBytes);
  if (text.find_first_of(":|,`&") != text.npos) return false;
  for (std::size_t at = 0, names = 0; at < text.size() && names < 2; ++at) {
    if (text[at] == '\\' && first_token(text.substr(at), situation_.words).has(kHead)) return false;
    const std::string_view word = text.substr(at, run_size(text.substr(at), is_alphanumeric));
    at += word.size();
    if (word.empty()) continue;
    const bool is_name = word.size() < 3 || is_digit(word[0]) || !is_lower(word.back()) ||
                         situation_.dialect.own_name_size(word, false) != 0;
    const Senses senses = is_name ? 0 : situation_.words.senses_of(word);
    if (!is_name && (senses & (kHarmlessInAMove | kName | kHeadingWord)) == 0 && at < text.size())
      return true;
    names +=
        static_cast<std::size_t>(is_name ? word.size() == 1 || !is_lower(word[1]) : (senses & kName) != 0);
  }
  return false;
}

/// Lines in unknown words are moves if they repeat.
bool LineReader::repeats_in_other_words(std::string_view text) const {
  const std::string_view next = first_line(rest.substr(run_size(rest, is_space)));
  const bool follows_its_like = open_alike(text, last_move_, SIZE_MAX);
  if (!follows_its_like && (text == next || !open_alike(text, next, SIZE_MAX))) return false;
  const std::vector<Token> tokens = tokens_of(text);
  return count(tokens, kSlot) > 1 && count(tokens, kDenial | kStateWord) == 0;
}

void LineReader::classify(Line& line) const {
  const std::vector<Token> all = tokens_of(line.text);
  line.shape = is_fence(line.text)                         ? Shape::Fence
               : is_filler(all)                            ? Shape::Filler
               : Table::headed_by(all, situation_.grammar) ? Shape::Header
                                                           : Shape::Prose;
  if (line.shape != Shape::Prose) return;
  const auto [step, label] = step_in(all);
  line.step = step;
  const Tokens tokens = Tokens(all).subspan(label);
  const bool is_heading =
      trimmed(line.text).ends_with(':') ? count(tokens, kListWord) != 0 : line.text[0] == '#' && !line.step;
  line.form = is_heading ? 0 : form_after_labels(tokens, 2);
  if (tokens.size() == 1 && is_two_names(tokens[0]) &&
      situation_.dialect.mention(tokens[0].text.substr(0, 1)).size != 0)
    line.form = kSlot;
  line.shape = line.form != 0 ? Shape::Move : Shape::Prose;
  // Brackets after a label, as in "A: [3, 2]", hold stacks.
  const Want link = holds(tokens, {kLetter | kPlaceNoun, ":=", "["}) ? Want(kHead) : Want(kHead, kOpeners);
  line.has_several = (line.form & kVerb) == 0 && (line.text.size() > kLooked || count(tokens, link) > 1);
  line.is_wordy = count(tokens, but(kWord, kHarmlessInAMove | kName)) > 2;
}

Line LineReader::read_new(std::string_view text, std::size_t indent) {
  Line line{.text = text};
  const bool is_prose = opens_with_prose(text);
  Sample sample{rest, true, true, indent};
  const std::size_t figure = is_prose ? 0 : situation_.dialect.look(sample).size;
  if (figure != 0)
    line = {Shape::Filler, rest.substr(0, figure + first_line(rest.substr(figure)).size()), kStateWord};
  rest.remove_prefix(line.text.size());
  if (figure == 0 && !is_prose) classify(line);
  if (line.shape == Shape::Prose && repeats_in_other_words(text))
    line = {Shape::Move, text, kSlot, step_in(tokens_of(text)).first};
  if (!is_prose && line.text.size() == text.size() &&
      std::ranges::any_of(text.substr(0, kTellingBytes), is_alphanumeric))
    known_[news_++ % known_.size()] = line;
  return line;
}

Line LineReader::take() {
  constexpr std::size_t kLongRun = 4;
  const std::string_view blanks = rest.substr(0, run_size(rest, is_space));
  rest.remove_prefix(blanks.size());
  const std::string_view text = first_line(rest);
  if (text.empty()) return {};
  situation_.dialect.effort.bytes_read += text.size();
  const bool goes_on = rows_ >= kLongRun && blanks.size() <= 2 && is_next_row(text, last_.text);
  const auto like = goes_on ? known_.end() : std::ranges::find_if(known_, [text](const Line& line) {
    return open_alike(text, line.text);
  });
  if (goes_on || like != known_.end()) {
    if (!goes_on) last_ = *like;
    last_.text = text;
    if (last_.step) last_.step = parse_decimal(first_run(text, is_digit));
    rest.remove_prefix(text.size());
  } else {
    last_ = read_new(text, blanks.size() - (blanks.find_last_of("\r\n") + 1));
  }
  if (last_.shape == Shape::Move) last_move_ = text;
  rows_ = last_.shape == Shape::Move ? rows_ + 1 : 0;
  return last_;
}

}  // namespace referee::extract
