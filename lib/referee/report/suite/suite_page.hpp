#pragma once

#include "referee/report/output_kind.hpp"
#include "referee/report/suite/suite_page_failures.hpp"

namespace referee::report {

inline constexpr OutputKind kPageOutput{
    "a suite's page",
    {"<!doctype html>\n<html lang=\"en\">\n*\n*\n<meta http-equiv=\"Content-Security-Policy\"\n"
     "  content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"}};

/// One author's cases and replays. It knows nothing of anybody else's.
class AuthorPage {
 public:
  void add(const CaseResult& result);
  std::string html(std::string_view name, std::string_view lede) const;

 private:
  static constexpr std::uint64_t kListed = 20;

  FailureList failures_{kListed};
  bool has_failed_ = false;
  std::uint64_t passed_ = 0;
  std::string passed_rows_;
};

}  // namespace referee::report
