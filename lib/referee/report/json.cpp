#include "referee/report/json.hpp"

#include <array>
#include <charconv>

namespace referee::report {
namespace {

// The shortest digits that read back as the same number, so that a score below 1 never prints as 1.
void append_real(std::string& json, double value) {
  std::array<char, 32> digits{};
  json.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
}

void append_location(std::string& json, const Location& at) {
  JsonObject object(json);
  if (at.move != 0) object.count("move", at.move);
  if (at.line != 0) object.count("line", at.line);
  if (at.column != 0) object.count("column", at.column);
  object.text("text", at.text).close();
}

void append_extract(std::string& json, const Extract& extract) {
  JsonObject(json)
      .text("kind", extract.kind)
      .count("first_line", extract.first_line)
      .count("last_line", extract.last_line)
      .close();
}

void append_skipped(std::string& json, const std::vector<Skipped>& asides) {
  json += '[';
  for (const Skipped& aside : asides) {
    if (&aside != asides.data()) json += ',';
    JsonObject(json).count("line", aside.line).count("column", aside.column).text("text", aside.text).close();
  }
  json += ']';
}

}  // namespace

void write_fields(JsonObject& object, const Verdict& verdict) {
  object.count("schema", kJsonSchema);
  if (!verdict.puzzle.empty()) object.text("puzzle", verdict.puzzle);
  object.text("verdict", name_of(verdict.outcome())).text("reason", verdict.reason.word);
  object.count("moves", verdict.moves);
  if (verdict.jumps) object.count("jumps", *verdict.jumps);
  object.boolean("goal_met", verdict.goal_met);
  if (!verdict.notation.empty()) object.text("notation", verdict.notation);
  if (!verdict.setup.empty()) object.raw("setup", verdict.setup);
  if (verdict.at) append_location(object.field("at"), *verdict.at);
  if (verdict.misstep) append_location(object.field(verdict.misstep->field), verdict.misstep->at);
  object.text("message", verdict.message);
  if (!verdict.state.empty()) object.raw("state", verdict.state);
  // The checker's own trouble has no score, so that it cannot be averaged in as a wrong answer.
  if (verdict.outcome() != Outcome::Error) append_real(object.field("score"), verdict.score);
  if (!verdict.reading.empty()) object.text("reading", verdict.reading);
  if (verdict.skipped_lines != 0) object.count("skipped_lines", verdict.skipped_lines);
  if (verdict.accepted() && verdict.assurance != Assurance::None) {
    object.text("assurance", verdict.assurance == Assurance::Exact ? "exact" : "lenient");
    append_skipped(object.field("skipped"), verdict.skipped);
  }
  if (verdict.extract) append_extract(object.field("extract"), *verdict.extract);
  if (!verdict.legal_moves.empty()) {
    append_strings(object.field("legal_moves"), verdict.legal_moves);
    object.count("legal_move_count", verdict.legal_move_count);
  }
  if (!verdict.hints.empty()) append_strings(object.field("hints"), verdict.hints);
  if (!verdict.forms.empty()) append_strings(object.field("forms"), verdict.forms);
  if (!verdict.retry.empty()) append_strings(object.field("retry"), verdict.retry);
  for (const Fact& fact : verdict.facts) object.raw(fact.name, fact.json);
}

void append_strings(std::string& json, const std::vector<std::string>& strings) {
  json += '[';
  for (const std::string& text : strings) {
    if (&text != strings.data()) json += ',';
    append_json_string(json, text);
  }
  json += ']';
}

std::string to_json(const Verdict& verdict) {
  constexpr std::size_t kUsualFields = 384;
  std::string json;
  json.reserve(kUsualFields + verdict.setup.size() + verdict.state.size());
  JsonObject object(json);
  write_fields(object, verdict);
  object.close();
  return json;
}

Verdict verdict_of(const Error& error, std::string_view puzzle) {
  return {.puzzle = puzzle, .reason = error.reason(), .message = error.what()};
}

}  // namespace referee::report
