#include "referee/core/source.hpp"

#include "referee/core/error.hpp"

namespace referee {

void Source::skip(std::uint64_t /*bytes*/) { throw Error(reasons::kInternal, "this source cannot skip"); }

std::size_t hand_over(std::string_view& bytes, std::span<char> buffer) {
  const std::size_t size = bytes.copy(buffer.data(), buffer.size());
  bytes.remove_prefix(size);
  return size;
}

std::size_t MemorySource::read(std::span<char> buffer) { return hand_over(rest_, buffer); }

}  // namespace referee
