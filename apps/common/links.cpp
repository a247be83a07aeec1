#include "common/links.hpp"

#include <fmt/core.h>

#include "referee/core/path.hpp"
#include "referee/input/file_source.hpp"
#include "referee/platform/paths.hpp"
#include "referee/suite/reply.hpp"

namespace referee::app {

bool is_behind_a_link(const Request& request, const std::string& path) {
  if (path == "-" || request.program.flag("follow-links")) return false;
  if (platform::file_kind(path) != platform::FileKind::Regular) return false;
  if (platform::is_link(path)) return true;
  // Links to the working directory, or beside it, are the user's own, as /tmp on macOS is.
  for (std::size_t slash = path.find('/', 1); slash != path.npos; slash = path.find('/', slash + 1)) {
    const std::string folder = path.substr(0, slash);
    if (!platform::is_link(folder)) continue;
    const std::string holder = platform::canonical_path(std::string(folder_of(folder)) + '.');
    if (lies_in(holder, platform::canonical_path("."))) return true;
  }
  return false;
}

// It lists what is kept, so that a new field is left out until someone has thought about it.
Verdict unquoted(const Verdict& verdict) {
  Verdict bare{.puzzle = verdict.puzzle,
               .reason = verdict.reason,
               .message = verdict.message,
               .moves = verdict.moves,
               .jumps = verdict.jumps,
               .goal_met = verdict.goal_met,
               .score = verdict.score,
               .notation = verdict.notation,
               .skipped_lines = verdict.skipped_lines,
               .extract = verdict.extract,
               .setup = verdict.setup,
               .state = verdict.state,
               .assurance = verdict.assurance,
               .converted = verdict.converted};
  if (verdict.at)
    bare.at = {.move = verdict.at->move, .line = verdict.at->line, .column = verdict.at->column};
  if (!verdict.accepted()) {
    bare.message = fmt::format("{}; a file behind a link is not quoted, unless --follow-links is given",
                               verdict.reason.word);
  }
  return bare;
}

Verdict verify_file(const Request& request, const Checker& checker, const std::string& path, const Run& run) {
  FileSource file(path);
  Verdict verdict =
      request.puzzle.has("turns") ? suite::verify_chat_file(checker, file, run) : checker.verify(file, run);
  if (is_behind_a_link(request, path)) return unquoted(verdict);
  return verdict;
}

}  // namespace referee::app
