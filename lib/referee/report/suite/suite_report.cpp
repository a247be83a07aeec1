#include "referee/report/suite_report.hpp"

#include <fmt/core.h>

#include <array>

#include "referee/report/suite/suite_page.hpp"

namespace referee::report {
namespace {

constexpr OutputKind kJsonOutput{
    "a JSON report", {R"({"id":"*","passed":*"schema":1,*"verdict":")", R"({"schema":1,"shard":{)"}};
constexpr OutputKind kSummaryOutput{"a summary", {R"({"schema":1,"suite":"*","cases":)"}};
constexpr OutputKind kJunitOutput{
    "a JUnit report", {"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"*\" tests=\""}};
constexpr OutputKind kTapOutput{"a TAP report", {"TAP version 13\n"}};
constexpr OutputKind kMarkdownOutput{"a Markdown report",
                                     {"### Passed: `*\n\n* as expected", "### Failed: `*\n\n* as expected"}};
constexpr OutputKind kSarifOutput{"a SARIF report",
                                  {R"({"$schema":"*","version":"2.1.0","runs":[{"columnKind":)"}};
constexpr OutputKind kCsvOutput{"a CSV report", {"id,puzzle,size,expect,verdict,reason,file,message,"}};
constexpr OutputKind kGradescopeOutput{"a Gradescope report",
                                       {R"({"output_format":"text","test_output_format":)"}};
constexpr OutputKind kLeaderboardOutput{
    "a leaderboard",
    {"# Leaderboard\n\n| Puzzle | Fewest moves |", "# Leaderboard\n\nNo table of this suite"}};
constexpr OutputKind kGradebookOutput{"a gradebook", {"*answers,accepted,passed,errors,points,max_points"}};

}  // namespace

void WrittenReport::write(std::string_view text) {
  if (text.empty()) return;
  if (style_.before_writing) style_.before_writing();
  out_.write(text);
  if (style_.live) out_.flush();
}

std::span<const SuiteFormat> suite_formats() {
  static constexpr std::array kFormats{
      SuiteFormat{"text", text_report, ""},
      SuiteFormat{"json", json_report, "Also write one verdict a line to FILE", kJsonOutput},
      SuiteFormat{"summary", summary_report, "Also write the summary to FILE, as JSON", kSummaryOutput},
      SuiteFormat{"junit", junit_report, "Also write JUnit XML to FILE", kJunitOutput},
      SuiteFormat{"tap", tap_report, "Also write TAP to FILE", kTapOutput},
      SuiteFormat{"github", github_report, ""},
      SuiteFormat{"markdown", markdown_report, "Also write the summary to FILE, as Markdown",
                  kMarkdownOutput},
      SuiteFormat{"sarif", sarif_report, "Also write SARIF to FILE", kSarifOutput},
      SuiteFormat{"csv", csv_report, "Also write CSV to FILE", kCsvOutput},
      SuiteFormat{"gradescope", gradescope_report, "Also write Gradescope's results.json to FILE",
                  kGradescopeOutput},
      SuiteFormat{"html", page_report, "Also write a page of charts and replays to FILE", kPageOutput},
      SuiteFormat{"gradebook", gradebook_report, "Also write a row for each group to FILE, as CSV",
                  kGradebookOutput},
      SuiteFormat{"leaderboard", leaderboard_report, "Also write each puzzle's record to FILE, as Markdown",
                  kLeaderboardOutput},
  };
  return kFormats;
}

std::string real_text(double value) { return fmt::format("{}", value); }

}  // namespace referee::report
