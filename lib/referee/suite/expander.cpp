#include "referee/suite/expander.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

#include "referee/core/limits.hpp"
#include "referee/core/text.hpp"
#include "referee/input/decoding.hpp"
#include "referee/input/puzzle_file.hpp"
#include "referee/platform/paths.hpp"
#include "referee/report/case_result.hpp"
#include "referee/suite/attempts.hpp"
#include "referee/suite/format.hpp"
#include "referee/suite/glob.hpp"
#include "referee/suite/hand_ins.hpp"
#include "referee/suite/program_case.hpp"

namespace referee::suite {
namespace {

using Search = HandIns::Search;

std::set<std::string> own_files_of(const Plan& plan) {
  std::set<std::string> places;
  for (const auto* paths : {&plan.paths, &plan.report_files}) {
    for (const std::string& path : *paths) places.insert(platform::canonical_path(path));
  }
  return places;
}

/// The only kind that can read the file. Failing that, one whose complaint about it will be to the point.
const PuzzleKind* kind_of_puzzle_file(std::span<const PuzzleKind* const> kinds, const std::string& path) {
  std::vector<const PuzzleKind*> readers;
  const PuzzleKind* named = kinds.front();
  if (platform::file_kind(path) != platform::FileKind::Regular) return named;
  std::string text;
  for (const PuzzleKind* kind : kinds) {
    try {
      if (text.empty()) text = read_text_file(path, limits::kPuzzleFileBytes);
      if (text.find(as_json_string(kind->name)) != text.npos) named = kind;
      read_puzzle(*kind, text, path);
      readers.push_back(kind);
    } catch (const Error&) {
      // The case itself will say what is wrong.
    }
  }
  return readers.empty() ? named : readers.size() == 1 ? readers[0] : nullptr;
}

class Expansion {
 public:
  Expansion(std::string_view directory, const Plan& plan)
      : directory_(directory), kinds_(plan.kinds), hand_ins_(directory, own_files_of(plan)) {}

  std::vector<Entry> run(const std::vector<WrittenTable>& tables) {
    for (const WrittenTable& written : tables) {
      Part& part = parts_.emplace_back(Part{.written = &written.table, .trouble = written.trouble});
      attempt(part, &Expansion::search);
    }
    // Each step needs the last to have been taken for every table.
    for (const auto step : {&Expansion::find_authors, &Expansion::add_files, &Expansion::add_open_puzzles,
                            &Expansion::add_what_is_missing}) {
      for (Part& part : parts_) attempt(part, step);
    }
    std::vector<Entry> entries;
    for (Part& part : parts_) {
      if (part.trouble) entries.push_back({part.written->line, "", part.trouble});
      for (auto& [path, entry] : part.entries) keep_what_counts(entries.emplace_back(std::move(entry)));
    }
    return entries;
  }

 private:
  /// The work on one table.
  struct Part {
    const Table* written;
    std::optional<Error> trouble;
    std::unique_ptr<CaseTable> table;
    std::vector<const Search*> searches;
    std::multimap<std::string, Entry> entries;  // By path.
    bool has_puzzles = false;                   // Some file fits its puzzle-file.
  };

  void attempt(Part& part, void (Expansion::*step)(Part&)) {
    try {
      if (!part.trouble) (this->*step)(part);
    } catch (const Error& error) {
      part.trouble = error;
    }
  }

  void search(Part& part) {
    part.table = std::make_unique<CaseTable>(*part.written, kinds_);
    for (const Pattern& pattern : part.table->patterns()) {
      part.searches.push_back(&hand_ins_.search(*part.table, pattern));
    }
  }

  void find_authors(Part& part) {
    for (const Search* search : part.searches) hand_ins_.find_near_misses(*search);
  }

  void add_files(Part& part) {
    const CaseTable& table = *part.table;
    if (table.patterns().empty()) {
      table.for_each_choice({}, [&](const Fields& chosen) {
        add(part, "", table.case_fields("", {}, chosen), {table.line()});
      });
    }
    std::set<std::string> seen;
    for (const Search* search : part.searches) {
      for (const Pattern::Match& file : search->files) {
        if (seen.insert(file.path).second) add_file(part, *search, file);
      }
    }
  }

  void add_file(Part& part, const Search& search, const Pattern::Match& file) {
    const CaseTable& table = *part.table;
    Entry blank{.line = table.line(),
                .is_owed = !table.sets_tasks() || table.lists(file.values),
                .provenance = hand_ins_.provenance_of(search, file),
                .keep = table.keep(),
                .lateness = table.keep() == Keep::All ? "" : lateness_of(file),
                .is_no_program = is_no_program(file.path, table.fields())};
    blank.provenance.puzzle_name = table.puzzle_name(file.values);
    answered_.insert(blank.provenance.puzzle_name);
    table.for_each_choice(file.values, [&](const Fields& chosen) {
      const Fields fields = table.case_fields(file.path, file.values, chosen);
      if (!table.sets_tasks() || !blank.is_owed) {
        add(part, file.path, fields, blank);
        return;
      }
      // With no author, only a wildcard can tell one person's file from another's.
      const bool is_alone = search.author.empty() && search.pattern->has_wildcards();
      Entry*& first = tasks_[table.task_of(file.values, chosen, search.author)]
                            [is_alone ? file.path : table.own_choice_of(file.values, search.author)];
      if (first == nullptr) {
        first = &add(part, file.path, fields, blank);
      } else {
        first->others.push_back(with_record(blank, fields));
      }
    });
  }

  void add_open_puzzles(Part& part) {
    const CaseTable& table = *part.table;
    const std::optional<Pattern>& puzzles = table.puzzle_files();
    for (const Pattern::Match& file : puzzles ? puzzles->files(directory_) : std::vector<Pattern::Match>()) {
      part.has_puzzles = true;
      Entry entry{.line = table.line(), .trouble = Error(report::kOpen, "nobody has answered this puzzle")};
      entry.provenance.puzzle_name = table.puzzle_name(file.values);
      if (!answered_.insert(entry.provenance.puzzle_name).second) continue;
      Fields fields = table.case_fields("", file.values, {});
      fields["id"] = as_json_string(file.path);
      add(part, file.path, fields, std::move(entry));
    }
  }

  void add_what_is_missing(Part& part) {
    const CaseTable& table = *part.table;
    for (const Search* search : part.searches) {
      const std::vector<std::string> authors = hand_ins_.authors_for(*search);
      const bool owes = table.sets_tasks() && !authors.empty() &&
                        (!search->author.empty() || !search->files.empty() || has_a_list(*search));
      if (owes) {
        for (const std::string& author : authors) add_debts(part, *search, author);
      } else if (search->files.empty() && !part.has_puzzles) {
        const std::string problem = fmt::format("{}: no file matches '{}'", table.patterns_field(),
                                                path_from(directory_, search->pattern->text()));
        add(part, "", table.fields(), {table.line_of(*search->pattern), "", Error(kNoMatch, problem)});
      }
    }
  }

  static bool has_a_list(const Search& search) {
    return std::ranges::any_of(search.pattern->placeholders(),
                               [&](const std::string& name) { return !search.table->listed(name).empty(); });
  }

  void add_debts(Part& part, const Search& search, const std::string& author) {
    const CaseTable& table = *part.table;
    Pattern::Values signature;
    if (!search.author.empty()) signature[search.author] = author;
    table.for_each_choice(signature, [&](Fields chosen) {
      Pattern::Values named = signature;
      bool is_set_up = true;
      for (const std::string& name : search.pattern->placeholders()) {
        if (const auto value = chosen.extract(name)) named[name] = text_in(value.mapped());
        is_set_up = is_set_up && (named.contains(name) || !table.is_setting(name));
      }
      if (!tasks_.try_emplace(table.task_of(named, chosen, search.author)).second) return;
      const std::string path = search.pattern->filled(named);
      add(part, path, table.case_fields(path, named, chosen),
          {.line = table.line(), .trouble = why_missing(search, author), .is_set_up = is_set_up});
    });
  }

  Error why_missing(const Search& search, const std::string& author) const {
    std::string cause = "the file is missing";
    if (const std::vector<std::string> strays = hand_ins_.strays_of(search, author); !strays.empty()) {
      cause += fmt::format("; {} {} not match {}", joined(strays, ", "), strays.size() == 1 ? "does" : "do",
                           path_from(directory_, search.pattern->text()));
    }
    return {report::kMissing, cause};
  }

  Entry& add(Part& part, const std::string& path, const Fields& fields, Entry entry) {
    return part.entries.emplace(path, with_record(std::move(entry), fields))->second;
  }

  Entry with_record(Entry entry, Fields fields) {
    if (const auto file = fields.find("puzzle-file"); file != fields.end() && !fields.contains("puzzle")) {
      const auto [known, is_new] = kinds_by_file_.try_emplace(text_in(file->second));
      if (is_new) known->second = kind_of_puzzle_file(kinds_, path_from(directory_, known->first));
      if (known->second != nullptr) fields["puzzle"] = as_json_string(known->second->name);
    }
    entry.record = as_json_object(fields);
    entry.record.shrink_to_fit();
    count_expanded(bytes_, entry.record.size(), entry.line);
    return entry;
  }

  std::string_view directory_;
  std::span<const PuzzleKind* const> kinds_;
  HandIns hand_ins_;
  std::deque<Part> parts_;
  // The case for each task that has been done or found missing, and within that for each own choice.
  std::map<std::string, std::map<std::string, Entry*>> tasks_;
  std::set<std::string> answered_;  // The names of puzzles.
  std::map<std::string, const PuzzleKind*> kinds_by_file_;
  std::size_t bytes_ = 0;
};

}  // namespace

void count_expanded(std::size_t& bytes, std::size_t more, std::uint64_t line) {
  bytes += more;
  if (bytes <= kExpandedBytes) return;
  throw SuiteTrouble{line,
                     fmt::format("the cases pass the limit of {} bytes; use JSON Lines", kExpandedBytes)};
}

std::vector<Entry> expand(const std::vector<WrittenTable>& tables, std::string_view directory,
                          const Plan& plan) {
  return Expansion(directory, plan).run(tables);
}

}  // namespace referee::suite
