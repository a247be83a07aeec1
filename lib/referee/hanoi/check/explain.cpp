#include "referee/hanoi/check/explain.hpp"

#include <fmt/core.h>

#include "referee/core/text.hpp"
#include "referee/hanoi/rules/distance.hpp"

namespace referee::hanoi {
namespace {

/// "1 disk is", "2 disks are".
std::string disks_are(std::size_t count) { return counted(count, "disk") + (count == 1 ? " is" : " are"); }

std::string disk_name(Disk disk) {
  return disk == kNoDisk ? "a disk that the puzzle does not have" : fmt::format("disk {}", size_of(disk));
}

std::string misplaced(const Puzzle& puzzle, const Towers& towers) {
  if (puzzle.goal_state) {
    const std::vector<Peg> now = towers.peg_of_disks();
    const std::vector<Peg> wanted = puzzle.goal_state->peg_of_disks();
    std::size_t count = 0;
    std::size_t largest = 0;
    for (std::size_t index = 0; index < now.size(); ++index) {
      if (now[index] != wanted[index]) ++count, largest = index;
    }
    return fmt::format("{} out of place: disk {} is on {} and belongs on {}", disks_are(count), largest + 1,
                       letter_of(now[largest]), letter_of(wanted[largest]));
  }
  const std::optional<Peg> tower = towers.tower();
  if (tower == puzzle.from && !puzzle.start_state)
    return fmt::format("the tower is still on {}", letter_of(puzzle.from));
  if (!puzzle.to) return "the disks are not all on one peg";
  if (tower)
    return fmt::format("the tower was built on the wrong peg: it is on {}, and the goal is {}",
                       letter_of(*tower), letter_of(*puzzle.to));
  return fmt::format("{} not yet on {}", disks_are(towers.disks() - towers.stack(*puzzle.to).size()),
                     letter_of(*puzzle.to));
}

}  // namespace

kernel::Refusal illegal(Fault fault, const Towers& towers, Move move, std::optional<Disk> named) {
  using namespace reasons;
  const char from = letter_of(move.from);
  const auto top = [&](Peg peg) { return disk_name(towers.top(peg).value_or(kNoDisk)); };
  if (fault == Fault::NoSuchPeg)
    return {kNoSuchPeg, fmt::format("the peg that it {} is not one of the {} pegs",
                                    towers.has(move.from) ? "goes to" : "starts from", towers.pegs())};
  if (fault == Fault::SamePeg) return {kSamePeg, fmt::format("it starts and ends on peg {}", from)};
  if (fault == Fault::EmptyPeg) return {kEmptyPeg, fmt::format("peg {} is empty", from)};
  if (fault == Fault::WrongDisk)
    return {kWrongDisk, fmt::format("the top disk of peg {} is {}, not {}", from, top(move.from),
                                    disk_name(named.value_or(kNoDisk)))};
  if (fault == Fault::NotAdjacent)
    return {kNotAdjacent, fmt::format("pegs {} and {} are not neighbours", from, letter_of(move.to))};
  if (fault == Fault::LargerOnSmaller)
    return {kLargerOnSmaller, fmt::format("{} cannot go on {}", top(move.from), top(move.to))};
  return {kNotClockwise, fmt::format("from peg {} a disk can only go to {}", from,
                                     letter_of(peg_at((index_of(move.from) + 1) % towers.pegs())))};
}

kernel::Refusal not_on_top(Disk disk) {
  return {reasons::kWrongDisk, disk == kNoDisk ? "the move names " + disk_name(disk)
                                               : disk_name(disk) + " is not on top of a peg"};
}

kernel::Refusal wrong_support(Disk disk, bool lands, Peg peg, std::optional<Disk> real,
                              std::optional<Disk> stated) {
  const auto name = [peg](std::optional<Disk> support) {
    return support ? disk_name(*support) : fmt::format("the base of peg {}", letter_of(peg));
  };
  return {reasons::kWrongDisk, fmt::format("{} {} on {}, not on {}", disk_name(disk),
                                           lands ? "would land" : "rests", name(real), name(stated))};
}

kernel::Refusal no_size() {
  return {reasons::kAmbiguous, "the answer does not say how many disks there are; give --disks"};
}

kernel::Refusal wrong_size(std::uint64_t stated, std::optional<std::uint32_t> given, bool had) {
  const std::string size = stated > kMaxDisks ? "another number of disks" : counted(stated, "disk");
  if (given)
    return {reasons::kWrongPuzzle, fmt::format("the answer is for {}, but the puzzle has {}", size, *given)};
  if (had) return {reasons::kUnreadable, "the answer states two numbers of disks"};
  return {reasons::kOverLimit,
          fmt::format("the number of disks must be one whole number from 0 to {}", kMaxDisks)};
}

std::string what_is_left(const Puzzle& puzzle, const Towers& towers) {
  const std::optional<Count> distance = distance_to_goal(puzzle, towers);
  return misplaced(puzzle, towers) + (distance ? "; it takes " + counted(*distance, "more move") : "");
}

std::vector<std::string> draw(const Towers& towers, std::size_t most) {
  std::vector<std::string> lines;
  for (std::uint32_t index = 0; index < towers.pegs(); ++index) {
    std::string& line = lines.emplace_back(std::string{letter_of(peg_at(index)), ':'});
    const std::vector<Disk>& stack = towers.stack(peg_at(index));
    for (std::size_t height = 0; height < stack.size(); ++height) {
      if (stack.size() > most && height == most / 4) {
        line += " ...";
        height += stack.size() - most;
      }
      (line += ' ') += std::to_string(size_of(stack[height]));
    }
  }
  return lines;
}

std::string as_lists(const Towers& towers, std::uint32_t first_disk) {
  std::vector<std::string> lists;
  for (std::uint32_t index = 0; index < towers.pegs(); ++index) {
    std::string& list = lists.emplace_back();
    for (const Disk disk : towers.stack(peg_at(index)))
      list += (list.empty() ? "" : ", ") + std::to_string(size_of(disk) - 1 + first_disk);
  }
  return "[[" + joined(lists, "], [") + "]]";
}

}  // namespace referee::hanoi
