#include <fmt/core.h>

#include <array>

#include "common/command_line.hpp"
#include "common/manual.hpp"
#include "referee/core/text.hpp"
#include "referee/hanoi/checker.hpp"
#include "referee/hanoi/solve/generator.hpp"
#include "referee/hanoi/solve/printing.hpp"
#include "referee/input/puzzle_file.hpp"
#include "referee/play/play.hpp"
#include "referee/report/json.hpp"
#include "referee/report/output.hpp"
#include "referee/search/limit_options.hpp"

namespace referee::app {
namespace {

using enum Option::Type;
constexpr auto kScope = Option::Scope::Program;

constexpr std::array kOptions{
    Option{"puzzle", Path, Option::Scope::Puzzle, "FILE", "Read the puzzle from a file; flags override it"},
    Option{"max-moves", Number, kScope, "M", "Count only a solution of at most M moves"},
    Option{"notation", Text, kScope, "NAME",
           "Write the solution in this notation (default arrows), or as a program"},
    Option{"distance", Flag, kScope, "", "Print only the number of moves"},
    Option{"move", Number, kScope, "K", "Print only move K, without making those before it"},
    Option{"generate", Number, kScope, "COUNT",
           "Write COUNT random puzzles, with prompts and answers, as verify-suite records; -n may be a "
           "range, as in 3-7"},
    Option{"min-moves", Number, kScope, "M", "Generate only puzzles that take at least M moves"},
    Option{"seed", Number, kScope, "S", "The seed of --generate (default 1)"},
    Option{"format", Text, kScope, "FORMAT", "text (the default) or json"},
};

constexpr std::string_view kNotes = R"(Examples:
  solve-hanoi -n 3 | verify-hanoi -n 3 --optimal
  solve-hanoi --start '[[3],[2,1],[]]' --goal '[[2,1],[3],[]]' --distance
  solve-hanoi -n 64 --notation program
  solve-hanoi -n 64 --move 9223372036854775808
  solve-hanoi -n 7 --generate 100 --seed 1 | verify-suite -

A solution is a shortest one, unless a note on standard error says that this is not proven.

Exit codes: 0 solved, 1 no solution within --max-moves, 3 gave up at a limit, or a bad flag or puzzle.)";

Command command() {
  Command command{.name = "solve-hanoi",
                  .summary = "Solves a Tower of Hanoi puzzle",
                  .notes = std::string(kNotes),
                  .puzzle = "hanoi",
                  .is_solver = true};
  const auto add = [&](std::span<const Option> options) {
    for (const Option& option : options) {
      if (option.name != "threads") command.options.push_back(option);
    }
  };
  add(hanoi::puzzle_options());
  add(kOptions);
  add(solve::limit_options());
  take_values(command, "notation", hanoi::kind().options);
  return command;
}

/// Prints what the flags ask of one solution.
class Presenter {
 public:
  Presenter(const Settings& settings, report::Output& out)
      : settings_(settings),
        out_(out),
        notation_(hanoi::notation_of(settings, "arrows")),
        is_json_(settings.choice("format", {"text", "json"}) == 1) {}

  int present(hanoi::Solution& solution) {
    const std::optional<Count> most = settings_.count("max-moves");
    if (most && solution.length() > *most) return too_long(solution);
    if (!solution.is_proven_shortest()) {
      report::write_standard_error("solve-hanoi: note: this solution is not proven to be a shortest one\n");
    }
    if (settings_.has("move")) {
      one_move(solution);
    } else if (settings_.flag("distance")) {
      out_.write(is_json_ ? opening(solution, "solvable") + "}\n" : solution.length().to_string() + '\n');
    } else {
      whole(solution);
    }
    return 0;
  }

 private:
  /// A JSON object that is still open.
  static std::string opening(const hanoi::Solution& solution, std::string_view answer) {
    std::string json;
    JsonObject(json)
        .count("schema", report::kJsonSchema)
        .text("puzzle", "hanoi")
        .text("answer", answer)
        .raw("setup", solution.puzzle().to_json())
        .count("moves", solution.length())
        .boolean("shortest", solution.is_proven_shortest());
    return json;
  }

  int too_long(const hanoi::Solution& solution) {
    const std::string length = solution.length().to_short_string();
    if (!solution.is_proven_shortest()) {
      throw solve::GaveUp(
          fmt::format("gave up: the best solution found has {} moves, and there may be a shorter", length));
    }
    out_.write(is_json_
                   ? opening(solution, "unsolvable") + "}\n"
                   : fmt::format("no solution: the fewest moves are {}, more than --max-moves\n", length));
    return 1;
  }

  void one_move(hanoi::Solution& solution) {
    const Count index = settings_.count("move").value();
    if (index == 0 || index > solution.length()) {
      settings_.refuse("move", fmt::format("moves count from 1, and the solution has {}",
                                           solution.length().to_short_string()));
    }
    const hanoi::Solution::Moment moment = solution.moment(index);
    const std::uint32_t disk = size_of(moment.before.top(moment.move.from).value());
    const char from = letter_of(moment.move.from);
    const char to = letter_of(moment.move.to);
    if (!is_json_) return out_.write(fmt::format("Move disk {} from {} to {}\n", disk, from, to));
    std::string json = opening(solution, "solvable") + R"(,"move":)";
    JsonObject(json)
        .count("index", index)
        .count("disk", disk)
        .text("from", {&from, 1})
        .text("to", {&to, 1})
        .raw("before", to_json(moment.before))
        .close();
    out_.write(json + "}\n");
  }

  void whole(hanoi::Solution& solution) {
    const auto print = [&](const std::function<void(std::string_view)>& take) {
      hanoi::print(solution, notation_, take, hanoi::conventions_of(settings_, solution.puzzle()));
    };
    if (!is_json_) return print([&](std::string_view text) { out_.write(text); });
    // The string is streamed too. Its opening waits for the first piece, which may yet be refused.
    std::string json = opening(solution, "solvable") + R"(,"solution":")";
    try {
      print([&](std::string_view text) {
        std::string quoted;
        append_json_string(quoted, text);
        out_.write(json.append(quoted, 1, quoted.size() - 2));
        json.clear();
      });
    } catch (const solve::GaveUp&) {
      // The error gets a line of its own. The words are for a reader who takes only the string.
      if (json.empty())
        out_.write(R"(\n... cut short\n","truncated":true})"
                   "\n");
      throw;
    }
    out_.write("\"}\n");
  }

  const Settings& settings_;
  report::Output& out_;
  std::string_view notation_;
  bool is_json_;
};

int run(const Arguments& arguments) {
  const Settings& flags = arguments.settings;
  flags.allow_one_of({"distance", "move", "generate"});
  flags.allow_one_of({"distance", "move", "notation"});
  for (const std::string_view name : {"seed", "min-moves"}) {
    if (flags.has(name) && !flags.has("generate")) flags.refuse(name, "it needs --generate");
  }
  solve::Budget budget(solve::limits_from(flags));
  const Settings settings = with_puzzle_file(hanoi::kind(), flags);
  report::Output out;
  Presenter presenter(settings, out);
  int exit_code = 0;
  if (settings.has("generate")) {
    const PuzzleKind kind = hanoi::kind();
    hanoi::generate_records(settings, play::prompter_for(kind), budget,
                            [&](std::string_view record) { out.write(record); });
  } else {
    const hanoi::Puzzle puzzle = hanoi::Puzzle::from_settings(settings);
    if (!puzzle.disks) settings.refuse("disks", "say how many there are, or give --start or --puzzle");
    hanoi::Solution solution(puzzle, budget);
    exit_code = presenter.present(solution);
  }
  out.commit();
  return exit_code;
}

}  // namespace
}  // namespace referee::app

int main(int argc, char** argv) {
  return referee::app::run_command(referee::app::command(), argc, argv, referee::app::run);
}
