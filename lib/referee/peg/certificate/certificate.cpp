#include "referee/peg/certificate/certificate.hpp"

#include <fmt/core.h>

#include <utility>

#include "referee/core/error.hpp"
#include "referee/core/text.hpp"
#include "referee/peg/boards/hole_names.hpp"
#include "referee/peg/certificate/exhaustion.hpp"
#include "referee/peg/certificate/tables.hpp"

namespace referee::peg {
namespace {

std::string_view lattice_word(Lattice lattice) {
  return lattice == Lattice::Square ? "square" : lattice == Lattice::Diagonal ? "diagonal" : "triangular";
}

/// A word for each row of cells, so that no white space has a meaning.
std::string rows_of(const Board& board, const Position& position) {
  std::string rows;
  for (std::int32_t row = 0; row < board.rows(); ++row) {
    for (std::int32_t column = 0; column < board.columns(); ++column) {
      const std::optional<Hole> hole = board.hole_at({row, column});
      rows += !hole ? '-' : position.has_peg(*hole) ? 'x' : '.';
    }
    rows += '\n';
  }
  return rows;
}

std::string goal_of(const Puzzle& puzzle) {
  const Goal& goal = puzzle.goal;
  switch (goal.kind) {
    case Goal::Kind::OnePeg:
      break;
    case Goal::Kind::Finish:
      return fmt::format("finish {}\n", name_of(puzzle.board, goal.hole));
    case Goal::Kind::Exact:
      return "position\n" + rows_of(puzzle.board, goal.position);
    case Goal::Kind::Reach:
      return fmt::format("reach {}\n", name_of(puzzle.board, goal.hole));
    case Goal::Kind::AtLeast:
      return fmt::format("at-least {}\n", goal.jumps);
  }
  return "one-peg\n";
}

class BoardCertificateChecker final : public CertificateChecker {
 public:
  explicit BoardCertificateChecker(Puzzle puzzle) : puzzle_(std::move(puzzle)) {}

  std::string size() const override { return puzzle_.board.name(); }

 private:
  std::string setup() const override { return puzzle_.to_json(); }
  std::string statement() const override { return certificate_statement(puzzle_); }

  std::string check_proof(const std::string& kind, CertificateReader& reader) const override {
    Claim claim(puzzle_);
    if (claim.proved() != (kind == "peg-count")) {
      reader.refuse(kBadCertificate, claim.proved() ? "the proof for this puzzle is 'peg-count'"
                                                    : "the start has enough pegs for the goal");
    }
    if (kind == "peg-count") return "each jump takes one peg and leaves one, so the pegs do not add up";
    if (kind != "position-class" && kind != "pagoda" && kind != "exhausted") {
      reader.refuse(reasons::kUnreadable, fmt::format("there is no kind of proof {}", in_quotes(kind)));
    }
    check_classes(reader, claim);
    if (kind != "position-class") check_pagodas(reader, claim);
    if (kind == "exhausted") return check_exhausted(reader, claim);
    if (!claim.proved()) reader.refuse(kBadCertificate, "the proof leaves a way to meet the goal");
    return kind == "pagoda" ? "by a pagoda function, the goal outweighs the start"
                            : "each jump keeps an odd-or-even pattern in where the pegs stand, and the goal "
                              "has another pattern than the start";
  }

  void check_classes(CertificateReader& reader, Claim& claim) const {
    for (std::int64_t left = read_count(reader, "classes", puzzle_.board.holes()); left > 0; --left) {
      const Weights weights = read_class(reader, puzzle_.board);
      reader.expect_figure("start-weight", weight_of(claim.start(), weights));
      if (!claim.rule_out_other_parity(weights))
        reader.refuse(kBadCertificate, "this class rules nothing out");
    }
  }

  void check_pagodas(CertificateReader& reader, Claim& claim) const {
    for (std::int64_t left = read_count(reader, "pagodas", puzzle_.board.holes()); left > 0; --left) {
      const Weights weights = read_pagoda(reader, puzzle_.board);
      reader.expect_figure("start-weight", weight_of(claim.start(), weights));
      if (!claim.rule_out_heavier(weights)) reader.refuse(kBadCertificate, "this pagoda rules nothing out");
    }
  }

  std::string check_exhausted(CertificateReader& reader, Claim& claim) const {
    if (claim.proved()) reader.refuse(kBadCertificate, "no goal is left for an exhausted set to rule out");
    reader.expect("direction");
    const std::string_view direction = reader.word("the direction");
    if (direction != "forward" && direction != "backward") {
      reader.refuse(reasons::kUnreadable, "expected 'forward' or 'backward', not " + in_quotes(direction));
    }
    if (direction == "backward" && !claim.reverse()) {
      reader.refuse(kBadCertificate, "a proof can run backward only from a single goal position");
    }
    const std::uint64_t positions = check_exhaustion(reader, puzzle_.board, claim);
    return fmt::format("every play is lost, by an exhausted set of {}", counted(positions, "position"));
  }

  Puzzle puzzle_;
};

}  // namespace

std::string certificate_statement(const Puzzle& puzzle) {
  return fmt::format("lattice {}\nstart\n{}goal {}", lattice_word(puzzle.board.lattice()),
                     rows_of(puzzle.board, puzzle.start), goal_of(puzzle));
}

std::unique_ptr<Checker> certificate_checker(Puzzle puzzle) {
  if (puzzle.army)
    throw Error(reasons::kBadPuzzle, "these proofs need a board with an edge, and an army has none");
  return std::make_unique<BoardCertificateChecker>(std::move(puzzle));
}

}  // namespace referee::peg
