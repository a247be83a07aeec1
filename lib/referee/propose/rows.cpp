#include "referee/propose/rows.hpp"

#include "referee/spelling/names.hpp"

namespace referee::propose {

Name AnyNames::read(const Item& slot, std::string_view text) const {
  const auto of_size = [](std::size_t size) { return Name{static_cast<std::uint32_t>(size), 0}; };
  if (slot.role == Role::Action) return situation_.dialect.names().read(slot, text);
  if (const std::size_t size = situation_.dialect.own_name_size(text, is_in_plan_)) return of_size(size);
  if (const Name number = leading_number(slot, text); number.size != 0) return number;
  if (leading_letter(slot, text) != 0) return of_size(1);
  const Token token = is_space(text[0]) ? Token{} : first_token(text.substr(0, 48), situation_.words);
  return of_size(token.has(takes_any_word_ ? kName | kWorded | kNothing : kName) ? token.text.size() : 0);
}

Rows::Rows(const Situation& situation, const Form& its_form, Sample& sample, const char* start,
           const Form* follower)
    : form(its_form),
      width(std::ranges::count_if(form.items, is_column)),
      dialect_(situation.dialect),
      follower_(follower),
      names_(situation, form),
      sample_(sample),
      rest_(sample.text.substr(start - sample.text.data())) {
  after_first = rest_ = take_row() ? rest_ : "";
}

bool Rows::take_row() {
  const std::size_t size =
      matcher_.match_whole(form, names_, rest_, {&follower_, follower_ == nullptr ? 0U : 1U});
  sample_.wants_more = sample_.wants_more || matcher_.is_starved;
  sample_.work += 16 * (matcher_.reached() + 1) + 50 * matcher_.cuts().size();
  if (size == 0) return false;
  const std::size_t full = cells_.size() + width;
  for (const Cut& cut : matcher_.cuts()) {
    if (cells_.size() < full && !is_wildcard(cut.slot->role)) cells_.push_back(cut.text);
  }
  rest_.remove_prefix(matcher_.is_part() ? rest_.size() : size);  // The sample may end within the chain.
  opens_line_ = false;
  return may_start_ = true;
}

// A row opens a line, or follows a mark or another row. A form that opens with a word may stand anywhere.
void Rows::skip() {
  const char c = rest_[0];
  std::size_t size = std::max<std::size_t>(run_size(rest_, is_alphanumeric), 1);
  if (opens_line_ && !is_space(c) && comment_closer(rest_, false)) size = first_line(rest_).size();
  const bool is_worded = size > 1 || is_alphanumeric(c);
  if (is_worded && cells_.size() == width) first_two_touch = false;
  opens_line_ = is_line_break(c) || (opens_line_ && is_blank(c));
  if (!is_blank(c) && c != ',') may_start_ = !is_worded || form.items.front().role == Role::Fixed;
  rest_.remove_prefix(size);
  sample_.work += 8;
}

/// Each form that is tried on a sample walks the same lines.
std::size_t Rows::figure_size() {
  const std::string_view done(sample_.text.data(), rest_.data());
  const auto [known, is_new] = sample_.figures.try_emplace(done.size());
  Sample line{rest_, true, sample_.is_whole, done.size() - (done.find_last_not_of(" \t") + 1)};
  if (is_new) known->second = dialect_.look(line).size;
  sample_.wants_more = sample_.wants_more || line.wants_more;
  return known->second;
}

bool Rows::extend(std::size_t wanted) {
  const bool may_fit_drawings = (form.senses & (kWord | kLetter | kJoiner)) == 0;
  const std::size_t before = size();
  constexpr std::size_t kMostWork = 10'000'000;
  while (size() < wanted && !rest_.empty() && sample_.work < kMostWork) {
    if (opens_line_ && may_fit_drawings && !is_space(rest_[0]) && figures_are_due_ != 0) {
      const std::size_t figure = figure_size();
      figures_are_due_ = figure != 0 ? SIZE_MAX : figures_are_due_ - 1;
      rest_.remove_prefix(figure);
    }
    if (!rest_.empty() && (is_space(rest_[0]) || !may_start_ || !take_row())) skip();
  }
  sample_.wants_more = sample_.wants_more || (size() < wanted && before != 0);
  return size() > before;
}

}  // namespace referee::propose
