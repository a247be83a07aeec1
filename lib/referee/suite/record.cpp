#include "referee/suite/record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "referee/core/error.hpp"
#include "referee/core/real.hpp"
#include "referee/core/text.hpp"
#include "referee/suite/format.hpp"
#include "referee/suite/json_string.hpp"

namespace referee::suite {
namespace {

using Type = JsonField::Type;

constexpr std::array<std::string_view, 17> kOwnFields{
    "id",  "puzzle",     "answer",       "answer-file", "version", "expect", "meta", "points",   "visibility",
    "run", "time-limit", "memory-limit", "allow-read",  "prompt",  "stdin",  "call", "languages"};

[[noreturn]] void refuse(std::string_view name, std::string_view problem) {
  throw Error(kBadRecord, fmt::format("{}: {}", name, problem));
}

bool is_own(std::string_view name) {
  const JsonField field{.name = name};
#pragma GCC unroll 20                              // Unrolled, each comparison is with a constant.
  for (const std::string_view own : kOwnFields) {  // NOLINT(readability-use-anyofallof)
    if (field.is(own)) return true;
  }
  return false;
}

std::string_view string_in(const JsonField& field) {
  if (field.type != Type::String) refuse(field.name, "it must be a string");
  return field.text;
}

void check_frame(const JsonReader& reader) {
  const JsonField* version = reader.find("version");
  if (version != nullptr && version->type != Type::Null && scalar_in(*version) != kVersion) {
    throw Error(kBadRecord, std::string(kOtherVersion));
  }
  const std::vector<JsonField>& fields = reader.fields();
  for (auto field = fields.begin(); field != fields.end(); ++field) {
    for (auto earlier = fields.begin(); earlier != field; ++earlier) {
      if (earlier->is(field->name)) refuse(in_quotes(field->name), "the field is repeated");
    }
  }
}

[[noreturn]] void refuse_kind(const JsonField* field, std::span<const PuzzleKind* const> kinds) {
  std::vector<std::string> names;
  for (const PuzzleKind* kind : kinds) names.emplace_back(kind->name);
  if (field == nullptr) refuse("puzzle", "it is missing; it is one of " + joined(names, ", "));
  refuse("puzzle", fmt::format("{} is not one of {}; a file goes in puzzle-file", in_quotes(field->text),
                               joined(names, ", ")));
}

bool is_submission(const PuzzleKind& kind, const JsonField& field) {
  if (field.type == Type::Null) return false;
  if (field.is("answer") || field.is("answer-file")) return true;
  if (field.json == "true") return false;  // It only selects the mode, and `answer` holds the text.
  return std::any_of(kind.modes.begin(), kind.modes.end(), [&field](const Mode& mode) {
    return mode.options.front().type == Option::Type::Path && field.is(mode.options.front().name);
  });
}

void take_submission(const JsonField& field, Record& record) {
  if (record.submission != nullptr) {
    refuse(field.name, fmt::format("it cannot be given together with {}", record.submission->name));
  }
  record.submission = &field;
  if (!record.is_inline()) {
    if (string_in(field).empty()) refuse(field.name, "it must name a file");
  } else if (field.type != Type::String && field.type != Type::Array) {
    refuse(field.name, "it must be a string or a list");
  }
}

// Puzzles declare their own reasons, so there is no list to hold this to. A word that is no reason
// is never met, and so fails its case.
std::string expectation_in(const JsonField& field) {
  const std::string_view word = string_in(field);
  const auto is_spelt_so = [](char c) { return is_lower(c) || is_digit(c) || c == '-'; };
  if (word.empty() || word.size() > 64 || word == "error" ||
      !std::all_of(word.begin(), word.end(), is_spelt_so)) {
    refuse("expect", in_quotes(word) + " is not accepted, exact, rejected, malformed or a reason of theirs");
  }
  return word == "accepted" ? "" : std::string(word);
}

double points_in(const JsonField& field) {
  const double points = leading_real(field.text).value_or(Real{-1}).value;
  if (field.type != Type::Number || points < 0) refuse("points", "it must be a number, 0 or more");
  return points;
}

std::string visibility_in(const JsonField& field) {
  const std::vector<std::string> words{"visible", "hidden", "after_due_date", "after_published"};
  if (std::find(words.begin(), words.end(), field.text) == words.end()) {
    refuse("visibility", fmt::format("{} is not one of {}", in_quotes(field.text), joined(words, ", ")));
  }
  return std::string(field.text);
}

void take_label(const JsonField& field, report::CaseResult& result) {
  if (field.is("expect")) result.expect = expectation_in(field);
  if (field.is("meta")) result.meta = rewritten_json(field.json);
  if (field.is("points")) result.points = points_in(field);
  if (field.is("visibility")) result.visibility = visibility_in(field);
}

/// `puzzle` names the kind, so the flag of that name has another.
std::string_view option_name(std::string_view field) { return field == "puzzle-file" ? "puzzle" : field; }

bool has_option(const PuzzleKind& kind, std::string_view field) {
  return find_option(kind.all_options(), option_name(field)) != nullptr;
}

std::string list_in(const JsonField& field, const PuzzleKind& kind) {
  std::string json = rewritten_json(field.json);
  const Option* option = find_option(kind.options, field.name);
  if (option == nullptr || option->type != Option::Type::Lines) return json;
  std::string lines;
  std::vector<char> room(json.size() + kStringSlack);
  for (std::string_view rest = std::string_view(json).substr(1); rest.size() > 1; rest.remove_prefix(1)) {
    if (rest[0] != '"') refuse(field.name, "it must be a string or a list of strings");
    rest.remove_prefix(1);
    char* out = room.data();
    (lines += read_json_string(rest, out).value_or("")) += '\n';
  }
  return lines;
}

[[noreturn]] void refuse_unknown(const PuzzleKind& kind, std::string_view name) {
  std::string dashed = lowered(name.substr(std::min(name.find_first_not_of('-'), name.size())));
  std::replace(dashed.begin(), dashed.end(), '_', '-');
  const auto is_known = [&kind](const std::string& word) { return has_option(kind, word) || is_own(word); };
  if (!is_known(dashed)) dashed = dashed.ends_with('s') ? dashed.substr(0, dashed.size() - 1) : dashed + 's';
  const bool is_near = is_known(dashed);
  throw Error(kBadRecord,
              fmt::format("{} is not a field of a {} case; {}", in_quotes(name), kind.name,
                          is_near ? "write " + in_quotes(dashed) : "your own data goes in 'meta'"));
}

}  // namespace

bool is_field(std::string_view name, std::span<const PuzzleKind* const> kinds) {
  const auto has_it = [name](const PuzzleKind* kind) { return has_option(*kind, name); };
  return is_own(name) || name == "keep" || std::any_of(kinds.begin(), kinds.end(), has_it);
}

std::string_view scalar_in(const JsonField& field) {
  const bool whole = field.type == Type::Number && field.text.ends_with(".0");
  return field.text.substr(0, field.text.size() - (whole ? 2 : 0));
}

std::string as_utf8(std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const Character character =
        rest.front() > 0 && rest.front() < 0x7F ? Character{0, 1, true} : first_character(rest);
    if (!character.valid) return printable(text);
    rest.remove_prefix(character.size);
  }
  return std::string(text);
}

std::string id_of(const JsonReader& fields) {
  const JsonField* field = fields.find("id");
  if (field == nullptr || (field->type != Type::String && field->type != Type::Number)) return "";
  return field->text.size() > kIdBytes ? "" : as_utf8(field->text);
}

void read_labels(const JsonReader& fields, report::CaseResult& result) {
  check_frame(fields);
  for (const JsonField& field : fields.fields()) {
    if (field.type != Type::Null) take_label(field, result);
  }
}

const PuzzleKind* kind_of(const JsonReader& fields, std::span<const PuzzleKind* const> kinds) {
  const JsonField* field = fields.find("puzzle");
  if (field == nullptr) return nullptr;
  const auto is_same = [](char own, char given) { return own == to_lower(given); };
  for (const PuzzleKind* kind : kinds) {
    if (std::equal(kind->name.begin(), kind->name.end(), field->text.begin(), field->text.end(), is_same))
      return kind;
  }
  return nullptr;
}

void read_record(const JsonReader& fields, std::span<const PuzzleKind* const> kinds, Record& record) {
  record.settings.clear();
  record.submission = nullptr;
  if (record.kind == nullptr) refuse_kind(fields.find("puzzle"), kinds);
  for (const JsonField& field : fields.fields()) {
    if (!is_own(field.name)) record.settings.push_back(&field);
    if (is_submission(*record.kind, field)) take_submission(field, record);
  }
}

Settings settings_of(const Record& record, std::span<const PuzzleKind* const> kinds,
                     const std::string& origin, const std::string& directory) {
  Settings settings;
  for (const JsonField* field : record.settings) {
    const auto has_it = [field](const PuzzleKind* kind) { return has_option(*kind, field->name); };
    if (field->type == Type::Null && std::any_of(kinds.begin(), kinds.end(), has_it)) continue;
    if (!has_it(record.kind)) refuse_unknown(*record.kind, field->name);
    if (field->type == Type::Object) refuse(field->name, "it cannot be an object");
    settings.set(
        {.name = std::string(option_name(field->name)),
         .value = field->type == Type::Array ? list_in(*field, *record.kind) : std::string(scalar_in(*field)),
         .origin = origin,
         .directory = directory});
  }
  return settings;
}

}  // namespace referee::suite
