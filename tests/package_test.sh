#!/usr/bin/env bash
# Uses frogsim as an outsider would: from its Debian packages, and by FetchContent from a git URL.
# It installs nothing on this machine but build tools.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
export SC_COPYRIGHT_MESSAGE=DISABLE

"$checkout"/scripts/install-packages git
"$checkout"/scripts/package
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "package test: $1" >&2
  exit 1
}

for package in "$checkout"/build/packages/*.deb; do
  [[ $(dpkg-deb --field "$package" Depends) == *libsystemc* ]] || fail "$package does not depend on SystemC"
  dpkg-deb --extract "$package" root
done
if grep -rlF "$checkout/" root/usr/lib --include='*.cmake'; then fail "those files name the checkout"; fi

for circuit in tstar chain memory mis miu plane du frog rat art2 clavier hclsa; do
  root/usr/bin/frogsim run "$circuit" --report "$circuit.html" > /dev/null || fail "run $circuit failed"
done

# Builds the installed manual's example, with the CMake options given, and runs it.
try_example() {
  local build=$1
  cmake -S root/usr/share/doc/frogsim/docs/example -B "$build" -G Ninja --log-level=WARNING "${@:2}"
  cmake --build "$build" --parallel "$(nproc)" | tail -n 20
  (cd "$build" && ./selector > printed)
  grep -q '^PASS: selector ran 3 cycles' "$build"/printed || fail "$build: the run did not pass"
  grep -q '^18 of 32 points pass' "$build"/printed || fail "$build: the sweep came out otherwise"
  grep -q 'pass_b' "$build"/selector.vcd || fail "$build: the waveform lacks a net"
}
try_example found -DCMAKE_PREFIX_PATH="$work/root/usr"

# Nothing calls FROG's circuits, so a linker could leave them out of a program that only names one.
mkdir replay
cat > replay/CMakeLists.txt << 'EOF'
cmake_minimum_required(VERSION 3.25)
project(replay LANGUAGES CXX)
find_package(frogsim 0.2 REQUIRED)
add_executable(replay replay.cpp)
target_link_libraries(replay PRIVATE frogsim::run)
EOF
cat > replay/replay.cpp << 'EOF'
#include "src/run/simulation.h"
extern "C" int sc_main(int, char**) {
  frogsim::Simulation simulation{frogsim::Job{"frog"}};
  int trials = 0;
  while (simulation.step()) ++trials;
  return trials == 250 && simulation.outcome().findings.ok() ? 0 : 1;
}
EOF
cmake -S replay -B replay/build -G Ninja --log-level=WARNING -DCMAKE_PREFIX_PATH="$work/root/usr"
cmake --build replay/build | tail -n 20
replay/build/replay || fail "a program that links only frogsim::run cannot replay frog"

# A repository of its own, so that uncommitted work is tested too.
git init --quiet --bare --initial-branch=main frogsim.git
snapshot=(git --git-dir="$work/frogsim.git" --work-tree="$checkout" -C "$checkout")
"${snapshot[@]}" add --all
"${snapshot[@]}" -c user.name=test -c user.email=test@invalid commit --quiet --message=snapshot
try_example fetched -DFROGSIM_GIT_URL="file://$work/frogsim.git"
echo "The packages, find_package and FetchContent all work"
