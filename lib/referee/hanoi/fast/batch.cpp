#include "referee/hanoi/fast/batch.hpp"

#include <utility>

#include "referee/fast/play_units.hpp"
#include "referee/hanoi/fast/kernels.hpp"

namespace referee::hanoi {
namespace {

constexpr std::uint32_t kDisksInAWord = 64;
constexpr std::size_t kWorthVectorsBytes = 4096;  // They take a few microseconds to set up.
static_assert(MoveBits::kMoves == fast::kBatchUnits);

struct ReadMove {
  std::uint16_t from;
  std::uint16_t to;
  std::uint32_t size;  ///< 0 if it names no disk.
};

/// The first units of a batch go by vectors, if they can, and the rest one at a time.
class Moves final : public fast::Batch {
 public:
  explicit Moves(const Table& table) : table_(table) {}

  fast::Taken read(std::string_view text) override {
    text_ = text;
    const bool suits_vectors = table_.pegs == 3 && table_.disks <= kDisksInAWord && !table_.fields.disk;
    return read_after(sifted_ = suits_vectors && text.size() > kWorthVectorsBytes ? sift() : fast::Taken{});
  }

  std::size_t play(std::size_t count) override {
    if (!table_.is_on_course) return make(count);
    std::pair before(table_.towers, table_.moves);
    std::size_t off = make(count);
    if (table_.is_on_course()) return off;
    if (sifted_.units != 0) read_after(sifted_ = {});
    // `before` is the game after `on` moves, which are on course.
    std::size_t on = 0;
    while (true) {
      std::tie(table_.towers, table_.moves) = before;
      if (off - on <= 1) return on;
      const std::size_t middle = on + make_singles(on, (off - on) / 2);
      const bool is_on = table_.is_on_course();
      if (is_on) std::tie(before.first, before.second) = std::tie(table_.towers, table_.moves);
      (is_on ? on : off) = middle;
    }
  }

  /// For play_units().
  auto for_extent(const fast::Extent& extent) const {
    const auto peg_in = [&](std::size_t field) {
      return [at = extent.fields[field].offset, first = table_.layout.field(field).lowest](const char* unit) {
        return static_cast<std::uint16_t>(unit[at] - first);
      };
    };
    const MoveFields& fields = table_.fields;
    return [&next = next_, from = peg_in(fields.from), to = peg_in(fields.to), base = fields.disk_base,
            step = fields.disk_step,
            disk = fields.disk ? extent.fields[*fields.disk] : fast::Place{}](const char* unit) {
      const std::uint32_t size = disk.size == 0 ? 0 : base + step * fast::number_at(unit, disk);
      if (size == 0 && disk.size != 0) return false;
      *next++ = {from(unit), to(unit), size};
      return true;
    };
  }

 private:
  fast::Taken read_after(fast::Taken sifted) {
    const std::string_view rest = text_.substr(sifted.bytes);
    singles_.resize(std::max(singles_.size(), rest.size() / table_.layout.least_size()));
    next_ = singles_.data();
    return sifted += fast::play_units(table_.layout, rest, *this);
  }

  fast::Taken sift() {
    const fast::Layout& layout = table_.layout;
    const std::optional<fast::Extent> extent = layout.measure(text_);
    if (!extent || kernels_ == nullptr) return {};
    const std::size_t size = extent->size;
    if (!sieve_ || std::exchange(extent_, *extent) != *extent)
      sieve_.emplace(fast::Shape(layout, text_.data(), extent_ = *extent),
                     extent->fields[table_.fields.from].offset, extent->fields[table_.fields.to].offset,
                     table_.variant);
    if (!bits_) bits_ = std::make_unique<MoveBits>();
    std::size_t count = 64 * kernels_->sift(*sieve_, text_.data(), (text_.size() - 8) / size / 64, *bits_);
    if (count != 0) --count;  // So that a unit of the same shape follows each.
    if (const auto step = layout.step())
      count = fast::counting_units(text_.data(), size, extent->fields[*step], count);
    return {count, count * size, size};
  }

  std::size_t make(std::size_t count) {
    std::size_t made = std::min<std::size_t>(count, sifted_.units);
    if (made != 0) {
      std::vector<Peg> pegs = table_.towers.peg_of_disks();
      if (kernels_->play(*bits_, made, pegs)) {
        table_.towers.rearrange(pegs);
      } else {
        made = 0;
        read_after(sifted_ = {});
      }
    }
    table_.moves += made;
    return made + make_singles(0, count - made);
  }

  std::size_t make_singles(std::size_t first, std::size_t count) {
    const std::span<const ReadMove> singles(singles_.data() + first, count);
    const std::size_t made =
        table_.disks <= kDisksInAWord ? make_in_words(singles) : make_by_the_rules(singles);
    table_.moves += made;
    return made;
  }

  /// Each peg is a word in which bit `d - 1` is disk `d`.
  std::size_t make_in_words(std::span<const ReadMove> moves) {
    std::vector<Peg> pegs = table_.towers.peg_of_disks();
    std::array<std::uint64_t, kMaxPegs> stacks{};
    std::array<std::uint32_t, kMaxPegs> open{};
    for (std::uint32_t disk = 0; disk < table_.disks; ++disk)
      stacks[index_of(pegs[disk])] |= std::uint64_t{1} << disk;
    for (std::uint32_t peg = 0; peg < table_.pegs; ++peg)
      open[peg] = destinations(table_.variant, table_.pegs, peg);
    std::size_t made = 0;
    for (const auto [from, to, size] : moves) {
      const std::uint64_t disk =
          size == 0 ? stacks[from] & (0 - stacks[from]) : std::uint64_t{1} << (size - 1) % kDisksInAWord;
      const std::uint64_t left = stacks[from] ^ disk;
      if (disk == 0 || size > kDisksInAWord || ((left | stacks[to]) & (2 * disk - 1)) != 0 ||
          (open[from] >> to & 1) == 0)
        break;
      stacks[from] = left;
      stacks[to] |= disk;
      ++made;
    }
    for (std::uint32_t peg = 0; peg < table_.pegs; ++peg) {
      for (std::uint64_t rest = stacks[peg]; rest != 0; rest &= rest - 1)
        pegs[std::countr_zero(rest)] = peg_at(peg);
    }
    table_.towers.rearrange(pegs);
    return made;
  }

  std::size_t make_by_the_rules(std::span<const ReadMove> moves) {
    std::size_t made = 0;
    for (const auto [from, to, size] : moves) {
      const Move move{peg_at(from), peg_at(to)};
      if (fault_of(table_.towers, table_.variant, move, size == 0 ? std::nullopt : std::optional(Disk{size})))
        break;
      table_.towers.make(move);
      ++made;
    }
    return made;
  }

  const Table& table_;
  const Kernels* kernels_ = kernels_for(fast::chosen_simd());
  std::string_view text_;
  fast::Taken sifted_;
  fast::Extent extent_;  // That the sieve is for.
  std::optional<Sieve> sieve_;
  std::unique_ptr<MoveBits> bits_;
  std::vector<ReadMove> singles_;
  mutable ReadMove* next_ = nullptr;
};

}  // namespace

fast::Path fast_path(const Table& table) {
  return [table] { return std::make_unique<Moves>(table); };
}

}  // namespace referee::hanoi
