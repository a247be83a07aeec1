// What the rest of the project knows of a puzzle: how to set one up, and how to check an answer.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "referee/core/settings.hpp"
#include "referee/core/source.hpp"
#include "referee/core/verdict.hpp"

namespace referee {

enum class TraceStyle { Drawing, Lists };

/// What a caller wants from one check, beside the verdict. None of it changes the verdict.
struct Run {
  /// Gets the position before the first move and after each, as whole lines.
  std::function<void(std::string_view)> trace;
  TraceStyle trace_style = TraceStyle::Drawing;
  /// Now and then gets the bytes of text and the moves checked so far, on the calling thread.
  std::function<void(std::uint64_t bytes, std::uint64_t moves)> progress;
  /// If not 0, Verdict::replay holds up to this many of the last moves.
  std::size_t replay_steps = 0;
  /// The most threads that the check may use; 0 for one per core.
  unsigned threads = 1;
  /// Only the plain rules, with no fast path.
  bool plain = false;
  /// Asks for Verdict::spelling.
  bool wants_spelling = false;
  /// If not empty, the notation for Verdict::converted.
  std::string_view convert_to;
  /// Only the reason and the counts are wanted, so a message, score or position may be left out.
  bool brief = false;
};

/// What a model said at one turn of a chat.
struct Turn {
  std::string text;
  bool is_calls = false;  ///< The text is the arguments of its calls of tools, a line each.
};

/// One puzzle, and one way of reading answers to it. Threads may share it, and no answer
/// changes the verdict on another.
class Checker {
 public:
  virtual ~Checker() = default;

  /// A wrong or unreadable answer is a Verdict. Error is thrown only for the checker's own trouble.
  Verdict verify(Source& answer, const Run& run = {}) const { return check(answer, run); }
  Verdict verify(std::string_view answer, const Run& run = {}) const;

  /// The verdict on a chat. `on_last` gives that on its last reply alone.
  virtual Verdict verify_turns(std::span<const Turn> /*turns*/, const std::function<Verdict()>& on_last,
                               const Run& /*run*/) const {
    return on_last();
  }

  /// The puzzle's size in words, such as "7 disks" or "english", by which a summary groups answers.
  /// Empty if the settings leave the size to the answer, which suites, judges and bindings refuse.
  virtual std::string size() const = 0;

 private:
  virtual Verdict check(Source& answer, const Run& run) const = 0;
};

using CheckerFactory = std::unique_ptr<Checker> (*)(const Settings&);

/// Another kind of submission to the same puzzles, such as a certificate.
struct Mode {
  /// The first option selects the mode. If its type is Path, it names the submission's file.
  std::span<const Option> options;
  CheckerFactory make = nullptr;
};

/// Reads someone else's puzzle format. Returns nothing if `text` is not in that format, and throws
/// Error, naming `path`, if it is but is wrong.
using Importer = std::optional<Settings> (*)(std::string_view text, const std::string& path);

struct PuzzleKind {
  std::string_view name;     ///< "hanoi"
  std::string_view summary;  ///< One line for --help.
  /// The setting that a bare number or word in a judge's input file gives: "disks", "board".
  std::string_view size_option;
  std::vector<Option> options;
  CheckerFactory make = nullptr;
  std::vector<Mode> modes;
  std::vector<Importer> importers;
  /// A value of `size_option` on which other settings can be tried. Empty if a checker needs none.
  std::string_view sample_size;

  /// `options`, and those of every mode.
  std::vector<Option> all_options() const;
  /// The mode that `settings` select, or null for a list of moves. Throws if they select two.
  const Mode* mode_of(const Settings& settings) const;
};

/// The options of every puzzle: --puzzle, and those that make a Policy.
std::span<const Option> common_options();

/// What opens and closes a part of a reply. With no `open` there are none.
struct Marks {
  std::string open;
  std::string close;
};

/// How an answer is read and judged, whatever the puzzle.
struct Policy {
  std::string notation;  ///< Empty to detect it.
  std::optional<Count> max_moves;
  bool extract = false;
  bool partial = false;
  bool strict = false;
  bool check_positions = true;
  Marks answer_marks;  ///< They imply `extract`.
  Marks reasoning_marks;
  bool takes_all_turns = false;

  static Policy from(const Settings& settings);
};

}  // namespace referee
