// Flags under which an answer that is refused can be read.
#include <set>

#include "referee/answer/reading.hpp"
#include "referee/propose/draft.hpp"
#include "referee/propose/likeness.hpp"

namespace referee::answer {
namespace {

/// Whether nothing in a line could stand for a move, even with a name that is wrong or missing.
bool is_safe_to_ignore(std::string_view line, Tokens tokens, const Situation& situation) {
  constexpr Senses kOfAMove =
      kVerb | kHead | kToWord | kFromWord | kOverWord | kPieceNoun | kDenial | kNothing | kListWord;
  const std::size_t words = count(tokens, kWorded);
  const bool is_short = words <= 3 && tokens.size() <= 2 * words + 1;
  if (is_short || count(tokens, but(kOfAMove, kLetter)) != 0) return false;
  if (places_in(line, situation.dialect).empty()) return count(tokens, kSlot) <= 1;
  // A banner that is drawn in letters has far more that name no place than any move has.
  const auto is_idle = [&](const Token& token) {
    return token.has(kLetter) && situation.dialect.mention(token.text).size == 0;
  };
  return situation.found.steps == 0 && std::ranges::count_if(tokens, is_idle) > 3;
}

/// A template for `line`, if it has just as many names as `form`, and words that deny nothing.
std::optional<std::string> in_roles_of(const Form& form, std::vector<Token> line,
                                       const Situation& situation) {
  for (Token& token : line) {
    if (std::ranges::count(form.items, token.text, &Item::text) != 0) token.senses &= ~kSlot;
  }
  Draft draft{text_of(line)};
  draft.add(line);
  std::vector<Item> slots;
  std::ranges::copy_if(form.items, std::back_inserter(slots),
                       [](const Item& item) { return item.role != Role::Fixed; });
  // A title in other words than the moves is more likely the task.
  const bool is_alike =
      draft.parts.size() == slots.size() && (situation.found.steps != 0 || line.size() == form.items.size() ||
                                             is_slip_of(form, line, situation.dialect));
  if (!is_alike || count(line, kDenial) != 0) return std::nullopt;
  return draft.source(slots);
}

/// A template for `line`, if it is a move of `form` after words that deny nothing and name no place.
std::optional<std::string> after_prompt(const Form& form, std::string_view line, const Situation& situation) {
  const std::string_view prompt = text_before_move(form, line, situation.dialect);
  if (prompt.empty() || count(tokens_of(prompt, situation.words, prompt.size()), kDenial) != 0 ||
      !places_in(prompt, situation.dialect).empty())
    return std::nullopt;
  return escaped(prompt) + form.source;
}

/// The words, other than numbers, that change from the middle line of `text` to the lines like it.
std::vector<std::string> changing_words(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(trimmed(text));
  const std::vector<std::string_view> model =
      split(lines.empty() ? "" : trimmed(lines[lines.size() / 2]), ' ');
  std::set<std::string> found;
  for (const std::string_view line : lines) {
    const std::vector<std::string_view> words = split(trimmed(line), ' ');
    if (words.size() != model.size() || std::ranges::equal(words, model, std::not_equal_to())) continue;
    for (std::size_t index = 0; index < words.size(); ++index) {
      if (words[index] == model[index] || std::ranges::any_of(words[index], is_digit)) continue;
      for (const std::string_view word : {words[index], model[index]})
        found.emplace(word.substr(0, word.find_last_not_of(".,;!") + 1));
    }
  }
  return {found.begin(), found.end()};
}

/// `so_far`, which has led to `reading`, and the remedies that get all the rest `read`.
std::optional<Settings> go_on(const auto& read, const Settings& so_far, const Reading& reading) {
  const auto line_of = [](const Reading& one) { return one.verdict.at ? one.verdict.at->line : UINT64_MAX; };
  std::vector<Settings> remedies = reading.remedies;
  // A text that is read at last may fail only for being in reverse.
  if (!so_far.entries().empty()) remedies.push_back({{"last-first", "true"}});
  for (const Settings& remedy : remedies) {
    const Settings::Entry& flag = remedy.entries().front();
    Settings settings = so_far;
    flag.name == "ignore" ? settings.add_line(flag.name, flag.value) : settings.set(flag);
    const std::optional<Reading> next = read(settings);
    if (!next) continue;
    if (next->verdict.accepted()) return settings;
    const bool gets_on =
        next->has_moves ? next->verdict.moves > reading.verdict.moves || line_of(*next) != line_of(reading)
                        : line_of(*next) > line_of(reading);
    if (!(gets_on || flag.name == "notation") || among(flag.name, "last-first peg-names")) continue;
    if (std::optional<Settings> more = go_on(read, settings, *next)) return more;
    if (next->verdict.outcome() == Outcome::Rejected && next->verdict.moves > reading.verdict.moves)
      return settings;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Settings> remedies_for(const std::optional<Location>& unread, const Situation& situation,
                                   bool has_figures) {
  std::vector<Settings> remedies;
  const Spelling& given = situation.spelling;
  if (has_figures && !given.has_templates && given.pinned == nullptr)
    remedies.push_back({{"notation", situation.grammar.language.formats.front().name}});
  if (!unread) return remedies;
  const std::string line(trimmed(unread->before + unread->text + unread->after));
  const std::vector<Token> tokens = loose_tokens_of(line, situation);
  if (is_safe_to_ignore(line, tokens, situation)) remedies.push_back({{"ignore", escaped(line)}});
  std::string templates;
  const Form* last = nullptr;
  for (const Form* form : situation.found.forms) {
    if (form->kind != Form::Kind::Move) continue;
    if (form->has(Role::Aside)) return remedies;  // In a template, a wildcard would take anything unchecked.
    templates += form->source + '\n';
    last = form;
  }
  if (last == nullptr || given.pinned != nullptr) return remedies;
  for (const auto& source : {in_roles_of(*last, tokens, situation), after_prompt(*last, line, situation)}) {
    if (source && source != last->source) remedies.push_back({{"template", templates + *source}});
  }
  return remedies;
}

std::vector<std::string> find_retry(const Way& way, std::string_view text, std::span<const Span> ranges,
                                    Reading reading) {
  int trials_left = 16;
  const auto read = [&](const Settings& settings) {
    const std::unique_ptr<Way> other = --trials_left < 0 ? nullptr : overlaid(way, settings);
    return other ? std::optional(try_reading(*other, text, ranges)) : std::nullopt;
  };
  std::vector<std::string> names =
      changing_words(reading.verdict.forms.empty() && !way.policy.extract ? text : "");
  for (bool is_new = names.size() == 3; is_new; is_new = std::ranges::next_permutation(names).found)
    reading.remedies.push_back({{"peg-names", joined(names, ",")}});
  Settings given;
  if (const auto lines = way.settings.text("ignore")) given.set("ignore", *lines);
  return as_flags(go_on(read, given, reading).value_or(Settings()));
}

bool looks_like_a_program(std::string_view text, std::uint64_t lines, const Words& words) {
  std::vector<std::string_view> first = lines_of(text.substr(0, limits::kTemplateBytes));
  first.resize(std::min<std::uint64_t>(first.size(), lines));
  return std::ranges::any_of(first, [&](std::string_view line) {
    const std::vector<Token> tokens = tokens_of(line, words, 16);
    return opens(tokens, {maybe("#"), kCode, anything(), "(<{;"}) &&
           std::ranges::none_of(tokens[0].text, is_upper);
  });
}

}  // namespace referee::answer
