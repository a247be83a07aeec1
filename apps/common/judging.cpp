#include "common/judging.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "common/grading.hpp"
#include "common/judge_wrapper.hpp"
#include "referee/core/path.hpp"
#include "referee/core/text.hpp"
#include "referee/report/json.hpp"
#include "referee/report/judge.hpp"
#include "referee/report/output.hpp"

namespace referee::app {
namespace {

std::optional<std::string> judge_in_name(const Request& request, std::string_view called_as) {
  std::string name = lowered(file_name_of(called_as));
  std::replace_if(
      name.begin(), name.end(), [](char c) { return !is_letter(c); }, '-');
  for (const std::string_view word : split(name, '-')) {
    if (report::judge_named(word)) return std::string(word);
  }
  if (name != "checker") return std::nullopt;
  // CMS insists on this name, but others use it too, and would take CMS's exit 0 for "accepted".
  if (request.operands.size() < 2) return std::nullopt;
  if (request.operands.size() > 2 && file_name_of(request.operands[1]) == "correct_output.txt") return "cms";
  throw Error(reasons::kBadFlag,
              "a program called 'checker' serves CMS, which passes correct_output.txt second; for another "
              "judge, give --judge or put its name into the program's");
}

Verdict judged(const Request& request, const report::JudgeCall& call) {
  try {
    return judge_test(request, call);
  } catch (const Error& error) {
    return report::verdict_of(error, request.kind.name);
  }
}

}  // namespace

std::span<const Option> judge_options() {
  using enum Option::Type;
  using enum Option::Scope;
  static constexpr std::array kOptions{
      Option{"judge", Text, Judge, "testlib|kattis|domjudge|cms|dmoj",
             "Act as that judge's checker: its files stand in place of FILE"},
      Option{"jury-length", Flag, Judge, "", "Require an answer as short as the jury's"},
      Option{"cases", Text, Judge, "counted|listed",
             "Whether a list of sizes opens with its length (default counted)"},
      Option{"explain", Flag, Judge, "", "Tell contestants their mistake, which can reveal the test"},
      Option{"print-wrapper", Flag, Judge, "", "Print a script that runs this checker with these flags"},
      // What testlib's callers add. With no help, they are not listed.
      Option{"appes", Flag},
      Option{"testset", Text},
      Option{"group", Text},
  };
  return kOptions;
}

std::vector<std::string> with_testlib_spellings(std::vector<std::string> words) {
  const auto is_appes = [](std::string_view word) { return word == "-appes" || word == "-APPES"; };
  std::replace_if(words.begin(), words.end(), is_appes, "--appes");
  return words;
}

std::optional<std::string> chosen_judge(const Request& request, std::string_view called_as) {
  const std::vector<std::string_view> names{"testlib", "kattis", "domjudge", "cms", "dmoj"};
  if (const auto index = request.program.choice("judge", names)) return std::string(names[*index]);
  if (auto named = judge_in_name(request, called_as)) return named;
  for (const Option& option : judge_options()) {
    if (request.program.has(option.name)) request.program.refuse(option.name, "it needs --judge");
  }
  return std::nullopt;
}

int act_as_judge(const Request& request, const std::string& judge) {
  request.refuse_with("judge", {"format", "quiet", "trace", "trace-style", "each-line", "html", "extract",
                                "convert", "print-spelling"});
  if (request.program.flag("print-wrapper")) {
    report::write_standard_output(judge_wrapper(request, judge));
    return 0;
  }
  report::JudgeCall call = report::judge_call(report::judge_named(judge).value(), request.operands);
  call.xml = request.program.flag("appes");
  call.explain = request.program.flag("explain");
  const report::JudgeReply reply = report::judge_reply(call, judged(request, call));
  for (const auto& [path, text] : reply.files) report::write_in_place(path, text);
  report::write_standard_output(reply.out);
  report::write_standard_error(reply.err);
  return reply.exit_code;
}

}  // namespace referee::app
