// The only file that includes CLI11, which is slow to compile.
#include "common/parser.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"

namespace referee::app {
namespace {

[[noreturn]] void refuse(const std::string& problem) { throw Error(reasons::kBadFlag, problem); }

/// Whether `word` could hold `option`. CLI11 is told of no others, since each one costs start-up time.
bool may_name(std::string_view word, const Option& option) {
  if (word.starts_with("--")) return word.substr(0, word.find('=')).substr(2) == option.name;
  return option.letter != 0 && word.starts_with('-') && word.find(option.letter) != std::string_view::npos;
}

CLI::Option* declare(CLI::App& app, const Option& option) {
  std::string names = "--" + std::string(option.name);
  if (option.letter != 0) names += {',', '-', option.letter};
  CLI::Option* declared = option.type == Option::Type::Flag
                              ? app.add_flag(names)->disable_flag_override()
                              : app.add_option(names)->expected(1)->allow_extra_args(false);
  return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// The two faults that CLI11 finds by itself, worded as the others are.
std::string in_our_words(const char* problem, std::span<const Option> options,
                         const std::vector<std::string>& words) {
  for (const Option& option : options) {
    const std::string flag = "--" + std::string(option.name);
    const auto gives_value = [&flag](const std::string& word) { return word.starts_with(flag + '='); };
    if (option.type == Option::Type::Flag && std::any_of(words.begin(), words.end(), gives_value)) {
      return flag + ": it takes no value";
    }
    if (option.type != Option::Type::Flag && may_name(words.back(), option))
      return flag + ": it needs a value";
  }
  return problem;
}

/// How many letters must be added, dropped, changed or swapped to make one word of the other.
std::size_t distance_between(std::string_view one, std::string_view other) {
  std::vector<std::vector<std::size_t>> cost(one.size() + 1, std::vector<std::size_t>(other.size() + 1));
  for (std::size_t row = 0; row <= one.size(); ++row) {
    for (std::size_t column = 0; column <= other.size(); ++column) {
      std::size_t& least = cost[row][column] = std::max(row, column);
      if (row == 0 || column == 0) continue;
      const std::size_t change = one[row - 1] == other[column - 1] ? 0 : 1;
      least = std::min(
          {cost[row - 1][column] + 1, cost[row][column - 1] + 1, cost[row - 1][column - 1] + change});
      if (row > 1 && column > 1 && one[row - 1] == other[column - 2] && one[row - 2] == other[column - 1])
        least = std::min(least, cost[row - 2][column - 2] + 1);
    }
  }
  return cost.back().back();
}

std::string advice_on(std::string_view word, std::span<const Option> options) {
  constexpr std::size_t kLongestFlag = 64;
  const std::string_view flag = word.substr(0, std::min(word.find('='), kLongestFlag));
  const std::string name = lowered(flag.substr(std::min(flag.find_first_not_of('-'), flag.size())));
  const auto distance_to = [&](const Option& option) {
    return name.size() > 2 && option.name.starts_with(name) ? std::size_t{option.name == name ? 0U : 1U}
                                                            : distance_between(name, option.name);
  };
  const auto nearest = std::ranges::min_element(options, {}, distance_to);
  const bool is_near =
      nearest != options.end() && distance_to(*nearest) <= std::min<std::size_t>(name.size() / 3, 2);
  return is_near ? fmt::format("did you mean --{}?", nearest->name) : "--help lists them";
}

std::vector<std::string> operands_among(const std::vector<std::string>& rest,
                                        std::span<const Option> options) {
  std::vector<std::string> operands;
  bool flags_ended = false;
  for (const std::string& word : rest) {
    if (flags_ended || word.size() < 2 || word[0] != '-') {
      operands.push_back(word);
    } else if (word == "--") {
      flags_ended = true;
    } else {
      refuse(fmt::format("there is no flag {}; {}", in_quotes(word), advice_on(word, options)));
    }
  }
  return operands;
}

}  // namespace

Arguments parse_words(std::span<const Option> options, const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  std::vector<std::pair<const Option*, const CLI::Option*>> declared;
  for (const Option& option : options) {
    const auto names_it = [&option](const std::string& word) { return may_name(word, option); };
    // Tables that are joined may share a row.
    if (std::any_of(words.begin(), words.end(), names_it) && find_option(options, option.name) == &option) {
      declared.emplace_back(&option, declare(app, option));
    }
  }
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& problem) {
    refuse(in_our_words(problem.what(), options, words));
  }
  Arguments arguments{.operands = operands_among(app.remaining(), options)};
  for (const auto& [option, parsed] : declared) {
    if (option->type == Option::Type::Lines && parsed->count() > 0) {
      arguments.settings.set(option->name, joined(parsed->results(), "\n"));
      continue;
    }
    if (parsed->count() > 1) refuse(fmt::format("--{}: it is given more than once", option->name));
    if (parsed->count() == 0) continue;
    arguments.settings.set(option->name,
                           option->type == Option::Type::Flag ? "true" : parsed->results().front());
  }
  return arguments;
}

}  // namespace referee::app
