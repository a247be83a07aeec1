#include "referee/core/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/error.hpp"
#include "referee/core/limits.hpp"
#include "referee/core/path.hpp"
#include "referee/core/real.hpp"
#include "referee/core/text.hpp"

namespace referee {

const Option* find_option(std::span<const Option> options, std::string_view name) {
  for (const Option& option : options) {
    if (option.name == name) return &option;
  }
  return nullptr;
}

Settings::Settings(std::initializer_list<std::pair<std::string_view, std::string_view>> values) {
  for (const auto& [name, value] : values) set(name, value);
}

void Settings::set(Entry entry) {
  erase(entry.name);
  entries_.push_back(std::move(entry));
}

void Settings::set(std::string_view name, std::string_view value) {
  set(Entry{.name = std::string(name), .value = std::string(value)});
}

void Settings::add_line(std::string_view name, std::string_view line) {
  const Entry* const lines = find(name);
  set(name, (lines == nullptr ? "" : lines->value + '\n') += line);
}

void Settings::erase(std::string_view name) {
  std::erase_if(entries_, [name](const Entry& entry) { return entry.name == name; });
}

void Settings::fill_from(const Settings& defaults) {
  for (const Entry& entry : defaults.entries_) {
    if (!has(entry.name)) entries_.push_back(entry);
  }
}

const Settings::Entry* Settings::find(std::string_view name) const {
  for (const Entry& entry : entries_) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

bool Settings::flag(std::string_view name) const { return choice(name, {"false", "true"}) == 1U; }

std::optional<std::string_view> Settings::text(std::string_view name) const {
  const Entry* entry = find(name);
  if (entry == nullptr) return std::nullopt;
  return entry->value;
}

std::optional<std::string> Settings::path(std::string_view name) const {
  const Entry* entry = find(name);
  if (entry == nullptr) return std::nullopt;
  if (entry->directory.empty() || is_rooted(entry->value)) return with_slashes(entry->value);
  return with_slashes(entry->directory + '/' + entry->value);
}

std::optional<std::uint64_t> Settings::number(std::string_view name, std::uint64_t least,
                                              std::uint64_t most) const {
  const auto digits = text(name);
  if (!digits) return std::nullopt;
  const auto value = parse_decimal(*digits);
  if (!value || *value < least || *value > most) {
    refuse(name, fmt::format("{} is not a whole number from {} to {}", in_quotes(*digits), least, most));
  }
  return value;
}

std::optional<Count> Settings::count(std::string_view name) const {
  const auto digits = text(name);
  if (!digits) return std::nullopt;
  if (digits->size() > limits::kCountDigits) {
    refuse(name, fmt::format("the limit is {} digits", limits::kCountDigits));
  }
  auto value = Count::parse(*digits);
  if (!value) refuse(name, fmt::format("{} is not a whole number", in_quotes(*digits)));
  return value;
}

std::optional<double> Settings::amount(std::string_view name, Units units, std::string_view usage) const {
  const std::optional<std::string_view> value = text(name);
  if (!value) return std::nullopt;
  const std::string_view digits = value->substr(0, value->find_first_not_of("0123456789."));
  const Real number = leading_real(digits).value_or(Real{});
  const std::string unit = lowered(trimmed(value->substr(number.size)));
  for (const auto& [word, size] : units) {
    if (word == unit && number.value > 0) return number.value * size;
  }
  refuse(name, fmt::format("expected {}, not {}", usage, in_quotes(*value)));
}

std::optional<std::uint64_t> Settings::bytes(std::string_view name) const {
  constexpr double kK = 1 << 10;
  constexpr double kM = 1 << 20;
  constexpr double kG = 1 << 30;
  const Units sizes{{"", kM},   {"k", kK},   {"kb", kK}, {"kib", kK}, {"m", kM},
                    {"mb", kM}, {"mib", kM}, {"g", kG},  {"gb", kG},  {"gib", kG}};
  const std::optional<double> size = amount(name, sizes, "a size above 0, such as 512M");
  if (!size) return std::nullopt;
  return static_cast<std::uint64_t>(std::min(*size, kG * kG));
}

std::optional<std::size_t> Settings::choice(std::string_view name,
                                            const std::vector<std::string_view>& choices) const {
  const auto value = text(name);
  if (!value) return std::nullopt;
  const auto found = std::find(choices.begin(), choices.end(), lowered(*value));
  if (found == choices.end()) {
    const std::vector<std::string> words(choices.begin(), choices.end());
    refuse(name, fmt::format("{} is not one of {}", in_quotes(*value), joined(words, ", ")));
  }
  return static_cast<std::size_t>(found - choices.begin());
}

void Settings::allow_one_of(std::initializer_list<std::string_view> names) const {
  std::string_view first;
  for (const std::string_view name : names) {
    if (!has(name)) continue;
    if (!first.empty()) refuse(name, fmt::format("it cannot be given together with --{}", first));
    first = name;
  }
}

void Settings::allow_only(std::span<const Option> options) const {
  for (const Entry& entry : entries_) {
    if (find_option(options, entry.name) == nullptr) refuse(entry.name, "there is no such setting");
  }
}

void Settings::refuse(std::string_view name, std::string_view problem) const {
  const Entry* entry = find(name);
  if (entry == nullptr || entry->origin.empty()) {
    throw Error(reasons::kBadFlag, fmt::format("--{}: {}", name, problem));
  }
  throw Error(reasons::kBadPuzzle, fmt::format("{}: {}: {}", entry->origin, name, problem));
}

}  // namespace referee
