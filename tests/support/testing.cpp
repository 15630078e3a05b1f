#include "tests/support/testing.h"

#include <cstdio>
#include <cstdlib>
#include <systemc>

#include "src/support/child_process.h"

namespace frogsim::test {

void isolated(const std::function<void()>& body) {
  std::fflush(nullptr);
  const std::optional<std::string> has_failed = in_child_process([&] {
    try {
      body();
    } catch (const std::exception& error) {
      ADD_FAILURE() << "uncaught exception: " << error.what();
    }
    std::fflush(nullptr);
    return testing::Test::HasFailure() ? "yes" : "no";
  });
  EXPECT_EQ(has_failed, "no") << "the simulation's process failed";
}

}  // namespace frogsim::test

int sc_main(int argc, char* argv[]) {
  sc_core::sc_report_handler::set_actions(sc_core::SC_WARNING, sc_core::SC_THROW);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}

int main(int argc, char* argv[]) {
  setenv("SC_COPYRIGHT_MESSAGE", "DISABLE", /*replace=*/1);
  return sc_core::sc_elab_and_sim(argc, argv);
}
