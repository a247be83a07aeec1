// Puzzles to set, as verify-suite records.
#pragma once

#include <functional>
#include <string_view>

#include "referee/core/settings.hpp"
#include "referee/search/budget.hpp"
#include "referee/search/sizes.hpp"

namespace referee::solve {

/// Hands over a line for each puzzle that --generate, --seed, --pegs and the board ask for. Throws Error.
void generate_records(const Settings& settings, const Prompter& prompter, Budget& budget,
                      const std::function<void(std::string_view)>& take);

}  // namespace referee::solve
