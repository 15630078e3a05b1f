#include "src/wave/deflater.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <new>

namespace frogsim {

Deflater::Deflater(Effort effort) : stream_(std::make_unique<z_stream>()) {
  constexpr int kGzipWindow = MAX_WBITS + 16;
  if (deflateInit2(stream_.get(), static_cast<int>(effort), Z_DEFLATED, kGzipWindow, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK)
    throw std::bad_alloc{};
}

Deflater::~Deflater() { deflateEnd(stream_.get()); }

std::string Deflater::add(std::string_view bytes) { return pump(bytes, Z_NO_FLUSH); }

std::string Deflater::finish() { return pump({}, Z_FINISH); }

std::string Deflater::pump(std::string_view bytes, int flush) {
  stream_->next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream_->avail_in = static_cast<uInt>(bytes.size());
  std::string output;
  std::array<char, 1 << 14> block{};
  do {
    stream_->next_out = reinterpret_cast<Bytef*>(block.data());
    stream_->avail_out = block.size();
    deflate(stream_.get(), flush);
    output.append(block.data(), block.size() - stream_->avail_out);
  } while (stream_->avail_out == 0);
  return output;
}

}  // namespace frogsim
