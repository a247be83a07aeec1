// Builds source files, each once, as confined as they will run.
#pragma once

#include <map>
#include <mutex>

#include "referee/core/checker.hpp"
#include "referee/platform/folders.hpp"
#include "referee/run/languages.hpp"
#include "referee/run/launch.hpp"

namespace referee {

namespace reasons {
inline constexpr Reason kBuildFailed{"build-failed", Outcome::Rejected};
inline constexpr Reason kNoProgram{"not-a-program", Outcome::Rejected};
}  // namespace reasons

/// Threads may share it. What it has built is removed with it.
class Builds {
 public:
  /// As check_program(), on `file` in its language. `launch` has no command yet.
  /// Throws Error if a compiler is missing or does not work.
  Verdict check(const std::string& file, const Languages& languages, const Checker& checker,
                const Settings& puzzle, Launch launch, const Run& run);

 private:
  struct Built {
    std::mutex mutex;
    std::unique_ptr<platform::TemporaryFolder> folder;  // Set once the build has been tried.
    std::optional<std::string> complaint;
    std::string main_class;
    bool has_exit_code = true;
  };

  const Built& built(const std::string& file, const Language& language, const Launch& launch);

  std::mutex mutex_;
  std::map<std::pair<std::string, std::vector<std::string>>, Built> all_;  // By the file and the words.
};

}  // namespace referee
