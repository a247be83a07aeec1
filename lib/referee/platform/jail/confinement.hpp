// Confines a stranger's program. docs/reference/programs.md says what that does and does not contain.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <string>
#include <vector>

#include "referee/core/reason.hpp"
#include "referee/platform/jail.hpp"

namespace referee::platform {

inline constexpr Reason kCannotConfine{"cannot-confine", Outcome::Error};

struct Confinement {
  /// Whether a canonical path is, holds or lies in something that belongs to another author.
  using PlaceTest = std::function<bool(const std::string& place)>;

  /// Files and folders that it may read and run, beside the system and its interpreter's installation.
  std::vector<std::string> readable;
  /// Such places are cut out of the system and of installations.
  PlaceTest is_anothers = [](const std::string& /*place*/) { return false; };
  std::uint64_t memory_bytes = std::uint64_t{1} << 30;
  /// Tests lower it, to act as on an older kernel.
  int newest_landlock = std::numeric_limits<int>::max();
  /// Folders that it may write, beside its scratch folder.
  std::vector<std::string> writable;
};

/// A jail for one run of `command`. Throws Error, which names --unconfined, where the system has none.
std::unique_ptr<Jail> make_jail(const Confinement& confinement, const std::vector<std::string>& command);

}  // namespace referee::platform
