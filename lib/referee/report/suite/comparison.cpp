#include "referee/report/comparison.hpp"

#include <fmt/core.h>

#include "referee/core/text.hpp"

namespace referee::report {

std::string Comparison::Change::text() const {
  return printable(fmt::format("{} -> {}", before.empty() ? "(none)" : before, now.empty() ? "(none)" : now));
}

void Comparison::add(Kind kind, std::string_view id, std::string_view before, std::string_view now) {
  Changes& changes = kinds[static_cast<std::size_t>(kind)];
  if (++changes.count > most_listed) return;
  changes.listed.push_back({std::string(id), std::string(before), std::string(now)});
}

std::string Comparison::sentence() const {
  std::string text;
  for (const Changes& changes : kinds) {
    if (changes.count == 0) continue;
    text += (&changes == &kinds.back() ? counted(changes.count, "new record")
                                       : fmt::format("{} {}", changes.count, changes.name)) +
            ", ";
  }
  return fmt::format("{}{} unchanged", text, unchanged);
}

}  // namespace referee::report
