#pragma once

namespace frogsim::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP only ask the run to stop, so that it can close its files.
void defer_interrupts();
bool was_interrupted();

}  // namespace frogsim::cli
