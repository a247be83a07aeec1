// Reads the fields of one JSON object, building no tree and allocating nothing once it is warm.
// It is RFC 8259 but for one thing: a string may hold any bytes, lone surrogates too, because an
// answer that holds them still needs its verdict. RapidJSON 1.1 refuses the whole record, as it does
// one with a count of more than 308 digits.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace referee::suite {

struct JsonField {
  enum class Type { String, Number, Boolean, Null, Array, Object };

  std::string_view name;
  Type type = Type::Null;
  std::string_view json;  ///< The value, as it is written.
  std::string_view text;  ///< A string without its quotes and escapes; otherwise `json`.

  /// Names are compared dozens of times for each record, and this seldom calls memcmp.
  [[gnu::always_inline]] bool is(std::string_view other) const {
    return name.size() == other.size() &&
           (other.empty() ||
            (name[0] == other[0] && std::memcmp(name.data(), other.data(), other.size()) == 0));
  }
};

/// A place in a record, in a tree of them whose root is the first.
struct JsonNode {
  std::string step;                    ///< Its name in its parent,
  std::optional<std::uint64_t> index;  ///< or its index, if the parent is a list.
  std::size_t parent = 0;
  std::vector<std::size_t> children;
  bool is_wanted = false;  ///< Whether its value is used, and not only those below it.
  JsonField value;
  bool is_listed = false;         ///< If so, and it is an object,
  std::vector<JsonField> fields;  ///< these are all its fields.

  bool found() const { return !value.json.empty(); }
};

class JsonReader {
 public:
  /// Reads `json`, which must be one object, or throws Error (bad-record) with the column.
  void read(std::string_view json);

  /// The same for a list, whose items become fields with no name.
  void read_list(std::string_view json);
  /// The same for any one value. It lasts until the next read.
  JsonField read_value(std::string_view json);
  /// Reads an object of any number of fields, and keeps only the values of `nodes`. Outside a wanted
  /// list or object, Python's NaN and Infinity are null.
  void pick(std::string_view json, std::vector<JsonNode>& nodes);

  void clear() { fields_.clear(); }
  /// Adds `field`, or replaces the one of its name. Its views must last.
  void set(const JsonField& field);

  /// The fields that were read, those before an error too. They last until the next read().
  const std::vector<JsonField>& fields() const { return fields_; }
  [[gnu::always_inline]] const JsonField* find(std::string_view name) const {
    for (const JsonField& field : fields_) {
      if (field.is(name)) return &field;
    }
    return nullptr;
  }

  /// As find(), but a null counts as missing.
  const JsonField* given(std::string_view name) const {
    const JsonField* field = find(name);
    return field != nullptr && field->type != JsonField::Type::Null ? field : nullptr;
  }

 private:
  char* room_for(std::string_view json);

  std::vector<JsonField> fields_;
  std::vector<char> unescaped_;
};

/// A value that a JsonReader has read, with no spaces and with its strings as append_json_string() writes
/// them.
std::string rewritten_json(std::string_view value);

}  // namespace referee::suite
