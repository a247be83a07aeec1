// A running program, as a source of bytes.
#pragma once

#include <optional>

#include "referee/core/source.hpp"
#include "referee/platform/child.hpp"
#include "referee/run/launch.hpp"

namespace referee {

/// A program's standard output. It ends early if the program passes a limit.
class ProgramOutput final : public Source {
 public:
  struct Failure {
    Reason reason;
    std::string deed;  ///< "exited with code 1"
  };

  /// Throws Error if it cannot be started.
  ProgramOutput(const Launch& launch, const std::string& input);

  bool may_block() const override { return true; }
  std::size_t read(std::span<char> buffer) override;
  /// Lets the program run to its end.
  void drain();

  /// Whether `line` may be only the start of what the program meant to print there.
  bool may_be_cut(std::uint64_t line) const { return failure_ && line > whole_lines_; }
  const std::optional<Failure>& failure() const { return failure_; }
  /// The start and the end of its standard error.
  const std::string& first_errors() const { return first_errors_; }
  const std::string& last_errors() const { return last_errors_; }

 private:
  void fail(Reason reason, std::string deed);
  void note_ending(platform::Child::Ending ending);

  std::unique_ptr<platform::Child> child_;
  bool is_confined_;
  bool has_exit_code_;
  double seconds_;
  platform::Child::Clock::time_point deadline_;
  std::uint64_t printed_ = 0;
  std::uint64_t whole_lines_ = 0;
  bool draining_ = false;
  bool ended_ = false;
  std::string first_errors_;
  std::string last_errors_;
  std::optional<Failure> failure_;
};

}  // namespace referee
