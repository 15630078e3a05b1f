#include "src/wave/spool.h"

#include <unistd.h>

#include <cstdlib>
#include <cstring>

#include "src/support/output_file.h"
#include "src/support/user_error.h"

namespace frogsim {
namespace {

constexpr std::size_t kPieceSize = 1 << 18;
constexpr std::size_t kMostPiecesKept = 4;

}  // namespace

Spool::~Spool() {
  if (descriptor_ >= 0) close(descriptor_);
}

void Spool::add(std::string_view lines) {
  if (open_piece_.size() + lines.size() > kPieceSize) {
    if (kept_.size() < kMostPiecesKept) {
      kept_.push_back(std::move(open_piece_));
    } else {
      spill();
    }
    open_piece_.clear();
    open_piece_.reserve(kPieceSize);
  }
  open_piece_ += lines;
}

void Spool::spill() {
  if (descriptor_ < 0) {
    std::string path = (directory_ / ".frogsim-XXXXXX").string();
    descriptor_ = mkstemp(path.data());
    if (descriptor_ < 0) fail();
    unlink(path.c_str());
  }
  if (!write_fully(descriptor_, open_piece_)) fail();
  spilled_sizes_.push_back(open_piece_.size());
}

void Spool::drain(const std::function<void(std::string_view)>& take) {
  for (const std::string& piece : kept_) take(piece);
  std::string piece;
  off_t position = 0;
  for (const std::size_t size : spilled_sizes_) {
    piece.resize(size);
    if (pread(descriptor_, piece.data(), size, position) != std::ssize(piece)) fail();
    position += std::ssize(piece);
    take(piece);
  }
  take(open_piece_);
}

void Spool::fail() const { throw UserError("{}: cannot write: {}", name_, std::strerror(errno)); }

}  // namespace frogsim
