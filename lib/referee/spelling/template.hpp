// A form as text: "Mover disco {disk} de {from} a {to}". It matches bytes, so it serves any script.
#pragma once

#include "referee/spelling/words.hpp"

namespace referee::spelling {

/// Fixed text, with its escapes undone, and then a field, which is empty at the end.
struct Segment {
  std::string text;
  std::string_view field;
};

std::vector<Segment> segments_of(std::string_view source);

/// Throws std::invalid_argument, with the cause, for a field that does not exist.
Form compile(Form::Kind kind, Form::Origin origin, std::string source, const Words& words);

/// `bytes` as the fixed text of a template: one line of valid UTF-8.
std::string escaped(std::string_view bytes);
/// "{from.row}".
std::string field_of(const kernel::Item& slot, bool repeats = false);

}  // namespace referee::spelling
