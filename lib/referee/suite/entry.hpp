// What a TOML suite or a pattern comes to: a list of records, each with what no field can say.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "referee/core/error.hpp"

namespace referee::suite {

class Holdings;

/// Whose file a case checks, and where it lies. Paths are from the working directory.
struct Provenance {
  std::string author;      ///< The file's path, if the pattern names no author.
  std::string own_folder;  ///< Empty if the author has none.
  /// The folders on the way to the file that lie below the pattern's fixed part. A submitter made them.
  std::vector<std::string> open_folders;
  std::shared_ptr<const Holdings> holdings;  ///< Of all the authors.
  std::string puzzle_name;                   ///< By its puzzle file, if it has one.
};

/// Which of an author's files for one task count.
enum class Keep { All, Last, Best };

/// A record, or the trouble that stands in the place of one, with as much of it as there is.
struct Entry {
  std::uint64_t line = 0;
  std::string record;
  /// An error, or a failure that needs no check, such as a missing answer.
  std::optional<Error> trouble;
  bool is_set_up = true;  ///< False if only the name of a file, which is missing, would settle the puzzle.
  bool is_owed = true;
  Provenance provenance;
  std::vector<Entry> others;  ///< The author's other files for the same task.
  Keep keep = Keep::All;
  std::string lateness;
  bool is_no_program = false;  ///< Though the case is to run it.
};

/// What is wrong with a suite as a whole.
struct SuiteTrouble {
  std::uint64_t line;
  std::string problem;
};

}  // namespace referee::suite
