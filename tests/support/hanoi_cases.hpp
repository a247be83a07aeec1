// Tables of Hanoi answers, for two disks unless a row has flags of its own.
#pragma once

#include "referee/hanoi/checker.hpp"
#include "support/expect_cases.hpp"

namespace referee::hanoi {

inline void expect(std::initializer_list<test::Case> cases) {
  test::expect_cases(make_checker, "disks=2", cases);
}

inline void expect_replies(std::initializer_list<test::Case> cases) {
  test::expect_cases(make_checker, "disks=2 extract", cases);
}

}  // namespace referee::hanoi
