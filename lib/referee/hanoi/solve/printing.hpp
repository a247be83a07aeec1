#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "referee/hanoi/check/names.hpp"
#include "referee/hanoi/solve/solution.hpp"

namespace referee::hanoi {

/// What --notation calls a move program.
inline constexpr std::string_view kProgramNotation = "program";

/// Hands over the text of `solution` in pieces. `notation` is one of language().format_names(), or
/// kProgramNotation. `conventions` are as for a Writer.
void print(Solution& solution, std::string_view notation, const std::function<void(std::string_view)>& take,
           const Conventions& conventions = {});

/// `solution` as a move program. Throws GaveUp if the verifier would find it over its limits.
std::string program_text(const Solution& solution);

}  // namespace referee::hanoi
