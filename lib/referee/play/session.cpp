#include <fmt/core.h>

#include <algorithm>

#include "referee/core/text.hpp"
#include "referee/play/play.hpp"

namespace referee::play {
namespace {

Settings numbering_of(const Verdict& verdict) {
  Settings numbering;
  for (const auto& [name, value] : verdict.spelling) {
    if (among(name, "first-peg first-hole hole-numbers")) numbering.set(name, value);
  }
  return numbering;
}

/// Whether the text was read whole, as moves between places that exist.
bool is_understood(const Verdict& verdict) {
  if (verdict.accepted()) return verdict.moves > 0 && verdict.skipped.empty();
  return verdict.blames_move() && !verdict.reason.word.starts_with("no-such-") &&
         std::ranges::none_of(verdict.at->after, is_digit);
}

}  // namespace

Session::Session(Settings settings) : settings_(std::move(settings)) { settings_.set("partial", "true"); }

Verdict Session::read(std::string_view text) {
  const Run run{.wants_spelling = true};
  const auto numbered_as = [&](std::string_view notation) {
    Settings settings = settings_;
    if (const auto known = numberings_.find(notation); known != numberings_.end())
      settings.fill_from(known->second);
    return settings;
  };
  // 31-33 names two holes in each of two notations, so the game's last is asked first.
  if (!notation_.empty() && notation_ != "template" && !settings_.has("template") &&
      !settings_.has("notation")) {
    Settings pinned = numbered_as(notation_);
    pinned.set("notation", notation_);
    Verdict verdict = attempt(text, pinned, run);
    if (is_understood(verdict)) return verdict;
  }
  Verdict verdict = attempt(text, settings_, run);
  return numberings_.contains(verdict.notation) ? attempt(text, numbered_as(verdict.notation), run) : verdict;
}

Verdict Session::step(std::string_view text) {
  if (done()) return {.reason = kAlreadyOver, .message = "the game is over"};
  Verdict verdict = read(text);
  if (verdict.moves == 0 && (verdict.accepted() || verdict.reason == reasons::kGoalNotMet))
    return {.reason = reasons::kNoMoves, .message = "the text holds no move"};
  if (!verdict.accepted()) return verdict;
  if (verdict.moves > 1) {
    return {.reason = reasons::kTooManyMoves,
            .message = fmt::format("a step is one move, and this is {}", verdict.moves.to_short_string())};
  }
  commit(verdict);
  notation_ = verdict.notation;
  if (const Settings numbering = numbering_of(verdict); !numbering.entries().empty())
    numberings_.emplace(verdict.notation, numbering);
  if (solved()) return {.reason = reasons::kSolved, .message = "the goal is met"};
  return {.reason = reasons::kLegal, .message = can_move() ? "the move is legal" : "no move is left"};
}

}  // namespace referee::play
