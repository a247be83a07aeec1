#include "referee/suite/attempts.hpp"

#include <algorithm>
#include <utility>

#include "referee/report/summary.hpp"

namespace referee::suite {

std::string lateness_of(const Pattern::Match& file) {
  const auto attempt = file.values.find("attempt");
  // With no extension, hanoi-1.py comes after hanoi.py.
  return report::sort_key(attempt == file.values.end() ? "" : attempt->second) + '\0' +
         report::sort_key(std::string_view(file.path).substr(0, file.path.rfind('.')));
}

void keep_what_counts(Entry& first) {
  if (first.others.empty()) return;
  std::vector<Entry> files = std::exchange(first.others, {});
  files.insert(files.begin(), std::move(first));
  // A report that is handed in beside a program is no attempt.
  if (!std::ranges::all_of(files, &Entry::is_no_program))
    std::erase_if(files, [](const Entry& file) { return file.is_no_program; });
  if (files[0].keep != Keep::All) std::ranges::stable_sort(files, std::greater(), &Entry::lateness);
  if (files[0].keep == Keep::Last) files.resize(1);
  first = std::move(files[0]);
  first.others.assign(std::make_move_iterator(files.begin() + 1), std::make_move_iterator(files.end()));
}

}  // namespace referee::suite
