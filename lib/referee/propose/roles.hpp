// Gives the columns of a table their roles. It tries each way, and an unusual one costs more.
#pragma once

#include "referee/propose/draft.hpp"
#include "referee/propose/weighing.hpp"

namespace referee::propose {

/// The best roles and names for the slots of `draft`, whose rows are on the `scales`.
Reading read_draft(const Draft& draft, const Scales& scales);

}  // namespace referee::propose
