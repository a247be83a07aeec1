#include <fmt/core.h>

#include <filesystem>
#include <random>

#include "referee/core/error.hpp"
#include "referee/platform/folders.hpp"
#include "referee/platform/paths.hpp"
#include "referee/platform/process.hpp"

namespace referee::platform {
namespace {

std::filesystem::path native_path(const std::string& path) { return std::u8string(path.begin(), path.end()); }

}  // namespace

TemporaryFolder::TemporaryFolder() {
  std::random_device random;
  std::error_code trouble;
  do {
    path_ = fmt::format("{}/referee-{:08x}{:08x}", absolute_path(temporary_folder()), random(), random());
  } while (!std::filesystem::create_directory(native_path(path_), trouble) && !trouble);
  if (!trouble) std::filesystem::permissions(native_path(path_), std::filesystem::perms::owner_all, trouble);
  if (trouble)
    throw Error(reasons::kInputOutput,
                fmt::format("cannot make a folder in {}: {}", temporary_folder(), trouble.message()));
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(native_path(path_), ignored);
}

}  // namespace referee::platform
