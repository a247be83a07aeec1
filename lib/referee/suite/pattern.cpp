// The glob finds the files, with `*` for each placeholder. Then each path is cut up.
#include "referee/suite/pattern.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/error.hpp"
#include "referee/core/path.hpp"
#include "referee/core/text.hpp"
#include "referee/suite/format.hpp"
#include "referee/suite/glob.hpp"

namespace referee::suite {
namespace {

/// `set` is `[...]`.
bool is_in_set(std::string_view set, unsigned char byte) {
  set = set.substr(1, set.size() - 2);
  const bool negated = set.starts_with('!') || set.starts_with('^');
  for (std::size_t at = negated ? 1 : 0; at < set.size(); ++at) {
    const auto least = static_cast<unsigned char>(set[at]);
    if (at + 2 < set.size() && set[at + 1] == '-') at += 2;
    if (least <= byte && byte <= static_cast<unsigned char>(set[at])) return !negated;
  }
  return negated;
}

bool is_placeholder_name(std::string_view name) {
  const auto fits = [](char c) { return is_letter(c) || is_digit(c) || c == '-' || c == '_'; };
  return !name.empty() && std::all_of(name.begin(), name.end(), fits);
}

[[noreturn]] void refuse_pattern(std::string_view text, std::string_view problem) {
  throw Error(kBadRecord, fmt::format("pattern: in {}, {}", in_quotes(text), problem));
}

}  // namespace

Pattern::Pattern(std::string_view text, const NameTest& is_number) : text_(text) {
  std::string spelt(text);
  if (spelt == "**" || spelt.ends_with("/**")) spelt += "/*";
  for (std::string_view rest = spelt; !rest.empty();) {
    Token token = first_token(rest, is_number);
    rest.remove_prefix(token.is_placeholder() ? rest.find('}') + 1 : token.text.size());
    const bool is_second_slash = token.text == "/" && !tokens_.empty() && tokens_.back().text.ends_with('/');
    const bool opens_a_server = kWindowsPaths && tokens_.size() == 1 && text.starts_with("//");
    if (!is_second_slash || opens_a_server) tokens_.push_back(std::move(token));
  }
}

Pattern Pattern::glob(std::string_view text) {
  Pattern pattern;
  pattern.text_ = text;
  return pattern;
}

Pattern::Token Pattern::first_token(std::string_view rest, const NameTest& is_number) const {
  using enum Token::Type;
  if (rest.starts_with("**/") && (tokens_.empty() || tokens_.back().text.ends_with('/')))
    return {Folders, "**/"};
  if (rest[0] == '*') return {Star, "*"};
  if (rest[0] == '?') return {AnyByte, "?"};
  if (rest[0] == '[') {
    const std::size_t close = rest.find(']', rest.starts_with("[!") || rest.starts_with("[^") ? 3 : 2);
    const std::string_view set = rest.substr(0, close + 1);
    if (set.empty() || set.find_first_of("[\\/", 1) != set.npos) {
      refuse_pattern(text_, "'[' opens no plain set such as [a-z]; write \\[ for a bracket");
    }
    return {Set, std::string(set)};
  }
  if (rest[0] != '{') return {Byte, std::string(rest.substr(0, rest[0] == '\\' ? 2 : 1))};
  const std::size_t close = rest.find('}');
  constexpr std::string_view kDigitsOnly = ":number";
  std::string_view name = close == rest.npos ? "" : rest.substr(1, close - 1);
  const bool is_marked = name.ends_with(kDigitsOnly);
  if (is_marked) name.remove_suffix(kDigitsOnly.size());
  if (!is_placeholder_name(name)) {
    refuse_pattern(text_, "'{' opens no placeholder such as {student} or {id:number}; write \\{ for a brace");
  }
  return {is_marked || is_number(name) ? Number : Word, std::string(name), is_marked};
}

std::vector<std::string> Pattern::placeholders() const {
  std::vector<std::string> names;
  for (const Token& token : tokens_) {
    if (token.is_placeholder()) names.push_back(token.text);
  }
  return names;
}

bool Pattern::has_wildcards() const {
  return std::ranges::any_of(
      tokens_, [](const Token& token) { return token.type != Token::Type::Byte && !token.is_placeholder(); });
}

std::vector<Pattern::Match> Pattern::files(std::string_view directory) const {
  if (!tokens_.empty()) return matches(directory, tokens_.size());
  std::vector<Match> found;
  for (std::string& path : files_matching(directory, text_)) found.push_back({std::move(path), {}});
  return found;
}

std::vector<Pattern::Match> Pattern::folders_of(std::string_view placeholder,
                                                std::string_view directory) const {
  const auto is_it = [placeholder](const Token& token) {
    return token.is_placeholder() && token.text == placeholder;
  };
  const auto slash = std::find_if(std::ranges::find_if(tokens_, is_it), tokens_.end(),
                                  [](const Token& token) { return token.text == "/"; });
  if (slash == tokens_.end()) return {};
  return matches(directory, slash + 1 - tokens_.begin());
}

std::vector<Pattern::Match> Pattern::near_misses(std::string_view directory) const {
  const auto dot = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& token) {
    return token.is_placeholder() || token.text == "." || token.text.ends_with('/');
  });
  if (dot == tokens_.rend() || dot->text != ".") return {};
  const std::size_t stem = tokens_.rend() - dot - 1;
  std::vector<Match> found;
  for (const std::string& path : files_matching(directory, glob_up_to(stem) + ".*")) {
    for (std::size_t end = folder_of(path).size(); (end = path.find('.', end + 1)) != path.npos;) {
      Values values;
      if (fits(0, stem, std::string_view(path).substr(0, end), values)) found.push_back({path, values});
    }
  }
  return found;
}

std::vector<std::string> Pattern::open_folders(std::string_view path) const {
  const std::string glob = tokens_.empty() ? text_ : glob_up_to(tokens_.size());
  std::size_t fixed = 0;  // The bytes before the first wildcard.
  while (fixed < glob.size() && std::string_view("*?[").find(glob[fixed]) == std::string_view::npos) {
    fixed += glob[fixed] == '\\' ? 2 : 1;
  }
  const auto folders_in = [](std::string_view text) {
    return std::ranges::count_if(split(folder_of(text), '/'),
                                 [](std::string_view name) { return !name.empty(); });
  };
  const auto fixed_folders = folders_in(std::string_view(glob).substr(0, fixed));
  std::vector<std::string> folders;
  for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != path.npos;) {
    if (folders_in(path.substr(0, slash + 1)) > fixed_folders) folders.emplace_back(path.substr(0, slash));
  }
  return folders;
}

std::string Pattern::filled(const Values& values) const {
  std::string path;
  for (const Token& token : tokens_) {
    const auto value = token.is_placeholder() ? values.find(token.text) : values.end();
    if (value != values.end()) {
      path += value->second;
    } else if (token.is_placeholder()) {
      path += '*';
    } else {
      path += token.type == Token::Type::Byte ? token.text.substr(token.text.size() - 1) : token.text;
    }
  }
  return path;
}

std::string Pattern::glob_up_to(std::size_t end) const {
  std::string glob;
  for (std::size_t index = 0; index < end; ++index) {
    const Token& token = tokens_[index];
    const bool is_run = token.is_placeholder() || token.type == Token::Type::Star;
    // Two stars together would mean any depth.
    if (!is_run || !glob.ends_with('*') || glob.ends_with("\\*")) glob += is_run ? "*" : token.text;
  }
  return glob;
}

std::vector<Pattern::Match> Pattern::matches(std::string_view directory, std::size_t end) const {
  const std::string glob = glob_up_to(end);
  std::vector<Match> found;
  for (std::string& path :
       end == tokens_.size() ? files_matching(directory, glob) : folders_matching(directory, glob)) {
    Values values;
    if (!fits(0, end, path, values)) continue;
    for (auto& [name, text] : values) {
      constexpr std::string_view kLate = "_late";  // Canvas adds it.
      if (among(name, "student author") && text.size() > kLate.size() && lowered(text).ends_with(kLate))
        text.resize(text.size() - kLate.size());
    }
    found.push_back({std::move(path), std::move(values)});
  }
  return found;
}

bool Pattern::fits(std::size_t next, std::size_t end, std::string_view rest, Values& values) const {
  using enum Token::Type;
  if (next == end) return rest.empty();
  const Token& token = tokens_[next];
  const auto fits_after = [&](std::size_t size) { return fits(next + 1, end, rest.substr(size), values); };
  if (token.type == Byte) return rest.starts_with(token.text.back()) && fits_after(1);
  const std::size_t stop = token.type == Number ? rest.find_first_not_of("0123456789") : rest.find('/');
  const std::size_t room = std::min(stop, rest.size());
  if (token.type == AnyByte || token.type == Set) {
    return room != 0 && (token.type == AnyByte || is_in_set(token.text, rest[0])) && fits_after(1);
  }
  if (token.type == Folders) {
    return fits_after(0) || (room < rest.size() && fits(next, end, rest.substr(room + 1), values));
  }
  if (token.type == Star) {
    for (std::size_t size = 0; size <= room; ++size) {
      if (fits_after(size)) return true;
    }
    return false;
  }
  if (const auto known = values.find(token.text); known != values.end()) {
    return rest.starts_with(known->second) && fits_after(known->second.size());
  }
  // The rest of a file's name is its author's to choose, and may have numbers too.
  const auto after = std::find_if(tokens_.begin() + next + 1, tokens_.end(),
                                  [](const Token& other) { return other.type != Byte; });
  const bool takes_little = token.type == Word && after != tokens_.end() && after->is_marked;
  for (std::size_t tries = 0; tries < room; ++tries) {
    const std::size_t size = takes_little ? tries + 1 : room - tries;
    values[token.text] = rest.substr(0, size);
    if (fits_after(size)) return true;
  }
  values.erase(token.text);
  return false;
}

}  // namespace referee::suite
