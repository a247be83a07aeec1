#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "case_flags.hpp"
#include "common/command_line.hpp"
#include "progress.hpp"
#include "referee/catalog/catalog.hpp"
#include "referee/core/error.hpp"
#include "referee/core/text.hpp"
#include "referee/platform/paths.hpp"
#include "referee/platform/process.hpp"
#include "referee/suite/format.hpp"
#include "referee/suite/suite.hpp"

namespace referee::app {
namespace {

constexpr std::string_view kNotes =
    R"(A suite is TOML, with a [[case]] table for each glob of answers, or JSON Lines, with a record
for each answer. Its fields are named after the long flags of verify-hanoi and verify-peg:

  {"id":"a1","puzzle":"hanoi","disks":3,"answer":"A->C A->B ..."}

Flags that say how answers are read, such as --extract, apply to each case that does not set
them itself.

Examples:
  verify-suite class.toml --junit report.xml --html report.html
  verify-suite --set puzzle=hanoi --pattern 'answers/{student}/{disks}.txt' --group-by student
  verify-suite replies.jsonl --extract --format json
  verify-suite out.csv --extract --set puzzle=hanoi --map disks=n --map answer=reply --pass-at 5
  verify-suite replies.jsonl --shard 1/2 --json 1.jsonl
  verify-suite --merge 1.jsonl 2.jsonl

Exit codes: 0 every case went as expected, 1 some case did not, 3 a case or the suite is in error.)";

Command command() {
  using enum Option::Type;
  constexpr Option::Scope kScope = Option::Scope::Program;
  std::vector<Option> options = suite::default_options(catalog::all());
  options.insert(options.end(), case_options().begin(), case_options().end());
  options.insert(
      options.end(),
      {{"format", Text, kScope, "NAME",
        "text (default), json, summary, junit, tap, github, markdown, sarif, csv, gradescope, html, "
        "gradebook or leaderboard"},
       {"feedback", Path, kScope, "DIR",
        "Write a text and a page for each group in DIR: what passed, and the mistakes"},
       {"pass-at", Text, kScope, "K[,K]", "Estimate pass@K from the samples of each puzzle"},
       {"compare", Path, kScope, "FILE", "List what has changed since this earlier JSON report"},
       {"fail-on", Text, kScope, "WHAT",
        "What exits with 1: any failure (default), or with --compare a regression"},
       {"quiet", Flag, kScope, "", "Print nothing; the exit code and the report files tell", 'q'},
       {"show", Number, kScope, "N", "List at most N failures in reports for people (default 100)"},
       {"jobs", Number, kScope, "N", "Use N threads (default one per core)", 'j'},
       {"shard", Text, kScope, "I/N", "Check only every Nth case, from the Ith"},
       {"replays", Flag, kScope, "", "Keep replays in a shard's JSON, for the page of the merge"},
       {"merge", Flag, kScope, "", "Join the JSON reports of all the shards, given in place of suites"}});
  for (const report::SuiteFormat& format : report::suite_formats()) {
    if (!format.help.empty()) options.push_back({format.name, Path, kScope, "FILE", format.help});
  }
  return {.name = "verify-suite",
          .summary = "Check many Tower of Hanoi and peg solitaire answers at once",
          .operand = "SUITE",
          .operand_help =
              "A suite in TOML, JSON Lines or CSV; standard input if it is -, or missing with no --pattern",
          .max_operands = SIZE_MAX,
          .options = std::move(options),
          .notes = std::string(kNotes)};
}

std::optional<report::Shard> shard_of(const Settings& settings) {
  const std::optional<std::string_view> text = settings.text("shard");
  if (!text) return std::nullopt;
  const std::vector<std::string_view> parts = split(*text, '/');
  const report::Shard shard{parse_decimal(parts.front()).value_or(0),
                            parse_decimal(parts.back()).value_or(0)};
  if (parts.size() != 2 || shard.index == 0 || shard.index > shard.count ||
      shard.count > suite::kMostShards) {
    settings.refuse("shard", fmt::format("{} is not I/N, with I from 1 to N and N at most {}",
                                         in_quotes(*text), suite::kMostShards));
  }
  return shard;
}

const report::SuiteFormat& printed_format(const Settings& settings) {
  std::vector<std::string_view> names;
  for (const report::SuiteFormat& format : report::suite_formats()) names.push_back(format.name);
  return report::suite_formats()[settings.choice("format", names).value_or(0)];
}

report::SuiteStyle style_of(const Settings& settings) {
  report::SuiteStyle style{.shard = shard_of(settings),
                           .step_summary = platform::environment("GITHUB_STEP_SUMMARY")};
  style.shown = settings.number("show", 0, UINT32_MAX).value_or(style.shown);
  return style;
}

void refuse_reports_of_groups(const Settings& settings) {
  for (const std::string_view flag : {"feedback", "gradebook"}) {
    if (settings.has(flag)) settings.refuse(flag, "it needs --group-by");
  }
  if (printed_format(settings).name == "gradebook") settings.refuse("format", "gradebook needs --group-by");
}

void warn_of_unknown_keys(const report::Summary& summary, bool merged) {
  const std::vector<report::Summary::Group> groups = summary.groups();
  for (std::size_t index = 0; !groups.empty() && index < groups.front().key.size(); ++index) {
    const auto has_it = [index](const report::Summary::Group& group) {
      return index < group.key.size() && group.key[index].json != "null";
    };
    if (std::any_of(groups.begin(), groups.end(), has_it)) continue;
    report::write_standard_error(fmt::format(
        "verify-suite: --group-by: no case has {}{}\n", printable(in_quotes(groups.front().key[index].name)),
        merged ? "; to group by a setting, give the flag to each shard" : ""));
  }
}

suite::Analysis analysis_of(const Settings& settings, const report::SuiteStyle& style) {
  suite::Analysis analysis{.compare = settings.path("compare").value_or(""), .changes_listed = style.shown};
  if (settings.has("compare") && (analysis.compare.empty() || analysis.compare == "-")) {
    settings.refuse("compare", "it must name a file");
  }
  if (const std::optional<std::string_view> list = settings.text("pass-at")) {
    for (const std::string_view word : split(*list, ',')) {
      const std::uint64_t k = parse_decimal(word).value_or(0);
      if (k == 0) settings.refuse("pass-at", in_quotes(word) + " is not a whole number, 1 or more");
      if (std::count(analysis.pass_at.begin(), analysis.pass_at.end(), k) == 0) analysis.pass_at.push_back(k);
    }
  }
  const std::vector<std::string_view> causes{"failure", "regression"};
  analysis.only_regressions_fail = settings.choice("fail-on", causes).value_or(0) == 1;
  if (analysis.only_regressions_fail && analysis.compare.empty()) {
    settings.refuse("fail-on", "regression needs --compare");
  }
  return analysis;
}

suite::Plan plan_of(const Arguments& arguments, const report::SuiteStyle& style) {
  const Settings& settings = arguments.settings;
  suite::Plan plan{.kinds = catalog::all(), .paths = arguments.operands, .shard = style.shard};
  read_case_flags(settings, plan);
  plan.analysis = analysis_of(settings, style);
  settings.allow_one_of({"shard", "feedback"});
  if (plan.group_by.empty() && !settings.has("merge")) refuse_reports_of_groups(settings);
  if (plan.paths.empty() && plan.patterns.empty()) plan.paths = {"-"};
  for (const Option& option : suite::default_options(plan.kinds)) {
    settings.allow_one_of({"merge", option.name});
    if (const Settings::Entry* entry = settings.find(option.name)) plan.defaults.set(*entry);
  }
  Policy::from(plan.defaults);  // A bad flag is one error, not one for each case.
  settings.allow_one_of({"merge", "shard"});
  if (settings.has("replays") && !plan.shard) settings.refuse("replays", "it needs --shard");
  plan.threads = static_cast<unsigned>(settings.number("jobs", 1, 1024).value_or(0));
  if (settings.has("html") || settings.has("replays") || printed_format(settings).name == "html") {
    plan.replays = style.shown;
  }
  constexpr std::uint64_t kReplaysInFeedback = 5;
  if (settings.has("feedback")) plan.replays_per_group = kReplaysInFeedback;
  for (const report::SuiteFormat& format : report::suite_formats()) {
    if (const std::optional<std::string> path = settings.path(format.name))
      plan.report_files.push_back(*path);
  }
  return plan;
}

/// The reports that the flags ask for, each with its output.
class Reports {
 public:
  Reports(const Settings& settings, const std::vector<std::string>& inputs, const report::SuiteStyle& style) {
    for (const std::string& input : inputs) places_.push_back(platform::canonical_path(input));
    if (const auto earlier = settings.path("compare")) places_.push_back(platform::canonical_path(*earlier));
    if (!settings.flag("quiet")) print(printed_format(settings), style);
    for (const report::SuiteFormat& format : report::suite_formats()) {
      if (!settings.has(format.name)) continue;
      const std::string path = settings.path(format.name).value_or("");
      if (path == "-") settings.refuse(format.name, "it names a file; --format chooses what is printed");
      claim(settings, format.name, path);
      add(format, outputs_.emplace_back(path, format.kind), style);
    }
    if (const std::optional<std::string> folder = settings.path("feedback")) {
      all_.push_back(owned_.emplace_back(report::feedback_report(*folder)).get());
    }
  }

  std::span<report::SuiteReport* const> all() const { return all_; }

  void commit() {
    for (report::Output& output : outputs_) output.commit();
  }

 private:
  // `--json a.jsonl a.jsonl` would otherwise replace a suite with its own report.
  void claim(const Settings& settings, std::string_view flag, const std::string& path) {
    const std::string place = platform::canonical_path(path);
    for (const std::string& taken : places_) {
      if (taken != place || place.empty() || place == "/dev/null") continue;
      settings.refuse(flag, in_quotes(path) + " is an input, or the file of another report");
    }
    places_.push_back(place);
  }

  void print(const report::SuiteFormat& format, report::SuiteStyle style) {
    report::Output& out = outputs_.emplace_back();
    if (platform::takes_escape_sequences(platform::kStandardError) &&
        (format.name == "text" || !out.is_terminal())) {
      all_.push_back(&progress_);
      if (format.name == "text") style.before_writing = [this] { progress_.clear(); };
    }
    style.live = true;
    add(format, out, style);
  }

  void add(const report::SuiteFormat& format, report::Output& out, const report::SuiteStyle& style) {
    all_.push_back(owned_.emplace_back(format.make(out, style)).get());
  }

  SuiteProgress progress_;
  std::vector<std::string> places_;
  std::deque<report::Output> outputs_;
  std::vector<std::unique_ptr<report::SuiteReport>> owned_;
  std::vector<report::SuiteReport*> all_;
};

int verify_suite(const Arguments& arguments) {
  const Settings& settings = arguments.settings;
  const report::SuiteStyle style = style_of(settings);
  const suite::Plan plan = plan_of(arguments, style);
  Reports reports(settings, plan.paths, style);
  const report::Summary summary = settings.flag("merge")
                                      ? suite::merge(plan.paths, reports.all(), plan.group_by, plan.analysis)
                                      : suite::run(plan, reports.all());
  if (summary.errors() == 0 && summary.groups().empty()) refuse_reports_of_groups(settings);
  reports.commit();
  if (!plan.shard && !settings.flag("quiet")) warn_of_unknown_keys(summary, settings.flag("merge"));
  // Whoever sent a report elsewhere should not have to open it to learn that the job is broken.
  const std::string_view format = printed_format(settings).name;
  if (summary.errors() != 0 && !settings.flag("quiet") && format != "text" && format != "github") {
    report::write_standard_error(
        fmt::format("verify-suite: {}; the first:\n{}", summary.sentence(), summary.first_trouble()));
  }
  return summary.exit_code();
}

}  // namespace
}  // namespace referee::app

int main(int argc, char** argv) {
  return referee::app::run_command(referee::app::command(), argc, argv, referee::app::verify_suite);
}
