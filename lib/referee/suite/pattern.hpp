// A glob with placeholders, such as `answers/{student}/{disks}.txt`.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace referee::suite {

class Pattern {
 public:
  /// The text that each placeholder stands for.
  using Values = std::map<std::string, std::string, std::less<>>;
  using NameTest = std::function<bool(std::string_view name)>;
  struct Match {
    std::string path;
    Values values;
  };

  /// A placeholder takes as much of one name as it can, and only digits if `is_number`.
  /// Throws Error for a brace that opens no placeholder.
  Pattern(std::string_view text, const NameTest& is_number);
  /// A pattern with no placeholders, in which a brace is itself.
  static Pattern glob(std::string_view text);

  const std::string& text() const { return text_; }
  /// Their names, in order.
  std::vector<std::string> placeholders() const;
  bool has_wildcards() const;
  /// As files_matching().
  std::vector<Match> files(std::string_view directory) const;
  /// The folders whose names settle that placeholder, whatever they hold. None if it is in the file's name.
  std::vector<Match> folders_of(std::string_view placeholder, std::string_view directory) const;
  /// The files that would match with another extension: once for each dot at which that could start.
  std::vector<Match> near_misses(std::string_view directory) const;
  /// The folders of a matched `path` that lie below the pattern's fixed part, with no slash at their ends.
  std::vector<std::string> open_folders(std::string_view path) const;
  /// The pattern with `values` in the place of its placeholders, and `*` for any other.
  std::string filled(const Values& values) const;

 private:
  struct Token {
    enum class Type { Byte, AnyByte, Set, Star, Folders, Word, Number };

    Type type = Type::Byte;
    std::string text;        // As a glob spells it, or a placeholder's name.
    bool is_marked = false;  // With :number.

    bool is_placeholder() const { return type == Type::Word || type == Type::Number; }
  };

  Pattern() = default;
  Token first_token(std::string_view rest, const NameTest& is_number) const;
  std::string glob_up_to(std::size_t end) const;
  std::vector<Match> matches(std::string_view directory, std::size_t end) const;
  bool fits(std::size_t next, std::size_t end, std::string_view rest, Values& values) const;

  std::string text_;
  std::vector<Token> tokens_;  // Empty for a glob.
};

}  // namespace referee::suite
