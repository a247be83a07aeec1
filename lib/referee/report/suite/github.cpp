// GitHub Actions: annotations in the log, and the summary as Markdown.
#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"
#include "referee/platform/files.hpp"
#include "referee/report/suite/markdown.hpp"
#include "referee/report/suite/suite_text.hpp"
#include "referee/report/suite_report.hpp"

namespace referee::report {
namespace {

std::string table(std::string_view title, std::string_view head, const std::string& rows) {
  return rows.empty() ? "" : fmt::format("\n#### {}\n\n{}\n{}", title, head, rows);
}

std::string group_table(const Summary& summary) {
  constexpr std::size_t kMostBytes = std::size_t{256} << 10;  // As for the failures.
  const std::vector<Summary::Group> groups = summary.groups();
  if (groups.empty()) return "";
  std::string rows;
  for (std::size_t index = 0; index < groups.size(); ++index) {
    if (rows.size() > kMostBytes) {
      rows += fmt::format("\n{} more not listed.\n", groups.size() - index);
      break;
    }
    const Summary::Group& group = groups[index];
    rows += fmt::format("| {} | {} | {} of {} | {} | {} |\n", code_span(group.name),
                        percent(group.accepted, group.answers), group.accepted, group.answers, group.errors,
                        group.answers == 0 ? "" : group.interval().text());
  }
  return table("Accepted, by " + code_span(names_in(groups.front().key)),
               "| Group | Accuracy | Accepted | Errors | 95% interval |\n|---|--:|--:|--:|--:|", rows);
}

constexpr std::size_t kMostTableBytes = std::size_t{128} << 10;

std::string pass_at_table(const Summary& summary) {
  std::string rows;
  for (const Summary::Group& group : summary.sampled_groups()) {
    if (rows.size() > kMostTableBytes) {
      rows += "\nThe rest are not listed.\n";
      break;
    }
    for (const std::uint64_t k : summary.pass_at) {
      rows += fmt::format("| {} | {} | {} |\n", code_span(group.name), k,
                          estimate_pass_at(k, group.samples).text());
    }
  }
  return table("pass@k", "| Group | k | Estimate |\n|---|--:|---|", rows);
}

std::string changes_table(const Comparison& comparison) {
  std::string rows;
  for (const Comparison::Changes& changes : comparison.kinds) {
    for (const Comparison::Change& change : changes.listed) {
      if (rows.size() > kMostTableBytes) break;
      rows += fmt::format("| {} | {} | {} |\n", changes.name, code_span(change.id), code_span(change.text()));
    }
  }
  return fmt::format("\n#### Since {}\n\n{}.\n{}{}", code_span(comparison.name), comparison.sentence(),
                     rows.empty() ? "" : "\n| Change | Case | Reason |\n|---|---|---|\n", rows);
}

std::string summary_tables(const Summary& summary) {
  std::string sizes;
  for (const Summary::Size& size : summary.sizes()) {
    sizes += fmt::format("| {} | {} | {} of {} | {:.3f} | {} |\n", code_span(size.puzzle + ' ' + size.size),
                         percent(size.accepted, size.answers), size.accepted, size.answers, size.mean_score(),
                         size.faults == 0 ? "" : fmt::format("{:.1f}", size.mean_first_error()));
  }
  std::string words;
  for (const Summary::ReasonCount& reason : summary.reasons()) {
    words += fmt::format("| {} | {} | {} |\n", reason.word, name_of(reason.outcome), reason.count);
  }
  std::string moves;
  for (const Summary::Stretch& stretch : summary.first_errors()) {
    moves += fmt::format("| {} | {} |\n", stretch.label(), stretch.count);
  }
  std::string lenient;
  for (const std::string& id : summary.first_lenient()) lenient += fmt::format("| {} |\n", code_span(id));
  return table("Accepted, by size",
               "| Size | Accuracy | Accepted | Mean score | Mean first error |\n|---|--:|--:|--:|--:|",
               sizes) +
         group_table(summary) + pass_at_table(summary) +
         table("Reasons", "| Reason | Verdict | Cases |\n|---|---|--:|", words) +
         table("First errors", "| Move | Answers |\n|---|--:|", moves) +
         table(kLenientTitle, "| The first cases |\n|---|", lenient) +
         (summary.comparison ? changes_table(*summary.comparison) : "");
}

class MarkdownSummary {
 public:
  explicit MarkdownSummary(std::uint64_t shown) : quota_(shown) {}

  void add(std::span<const CaseResult> results) {
    // GitHub drops a step summary of over 1 MiB whole, and the step may have written to it already.
    constexpr std::size_t kMostBytes = std::size_t{256} << 10;
    for (const CaseResult& result : results) {
      if (failures_.size() > kMostBytes || !quota_.admits(result)) continue;
      const Place place = place_of(result);
      failures_ +=
          fmt::format("| {} | {} | {} |\n", code_span(result.id),
                      code_span(fmt::format("{}:{}", place.path, place.line)), code_span(headline(result)));
      ++listed_;
    }
  }

  std::string text(const Summary& summary) const {
    const std::uint64_t more = summary.failed() + summary.errors() - listed_;
    return fmt::format("### {}: {}\n\n{}.\n{}{}{}\n", summary.exit_code() == 0 ? "Passed" : "Failed",
                       code_span(summary.name), summary.sentence(), summary_tables(summary),
                       table("Failures", "| Case | Where | What |\n|---|---|---|", failures_),
                       more == 0 ? "" : fmt::format("\n{} more not listed.\n", more));
  }

 private:
  FailureQuota quota_;
  std::string failures_;
  std::uint64_t listed_ = 0;
};

class MarkdownReport final : public WrittenReport {
 public:
  using WrittenReport::WrittenReport;

  void add(std::span<const CaseResult> results, std::string_view /*rendered*/) override {
    markdown_.add(results);
  }
  void finish(const Summary& summary) override { write(markdown_.text(summary)); }

 private:
  MarkdownSummary markdown_{style().shown};
};

std::string percent_escaped(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    escaped += special.find(c) == std::string_view::npos ? std::string(1, c) : fmt::format("%{:02X}", +c);
  }
  return escaped;
}

std::string annotation(const CaseResult& result) {
  constexpr std::size_t kMostMessageBytes = 4000;
  const auto property = [](std::string_view text) { return percent_escaped(printable(text), "%:,"); };
  const Place place = place_of(result);
  std::string text = fmt::format("::error file={},line={}", property(place.path), place.line);
  if (place.column != 0) {
    text += fmt::format(",col={},endColumn={}", place.column, place.column + place.width - 1);
  }
  const std::string title = fmt::format("{}: {}", cut_to(result.id, 200), result.verdict.reason.word);
  const std::string message = cut_to(trimmed(to_text(result)), kMostMessageBytes);
  return fmt::format("{},title={}::{}\n", text, property(title), percent_escaped(message, "%\n"));
}

// Other commands of the step share this file, so it is added to and not replaced.
void append_to_file(const std::string& path, std::string_view text) {
  try {
    platform::write_whole(path, platform::Access::AppendOrMake, text);
  } catch (const std::system_error& error) {
    throw Error(reasons::kInputOutput,
                fmt::format("cannot write the step summary {}: {}", path, error.code().message()));
  }
}

class GithubReport final : public WrittenReport {
 public:
  using WrittenReport::WrittenReport;

  void add(std::span<const CaseResult> results, std::string_view /*rendered*/) override {
    constexpr int kAnnotationsInAStep = 10;
    markdown_.add(results);
    for (const CaseResult& result : results) {
      if (!quota_.admits(result)) continue;
      const bool annotated = annotations_ < kAnnotationsInAStep;
      write(annotated ? annotation(result) : to_text(result));
      if (annotated) ++annotations_;
    }
  }

  void finish(const Summary& summary) override {
    write(to_text(summary));
    if (!style().step_summary.empty()) append_to_file(style().step_summary, markdown_.text(summary));
  }

 private:
  FailureQuota quota_{style().shown};
  MarkdownSummary markdown_{style().shown};
  int annotations_ = 0;
};

}  // namespace

std::unique_ptr<SuiteReport> github_report(Output& out, const SuiteStyle& style) {
  return std::make_unique<GithubReport>(out, style);
}

std::unique_ptr<SuiteReport> markdown_report(Output& out, const SuiteStyle& style) {
  return std::make_unique<MarkdownReport>(out, style);
}

}  // namespace referee::report
