#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "referee/run/builds.hpp"
#include "referee/suite/case_stream.hpp"
#include "referee/suite/defaults.hpp"
#include "referee/suite/record.hpp"
#include "referee/suite/record_reader.hpp"

namespace referee::suite {

/// Fewer than on the page of one answer, since the suite's page holds many.
inline constexpr std::size_t kReplaySteps = 300;

/// Takes a record to its result. Each thread has its own, so that its checkers need no lock.
class CaseChecker {
 public:
  CaseChecker(const Plan& plan, const Defaults& defaults, Builds& builds)
      : plan_(plan), defaults_(defaults), builds_(builds), reader_(plan) {}

  /// Replaces `result` with that of the line at `index`. Whatever goes wrong is in its verdict.
  void check(const Batch& batch, std::size_t index, report::CaseResult& result, const Run& run = {});

 private:
  struct Opened {
    std::unique_ptr<Checker> checker;
    std::string size;
    Settings settings;
    std::uint64_t puzzle_key = 0;
  };

  void check_record(const Batch& batch, const Line& line, const Entry& entry, report::CaseResult& result,
                    const Run& run);
  void check_other_files(const Batch& batch, const Entry& first, report::CaseResult& result, const Run& run);
  void judge(const SuiteFile& file, const Provenance& provenance, report::CaseResult& result, const Run& run);
  bool refuses_link(const Provenance& provenance, report::CaseResult& result) const;
  void judge_program(const SuiteFile& file, const Provenance& provenance, const Opened& opened,
                     report::CaseResult& result, const Run& run);
  void fail_unchecked(const SuiteFile& file, const Error& failure, bool is_set_up,
                      report::CaseResult& result);
  void read_fields(const SuiteFile& file, const Line& line, report::CaseResult& result);
  const Opened& checker_for(const SuiteFile& file, const report::CaseResult& result);
  Opened open(const SuiteFile& file, const report::CaseResult& result) const;

  const Plan& plan_;
  const Defaults& defaults_;
  Builds& builds_;
  RecordReader reader_;
  const JsonReader& fields_ = reader_.fields();
  JsonReader meta_;
  Record record_;
  const Entry no_entry_;  // Stands in for a record that a file holds as it is.
  std::string key_;
  std::unordered_map<std::string, Opened> checkers_;
  const std::pair<const std::string, Opened>* last_ = nullptr;  // Records of one puzzle come together.
  std::size_t key_bytes_ = 0;
};

}  // namespace referee::suite
