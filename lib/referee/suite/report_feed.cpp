#include "referee/suite/report_feed.hpp"

#include "referee/suite/format.hpp"

namespace referee::suite {

ReportFeed::ReportFeed(std::span<report::SuiteReport* const> reports, const Analysis& analysis, bool is_shard)
    : reports_(reports), is_shard_(is_shard) {
  summary_.pass_at = analysis.pass_at;
  if (analysis.compare.empty()) return;
  baseline_.emplace(analysis.compare);
  summary_.comparison = report::Comparison{.name = analysis.compare, .most_listed = analysis.changes_listed};
  summary_.only_regressions_fail = analysis.only_regressions_fail;
}

void ReportFeed::render(Checked& cases) const {
  cases.rendered.resize(reports_.size());
  for (std::size_t index = 0; index < reports_.size(); ++index) {
    cases.rendered[index].clear();
    for (const report::CaseResult& result : cases.results)
      reports_[index]->render(result, cases.rendered[index]);
  }
}

bool ReportFeed::mark_repeated_ids(Checked& cases) {
  hashes_.clear();
  for (const report::CaseResult& result : cases.results) hashes_.push_back(ids_.prepare_for(result.id));
  auto hash = hashes_.begin();
  bool marked = false;
  for (report::CaseResult& result : cases.results) {
    if (ids_.insert(result.id, *hash++) || result.is_error()) continue;
    result.set_error(kRepeatedId, "an earlier case has the same id");
    marked = true;
  }
  return marked;
}

void ReportFeed::record(const Checked& cases) {
  for (const report::CaseResult& result : cases.results) {
    summary_.add(result);
    if (baseline_ && summary_.comparison) baseline_->compare(result, *summary_.comparison);
  }
  for (std::size_t index = 0; index < reports_.size(); ++index) {
    reports_[index]->add(cases.results, cases.rendered[index]);
  }
}

report::Summary ReportFeed::finish(std::string name, std::uint64_t suite_cases, std::uint64_t digest) {
  summary_.name = std::move(name);
  summary_.suite_cases = suite_cases;
  summary_.digest = digest;
  if (baseline_ && summary_.comparison && !is_shard_) {
    baseline_->add_the_rest(*summary_.comparison);
    baseline_->compare_records(summary_.records, *summary_.comparison);
  }
  for (report::SuiteReport* report : reports_) report->finish(summary_);
  return summary_;
}

}  // namespace referee::suite
