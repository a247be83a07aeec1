#include "referee/run/process.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <system_error>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"
#include "referee/run/program.hpp"

namespace referee {
namespace {

using platform::Child;

constexpr std::size_t kKeptErrorBytes = 2000;
constexpr std::size_t kQuotedErrorBytes = 200;
constexpr const char* kWasConfined = " (it was confined; --allow-read PATH lets it read more)";

/// The last `most` bytes of `text`, less any part of a character.
std::string_view end_of(std::string_view text, std::size_t most) {
  if (text.size() <= most) return text;
  text.remove_prefix(text.size() - most);
  while (!text.empty() && (text.front() & 0xC0) == 0x80) text.remove_prefix(1);
  return text;
}

std::unique_ptr<Child> started(const Launch& launch, const std::string& input) {
  try {
    return std::make_unique<Child>(
        launch.command, input,
        launch.confinement ? platform::make_jail(*launch.confinement, launch.command) : nullptr);
  } catch (const std::system_error& error) {
    const bool may_be_barred = launch.confinement && error.code() == std::errc::permission_denied;
    throw Error(reasons::kInputOutput,
                fmt::format("cannot run {}: {}{}", in_quotes(launch.command.front()), error.code().message(),
                            may_be_barred ? kWasConfined : ""));
  }
}

/// Whether `errors` are what Python or Java says when a program reads past the end of its input.
bool tells_of_no_input(std::string_view errors) {
  return errors.find("\nEOFError") != errors.npos ||
         errors.find("\tat java.base/java.util.Scanner.throwFor") != errors.npos ||
         errors.find("NoSuchElementException: No line found") != errors.npos;
}

}  // namespace

ProgramOutput::ProgramOutput(const Launch& launch, const std::string& input)
    : child_(started(launch, input)),
      is_confined_(launch.confinement.has_value()),
      has_exit_code_(launch.has_exit_code),
      seconds_(launch.seconds),
      deadline_(Child::Clock::now() +
                std::chrono::duration_cast<Child::Clock::duration>(std::chrono::duration<double>(seconds_))) {
}

std::size_t ProgramOutput::read(std::span<char> buffer) {
  while (!ended_) {
    const Child::Event event = child_->await(buffer, deadline_);
    const std::string_view bytes(buffer.data(), event.size);
    printed_ += bytes.size();
    if (printed_ > limits::kProgramOutputBytes) {
      fail(reasons::kOverLimit,
           fmt::format("printed more than the limit of {} bytes", limits::kProgramOutputBytes));
    } else if (event.kind == Child::Event::Kind::Output) {
      if (!draining_) whole_lines_ += std::count(bytes.begin(), bytes.end(), '\n');
      return bytes.size();
    } else if (event.kind == Child::Event::Kind::Errors) {
      first_errors_ += bytes.substr(0, kKeptErrorBytes - first_errors_.size());
      last_errors_ = std::string(end_of(last_errors_.append(bytes), kKeptErrorBytes));
    } else if (event.kind == Child::Event::Kind::Late) {
      fail(reasons::kTimedOut, fmt::format("was still running after the time limit of {} s", seconds_));
    } else if (event.kind == Child::Event::Kind::Stopped) {
      fail(reasons::kCrashed, "was stopped, since it " + event.excess);
    } else {
      note_ending(child_->ending());
    }
  }
  return 0;
}

void ProgramOutput::drain() {
  draining_ = true;
  std::vector<char> buffer(std::size_t{64} << 10);
  while (read(buffer) > 0) {
  }
}

void ProgramOutput::fail(Reason reason, std::string deed) {
  ended_ = true;
  failure_ = {reason, std::move(deed)};
}

void ProgramOutput::note_ending(Child::Ending ending) {
  ended_ = true;
  if (ending.signal == 0 && (ending.code == 0 || !has_exit_code_)) return;
  if (tells_of_no_input(last_errors_) && last_errors_.find("InputMismatchException") == std::string::npos)
    return fail(reasons::kCrashed, "asked for more input (stdin sets what it is told)");
  std::string deed = ending.signal != 0 ? "was killed by " + platform::signal_in_words(ending.signal)
                                        : fmt::format("exited with code {}", ending.code);
  const std::string_view said = trimmed(last_errors_);
  if (!said.empty()) deed += fmt::format(": {}", end_of(trimmed(lines_of(said).back()), kQuotedErrorBytes));
  fail(reasons::kCrashed, is_confined_ ? deed + kWasConfined : deed);
}

}  // namespace referee
