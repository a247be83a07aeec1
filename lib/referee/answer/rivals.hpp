// Other readings of a rejected answer. One that fits may withhold the accusation, and never grants an
// acceptance.
#pragma once

#include "referee/answer/reading.hpp"

namespace referee::answer {

/// Whether `verdict` lays the fault on one move.
inline bool is_illegal(const Verdict& verdict) {
  return verdict.outcome() == Outcome::Rejected && verdict.at && verdict.at->move > 0;
}

/// Makes a rejection `ambiguous`.
void withhold(Verdict& verdict, std::string_view doubt);

std::vector<Rival> rivals_of(const Verdict& rejected, const Situation& situation, bool has_figures);

/// The verdict on those ranges, once their rival readings have been tried.
Verdict judge(const Way& way, TextStream& stream, std::span<const Span> ranges, const Run& run);

}  // namespace referee::answer
