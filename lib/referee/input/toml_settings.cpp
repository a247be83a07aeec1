#include "referee/input/toml_settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/error.hpp"
#include "referee/core/json.hpp"
#include "referee/core/limits.hpp"
#include "referee/core/text.hpp"
#include "referee/input/toml_library.hpp"

namespace referee {
namespace {

/// The index of the last character of the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool multiline = text.substr(start, 3) == triple;
  for (std::size_t index = start + (multiline ? 3 : 1); index < text.size(); ++index) {
    if (text[index] == '\\' && quote == '"') {
      ++index;
    } else if (!multiline && (text[index] == quote || text[index] == '\n')) {
      return index;
    } else if (multiline && text[index] == quote && text.substr(index, 3) == triple) {
      return std::min(text.find_first_not_of(quote, index), text.size()) - 1;
    }
  }
  return text.size();
}

/// Refuses what a puzzle file never holds before toml++ builds a tree of it, which has no bound on
/// its memory or on the depth of dotted keys.
void check_is_flat(std::string_view text, const std::string& path) {
  constexpr std::size_t kMostKeys = 1000;
  std::size_t values = 0;
  std::size_t keys = 0;
  std::size_t depth = 0;
  char previous = '\n';
  for (std::size_t index = 0; index < text.size(); ++index) {
    const auto fail = [&](std::string_view problem) {
      throw bad_line(path, 1 + std::count(text.begin(), text.begin() + index, '\n'), problem);
    };
    const char c = text[index];
    if (c == '#') index = std::min(text.find('\n', index), text.size()) - 1;
    if (c == '"' || c == '\'') index = end_of_string(text, index);
    if (c == '.') fail("a '.' belongs inside quotes: numbers are whole, and keys have one part");
    if (c == '{' || (c == '[' && depth == 0 && previous != '='))
      fail("a puzzle file has no tables, only lines of `key = value`");
    if (c == '[' && ++depth > limits::kNesting)
      fail(fmt::format("the limit is {} open brackets", limits::kNesting));
    if (c == ']' && depth > 0) --depth;
    if (c == '=' && ++keys > kMostKeys) fail(fmt::format("the limit is {} keys", kMostKeys));
    if ((c == ',' || c == '[') && ++values > kPuzzleFileValues)
      fail(fmt::format("the limit is {} values; write a longer list as one string", kPuzzleFileValues));
    if (c != ' ' && c != '\t') previous = c;
  }
}

toml::table parsed(std::string_view text, const std::string& path) {
  check_is_flat(text, path);
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& problem) {
    const toml::source_position& at = problem.source().begin;
    throw Error(reasons::kBadPuzzle, fmt::format("{}:{}:{}: not a TOML puzzle file: {}", path, at.line,
                                                 at.column, problem.description()));
  }
}

/// Appends a string, a whole number or a list of those as JSON. False if `node` is anything else.
bool append_json(std::string& json, const toml::node& node) {
  if (const auto* text = node.as_string()) append_json_string(json, text->get());
  if (const auto* number = node.as_integer()) json += std::to_string(number->get());
  const toml::array* list = node.as_array();
  if (list == nullptr) return node.is_string() || node.is_integer();
  json += '[';
  for (const toml::node& item : *list) {
    if (&item != &list->front()) json += ',';
    if (!append_json(json, item)) return false;
  }
  json += ']';
  return true;
}

/// `node` as a flag would spell it, or nothing if it is of the wrong type.
std::optional<std::string> value_of(const toml::node& node, Option::Type type) {
  if (type == Option::Type::Flag) {
    if (!node.is_boolean()) return std::nullopt;
    return node.as_boolean()->get() ? "true" : "false";
  }
  if (node.is_string()) return node.as_string()->get();
  if (const toml::array* list = node.as_array(); list != nullptr && type == Option::Type::Lines) {
    std::string lines;
    for (const toml::node& item : *list) {
      if (!item.is_string()) return std::nullopt;
      (lines += item.as_string()->get()) += '\n';
    }
    return lines;
  }
  std::string json;
  const bool fits = type == Option::Type::Text || (type == Option::Type::Number && node.is_integer());
  if (!fits || !append_json(json, node)) return std::nullopt;
  return json;
}

std::string_view wanted_for(Option::Type type) {
  if (type == Option::Type::Flag) return "true or false";
  if (type == Option::Type::Number) return "a whole number";
  if (type == Option::Type::Lines) return "a string or a list of strings";
  return type == Option::Type::Path ? "a string" : "a string, a whole number or a list of those";
}

std::string no_such_key(const PuzzleKind& kind, std::span<const Option> options, std::string_view key) {
  std::string dashed = lowered(key.substr(std::min(key.find_first_not_of('-'), key.size())));
  std::replace(dashed.begin(), dashed.end(), '_', '-');
  const std::string problem = fmt::format("{} is not a setting of {}", in_quotes(key), kind.name);
  return find_option(options, dashed) == nullptr ? problem : fmt::format("{}; write '{}'", problem, dashed);
}

/// Checks and removes the keys that describe the file and not the puzzle.
void take_header(const PuzzleKind& kind, toml::table& table, const std::string& path, std::int64_t newest) {
  if (const toml::node* version = table.get("version")) {
    if (const std::int64_t number = version->value_exact<std::int64_t>().value_or(0);
        number < 1 || number > newest) {
      throw bad_line(path, version->source().begin.line,
                     fmt::format("version: this release reads such files of version {} only",
                                 newest == 1 ? "1" : fmt::format("1 to {}", newest)));
    }
    table.erase("version");
  }
  if (const toml::node* name = table.get("puzzle")) {
    if (!name->is_string() || lowered(name->as_string()->get()) != kind.name) {
      throw bad_line(path, name->source().begin.line,
                     fmt::format("puzzle: it must be \"{}\" here", kind.name));
    }
    table.erase("puzzle");
  }
}

}  // namespace

Settings read_toml_settings(const PuzzleKind& kind, std::string_view text, const std::string& path,
                            std::int64_t newest_version) {
  // TOML does not know lines that end in CR alone. Only such a file is copied.
  std::string mended(text.find('\n') == text.npos ? text : "");
  std::ranges::replace(mended, '\r', '\n');
  toml::table table = parsed(mended.empty() ? text : mended, path);
  take_header(kind, table, path, newest_version);
  std::vector<std::pair<std::uint64_t, std::string_view>> keys;  // By line: the first fault decides.
  for (const auto& entry : table) keys.emplace_back(entry.first.source().begin.line, entry.first.str());
  std::sort(keys.begin(), keys.end());

  const std::vector<Option> options = kind.all_options();
  Settings settings;
  for (const auto& [line, key] : keys) {
    const Option* option = find_option(options, key);
    if (option == nullptr) throw bad_line(path, line, no_such_key(kind, options, key));
    std::optional<std::string> value = value_of(*table.get(key), option->type);
    if (!value) throw bad_line(path, line, fmt::format("{}: it must be {}", key, wanted_for(option->type)));
    settings.set(
        {.name = std::string(key), .value = std::move(*value), .origin = fmt::format("{}:{}", path, line)});
  }
  return settings;
}

}  // namespace referee
