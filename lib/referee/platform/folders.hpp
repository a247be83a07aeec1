#pragma once

#include <string>

namespace referee::platform {

/// Makes the folder, and those above it, unless they are there. Throws std::system_error.
void make_folders(const std::string& path);

/// A new folder that only this user may enter. It is removed with all that it holds.
class TemporaryFolder {
 public:
  /// Throws Error.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace referee::platform
