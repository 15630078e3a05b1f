#include "src/support/text_file.h"

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <string_view>

#include "src/support/user_error.h"

namespace frogsim {

TextFile read_text_file(const std::filesystem::path& path) {
  constexpr std::size_t kMostMegabytes = 256;
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

  TextFile file{path.string(), {}};
  std::ifstream in(path, std::ios::binary);
  std::array<char, 1 << 16> block{};
  while (in.read(block.data(), block.size()) || in.gcount() > 0) {
    const std::string_view bytes{block.data(), static_cast<std::size_t>(in.gcount())};
    if (bytes.find('\0') != std::string_view::npos) {
      throw UserError("{}: this is not UTF-8 text (UTF-16, or a workbook?); save it as UTF-8",
                      file.name);
    }
    file.text += bytes;
    if (file.text.size() > kMostMegabytes << 20) {
      throw UserError("{}: larger than the limit of {} MB; split it", file.name, kMostMegabytes);
    }
  }
  if (!in.eof()) throw UserError("{}: cannot read: {}", file.name, std::strerror(errno));
  if (file.text.starts_with(kByteOrderMark)) file.text.erase(0, kByteOrderMark.size());
  return file;
}

}  // namespace frogsim
