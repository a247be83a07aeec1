// Flags, puzzle files, suite records and the bindings' keywords are all the same settings, named
// after the long flags. One table of Options describes them for all four, and for --help.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "referee/core/count.hpp"

namespace referee {

struct Option {
  enum class Type {
    Flag,    ///< "true" or "false".
    Number,  ///< Decimal digits.
    Text,    ///< A list in TOML or JSON is passed as its JSON text.
    Path,    ///< Text that may name a file.
    Lines,   ///< Any number of texts, one a line. The flag may be given again, and a list is passed so.
  };
  enum class Scope {
    Puzzle,    ///< Says what is to be solved. Solvers and provers take it too.
    Reading,   ///< Says how an answer is read or judged.
    Program,   ///< Belongs to one executable.
    Spelling,  ///< Says how an answer is spelt. A spelling file may hold it.
    Judge,     ///< Is for a verifier that serves a contest's judge.
  };

  std::string_view name;  ///< The long flag, without its dashes.
  Type type = Type::Flag;
  Scope scope = Scope::Program;
  std::string_view value_name;  ///< "N", "FILE".
  std::string_view help;
  char letter = 0;  ///< The short flag.
};

const Option* find_option(std::span<const Option> options, std::string_view name);

/// Named values, as text. The accessors throw Error, naming the setting and where it was given.
class Settings {
 public:
  struct Entry {
    std::string name;
    std::string value;
    std::string origin;     ///< "puzzle.toml:3", or empty for a flag.
    std::string directory;  ///< What a relative path is relative to, or empty for the working one.
  };

  using Units = std::initializer_list<std::pair<std::string_view, double>>;

  Settings() = default;
  Settings(std::initializer_list<std::pair<std::string_view, std::string_view>> values);

  /// Sets a value, in place of any earlier one.
  void set(Entry entry);
  void set(std::string_view name, std::string_view value);
  /// Adds a line to a setting that may be given again.
  void add_line(std::string_view name, std::string_view line);
  void erase(std::string_view name);
  /// Takes from `defaults` every setting that is not set here.
  void fill_from(const Settings& defaults);

  const std::vector<Entry>& entries() const { return entries_; }
  const Entry* find(std::string_view name) const;
  bool has(std::string_view name) const { return find(name) != nullptr; }

  bool flag(std::string_view name) const;
  std::optional<std::string_view> text(std::string_view name) const;
  std::optional<std::string> path(std::string_view name) const;
  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least, std::uint64_t most) const;
  std::optional<Count> count(std::string_view name) const;
  /// A decimal number above 0, times the one of `units` that follows it. `usage` is for the message.
  std::optional<double> amount(std::string_view name, Units units, std::string_view usage) const;
  /// An amount of memory: MiB, or as in 512K, 64M and 2G.
  std::optional<std::uint64_t> bytes(std::string_view name) const;
  /// The index of the value among `choices`, in any letter case.
  std::optional<std::size_t> choice(std::string_view name,
                                    const std::vector<std::string_view>& choices) const;

  /// Throws if more than one of `names` is set.
  void allow_one_of(std::initializer_list<std::string_view> names) const;
  /// Throws if a setting is not among `options`.
  void allow_only(std::span<const Option> options) const;
  /// Throws Error: "--disks: `problem`", or "puzzle.toml:3: disks: `problem`".
  [[noreturn]] void refuse(std::string_view name, std::string_view problem) const;

 private:
  std::vector<Entry> entries_;
};

}  // namespace referee
