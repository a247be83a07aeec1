// What a whole suite came to. Its memory grows with the number of groups, and for pass@k of puzzles, but not
// of cases.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "referee/report/case_result.hpp"
#include "referee/report/comparison.hpp"
#include "referee/report/records.hpp"
#include "referee/report/statistics.hpp"

namespace referee::report {

class Summary {
 public:
  /// Sizes past this many are counted together, as "other".
  static constexpr std::size_t kMostSizes = 200;
  static constexpr std::size_t kMostLenientNamed = 20;

  /// The answers to puzzles of one size. Errors are not answers.
  struct Size {
    std::string puzzle;
    std::string size;
    std::uint64_t answers = 0;
    std::uint64_t accepted = 0;
    std::uint64_t malformed = 0;
    double score_sum = 0;
    std::uint64_t faults = 0;  ///< Answers that go wrong at one move.
    double fault_move_sum = 0;
    std::size_t number = 0;  ///< Tells it from the other sizes.

    double mean_score() const { return score_sum / static_cast<double>(answers); }
    /// Only if there are faults.
    double mean_first_error() const { return fault_move_sum / static_cast<double>(faults); }
  };
  /// The cases that have one key. Errors are not answers, and a file that nobody owes is not counted.
  struct Group {
    GroupKey key;
    std::string name;  ///< CaseResult::group.
    std::uint64_t answers = 0;
    std::uint64_t accepted = 0;
    std::uint64_t passed = 0;
    std::uint64_t lenient = 0;  ///< Of those that passed.
    std::uint64_t errors = 0;
    double points = 0;  ///< Of the cases that passed.
    double most_points = 0;
    std::map<std::size_t, Tally> sizes;  ///< By Size::number.
    Samples samples;                     ///< Empty unless `pass_at` has a k.

    Interval interval() const { return wilson_interval(accepted, answers); }
  };
  struct ReasonCount {
    std::string word;
    Outcome outcome = Outcome::Error;
    std::uint64_t count = 0;
  };
  /// The answers whose first error is at a move from `first` to `last`. Both are 0 for those
  /// with no one move at fault, such as an answer that stops short.
  struct Stretch {
    std::uint64_t first = 0;
    std::uint64_t last = 0;
    std::uint64_t count = 0;

    /// "1", "4-7", "no one move".
    std::string label() const;
  };

  std::string name;                    ///< Of the suite.
  std::uint64_t suite_cases = 0;       ///< The cases of all its shards.
  std::uint64_t digest = 0;            ///< Tells the shards of this suite from those of another.
  std::vector<std::uint64_t> pass_at;  ///< Each k of pass@k. It is set before the first case.
  std::optional<Comparison> comparison;
  bool only_regressions_fail = false;
  Records records;

  void add(const CaseResult& result);

  std::uint64_t cases() const { return passed_ + failed_ + errors_; }
  std::uint64_t passed() const { return passed_; }
  /// The passes that were lenient, and the ids of the first of them.
  std::uint64_t lenient() const { return lenient_; }
  const std::vector<std::string>& first_lenient() const { return first_lenient_; }
  std::uint64_t failed() const { return failed_; }
  std::uint64_t errors() const { return errors_; }
  /// 3 if any case was an error, 1 if any regressed or, without `only_regressions_fail`, failed, and
  /// otherwise 0.
  int exit_code() const;
  /// "7 of 10 cases as expected, 3 of them lenient, 2 failed, 1 error".
  std::string sentence() const;
  /// The diagnostic of the first case in error. Empty if there is none.
  const std::string& first_trouble() const { return first_trouble_; }

  /// By puzzle, and then from small to large.
  std::vector<Size> sizes() const;
  /// In the order of their keys, with 9 before 10. Empty unless cases are grouped.
  std::vector<Group> groups() const;
  /// What pass@k is given for: the groups, or else one that is named "all". Empty unless `pass_at` has a k.
  std::vector<Group> sampled_groups() const;
  /// The commonest first.
  std::vector<ReasonCount> reasons() const;
  /// Stretches that double in length, from the first that holds an error to the last.
  std::vector<Stretch> first_errors() const;

 private:
  Size& size_of(const CaseResult& result);
  /// Null if the case counts in no group.
  Group* add_to_group(const CaseResult& result);

  std::uint64_t passed_ = 0;
  std::uint64_t lenient_ = 0;
  std::vector<std::string> first_lenient_;
  std::uint64_t failed_ = 0;
  std::uint64_t errors_ = 0;
  std::string first_trouble_;
  std::size_t size_count_ = 0;
  std::map<std::string, std::map<std::string, Size>, std::less<>> sizes_;
  std::map<std::string, Group> groups_;  // By identity_of() their keys.
  Samples samples_;                      // Of the cases in no group.
  std::vector<ReasonCount> reasons_;
  std::array<std::uint64_t, 65> first_errors_{};  // By the bit width of the move's index.
};

inline constexpr std::string_view kLenientTitle = "Lenient passes, with a guess or with text passed over";

/// The same for two keys if their values read the same, as 3 and "3" do.
std::string identity_of(const GroupKey& key);

/// `name` with its numbers padded, so that "9 disks" sorts before "10 disks".
std::string sort_key(std::string_view name);

/// "student, disks", printable.
std::string names_in(const GroupKey& key);

/// "66.6%". Rounded down, so that only the whole is 100%.
std::string percent(std::uint64_t part, std::uint64_t whole);

}  // namespace referee::report
