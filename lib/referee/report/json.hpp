#pragma once

#include "referee/core/error.hpp"
#include "referee/core/json.hpp"
#include "referee/core/verdict.hpp"

namespace referee::report {

inline constexpr int kJsonSchema = 1;

/// Writes the fields of `verdict`, from "schema" on, into an object that the caller closes.
void write_fields(JsonObject& object, const Verdict& verdict);

/// The verdict as one line of JSON, with no line break.
std::string to_json(const Verdict& verdict);

/// The checker's own trouble, in the shape of a verdict.
Verdict verdict_of(const Error& error, std::string_view puzzle);

void append_strings(std::string& json, const std::vector<std::string>& strings);

}  // namespace referee::report
