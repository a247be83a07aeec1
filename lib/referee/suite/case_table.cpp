#include "referee/suite/case_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/error.hpp"
#include "referee/core/path.hpp"
#include "referee/core/text.hpp"
#include "referee/suite/format.hpp"

namespace referee::suite {
namespace {

/// They say how an answer is had or what it is called, and not what is asked.
constexpr std::string_view kFieldsOfEvidence =
    "run stdin call languages time-limit memory-limit allow-read meta";

std::string text_at(const Fields& fields, std::string_view name) {
  const auto found = fields.find(name);
  return found == fields.end() ? "" : text_in(found->second);
}

std::string with_name(std::string text, std::string_view file) {
  constexpr std::string_view kMark = "{name}";
  std::string_view name = file_name_of(file);
  name = name.substr(0, name.rfind('.'));
  for (std::size_t at = 0; (at = text.find(kMark, at)) != text.npos; at += name.size()) {
    text.replace(at, kMark.size(), name);
  }
  return text;
}

}  // namespace

CaseTable::CaseTable(Table table, std::span<const PuzzleKind* const> kinds) : table_(std::move(table)) {
  const std::string puzzle = lowered(text_at(fields(), "puzzle"));
  for (const PuzzleKind* kind : kinds) {
    if (kind->name == puzzle) find_mode(*kind);
    if (kind->name != puzzle && !puzzle.empty()) continue;
    for (const Option& option : kind->all_options()) options_.push_back(option);
    take_sizes(*kind);
  }
  take_lists();
  take_patterns();
  take_keep();
  take_puzzle_files();
}

void CaseTable::take_keep() {
  const auto field = table_.fields.extract("keep");
  if (!field || field.mapped() == "null") return;
  const std::string word = text_in(field.mapped());
  if (!among(word, "all last best"))
    throw Error(kBadRecord, fmt::format("keep: {} is not one of all, last, best", in_quotes(word)));
  if (patterns_field_ != "pattern")
    throw Error(kBadRecord, "keep: it needs a pattern, which tells whose files are whose");
  keep_ = among(word, "last") ? Keep::Last : among(word, "best") ? Keep::Best : Keep::All;
}

void CaseTable::take_puzzle_files() {
  const std::string path = text_at(fields(), "puzzle-file");
  if (patterns_field_ != "pattern" || path.find('{') == path.npos) return;
  for (const std::string& name :
       puzzle_files_.emplace(path, [](std::string_view) { return false; }).placeholders()) {
    const auto has_it = [&](const Pattern& pattern) {
      return std::ranges::count(pattern.placeholders(), name) != 0;
    };
    if (!std::ranges::all_of(patterns_, has_it))
      throw Error(kBadRecord, fmt::format("puzzle-file: the pattern has no {{{}}}", name));
  }
}

std::string CaseTable::puzzle_name(const Values& named) const {
  if (!puzzle_files_)
    return fields().contains("puzzle-file") ? with_name("{name}", text_at(fields(), "puzzle-file")) : "";
  std::vector<std::string> parts;
  for (const std::string& name : puzzle_files_->placeholders())
    parts.push_back(named.contains(name) ? named.at(name) : "*");
  return joined(parts, "/");
}

void CaseTable::find_mode(const PuzzleKind& kind) {
  for (const Mode& mode : kind.modes) {
    const auto field = fields().find(mode.options.front().name);
    if (field == fields().end() || field->second == "true" || field->second == "false") continue;
    if (mode_ == nullptr && mode.options.front().type == Option::Type::Path) mode_ = &mode;
  }
}

void CaseTable::take_sizes(const PuzzleKind& kind) {
  const auto size = fields().find(kind.size_option);
  if (size == fields().end() || !size->second.starts_with('[')) return;
  if (!is_number(size->first) && !fields().contains("run")) return;  // It may be the rows of one board.
  set_within(table_.fields, "each", size->first, size->second);
  table_.fields.erase(size);
}

void CaseTable::take_lists() {
  const auto each = table_.fields.extract("each");
  if (!each) return;
  if (!each.mapped().starts_with('{')) {
    throw Error(kBadRecord, "each: it must be a table of lists, such as { disks = [3, 4] }");
  }
  for (const auto& [name, json] : fields_in(each.mapped())) {
    lists_[name] = items_in(json);
    if (lists_[name].empty()) throw Error(kBadRecord, name + ": the list is empty");
  }
}

void CaseTable::take_patterns() {
  const std::string key(mode_ != nullptr               ? mode_->options.front().name
                        : fields().contains("pattern") ? "pattern"
                                                       : "answers");
  const auto globs = table_.fields.extract(key);
  if (!globs) return;
  patterns_field_ = key;
  for (const std::string_view rival : {"pattern", "answers", "answer", "answer-file"}) {
    if (!fields().contains(rival)) continue;
    throw Error(kBadRecord, fmt::format("{}: it cannot be given together with {}", rival, key));
  }
  std::vector<std::string> items = items_in(globs.mapped());
  if (items.empty()) items.push_back(globs.mapped());
  const auto takes_digits = [this](std::string_view name) { return is_number(name); };
  for (const std::string& item : items) {
    if (item[0] != '"') throw Error(kBadRecord, key + ": it must be a glob in quotes, or a list of them");
    patterns_.push_back(key == "pattern" ? Pattern(text_in(item), takes_digits)
                                         : Pattern::glob(text_in(item)));
  }
}

std::uint64_t CaseTable::line_of(const Pattern& pattern) const {
  const auto found = table_.lines.find(pattern.text());
  return found == table_.lines.end() ? table_.line : found->second;
}

std::string CaseTable::author_in(const Pattern& pattern) const {
  const std::vector<std::string> names = pattern.placeholders();
  auto found =
      std::ranges::find_if(names, [](const auto& name) { return name == "student" || name == "author"; });
  if (found == names.end()) {
    const std::vector<std::string> of_puzzle =
        puzzle_files_ ? puzzle_files_->placeholders() : std::vector<std::string>();
    found = std::ranges::find_if(names, [&](const auto& name) {
      return !is_setting(name) && std::ranges::count(of_puzzle, name) == 0;
    });
  }
  return found == names.end() ? "" : *found;
}

bool CaseTable::is_setting(std::string_view name) const {
  return find_option(options_, name) != nullptr || name == "puzzle" || name == "expect" || name == "points" ||
         name == "visibility";
}

bool CaseTable::is_number(std::string_view name) const {
  const Option* option = find_option(options_, name);
  return name == "points" || (option != nullptr && option->type == Option::Type::Number);
}

std::string CaseTable::json_for(std::string_view name, std::string_view text) const {
  const std::optional<std::uint64_t> number = is_number(name) ? parse_decimal(text) : std::nullopt;
  return number ? std::to_string(*number) : as_json_string(text);
}

/// One spelling for 3 and 03.
std::string CaseTable::plainly(std::string_view name, std::string_view text) const {
  return text_in(json_for(name, text));
}

std::vector<std::string> CaseTable::listed(std::string_view name) const {
  std::vector<std::string> texts;
  const auto list = lists_.find(name);
  if (list == lists_.end()) return texts;
  for (const std::string& json : list->second) texts.push_back(plainly(name, text_in(json)));
  return texts;
}

bool CaseTable::lists(const Values& named) const {
  return std::ranges::all_of(named, [this](const auto& value) {
    const std::vector<std::string> texts = listed(value.first);
    return texts.empty() || std::ranges::count(texts, plainly(value.first, value.second)) != 0;
  });
}

void CaseTable::for_each_choice(const Values& named, const std::function<void(const Fields&)>& visit) const {
  Fields chosen;
  const std::function<void(Lists::const_iterator)> choose_from = [&](Lists::const_iterator list) {
    if (list == lists_.end()) return visit(chosen);
    if (named.contains(list->first)) return choose_from(std::next(list));
    for (const std::string& json : list->second) {
      chosen[list->first] = json;
      choose_from(std::next(list));
    }
  };
  choose_from(lists_.begin());
}

void CaseTable::assign(Fields& fields, const std::string& name, const std::string& json) const {
  if (is_setting(name)) {
    fields[name] = json;
  } else {
    set_within(fields, "meta", name, json);
  }
}

void CaseTable::name_file(Fields& fields, const std::string& path) const {
  fields["id"] = as_json_string(fields.contains("id") ? text_at(fields, "id") + '/' + path : path);
  fields[std::string(mode_ == nullptr ? "answer-file" : mode_->options.front().name)] = as_json_string(path);
  for (const Option& option : mode_ == nullptr ? std::span<const Option>() : mode_->options.subspan(1)) {
    if (option.type != Option::Type::Text || !fields.contains(option.name)) continue;
    fields[std::string(option.name)] = as_json_string(with_name(text_at(fields, option.name), path));
  }
}

Fields CaseTable::case_fields(const std::string& path, const Values& named, const Fields& chosen) const {
  Fields made = fields();
  for (const auto& [name, text] : named) assign(made, name, json_for(name, text));
  if (puzzle_files_) made["puzzle-file"] = as_json_string(puzzle_files_->filled(named));
  if (!path.empty()) {
    name_file(made, path);
  } else if (!made.contains("id") && made.contains("answer-file")) {
    made["id"] = made["answer-file"];
  }
  for (const auto& [name, json] : chosen) {
    assign(made, name, json);
    if (!made.contains("id")) continue;
    made["id"] = as_json_string(fmt::format("{}[{}={}]", text_at(made, "id"), name, text_in(json)));
  }
  return made;
}

std::string CaseTable::task_of(const Values& named, const Fields& chosen, std::string_view author) const {
  Fields task;
  for (const auto& [name, json] : fields()) {
    const Option* option = find_option(options_, name);
    const bool is_spelling = option != nullptr && option->scope == Option::Scope::Spelling;
    if (!is_spelling && !among(name, kFieldsOfEvidence)) task[name] = json_for(name, text_in(json));
  }
  for (const auto& [name, json] : chosen) task[name] = json_for(name, text_in(json));
  for (const auto& [name, text] : named) {
    if (name == author) {
      task[""] = as_json_string(text);  // One table may say {student} where another says {author}.
    } else if (lists_.contains(name)) {
      task[name] = json_for(name, text);
    }
  }
  return as_json_object(task);
}

std::string CaseTable::own_choice_of(const Values& named, std::string_view author) const {
  Fields choice;
  const bool lists_only_authors = lists_.size() == lists_.count(author);
  if (puzzle_files_) choice["puzzle-file"] = as_json_string(puzzle_name(named));
  for (const auto& [name, text] : named) {
    if (lists_only_authors && is_setting(name)) choice[name] = json_for(name, text);
  }
  return as_json_object(choice);
}

}  // namespace referee::suite
