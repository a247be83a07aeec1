#pragma once

#include <string_view>

namespace referee {

/// The four verdicts. The values are the exit codes.
enum class Outcome { Accepted = 0, Rejected = 1, Malformed = 2, Error = 3 };

/// "accepted", "rejected", "malformed" or "error".
constexpr std::string_view name_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::Accepted:
      return "accepted";
    case Outcome::Rejected:
      return "rejected";
    case Outcome::Malformed:
      return "malformed";
    case Outcome::Error:
      break;
  }
  return "error";
}

/// A stable word for why a verdict fell, and the verdict that goes with it.
/// It is not an enum, so that each puzzle declares its own. `word` has static storage.
struct Reason {
  std::string_view word;
  Outcome outcome = Outcome::Error;

  friend constexpr bool operator==(const Reason&, const Reason&) = default;
};

namespace reasons {
inline constexpr Reason kSolved{"solved", Outcome::Accepted};
inline constexpr Reason kLegal{"legal", Outcome::Accepted};  ///< Under --partial, short of the goal.

inline constexpr Reason kGoalNotMet{"goal-not-met", Outcome::Rejected};
inline constexpr Reason kTooManyMoves{"too-many-moves", Outcome::Rejected};
inline constexpr Reason kWrongCount{"wrong-count", Outcome::Rejected};
inline constexpr Reason kWrongPuzzle{"wrong-puzzle", Outcome::Rejected};
inline constexpr Reason kNotOneMove{"not-one-move", Outcome::Rejected};  ///< Between two drawn positions.
inline constexpr Reason kWrongPosition{"wrong-position", Outcome::Rejected};
inline constexpr Reason kSameTime{"same-time", Outcome::Rejected};  ///< Of two actions of a plan.

inline constexpr Reason kNoMoves{"no-moves", Outcome::Malformed};
inline constexpr Reason kUnreadable{"unreadable", Outcome::Malformed};
inline constexpr Reason kCutOff{"cut-off", Outcome::Malformed};
inline constexpr Reason kAbridged{"abridged", Outcome::Malformed};
inline constexpr Reason kAmbiguous{"ambiguous", Outcome::Malformed};
inline constexpr Reason kOverLimit{"over-limit", Outcome::Malformed};
inline constexpr Reason kBadArchive{"bad-archive", Outcome::Malformed};

inline constexpr Reason kBadFlag{"bad-flag", Outcome::Error};
inline constexpr Reason kBadPuzzle{"bad-puzzle", Outcome::Error};
inline constexpr Reason kInputOutput{"io", Outcome::Error};
inline constexpr Reason kGaveUp{"gave-up", Outcome::Error};
inline constexpr Reason kInternal{"internal", Outcome::Error};
}  // namespace reasons

}  // namespace referee
