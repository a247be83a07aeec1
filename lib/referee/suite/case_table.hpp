// What one [[case]] table, or one --pattern, says. It looks at no file.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "referee/core/checker.hpp"
#include "referee/suite/entry.hpp"
#include "referee/suite/fields.hpp"
#include "referee/suite/pattern.hpp"

namespace referee::suite {

/// A table as it was written.
struct Table {
  Fields fields;
  std::uint64_t line = 0;
  /// The line of each text in it that may be a glob.
  std::map<std::string, std::uint64_t, std::less<>> lines;
};

class CaseTable {
 public:
  using Values = Pattern::Values;

  /// Throws Error.
  CaseTable(Table table, std::span<const PuzzleKind* const> kinds);

  std::uint64_t line() const { return table_.line; }
  std::uint64_t line_of(const Pattern& pattern) const;
  /// Less its patterns and lists.
  const Fields& fields() const { return table_.fields; }
  /// Empty if the table is one case, or one for each listed value.
  const std::vector<Pattern>& patterns() const { return patterns_; }
  /// "pattern", "answers", or the field of a mode, such as "proof".
  const std::string& patterns_field() const { return patterns_field_; }

  /// Whether its lists say what each author owes.
  bool sets_tasks() const { return patterns_field_ == "pattern" && (!lists_.empty() || keep_ != Keep::All); }
  Keep keep() const { return keep_; }
  /// Of the puzzle files, if placeholders choose among them.
  const std::optional<Pattern>& puzzle_files() const { return puzzle_files_; }
  /// What a leaderboard calls the puzzle of a case. Empty if it has no puzzle file.
  std::string puzzle_name(const Values& named) const;
  /// The placeholder that names the author, or nothing.
  std::string author_in(const Pattern& pattern) const;
  bool is_setting(std::string_view name) const;
  /// The texts of the values that are listed for `name`. Empty if none are.
  std::vector<std::string> listed(std::string_view name) const;
  /// Whether each of `named` that has a list is on it.
  bool lists(const Values& named) const;

  /// Calls `visit` with each way to choose from the lists that `named` leaves open.
  void for_each_choice(const Values& named, const std::function<void(const Fields& chosen)>& visit) const;
  /// The fields of one case. `path` is empty if the table has no patterns.
  Fields case_fields(const std::string& path, const Values& named, const Fields& chosen) const;
  /// What a case asks of its author. It is the same, in any table, for files that do the same task.
  std::string task_of(const Values& named, const Fields& chosen, std::string_view author) const;
  /// What the name of a file says of the puzzle, if no list but the authors' is there to say it.
  std::string own_choice_of(const Values& named, std::string_view author) const;

 private:
  using Lists = std::map<std::string, std::vector<std::string>, std::less<>>;

  void find_mode(const PuzzleKind& kind);
  void take_sizes(const PuzzleKind& kind);
  void take_lists();
  void take_patterns();
  void take_keep();
  void take_puzzle_files();
  bool is_number(std::string_view name) const;
  std::string json_for(std::string_view name, std::string_view text) const;
  std::string plainly(std::string_view name, std::string_view text) const;
  void assign(Fields& fields, const std::string& name, const std::string& json) const;
  void name_file(Fields& fields, const std::string& path) const;

  Table table_;
  std::vector<Option> options_;  // Of the table's puzzle, or of all if a file's name is to say which.
  const Mode* mode_ = nullptr;   // One whose first option names the files.
  Lists lists_;                  // The values are JSON.
  std::string patterns_field_;
  std::vector<Pattern> patterns_;
  std::optional<Pattern> puzzle_files_;
  Keep keep_ = Keep::All;
};

}  // namespace referee::suite
