#include "referee/report/suite/suite_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "referee/core/text.hpp"
#include "referee/report/suite_report.hpp"

namespace referee::report {
namespace {

struct Bar {
  std::string label;
  std::uint64_t part;
  std::uint64_t whole;
  std::string note;
};

std::string chart(std::string_view title, const std::vector<Bar>& bars) {
  constexpr std::uint64_t kCells = 20;
  if (bars.empty()) return "";
  std::size_t label_width = 0;
  std::size_t count_width = 0;
  for (const Bar& bar : bars) {
    label_width = std::max(label_width, character_count(bar.label));
    count_width = std::max(count_width, std::to_string(bar.part).size());
  }
  std::string text = fmt::format("{}\n", title);
  for (const Bar& bar : bars) {
    text += fmt::format("  {:<{}}  ", bar.label, label_width);
    const std::uint64_t filled =
        bar.part == 0 ? 0 : std::max<std::uint64_t>(bar.part * kCells / bar.whole, 1);
    for (std::uint64_t cell = 0; cell < kCells; ++cell) text += cell < filled ? "█" : "·";
    text += fmt::format(" {:>6}  {:>{}}{}\n", percent(bar.part, bar.whole), bar.part, count_width, bar.note);
  }
  return text + '\n';
}

std::vector<Bar> size_bars(const Summary& summary) {
  std::vector<Bar> bars;
  for (const Summary::Size& size : summary.sizes()) {
    std::string note = fmt::format(" of {}, score {:.3f}", size.answers, size.mean_score());
    if (size.faults != 0) note += fmt::format(", first error at {:.1f}", size.mean_first_error());
    bars.push_back({printable(size.puzzle + ' ' + size.size), size.accepted, size.answers, note});
  }
  return bars;
}

std::string chart_of_groups(const Summary& summary) {
  const std::vector<Summary::Group> groups = summary.groups();
  if (groups.empty()) return "";
  std::vector<Bar> bars;
  for (const Summary::Group& group : groups) {
    std::string note = fmt::format(" of {}", group.answers);
    if (group.answers != 0) note += fmt::format(" (95%: {})", group.interval().text());
    if (group.lenient != 0) note += fmt::format(", {} lenient", group.lenient);
    if (group.errors != 0) note += ", " + counted(group.errors, "error");
    bars.push_back({group.name, group.accepted, group.answers, note});
  }
  return chart("Accepted, by " + names_in(groups.front().key), bars);
}

std::string pass_at_lists(const Summary& summary) {
  const std::vector<Summary::Group> groups = summary.sampled_groups();
  std::size_t width = 0;
  for (const Summary::Group& group : groups) width = std::max(width, character_count(group.name));
  std::string text;
  for (const std::uint64_t k : summary.pass_at) {
    text += fmt::format("pass@{}\n", k);
    for (const Summary::Group& group : groups) {
      text += fmt::format("  {:<{}}  {}\n", group.name, width, estimate_pass_at(k, group.samples).text());
    }
    text += '\n';
  }
  return text;
}

std::string list_of_changes(const Comparison& comparison) {
  std::string text = fmt::format("Since {}: {}\n", printable(comparison.name), comparison.sentence());
  for (const Comparison::Changes& changes : comparison.kinds) {
    for (const Comparison::Change& change : changes.listed) {
      text += fmt::format("  {:<9}  {}: {}\n", changes.name, printable(change.id), change.text());
    }
    if (const std::uint64_t more = changes.count - changes.listed.size(); more != 0) {
      text += fmt::format("  {:<9}  ... and {} more (see --show)\n", changes.name, more);
    }
  }
  return text + '\n';
}

std::string list_of_lenient(const Summary& summary) {
  if (summary.lenient() == 0) return "";
  std::string text = fmt::format("{}\n", kLenientTitle);
  for (const std::string& id : summary.first_lenient()) text += fmt::format("  case {}\n", printable(id));
  if (const std::uint64_t more = summary.lenient() - summary.first_lenient().size(); more != 0) {
    text += fmt::format("  ... and {} more\n", more);
  }
  return text + '\n';
}

std::string list_of_open_puzzles(const Summary& summary) {
  std::string text;
  for (const Record& record : summary.records.all())
    text += record.moves ? "" : "  " + printable(record.name) + '\n';
  return text.empty() ? "" : "Open puzzles\n" + text + '\n';
}

std::vector<Bar> reason_bars(const Summary& summary) {
  std::vector<Bar> bars;
  for (const Summary::ReasonCount& reason : summary.reasons()) {
    bars.push_back({reason.word, reason.count, summary.cases(), fmt::format(" {}", name_of(reason.outcome))});
  }
  return bars;
}

std::vector<Bar> first_error_bars(const Summary& summary) {
  std::vector<Bar> bars;
  std::uint64_t total = 0;
  for (const Summary::Stretch& stretch : summary.first_errors()) {
    bars.push_back({stretch.label(), stretch.count, 0, ""});
    total += stretch.count;
  }
  for (Bar& bar : bars) bar.whole = total;
  return bars;
}

class TextReport final : public WrittenReport {
 public:
  using WrittenReport::WrittenReport;

  void add(std::span<const CaseResult> results, std::string_view /*rendered*/) override {
    for (const CaseResult& result : results) {
      if (quota_.admits(result)) write(to_text(result, wants_colour()) + '\n');
    }
  }

  void finish(const Summary& summary) override {
    if (quota_.left_out() != 0) write(fmt::format("... and {} more (see --show)\n\n", quota_.left_out()));
    write(to_text(summary, wants_colour()));
  }

 private:
  FailureQuota quota_{style().shown};
};

}  // namespace

std::string to_text(const Summary& summary, bool colour) {
  const bool passed = summary.exit_code() == 0;
  std::string outcome = passed ? "PASSED" : "FAILED";
  if (colour) outcome = fmt::format("\x1b[1;{}m{}\x1b[0m", passed ? 32 : 31, outcome);
  return chart("Accepted, by size", size_bars(summary)) + chart_of_groups(summary) + pass_at_lists(summary) +
         chart("Reasons", reason_bars(summary)) + chart("First errors, by move", first_error_bars(summary)) +
         list_of_lenient(summary) + list_of_open_puzzles(summary) +
         (summary.comparison ? list_of_changes(*summary.comparison) : "") +
         fmt::format("{}: {}\n", outcome, summary.sentence());
}

std::unique_ptr<SuiteReport> text_report(Output& out, const SuiteStyle& style) {
  return std::make_unique<TextReport>(out, style);
}

}  // namespace referee::report
