#include "referee/hanoi/notation/writing.hpp"

#include "referee/core/settings.hpp"
#include "referee/core/text.hpp"
#include "referee/hanoi/check/explain.hpp"

namespace referee::hanoi {
namespace {

/// The pegs' `names`, if they are letters by which one of A, B, C would be read as another peg.
std::string own_letters(const std::vector<std::string>& names) {
  std::string letters;
  bool misleads = false;
  for (const std::string& name : names) {
    if (name.size() != 1 || !is_lower(name[0])) return "";
    const auto usual_index = static_cast<std::uint32_t>(name[0] - 'a');
    misleads |= usual_index < names.size() && usual_index != letters.size();
    letters += letter_of(peg_at(usual_index));
  }
  return misleads ? letters : "";
}

}  // namespace

Writer::Writer(std::string_view notation, Towers start, Count moves, const Conventions& conventions)
    : format_(language().pinned_by({{"notation", notation}})),
      towers_(std::move(start)),
      moves_(std::move(moves)),
      problem_(conventions.plan == PlanRules::None ? Conventions{} : conventions),
      letters_(own_letters(problem_.pegs.names())) {}

std::string Writer::disk_name(Disk disk) const {
  if (format_->names != "objects") return std::to_string(size_of(disk));
  const std::vector<std::string>& names = problem_.disks.names();
  return size_of(disk) <= names.size() ? names[size_of(disk) - 1] : 'd' + std::to_string(size_of(disk));
}

/// A plan names what lies under the `depth` top disks of `peg`, unless its problem knows only the peg.
std::string Writer::peg_name(Peg peg, std::size_t depth) const {
  if (format_->names.empty()) return {letters_.empty() ? letter_of(peg) : letters_[index_of(peg)]};
  if (format_->names != "objects") return std::to_string(index_of(peg) + (format_->names[0] - '0'));
  const std::vector<Disk>& stack = towers_.stack(peg);
  if (stack.size() > depth && problem_.plan != PlanRules::Objects)
    return disk_name(stack[stack.size() - 1 - depth]);
  return problem_.pegs.empty() ? "peg" + std::to_string(index_of(peg) + 1)
                               : problem_.pegs.names()[index_of(peg)];
}

void Writer::write(std::span<const spelling::Segment> segments, std::string& text, Move move) const {
  spelling::write_segments(segments, text, [&](std::string_view field) {
    if (field == "from") text += peg_name(move.from, 0);
    if (field == "to") text += peg_name(move.to, 1);
    if (field == "disk") text += disk_name(towers_.stack(move.to).back());
    if (field == "position") text += as_lists(towers_, 1);
    if (field == "size") text += std::to_string(towers_.disks());
    if (field == "count") text += moves_.to_string();
    if (field == "tally") text.append(moves_ == 0 ? 0 : towers_.disks(), '1');
  });
}

void Writer::move(std::string& text, Move move) {
  towers_.make(move);
  if (written_++ != 0) write(format_->between, text, move);
  write(format_->move, text, move);
}

std::string write(std::string_view notation, const Towers& start, const std::vector<Move>& moves,
                  const Conventions& conventions) {
  Writer writer(notation, start, moves.size(), conventions);
  std::string text;
  writer.begin(text);
  for (const Move move : moves) writer.move(text, move);
  writer.end(text);
  return text;
}

}  // namespace referee::hanoi
