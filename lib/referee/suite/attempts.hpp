// Chooses among the files that an author has handed in for one task.
#pragma once

#include "referee/suite/entry.hpp"
#include "referee/suite/pattern.hpp"

namespace referee::suite {

/// Later files have greater ones: by {attempt} as a number, and then by name.
std::string lateness_of(const Pattern::Match& file);

/// Leaves in `first`, and its others, only the files that count.
void keep_what_counts(Entry& first);

}  // namespace referee::suite
