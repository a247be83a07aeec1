#include "referee/suite/case_checker.hpp"

#include <fmt/core.h>

#include "referee/core/text.hpp"
#include "referee/input/puzzle_file.hpp"
#include "referee/platform/paths.hpp"
#include "referee/report/suite/stable_hash.hpp"
#include "referee/run/program.hpp"
#include "referee/suite/format.hpp"
#include "referee/suite/glob.hpp"
#include "referee/suite/grouping.hpp"
#include "referee/suite/program_case.hpp"
#include "referee/suite/reply.hpp"

namespace referee::suite {
namespace {

constexpr std::size_t kCachedCheckers = 256;
constexpr std::size_t kCachedKeyBytes = std::size_t{1} << 20;

/// Opens an answer, or a program, which shows that it can be read.
FileSource open_answer(const std::string& path) {
  // A pipe or a device could hold up every case after it.
  if (const platform::FileKind kind = platform::file_kind(path);
      kind != platform::FileKind::Regular && kind != platform::FileKind::Missing) {
    throw Error(reasons::kInputOutput, fmt::format("cannot read {}: it is not a regular file", path));
  }
  return FileSource(path == "-" ? "./-" : path);
}

/// Nothing was checked, so it cannot be what was expected.
void fail_unread(report::CaseResult& result, Reason reason, std::string message) {
  result.expect.clear();
  result.verdict.reason = reason;
  result.verdict.message = std::move(message);
}

// The length of an answer is its submitter's doing, so this is not an error.
void refuse_for_length(report::CaseResult& result) {
  result.size = "unread";
  fail_unread(result, reasons::kOverLimit,
              fmt::format("the record is longer than the limit of {} bytes", kRecordBytes));
}

// So is the name of a file, which may ask for a billion disks, or make a board of a secret.
void earn_nothing(report::CaseResult& result) {
  result.is_owed = false;
  result.points = 0;
  if (result.verdict.reason != reasons::kBadPuzzle) return;
  result.size = "unread";
  fail_unread(result, kNotOwed, "nobody owes this file, and its name sets up no puzzle");
}

/// `result = {}` would also move each of its twenty strings.
void renew(report::CaseResult& result) {
  std::destroy_at(&result);
  new (&result) report::CaseResult;
}

/// A hash of what sets the puzzle up. A sum, since the order of fields means nothing.
std::uint64_t puzzle_key_of(const PuzzleKind& kind, const Settings& settings) {
  std::uint64_t key = report::stable_hash(kind.name);
  for (const Settings::Entry& entry : settings.entries()) {
    const Option* option = find_option(kind.options, entry.name);
    if (option == nullptr || option->scope != Option::Scope::Puzzle || entry.name == "puzzle") continue;
    key += report::stable_hash(entry.value, report::stable_hash(entry.name));
  }
  return key;
}

/// Reports give the record's place themselves.
std::string without_place(std::string_view message, const report::CaseResult& result) {
  const std::string place = result.record() + ": ";
  return std::string(message.substr(message.starts_with(place) ? place.size() : 0));
}

}  // namespace

void CaseChecker::check(const Batch& batch, std::size_t index, report::CaseResult& result, const Run& run) {
  const Entry& entry = batch.entry ? *batch.entry : no_entry_;
  check_record(batch, batch.lines[index], entry, result, run);
  if (!entry.others.empty()) check_other_files(batch, entry, result, run);
  result.number = batch.first_number + index;
}

// The worst of an author's files for a task stands for them all, or under Keep::Best the best.
void CaseChecker::check_other_files(const Batch& batch, const Entry& first, report::CaseResult& result,
                                    const Run& run) {
  const bool keeps_best = first.keep == Keep::Best;
  const auto merit = [keeps_best](const report::CaseResult& one) {
    return std::tuple(one.is_error() == keeps_best, one.passed(), keeps_best ? one.verdict.score : 0,
                      !one.is_lenient_pass());
  };
  report::CaseResult next;
  for (const Entry& other : first.others) {
    if (!keeps_best && !result.passed()) break;
    check_record(batch, {other.record, other.line}, other, next, run);
    if (keeps_best ? merit(next) > merit(result) : merit(next) < merit(result)) std::swap(result, next);
  }
  result.verdict.facts.push_back({"files", std::to_string(first.others.size() + 1)});
  if (!keeps_best && !result.passed()) {
    result.verdict.hints.push_back(
        fmt::format("{} files were handed in for this task, and each must pass", first.others.size() + 1));
  }
}

void CaseChecker::check_record(const Batch& batch, const Line& line, const Entry& entry,
                               report::CaseResult& result, const Run& run) {
  renew(result);
  result.suite = batch.file->name;
  result.line = line.number;
  try {
    // First, so that the error of a hidden case is hidden too, and still costs its points.
    if (!line.text.empty()) read_fields(*batch.file, line, result);
    if (entry.trouble) {
      fail_unchecked(*batch.file, *entry.trouble, entry.is_set_up, result);
    } else if (line.too_long) {
      refuse_for_length(result);
    } else {
      judge(*batch.file, entry.provenance, result, run);
    }
  } catch (const Error& error) {
    result.set_error(error.reason(), without_place(error.what(), result));
  } catch (const std::exception& error) {
    result.set_error(reasons::kInternal, error.what());
  }
  if (result.id.empty()) result.id = result.record();
  if (!entry.is_owed) earn_nothing(result);
  if (!entry.provenance.puzzle_name.empty()) {
    result.puzzle_name = as_utf8(entry.provenance.puzzle_name);
    result.author = as_utf8(entry.provenance.author);
  }
  if (plan_.group_by.empty()) return;
  if (line.text.empty()) reader_.clear();
  result.set_group(key_of(plan_.group_by, fields_, result, meta_));
}

void CaseChecker::fail_unchecked(const SuiteFile& file, const Error& failure, bool is_set_up,
                                 report::CaseResult& result) {
  if (failure.reason().outcome == Outcome::Error) throw Error(failure);
  const bool is_open = failure.reason() == report::kOpen;
  if (failure.reason() != report::kMissing) result.points = 0;
  if (!is_set_up) {
    result.size = "unread";
  } else if (is_open || failure.reason() == report::kMissing) {
    read_record(fields_, plan_.kinds, record_);
    const Opened& opened = checker_for(file, result);
    result.size = opened.size;
    result.puzzle_key = opened.puzzle_key;
  }
  if (const JsonField* path = fields_.find("answer-file"))
    result.file = path_from(file.directory, path->text);
  fail_unread(result, failure.reason(), failure.what());
  if (is_open) result.expect = report::kOpen.word;
}

void CaseChecker::judge(const SuiteFile& file, const Provenance& provenance, report::CaseResult& result,
                        const Run& run) {
  const auto needs_id = [&] {
    const JsonField* id = fields_.find("id");
    return plan_.map.empty() || (id != nullptr && id->type != JsonField::Type::Null && !id->text.empty());
  };
  if (result.id.empty() && needs_id()) {
    throw Error(kBadRecord, fmt::format("id: each case needs one, of at most {} bytes", kIdBytes));
  }
  read_record(fields_, plan_.kinds, record_);
  const Opened& opened = checker_for(file, result);
  if (is_program_case(fields_)) {
    judge_program(file, provenance, opened, result, run);
  } else if (record_.submission == nullptr) {
    throw Error(kBadRecord, "the case has no answer and no answer-file");
  } else if (record_.is_inline()) {
    result.verdict =
        verify_reply(*opened.checker, reader_.answer_is_null() ? JsonField{} : *record_.submission, run);
  } else {
    result.file = path_from(file.directory, record_.submission->text);
    if (!refuses_link(provenance, result)) {
      FileSource answer = open_answer(result.file);
      result.verdict = opened.checker->verify(answer, run);
    }
  }
  if (!result.is_error()) result.size = opened.size;
  result.puzzle_key = opened.puzzle_key;
}

// It may lead to a secret, which a report would quote, or to another author's answer.
bool CaseChecker::refuses_link(const Provenance& provenance, report::CaseResult& result) const {
  const std::string link = plan_.follow_links ? "" : link_on_the_way(provenance.open_folders, result.file);
  if (link.empty()) return false;
  fail_unread(result, kLink,
              fmt::format("{} is a symbolic link, and is read only under --follow-links", link));
  return true;
}

void CaseChecker::judge_program(const SuiteFile& file, const Provenance& provenance, const Opened& opened,
                                report::CaseResult& result, const Run& run) {
  if (!plan_.allow_run) throw Error(kRunNotAllowed, "run: no program is started without --allow-run");
  if (record_.submission != nullptr) {
    if (record_.submission->name != "answer-file") {
      throw Error(kBadRecord,
                  fmt::format("run: it cannot be given together with {}", record_.submission->name));
    }
    result.file = path_from(file.directory, record_.submission->text);
    if (refuses_link(provenance, result)) return;
    open_answer(result.file);
  }
  result.is_program = true;
  Run once = run;  // It may not print the same twice, so a replay cannot wait for a second check.
  if (plan_.replays != 0 || plan_.replays_per_group != 0) once.replay_steps = kReplaySteps;
  const ProgramCase program{fields_, result.file, provenance, file.directory, result.record(), builds_};
  result.verdict = check_program_case(program, plan_.launch, *opened.checker, opened.settings, once);
}

void CaseChecker::read_fields(const SuiteFile& file, const Line& line, report::CaseResult& result) {
  try {
    reader_.read(file, line.text);
  } catch (const Error&) {
    result.id = id_of(fields_);
    if (!line.too_long) throw;
  }
  result.id = id_of(fields_);
  record_.kind = kind_of(fields_, plan_.kinds);
  if (record_.kind != nullptr) result.verdict.puzzle = record_.kind->name;
  read_labels(fields_, result);
}

const CaseChecker::Opened& CaseChecker::checker_for(const SuiteFile& file, const report::CaseResult& result) {
  // No name of a kind holds a NUL, and no path; the other pieces are JSON, or have their lengths.
  key_ = record_.kind->name;
  ((key_ += '\0') += file.directory) += '\0';
  for (const JsonField* field : record_.settings) {
    const auto length = static_cast<std::uint32_t>(field->name.size());
    key_.append(reinterpret_cast<const char*>(&length), sizeof length).append(field->name);
    (key_ += field == record_.submission ? std::string_view("file") : field->json) += ',';
  }
  if (last_ != nullptr && last_->first == key_) return last_->second;
  const auto known = checkers_.find(key_);
  last_ = known == checkers_.end() ? nullptr : &*known;
  if (last_ != nullptr) return last_->second;
  if (checkers_.size() == kCachedCheckers || key_bytes_ > kCachedKeyBytes) {
    checkers_.clear();
    key_bytes_ = 0;
  }
  key_bytes_ += key_.size();
  return checkers_.emplace(key_, open(file, result)).first->second;
}

CaseChecker::Opened CaseChecker::open(const SuiteFile& file, const report::CaseResult& result) const {
  const PuzzleKind& kind = *record_.kind;
  Settings settings =
      with_puzzle_file(kind, settings_of(record_, plan_.kinds, result.record(), file.directory));
  const Mode* mode = kind.mode_of(settings);
  const bool takes_moves = mode == nullptr || mode->options.front().type != Option::Type::Path;
  Opened opened{.settings = overridden(takes_moves ? defaults_.of(kind) : Settings(), std::move(settings))};
  opened.checker = open_checker(kind, opened.settings);
  opened.size = opened.checker->size();
  opened.puzzle_key = puzzle_key_of(kind, opened.settings);
  if (opened.size.empty()) {
    throw Error(kBadRecord, fmt::format("{}: it is missing, and an answer may not choose its own size",
                                        kind.size_option));
  }
  return opened;
}

}  // namespace referee::suite
