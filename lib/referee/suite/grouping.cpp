#include "referee/suite/grouping.hpp"

#include "referee/core/error.hpp"
#include "referee/core/json.hpp"
#include "referee/suite/record.hpp"

namespace referee::suite {
namespace {

report::KeyPart word_part(std::string_view name, std::string_view word) {
  report::KeyPart part{std::string(name), "", as_utf8(word)};
  append_json_string(part.json, part.text);
  return part;
}

report::KeyPart outcome_part(std::string_view name, const report::CaseResult& result) {
  if (name == "size" && !result.size.empty()) return word_part(name, result.size);
  if (name == "verdict") return word_part(name, name_of(result.verdict.outcome()));
  if (name == "reason") return word_part(name, result.verdict.reason.word);
  return key_part(name, nullptr);
}

}  // namespace

report::KeyPart key_part(std::string_view name, const JsonField* field) {
  if (field == nullptr) return {std::string(name), "null", "null"};
  if (field->type == JsonField::Type::String) return word_part(name, field->text);
  const std::string json = rewritten_json(scalar_in(*field));
  return {std::string(name), json, json};
}

report::GroupKey key_of(std::span<const std::string> names, const JsonReader& fields,
                        const report::CaseResult& result, JsonReader& meta) {
  meta.clear();
  try {
    const JsonField* field = fields.find("meta");
    if (field != nullptr && field->type == JsonField::Type::Object) meta.read(field->json);
  } catch (const Error&) {
    // It has more keys than a record may, and the first of them will do.
  }
  report::GroupKey key;
  key.reserve(names.size());
  for (const std::string_view name : names) {
    const JsonField* field = fields.given(name);
    if (field == nullptr) field = meta.given(name.substr(name.starts_with("meta.") ? 5 : 0));
    key.push_back(field != nullptr ? key_part(name, field) : outcome_part(name, result));
  }
  return key;
}

}  // namespace referee::suite
