#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "referee/core/reason.hpp"

namespace referee {

/// The checker's own trouble: flags, a bad puzzle, I/O. It is exit code 3, and never a wrong answer.
class Error : public std::runtime_error {
 public:
  Error(Reason reason, const std::string& message) : std::runtime_error(message), reason_(reason) {}
  Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

/// For a `problem` on one line of a file that sets a puzzle.
inline Error bad_line(std::string_view path, std::uint64_t line, std::string_view problem) {
  return {reasons::kBadPuzzle, (std::string(path) + ':' + std::to_string(line) + ": ") += problem};
}

/// The submission's bytes cannot be had, as in a corrupt archive. A Source throws it, and the
/// Checker that reads the source turns it into a `malformed` verdict.
class BadBytes : public std::runtime_error {
 public:
  BadBytes(Reason reason, const std::string& message) : std::runtime_error(message), reason_(reason) {}
  Reason reason() const { return reason_; }

 private:
  Reason reason_;
};

}  // namespace referee
