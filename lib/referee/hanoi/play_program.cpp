// From a move program's text to its verdict.
#include <fmt/core.h>

#include "referee/hanoi/check/explain.hpp"
#include "referee/hanoi/checker.hpp"
#include "referee/hanoi/program/program.hpp"

namespace referee::hanoi {
namespace {

bool opens_program(TextStream& stream) {
  constexpr std::string_view kHeader = "hanoi-program";
  for (std::uint64_t at = 0; at < limits::kPieceBytes / 2;) {
    at += run_size(stream.from(at), is_space);
    const std::string_view rest = stream.from(at);
    const std::string start = lowered(rest.substr(0, kHeader.size()));
    if (start == kHeader || (!rest.starts_with('#') && !kHeader.starts_with(start))) return start == kHeader;
    const bool has_comment = rest.starts_with('#') && first_line(rest) != rest;
    if (!has_comment && (stream.end() > limits::kPieceBytes / 2 || !stream.fill())) break;
    at += has_comment ? first_line(rest).size() : 0;
  }
  return false;
}

ProgramResult read_and_run(const Puzzle& puzzle, const Policy& policy, bool is_pinned, TextStream& stream) {
  const auto refused = [](Reason reason, std::string message) {
    return ProgramResult{.refusal = reason, .message = std::move(message)};
  };
  if (policy.strict && !is_pinned)
    return refused(reasons::kUnreadable, "--strict allows only moves, and this is a move program");
  if (!policy.notation.empty())
    return refused(reasons::kUnreadable,
                   fmt::format("this is a move program, not the notation '{}'", policy.notation));
  std::string text;
  do {
    if (stream.end() > kMaxProgramBytes)
      return refused(reasons::kOverLimit,
                     fmt::format("a move program is at most {} bytes", kMaxProgramBytes));
    stream.release((text += stream.from(text.size())).size());
  } while (stream.fill());
  if (const auto& damage = stream.damage()) return refused(damage->reason(), damage->what());
  return run_program(text, puzzle, policy.max_moves);
}

}  // namespace

std::optional<Verdict> play_program(const Setup& setup, const answer::Way& way, bool is_pinned,
                                    TextStream& stream, const Run& run) {
  if (!is_pinned && !opens_program(stream)) return std::nullopt;
  if (!run.convert_to.empty()) Settings().refuse("convert", "it does not spell out a move program");
  ProgramResult result = read_and_run(setup.puzzle, way.policy, is_pinned, stream);
  Dialect ended(setup, way.policy, way.spelling, run);
  Game& game = ended.game();
  if (result.towers && !game.judge_size(result.towers->disks())) game.towers = *result.towers;
  game.attempt = result.next;
  game.made = result.moves == 0 ? 0 : 1;
  ended.long_length = result.moves;
  std::optional<kernel::Refusal> refusal;
  if (result.refusal) {
    refusal = {*result.refusal, std::move(result.message)};
  } else if (result.next) {
    const std::optional<Fault> fault = fault_of(game.towers, setup.puzzle.variant, *result.next);
    refusal = fault ? illegal(*fault, game.towers, *result.next)
                    : kernel::Refusal{reasons::kTooManyMoves, answer::over_budget(result.moves)};
    if (result.at) result.at->move = result.moves + 1;
  } else {
    refusal = ended.objection(game.goal_met() || (way.policy.partial && result.moves != 0));
    if (refusal && result.moves == 0) refusal->message.insert(0, "the answer has no moves: ");
  }
  Verdict verdict{
      .puzzle = "hanoi", .moves = result.moves, .notation = "program", .setup = setup.puzzle.to_json()};
  answer::conclude(verdict, std::move(refusal), game.goal_met());
  verdict.at = std::move(result.at);
  if (!result.towers) return verdict;
  if (!result.calls.empty()) verdict.hints.push_back(std::move(result.calls));
  if (run.trace) verdict.hints.emplace_back("a move program is never expanded, so it has no trace");
  const std::deque<propose::PlayedStep> no_steps;
  ended.describe(verdict, run.replay_steps > 0 ? &no_steps : nullptr);
  return verdict;
}

}  // namespace referee::hanoi
