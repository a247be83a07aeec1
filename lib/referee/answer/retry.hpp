// Flags under which an answer that is refused can be read.
#pragma once

#include "referee/answer/reading.hpp"

namespace referee::answer {

/// Settings that might get a reading past its fault, or the text that it left `unread`. None loses a move.
std::vector<Settings> remedies_for(const std::optional<Location>& unread, const Situation& situation,
                                   bool has_figures);

/// Tries the remedies of `reading` on the answer, and those that they lead to. If some let all of it be read,
/// it gives them as flags.
std::vector<std::string> find_retry(const Way& way, std::string_view text, std::span<const Span> ranges,
                                    Reading reading);

/// Whether one of the first `lines` of `text` opens as a line of a program does.
bool looks_like_a_program(std::string_view text, std::uint64_t lines, const Words& words);

}  // namespace referee::answer
