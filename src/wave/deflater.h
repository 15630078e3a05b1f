#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct z_stream_s;

namespace frogsim {

/// Compresses a stream to gzip, with zlib. The same bytes in give the same bytes out.
class Deflater {
 public:
  /// Those of zlib's levels that we use.
  enum class Effort : std::uint8_t { kQuick = 1, kThorough = 6 };

  explicit Deflater(Effort effort);
  ~Deflater();

  /// Each gives the next part of the output.
  std::string add(std::string_view bytes);
  std::string finish();

 private:
  std::string pump(std::string_view bytes, int flush);

  std::unique_ptr<z_stream_s> stream_;
};

}  // namespace frogsim
