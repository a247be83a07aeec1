// The one way from an answer in a record, or in Python, to its verdict.
#pragma once

#include "referee/core/checker.hpp"
#include "referee/suite/json_reader.hpp"

namespace referee::suite {

/// Checks `answer`, which is a string, a list or null. A chat or a list of parts stands for the assistant's
/// reply, and a list of one string for that string, also where a string spells them. So no prompt and no
/// reasoning is ever graded as the answer.
Verdict verify_reply(const Checker& checker, const JsonField& answer, const Run& run = {});

/// Likewise all of `file`.
Verdict verify_chat_file(const Checker& checker, Source& file, const Run& run);

}  // namespace referee::suite
