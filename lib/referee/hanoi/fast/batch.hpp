// Hanoi's fast path.
#pragma once

#include "referee/fast/stream.hpp"
#include "referee/hanoi/rules.hpp"

namespace referee::hanoi {

/// What the fields of a usable layout mean.
struct MoveFields {
  /// Each is one byte, whose field has just as many values as there are pegs.
  std::size_t from = 0;
  std::size_t to = 0;
  /// A number `n` there names the disk of size `disk_base + disk_step * n`; the step is 1 or -1.
  std::optional<std::size_t> disk;
  std::int32_t disk_base = 0;
  std::int32_t disk_step = 1;
};

/// What a fast path plays on, and adds to. The references outlive it.
struct Table {
  const fast::Layout& layout;
  MoveFields fields;
  Variant variant;
  Towers& towers;
  std::uint64_t& moves;
  /// If it is set, play stops before the move that makes it false. Once false, it must stay so.
  std::function<bool()> is_on_course;
  std::uint32_t pegs = towers.pegs();
  std::uint32_t disks = towers.disks();
};

fast::Path fast_path(const Table& table);

}  // namespace referee::hanoi
