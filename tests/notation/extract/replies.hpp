#pragma once

#include "referee/hanoi/checker.hpp"
#include "support/expect_cases.hpp"

namespace referee::notation {

inline void expect_replies(std::initializer_list<test::Case> cases) {
  test::expect_cases(hanoi::make_checker, "disks=2 extract", cases);
}

}  // namespace referee::notation
