#pragma once

// All that frogsim asks of Linux beyond POSIX. Elsewhere each of these does without.

#include <filesystem>

namespace frogsim {

/// Opens a file that has no name yet, and so leaves nothing behind if this process is killed.
/// Gives -1 if the file system cannot do that, as NFS cannot.
int open_unnamed_file(const std::filesystem::path& directory, unsigned mode);

/// False on failure, with the cause in errno.
bool name_file(int descriptor, const std::filesystem::path& name);

/// Has this process killed when the thread that forked it ends.
void die_with_parent();

}  // namespace frogsim
