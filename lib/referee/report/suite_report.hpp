// The formats in which a suite is reported. None keeps more than a bounded number of cases
// for each group.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "referee/report/case_result.hpp"
#include "referee/report/output.hpp"
#include "referee/report/summary.hpp"

namespace referee::report {

/// Shard `index` of `count` takes every `count`th case, from the `index`th on.
struct Shard {
  std::uint64_t index = 1;
  std::uint64_t count = 1;
};

class SuiteReport {
 public:
  virtual ~SuiteReport() = default;

  /// Appends what can be said of a case without knowing the others. Many threads call it at once.
  virtual void render(const CaseResult& /*result*/, std::string& /*text*/) const {}
  /// Takes the next cases, in input order, with what render() made of them.
  virtual void add(std::span<const CaseResult> results, std::string_view rendered) = 0;
  virtual void finish(const Summary& summary) = 0;
};

struct SuiteStyle {
  std::optional<Shard> shard;
  /// How many failures, and how many errors, the reports for people show.
  std::uint64_t shown = 100;
  /// The file to which the `github` format appends its step summary. Empty for none.
  std::string step_summary;
  /// Whether each case is passed on as soon as it is known.
  bool live = false;
  /// Called before each write, to take a progress line out of the way.
  std::function<void()> before_writing;
};

/// A report that goes to an Output, which its maker commits.
class WrittenReport : public SuiteReport {
 public:
  WrittenReport(Output& out, SuiteStyle style) : out_(out), style_(std::move(style)) {}

  void add(std::span<const CaseResult> /*results*/, std::string_view rendered) override { write(rendered); }
  void finish(const Summary& /*summary*/) override {}

 protected:
  void write(std::string_view text);
  const SuiteStyle& style() const { return style_; }
  bool wants_colour() const { return out_.wants_colour(); }

 private:
  Output& out_;
  SuiteStyle style_;
};

using ReportFactory = std::unique_ptr<SuiteReport>(Output& out, const SuiteStyle& style);

ReportFactory text_report, json_report, summary_report, junit_report, tap_report, github_report,
    markdown_report, sarif_report, csv_report, gradescope_report, page_report, gradebook_report,
    leaderboard_report;

/// Makes `folder`, and at the end writes a file there for each group. Throws Error.
std::unique_ptr<SuiteReport> feedback_report(std::string folder);

struct SuiteFormat {
  std::string_view name;
  ReportFactory* make;
  /// The help of the flag that writes it to a file. Empty if it is only for standard output.
  std::string_view help;
  OutputKind kind;
};

/// Every format, the default first.
std::span<const SuiteFormat> suite_formats();

/// The shortest digits that read back as `value`.
std::string real_text(double value);

}  // namespace referee::report
