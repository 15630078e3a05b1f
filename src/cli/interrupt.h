#pragma once

namespace frogsim::cli {

/// From now on Ctrl-C and SIGTERM only ask the run to stop, so that it can close its files.
void defer_interrupts();
bool was_interrupted();

}  // namespace frogsim::cli
