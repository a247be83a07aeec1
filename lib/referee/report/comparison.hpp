// What has changed since an earlier report.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "referee/report/case_result.hpp"

namespace referee::report {

struct Comparison {
  /// Regressed: it passed, and now fails, is longer or is gone; or a puzzle has lost its record.
  /// Changed: only its reason has, or it is shorter. Record: a puzzle has a new one.
  enum class Kind { Regressed, Fixed, Changed, New, Gone, Record };
  struct Change {
    std::string id;
    std::string before;  ///< A reason, or a length. Empty if there was no such case.
    std::string now;

    /// "solved -> goal-not-met", printable.
    std::string text() const;
  };
  struct Changes {
    std::string_view name;
    std::uint64_t count = 0;
    std::vector<Change> listed;  ///< The first of them.
  };

  std::string name;  ///< Of the earlier report.
  std::uint64_t most_listed = 0;
  std::uint64_t unchanged = 0;
  std::array<Changes, 6> kinds{{{"regressed"}, {"fixed"}, {"changed"}, {"new"}, {"gone"}, {"record"}}};

  void add(Kind kind, std::string_view id, std::string_view before, std::string_view now);
  std::uint64_t regressions() const { return kinds.front().count; }
  /// "1 regressed, 2 fixed, 7 unchanged".
  std::string sentence() const;
};

}  // namespace referee::report
