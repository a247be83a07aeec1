// An earlier JSON report, with which the cases of this run are compared by id.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "referee/report/comparison.hpp"
#include "referee/report/records.hpp"
#include "referee/suite/json_reader.hpp"

namespace referee::suite {

/// It holds each id of the report, and its reason.
class Baseline {
 public:
  /// Throws Error, with the line, if the file is not a JSON report.
  explicit Baseline(const std::string& path);

  void compare(const report::CaseResult& result, report::Comparison& comparison);
  /// Adds the cases that this run did not have.
  void add_the_rest(report::Comparison& comparison) const;

  void compare_records(const report::Records& records, report::Comparison& comparison) const;

 private:
  struct Case {
    std::string reason;
    bool passed = false;
    std::optional<Count> moves;  // If it solved its puzzle.
    bool is_met = false;
  };

  void read(std::string_view line, JsonReader& fields);

  std::unordered_map<std::string, Case> cases_;
  std::vector<const std::pair<const std::string, Case>*> in_order_;
  std::map<std::string, Count> records_;  // By the puzzle's name.
  bool has_cases_ = false;
};

}  // namespace referee::suite
