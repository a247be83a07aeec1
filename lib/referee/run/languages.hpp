// How a source file is built and run, by its extension.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace referee {

/// The words may hold {file}, {build}, {class} and {class-file}: see docs/reference/programs.md.
struct Language {
  std::vector<std::string> extensions;  ///< In lower case, with no dot.
  std::vector<std::string> build;       ///< Empty if it needs none.
  std::vector<std::string> run;
  std::string sample;  ///< A right program, which shows whether the compiler works.
};
using Languages = std::vector<Language>;

/// Python, C, C++, Java and JavaScript.
Languages usual_languages();

/// The first that has the extension of `file`, in any letter case, or null.
const Language* language_of(std::string_view file, const Languages& languages);

struct JavaNames {
  std::string file = "Main";        ///< The public class, whose name the file must have.
  std::string main_class = "Main";  ///< With its package.
};
JavaNames names_in_java(std::string_view source);

/// Whether the `main` of a program in C returns nothing.
bool has_void_main(std::string_view source);

/// `command`, which runs a Python file, changed to make `call` in that file. Any other stays as it is.
std::vector<std::string> with_call(std::vector<std::string> command, const std::string& call);

}  // namespace referee
