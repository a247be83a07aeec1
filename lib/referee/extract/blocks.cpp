#include "referee/extract/blocks.hpp"

#include "referee/extract/lines.hpp"
#include "referee/propose/vetoes.hpp"

namespace referee::extract {
namespace {

/// Whether a line opens a list that has lists or objects in it, whatever they hold.
bool opens_list(std::string_view line) { return line[0] == '[' && line.find_first_of("[{", 1) != line.npos; }

/// Whether all of `line` is in bold, but for a remark in brackets.
bool is_bold(std::string_view line) {
  line = trimmed(line);
  line = trimmed(line.substr(0, line.ends_with(')') ? line.rfind('(') : line.npos));
  return line.starts_with("**") && line.find("**", 2) + 2 == line.size() && !line.ends_with(":**");
}

/// Whether `line` opens with a hash, ends in a colon, or is all in bold and has a label.
bool is_heading(std::string_view line) {
  line = trimmed(line);
  return line.starts_with('#') || line.ends_with(':') || line.ends_with(":**") ||
         (is_bold(line) && line.find(':') != line.npos);
}

/// The marks that open `line`, and its first word if that is no name.
std::string opening_of(std::string_view line) {
  const std::string_view word = first_run(line, is_letter);
  std::string opening(line.begin(), word.size() > 2 ? word.end() : word.begin());
  std::erase_if(opening, is_digit);
  return opening;
}

/// `tokens` up to the end of their first `names` names, or all if they have fewer.
Tokens through_names(Tokens tokens, std::size_t names) {
  std::size_t size = 0;
  for (; names != 0 && size < tokens.size(); ++size) names -= tokens[size].has(kSlot) ? 1 : 0;
  return tokens.first(size);
}

class Cutter {
 public:
  Cutter(std::string_view text, const Situation& situation, const std::function<void(const Block&)>& on_block)
      : situation_(situation), on_block_(on_block), lines_(text, situation) {}

  bool run() {
    for (Line line = lines_.take(); !line.text.empty(); line = lines_.take()) take(line);
    close_fence(lines_.rest.data(), true);
    replace_block({});
    return !gives_up_;
  }

 private:
  using Shape = Line::Shape;

  void take(const Line& line) {
    if (line.shape == Shape::Fence) return fence_ ? close_fence(line.text.data(), false) : open_fence(line);
    if (fence_) return add_to_fence(*fence_, line);
    if ((line.shape == Shape::Move || line.step) && is_heading(line.text) && heads_moves(line)) {
      is_in_block_ = false;
      return add_prose(line);
    }
    if (line.shape == Shape::Move && line.text[0] == '#') return take_heading(line);
    if (is_in_block_ && ends_block(line)) is_in_block_ = false;
    if (resumes_table(line)) {
      open_block(block_.kind, line.text.data());
      add(block_, line);
      block_.lead.goes_on = true;
      return;
    }
    if (line.shape == Shape::Header) open_block("table", line.text.data());
    if (!is_in_block_ && opens_block(line)) open_block("lines", start_of(line));
    is_in_block_ = is_in_block_ && (line.shape != Shape::Prose || continues(line));
    if (is_in_block_) add(block_, line);
    if (!is_in_block_ && line.shape == Shape::Prose) add_prose(line);
  }

  /// Whether `line` is one more row of the last table, after prose that is no header of another.
  bool resumes_table(const Line& line) const {
    return !is_in_block_ && block_.text.starts_with('|') && line.text[0] == '|' && line.form != 0 &&
           std::ranges::none_of(prose_, [](std::string_view prose) { return prose[0] == '|'; });
  }

  bool opens_block(const Line& line) const {
    if (line.shape == Shape::Prose) return opens_list(line.text);
    // A table's header may be in unknown words.
    if (line.text[0] == '|')
      return line.step == 1U && is_just(lines_.tokens_of(line.text), {"|", kNumber, "|", kSlot, "|", kSlot,
                                                                      many(Want(kSlot | kHead, "|"))});
    return line.form != 0 || line.text[0] == '[' || is_digit(line.text[0]);
  }

  /// A table ends with its rows or at the header of another, and other moves where their numbering starts or
  /// stops after a blank line.
  bool ends_block(const Line& line) const {
    const std::string_view gap(block_.text.end(), line.text.begin());
    const bool follows_blank = !gap.empty() && std::ranges::count(gap, gap[0]) > 1;
    if (block_.text[0] == '|')
      return (line.text[0] != '|' && std::ranges::count(line.text, '|') < 2) ||
             (follows_blank && line.shape == Shape::Prose && !line.step);
    const bool is_apart = line.shape == Shape::Move && depth_ == 0 && follows_blank;
    if (is_apart && !line.step && line.is_wordy) return true;
    return is_apart &&
           (block_.first_step ? !line.step && line.has_several : block_.moves == 1 && line.step == 1U);
  }

  /// Whether `line` belongs to the open block though it opens with no move: a move in other words, a broken
  /// one, or a gap.
  bool continues(const Line& line) const {
    if (block_.text[0] == '|' ||
        (block_.text[0] == '[' && (depth_ != 0 || block_.text.data() == line.text.data())))
      return true;
    const std::vector<Token> tokens = lines_.tokens_of(line.text);
    if (block_.kind == "table" && opens(tokens, {~kSlot, ",;&|", ~kSlot})) return true;
    const bool is_broken = count(tokens, kWorded) <= 2 && count(tokens, kHead | kEtcetera) != 0 &&
                           line.text[0] != '<' && line.text[0] != '>';
    return is_broken || is_reworded(line.text, block_.last_step ? *block_.last_step + 1 : 0, last_move_);
  }

  /// Whether `line` is much like `move`, or has about as many names, and either the number `step` or a verb
  /// and a place just next to it. It is then for the reader to read or refuse.
  bool is_reworded(std::string_view line, std::uint64_t step, std::string_view move) const {
    constexpr std::size_t kShortMove = 6;  // In tokens. Much prose is like one.
    if (move.empty()) return false;
    const std::vector<Token> tokens = loose_tokens_of(line, situation_);
    const std::vector<Token> model = lines_.tokens_of(move);
    const std::size_t wanted = std::clamp<std::size_t>(count(model, kSlot), 2, step == 0 ? 3 : 4);
    const Tokens head = through_names(tokens, wanted);  // The rest is a remark.
    const Senses of_a_game = kSeveral | kTaskWord | (kListWord & ~senses_in(model));
    if (count(head, of_a_game) != 0) return false;
    const std::string_view gap = line.begin() < move.begin() ? std::string_view(line.end(), move.begin())
                                                             : std::string_view(move.end(), line.begin());
    const bool touches =
        trimmed(gap).empty() && std::ranges::count(gap, '\n') < 2 && std::ranges::count(gap, '\r') < 2;
    const bool is_in_turn = step != 0 && parse_decimal(first_run(line, is_digit)) == step &&
                            opens(tokens, {many(kSign | kStepWord | kWholeMove), kNumber});
    const bool has_verb = count(head, kVerb) != 0;
    return (is_in_turn && (has_verb || count(head, kSlot) + 1 >= std::max<std::size_t>(wanted, 3))) ||
           (touches && count(head, kVerb | kHead) != 0 &&
            count(head, kSlot) + (step == 0 ? 0 : 1) >= wanted) ||
           ((touches || model.size() > kShortMove) && likeness(tokens, model) >= kMuchAlike);
  }

  /// Where a block that opens with `line` starts: at any steps before it that differ only in their words.
  const char* start_of(const Line& line) const {
    const char* start = line.text.data();
    std::uint64_t step = line.step.value_or(0);
    for (auto last = prose_.rbegin(); last != prose_.rend() && line.shape == Shape::Move; ++last) {
      const bool touches = trimmed({last->data() + last->size(), start}).empty();
      if (!touches || is_heading(*last) || !is_reworded(*last, step == 0 ? 0 : --step, line.text)) break;
      start = last->data();
    }
    return start;
  }

  /// Whether a heading that is worded as a move only sums up the moves under it, and is no step among them.
  bool heads_moves(const Line& line) const {
    LineReader ahead = lines_;
    Line next = ahead.take();
    if (next.shape == Shape::Fence) next = ahead.take();
    if (line.shape != Shape::Move) return next.step == line.step;
    const bool is_in_turn =
        line.step && next.step == *line.step + 1 && (line.step == 1U || block_.last_step == *line.step - 1);
    const auto is_sibling = [&](std::string_view other) {
      return is_heading(other)
                 ? opening_of(other) == opening_of(line.text)
                 : is_bold(line.text) && likeness(lines_.tokens_of(other), lines_.tokens_of(line.text)) >= 1;
    };
    return next.shape == Shape::Header ||
           (next.shape == Shape::Move && !is_sibling(next.text) && !is_sibling(last_move_) && !is_in_turn);
  }

  void take_heading(const Line& line) {
    open_block("lines", line.text.data() + line.text.find_first_not_of('#'));
    add(block_, line);
    is_in_block_ = false;
  }

  /// Whether `line` moves several pieces at once, as a step of a plan does.
  static bool is_plan(Tokens line) { return holds(line, {kVerb, anything(), kSeveral}); }

  /// Whether the last clause of `line` calls what follows the answer, and no check or example of it.
  bool declares(std::string_view line) const {
    line = line.substr(0, line.ends_with("):") ? line.rfind('(') : line.find_last_not_of(".:* ") + 1);
    const std::vector<Token> clause = lines_.tokens_of(line.substr(line.find_last_of(".,;!") + 1));
    return count(clause, kRevision | kFinal | kListWord) != 0 &&
           count(clause, but(kChecking | kExample, kConfirming)) == 0;
  }

  Lead lead() const {
    Lead found;
    for (const std::string_view line : prose_) {
      const std::vector<Token> tokens = lines_.tokens_of(line);
      const bool is_title = line[0] == '*' || is_heading(line);
      const std::size_t part =
          opening(tokens, {up_to(4, but(~kSlot, kNumber)), but(kWord, kVerb | kPieceNoun), kNumber});
      // What is called the answer last is no check, whatever was said before.
      const Senses senses = senses_in(tokens);
      const bool overrules =
          (senses & (kRevision | kFinal | kRival)) != 0 && (senses & (kChecking | kExample)) == 0;
      found.senses = (found.senses & ~(overrules ? kChecking | kExample : 0)) | senses;
      found.names_list = is_title && count(tokens, kListWord) != 0 && std::ranges::none_of(line, is_digit);
      const bool is_later =
          part != 0 && tokens[part - 1].text != "1" &&
          !opens(Tokens(tokens).subspan(part), {maybe("-"), kPieceNoun | kSeveral | kWholeMove});
      const bool tells_part =
          opens(tokens, {many(kSign | kNumber), but(kVerb, kListWord), anything(), kToWord});
      found.goes_on = found.goes_on || (is_title && (is_later || tells_part));
      found.is_plan = is_plan(tokens);
      found.declares = is_title && declares(line);
    }
    return found;
  }

  void replace_block(const Block& next) {
    if (block_.form != 0) on_block_(block_);
    block_ = next;
  }

  void open_block(std::string_view kind, const char* start) {
    replace_block({kind, {start, 1}});
    is_in_block_ = true;
    depth_ = 0;
  }

  void add(Block& block, const Line& line) {
    block.text = {block.text.data(), line.text.data() + line.text.size()};
    if (block.text[0] == '[') depth_ = depth_after(line.text, depth_);
    if (line.shape == Shape::Header || (line.shape == Shape::Filler && line.form == 0)) return;
    if (block.moves == 0) block.lead = lead();
    block.has_prose = block.has_prose || line.is_wordy || !prose_.empty();
    if (block.moves == 0 || block.form == kStateWord) {
      block.first_step = line.step;
      block.form = block.kind == "table" ? kListWord : line.form == 0 ? kSlot : line.form;
    }
    block.moves += line.form == kStateWord && block.moves != 0 ? 0
                   : line.has_several                          ? moves_in(line.text)
                                                               : 1;
    if (line.shape == Shape::Move) last_move_ = line.text;
    if (line.step) block.last_step = line.step;
    if (block.form == kStateWord) return;
    gives_up_ = false;
    prose_.clear();
  }

  void add_prose(const Line& line) {
    constexpr std::size_t kMostLines = 5;
    // One move between two steps of a plan is a third.
    if (prose_.empty() && block_.moves == 1 && block_.lead.is_plan && is_plan(lines_.tokens_of(line.text)))
      block_ = {};
    if (prose_.size() == kMostLines) prose_.erase(prose_.begin());
    prose_.push_back(trimmed(line.text));
    if (block_.form != 0 && count(tokens_of(line.text, words_, 6), kAmending) != 0 &&
        amends_moves(lines_.tokens_of(line.text)))
      block_.amendment = prose_.back();
    if (line.text.find(answer_.substr(1)) != line.text.npos)
      find_inline_answer(line);  // It may have a capital.
  }

  /// "The answer is A->C, A->B", or a "Final answer:" that nothing may follow.
  void find_inline_answer(const Line& line) {
    constexpr std::size_t kLittle = 48;
    const std::vector<Token> tokens = lines_.tokens_of(line.text);
    const auto word =
        std::ranges::find_if(tokens, [&](const Token& token) { return among(token.text, answer_); });
    if (word == tokens.end()) return;
    const Tokens rest(std::find_if_not(word + 1, tokens.end(), Want(kFillerWord, ":*", kLetter)),
                      tokens.end());
    if (const Senses form = form_of(rest);
        form != 0 && !opens(rest, {kNumber, kListWord}) && !opens(rest, {","})) {
      open_block("lines", rest[0].text.data());
      return add(block_, {Shape::Move, line.text, form, std::nullopt, rest.size() > 3});
    }
    const std::string_view after = trimmed(lines_.rest);
    const bool states_number =
        count(rest, kWorded) != 0
            ? opens(from(rest, {kWorded}), {kNumber})
            : (after.ends_with('.') || after.substr(0, kLittle).find(words_.list("@box")) != after.npos) &&
                  std::ranges::any_of(after.substr(0, kLittle), is_digit);
    if (word != tokens.begin() && word[-1].has(kFinal))
      gives_up_ = rest.size() <= 4 && after.size() < kLittle && !states_number;
  }

  void open_fence(const Line& line) {
    fence_ = {"code-fence", line.text.substr(line.text.size())};
    is_code_ = is_in_block_ = false;
  }

  void add_to_fence(Block& fence, const Line& line) {
    is_code_ = is_code_ || (is_lower(line.text[0]) && first_token(line.text, words_).has(kCode));
    if (line.shape == Shape::Header) fence.kind = "table";
    // A record may have a line for each field.
    const auto is_field = [&] {
      return is_just(lines_.tokens_of(line.text),
                     {many("-\"'"), kToWord, anything(), ":", many("\"'"), kSlot, many("\"',")});
    };
    if (line.shape != Shape::Prose || opens_list(line.text) || fence.kind == "table" || is_field())
      add(fence, line);
  }

  void close_fence(const char* end, bool is_open) {
    const std::optional<Block> fence = std::exchange(fence_, std::nullopt);
    if (!fence || is_code_ || fence->moves == 0) return;
    replace_block(*fence);
    block_.kind = "code-fence";
    block_.text = {fence->text.data(), end};
    block_.is_open = is_open;
  }

  const Situation& situation_;
  const Words& words_ = situation_.words;
  const std::string_view answer_ = words_.list("@answer");
  const std::function<void(const Block&)>& on_block_;
  LineReader lines_;
  Block block_;  // The last. It has no form until it has a move.
  bool gives_up_ = false;
  std::vector<std::string_view> prose_;  // The last lines since the last move.
  std::string_view last_move_;
  bool is_in_block_ = false;
  std::size_t depth_ = 0;
  std::optional<Block> fence_;  // That is open.
  bool is_code_ = false;
};

}  // namespace

std::size_t moves_in(std::string_view text) {
  const std::ptrdiff_t brackets = std::ranges::count_if(text, is_opener);
  const std::ptrdiff_t lines = std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
  return brackets > 1 ? brackets - 1
         : lines > 1  ? lines
                      : std::max<std::ptrdiff_t>(std::ranges::count(text, ',') + 1, 2);
}

bool cut_blocks(std::string_view text, const Situation& situation,
                const std::function<void(const Block&)>& take) {
  return Cutter(text, situation, take).run();
}

}  // namespace referee::extract
