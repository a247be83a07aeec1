// A case whose answer is what a program prints.
#pragma once

#include <string>

#include "referee/core/checker.hpp"
#include "referee/run/builds.hpp"
#include "referee/suite/entry.hpp"
#include "referee/suite/fields.hpp"
#include "referee/suite/json_reader.hpp"

namespace referee::suite {

/// Whether it has `run` or `call`.
bool is_program_case(const JsonReader& fields);
/// Whether a case with these fields would go by the extension of `file`, and knows of no such language.
bool is_no_program(const std::string& file, const Fields& fields);

struct ProgramCase {
  const JsonReader& fields;
  const std::string& file;       ///< It takes the place of {file}, and may be empty.
  const Provenance& provenance;  ///< Of that file. It is blank for a record of JSON Lines.
  const std::string& directory;  ///< The suite's.
  std::string origin;            ///< The record's place.
  Builds& builds;
};

/// Runs the case's program, given Plan::launch. `puzzle` made `checker`. Throws Error.
Verdict check_program_case(const ProgramCase& program, const Settings& flags, const Checker& checker,
                           const Settings& puzzle, const Run& run);

}  // namespace referee::suite
