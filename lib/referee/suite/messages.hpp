// Chats and lists of parts, as the providers of models write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "referee/core/checker.hpp"

namespace referee::suite {

/// Whether `text` has any word by which a message or a part is known. Few lists of moves do.
bool may_hold_messages(std::string_view text);

/// What the assistant said last, less its reasoning and its calls of tools, or "" if it said nothing.
/// Nothing unless `json`, which is valid, is a message, a part, or a list of those.
std::optional<std::string> last_reply(std::string_view json);

/// The turns of the assistant in `json`, which is valid. One that calls tools stands for its calls alone.
std::vector<Turn> turns_in(std::string_view json);

/// Whether `json`, which is valid, has a message at any depth.
bool holds_messages(std::string_view json);

}  // namespace referee::suite
