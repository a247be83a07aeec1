#include "referee/run/languages.hpp"

#include <algorithm>

#include "referee/core/path.hpp"
#include "referee/core/text.hpp"

namespace referee {
namespace {

// It takes the file and the call as its arguments.
constexpr std::string_view kCaller = R"(
import ast, contextlib, io, os, runpy, sys

path, call = sys.argv[1:3]
sys.argv = [path]
sys.path[0] = os.path.dirname(path)
with open(path, "rb") as file:
    tree = ast.parse(file.read(), path)
defined = {getattr(node, "name", None) for node in tree.body}
if not defined & {node.id for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Name)}:
    runpy.run_path(path, run_name="__main__")
    sys.exit()

# What the file does beside its definitions, such as a trial run, is no part of the answer.
names = {"__name__": "answer", "__file__": path}
with contextlib.redirect_stdout(io.StringIO()):
    for node in tree.body:
        if not isinstance(node, ast.Expr) or not defined & {getattr(part, "id", "") for part in ast.walk(node)}:
            with contextlib.suppress(EOFError, NameError, SystemExit):
                exec(compile(ast.Module([node], []), path, "exec"), names)


class Watched:
    has_text = False

    def write(self, text):
        self.has_text = self.has_text or bool(text.strip())
        return sys.__stdout__.write(text)

    def __getattr__(self, name):
        return getattr(sys.__stdout__, name)


sys.stdout = output = Watched()
result = eval(call, names)
moves = [result] if isinstance(result, str) else list(result) if hasattr(result, "__iter__") else []
if not output.has_text:
    for move in moves:
        print(move)
)";

std::string extension_of(std::string_view file) {
  const std::string_view name = file_name_of(file);
  const std::size_t dot = name.rfind('.');
  return dot == name.npos ? "" : lowered(name.substr(dot + 1));
}

/// Takes the next word or mark of C or Java off `rest`. A comment or a literal is one.
std::string_view take_source_token(std::string_view& rest) {
  rest = trimmed(rest);
  if (rest.empty()) return "";
  const auto is_of_name = [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '$' || c == '.' || (c & 0x80) != 0;
  };
  const auto past = [&](std::string_view closer) {
    return std::min(rest.find(closer, 2), rest.size()) + closer.size();
  };
  std::size_t size = std::max<std::size_t>(std::ranges::find_if_not(rest, is_of_name) - rest.begin(), 1);
  if (rest.starts_with("//")) size = std::min(past("\n"), past("\r"));
  if (rest.starts_with("/*")) size = past("*/");
  if (rest[0] == '"' || rest[0] == '\'') {
    while (size < rest.size() && rest[size] != rest[0]) size += rest[size] == '\\' ? 2 : 1;
    ++size;
  }
  const std::string_view token = rest.substr(0, size);
  rest.remove_prefix(token.size());
  return token;
}

bool is_java_name(std::string_view token) {
  return !token.empty() && (is_letter(token[0]) || token[0] == '_' || (token[0] & 0x80) != 0);
}

}  // namespace

Languages usual_languages() {
  // GNU ld must change a file's mode, which a confined program may not.
  const auto compiler = [](const char* name, const char* language) {
    return std::vector<std::string>{name,     "-O2",    "-w", "-fuse-ld=gold", "-o", "{build}/program", "-x",
                                    language, "{file}", "-lm"};
  };
  return {
      {{"py"}, {}, {"python3", "{file}"}},
      {{"c"}, compiler("cc", "c"), {"{build}/program"}, "#include <stdio.h>\nint main(void) { return 0; }\n"},
      {{"cpp", "cc", "cxx"},
       compiler("c++", "c++"),
       {"{build}/program"},
       "#include <cstdio>\nint main() {}\n"},
      {{"java"},
       {"javac", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "{build}", "-d", "{build}",
        "{class-file}"},
       {"java", "-cp", "{build}", "{class}"},
       "class Main {}\n"},
      {{"js", "mjs", "cjs"}, {}, {"node", "{file}"}}};
}

const Language* language_of(std::string_view file, const Languages& languages) {
  const auto found =
      std::ranges::find_if(languages, [extension = extension_of(file)](const Language& language) {
        return std::ranges::count(language.extensions, extension) != 0;
      });
  return found == languages.end() ? nullptr : &*found;
}

JavaNames names_in_java(std::string_view source) {
  JavaNames names;
  std::string package;
  std::string open_class;
  bool is_public = false;
  int depth = 0;
  for (std::string_view last, token; !(token = take_source_token(source)).empty(); last = token) {
    depth += static_cast<int>(token == "{") - static_cast<int>(token == "}");
    if (last == "void" && token == "main") names.main_class = package + open_class;
    if (depth != 0 || !is_java_name(token)) continue;
    is_public = is_public || token == "public";
    if (last == "package") package = std::string(token) + '.';
    if (!among(last, "class interface enum record")) continue;
    open_class = token;
    if (std::exchange(is_public, false)) names.file = token;
  }
  return names;
}

bool has_void_main(std::string_view source) {
  for (std::string_view last, token; !(token = take_source_token(source)).empty(); last = token) {
    if (last == "void" && token == "main") return true;
  }
  return false;
}

std::vector<std::string> with_call(std::vector<std::string> command, const std::string& call) {
  const auto file = std::ranges::find(command, "py", extension_of);
  if (file == command.end()) return command;
  std::vector<std::string> words(command.begin(), file);
  if (words.empty()) words = {"python3"};
  words.insert(words.end(), {"-c", std::string(kCaller), *file, call});
  return words;
}

}  // namespace referee
