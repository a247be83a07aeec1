// The sizes of the puzzles that a generator is to make.
#pragma once

#include <algorithm>
#include <functional>

#include "referee/core/settings.hpp"
#include "referee/core/text.hpp"

namespace referee::solve {

/// Gives the prompt for the puzzle that some settings make.
using Prompter = std::function<std::string(const Settings& puzzle)>;

/// `settings` once for each number, if `name` is a range such as 3-7 or 3..7, and otherwise as they are.
inline std::vector<Settings> for_each_size(const Settings& settings, std::string_view name) {
  constexpr std::uint64_t kMostSizes = 1000;
  const std::string_view text = settings.text(name).value_or("");
  const std::size_t joint = std::min(text.find('-'), text.find(".."));
  if (joint == text.npos || joint == 0) return {settings};
  const std::optional<std::uint64_t> least = parse_decimal(text.substr(0, joint));
  const std::optional<std::uint64_t> most = parse_decimal(text.substr(joint + (text[joint] == '-' ? 1 : 2)));
  if (!least || !most || *most < *least || *most - *least >= kMostSizes)
    settings.refuse(name, in_quotes(text) + " is not a range such as 3-7, of up to 1000 sizes");
  std::vector<Settings> all;
  for (std::uint64_t more = 0; more <= *most - *least; ++more)
    all.emplace_back(settings).set(name, std::to_string(*least + more));
  return all;
}

}  // namespace referee::solve
