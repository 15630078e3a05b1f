#pragma once

namespace frogsim::cli {

/// From now on Ctrl-C, SIGTERM and SIGHUP only ask the run to stop, so that it can close its files.
/// If it is stuck, as on a pipe that nobody reads, another a second later ends it at once.
void defer_interrupts();
bool was_interrupted();
/// Whether that was Ctrl-C, so that someone is there who wants to see how far the run came.
bool was_interrupted_by_hand();

}  // namespace frogsim::cli
