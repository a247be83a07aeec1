// Hanoi's faults and positions in words and drawings.
#pragma once

#include "referee/hanoi/rules/puzzle.hpp"
#include "referee/kernel/game.hpp"

namespace referee::hanoi {

namespace reasons {
using namespace referee::reasons;
inline constexpr Reason kNoSuchPeg{"no-such-peg", Outcome::Rejected};
inline constexpr Reason kSamePeg{"same-peg", Outcome::Rejected};
inline constexpr Reason kEmptyPeg{"empty-peg", Outcome::Rejected};
inline constexpr Reason kWrongDisk{"wrong-disk", Outcome::Rejected};
inline constexpr Reason kNotAdjacent{"not-adjacent", Outcome::Rejected};
inline constexpr Reason kNotClockwise{"not-clockwise", Outcome::Rejected};
inline constexpr Reason kLargerOnSmaller{"larger-on-smaller", Outcome::Rejected};
inline constexpr Reason kNotOptimal{"not-optimal", Outcome::Rejected};
}  // namespace reasons

/// What a name that fits no peg or no disk stands for.
inline constexpr Peg kNoPeg{255};
inline constexpr Disk kNoDisk{0};

/// Why fault_of() gave `fault`.
kernel::Refusal illegal(Fault fault, const Towers& towers, Move move,
                        std::optional<Disk> named = std::nullopt);
kernel::Refusal not_on_top(Disk disk);
/// Of a move that says falsely what `disk` leaves on `peg`, or `lands` on there. Nothing is the peg's base.
kernel::Refusal wrong_support(Disk disk, bool lands, Peg peg, std::optional<Disk> real,
                              std::optional<Disk> stated);
kernel::Refusal no_size();
/// Of a size that is not the one `given`, or one that the answer `had` stated, or any.
kernel::Refusal wrong_size(std::uint64_t stated, std::optional<std::uint32_t> given, bool had);
/// What keeps `towers` from being the goal, as a clause.
std::string what_is_left(const Puzzle& puzzle, const Towers& towers);

/// "A->C".
inline std::string name_of(Move move) { return {letter_of(move.from), '-', '>', letter_of(move.to)}; }
/// "A: 3 2", a line for each peg. A stack of more than `most` disks has its middle left out.
std::vector<std::string> draw(const Towers& towers, std::size_t most = SIZE_MAX);
/// "[[2, 1], [], [0]]": bottom first, with disks from `first_disk`.
std::string as_lists(const Towers& towers, std::uint32_t first_disk);

}  // namespace referee::hanoi
