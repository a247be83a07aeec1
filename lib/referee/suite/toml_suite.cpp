#include "referee/suite/toml_suite.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "referee/core/text.hpp"
#include "referee/input/toml_library.hpp"
#include "referee/suite/format.hpp"

namespace referee::suite {
namespace {

/// Where the next dot stands, if one part of a dotted key follows the dot at `dot`.
std::size_t next_dot(std::string_view text, std::size_t dot) {
  std::size_t at = text.find_first_not_of(" \t", dot + 1);
  if (at == text.npos || text[at] == '.') return text.npos;
  if (const char quote = text[at]; quote == '"' || quote == '\'') {
    for (++at; at < text.size() && text[at] != quote; ++at) at += quote == '"' && text[at] == '\\' ? 1 : 0;
    ++at;
  } else {
    while (at < text.size() &&
           (is_letter(text[at]) || is_digit(text[at]) || text[at] == '-' || text[at] == '_')) {
      ++at;
    }
  }
  at = text.find_first_not_of(" \t", at);
  return at != text.npos && text[at] == '.' ? at : text.npos;
}

// toml++ bounds the depth of brackets, but a long dotted key would overflow its stack.
void check_dotted_keys(std::string_view text) {
  constexpr int kMostParts = 32;
  for (std::size_t first = text.find('.'); first != text.npos; first = text.find('.', first + 1)) {
    int parts = 1;
    for (std::size_t dot = first; dot != text.npos; dot = next_dot(text, dot)) {
      if (++parts <= kMostParts) continue;
      throw SuiteTrouble{static_cast<std::uint64_t>(1 + std::count(text.begin(), text.begin() + first, '\n')),
                         fmt::format("the limit is {} words joined by dots", kMostParts)};
    }
  }
}

toml::table parsed(std::string_view text) {
  check_dotted_keys(text);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& problem) {
    const toml::source_position& at = problem.source().begin;
    throw SuiteTrouble{at.line, fmt::format("column {}: not TOML: {}", at.column, problem.description())};
  }
}

std::string json_of(std::string_view key, const toml::node& node) {
  if (const auto* text = node.as_string()) return as_json_string(text->get());
  if (const auto* number = node.as_integer()) return std::to_string(number->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (const auto* real = node.as_floating_point(); real != nullptr && std::isfinite(real->get())) {
    return fmt::format("{}", real->get());
  }
  std::vector<std::string> items;
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& item : *list) items.push_back(json_of(key, item));
    return '[' + joined(items, ",") + ']';
  }
  if (const toml::table* table = node.as_table()) {
    for (const auto& item : *table)
      items.push_back(as_json_string(item.first.str()) + ':' + json_of(key, item.second));
    return '{' + joined(items, ",") + '}';
  }
  throw Error(kBadRecord, fmt::format("{}: write a date, a time, inf or nan in quotes", key));
}

void check_top_level(const toml::table& top) {
  if (const toml::node* version = top.get("version")) {
    const std::optional<std::int64_t> number = version->value_exact<std::int64_t>();
    if ((number ? std::to_string(*number) : version->value_or(std::string())) != kVersion) {
      throw SuiteTrouble{version->source().begin.line, std::string(kOtherVersion)};
    }
  }
  for (const auto& entry : top) {
    const std::string_view key = entry.first.str();
    if (key == "version" || (among(key, "defaults languages") && entry.second.is_table())) continue;
    if (key == "case" && entry.second.is_array_of_tables()) continue;
    throw SuiteTrouble{
        entry.first.source().begin.line,
        fmt::format(
            "{} is out of place: a suite holds `version`, [defaults], [languages] and [[case]] tables",
            in_quotes(key))};
  }
}

void check_field_count(const toml::table& table) {
  if (table.size() <= kRecordFields) return;
  throw SuiteTrouble{table.source().begin.line, fmt::format("the limit is {} fields", kRecordFields)};
}

void note_lines(Table& table, const toml::node& node) {
  if (const auto* text = node.as_string()) table.lines[text->get()] = node.source().begin.line;
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& item : *list) note_lines(table, item);
  }
}

/// Adds to `table` the fields of `source`. Returns what is wrong with them, if anything.
std::optional<Error> take_fields(Table& table, const toml::table& source) {
  check_field_count(source);
  table.line = source.source().begin.line;
  try {
    for (const auto& entry : source) {
      table.fields[std::string(entry.first.str())] = json_of(entry.first.str(), entry.second);
      note_lines(table, entry.second);
    }
  } catch (const Error& error) {
    return error;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Entry> read_toml_suite(std::string_view text, std::string_view directory, const Plan& plan) {
  try {
    const toml::table top = parsed(text);
    check_top_level(top);
    const toml::array* cases = top.get_as<toml::array>("case");
    if (cases == nullptr) return {};
    Table defaults;
    const toml::table* shared = top.get_as<toml::table>("defaults");
    const std::optional<Error> shared_trouble =
        shared == nullptr ? std::nullopt : take_fields(defaults, *shared);
    if (const toml::node* languages = top.get("languages"))
      defaults.fields["languages"] = json_of("languages", *languages);
    std::vector<WrittenTable> tables;
    std::size_t bytes = 0;
    for (const toml::node& source : *cases) {
      WrittenTable& written = tables.emplace_back(WrittenTable{defaults});
      written.trouble = take_fields(written.table, *source.as_table());
      if (!written.trouble) written.trouble = shared_trouble;
      fill_in(written.table.fields, plan.fields);
      count_expanded(bytes, as_json_object(written.table.fields).size(), written.table.line);
    }
    return expand(tables, directory, plan);
  } catch (const SuiteTrouble& trouble) {
    return {{trouble.line, "", Error(kBadSuite, trouble.problem)}};
  } catch (const Error& error) {
    return {{0, "", error}};
  }
}

}  // namespace referee::suite
