// Inside a user's SystemC program, time is right for whatever looks at a checked run.

#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#include "modules/logic/elements.h"
#include "src/experiments/batch/run_result.h"
#include "src/support/output_file.h"
#include "tests/support/process.h"
#include "tests/support/testing.h"

namespace {
int syncs = 0;
}

// Stands in for the C library's, to count the calls.
extern "C" int fsync(int fd) {
  ++syncs;
  return static_cast<int>(syscall(SYS_fsync, fd));
}

namespace frogsim::test {
namespace {

using sc_core::SC_NS;

double now_ns() { return sc_core::sc_time_stamp() / sc_core::sc_time{1, SC_NS}; }

struct Row4 : sc_core::sc_module {
  In x{"X"};
  Out y{"Y"};
  Bank<Complement> c{"c", 4};

  explicit Row4(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    for (std::size_t i = 0; i < c.size(); ++i) c[i].connect(i == 0 ? Tap{x} : Tap{c[i - 1]});
    y.connect(c[3]);
  }
};

/// X rises at 20 ns and falls at 40 ns, and the run ends at 60 ns.
Job row_job(const std::function<void(Row4&)>& beside) {
  Job job{.circuit = "row", .input = TextFile{"s", "x\n1"}, .build = [beside] {
            auto row = std::make_unique<Row4>("row");
            beside(*row);
            return row;
          }};
  job.settings.assign("cycle.on=20ns");
  job.settings.assign("cycle.off=20ns");
  return job;
}

Outcome finish(Simulation& simulation) {
  while (simulation.step()) {
  }
  return simulation.outcome();
}

TEST(Observers, ATraceFileSeesEachChangeAtItsOwnTime) {
  const Sandbox sandbox;
  isolated([&] {
    Row4* top = nullptr;
    Simulation simulation{row_job([&](Row4& row) { top = &row; })};
    sc_core::sc_report_handler::set_actions(sc_core::SC_INFO, sc_core::SC_DO_NOTHING);
    sc_core::sc_trace_file* file =
        sc_core::sc_create_vcd_trace_file((sandbox.path() / "own").c_str());
    for (Complement& element : top->c) sc_trace(file, element.read(), element.basename());
    finish(simulation);
    sc_core::sc_close_vcd_trace_file(file);
  });
  for (const char* time : {"#21000\n", "#22000\n", "#23000\n", "#24000\n"})
    EXPECT_THAT(sandbox.read("own.vcd"), HasSubstr(time));
}

struct Listener : sc_core::sc_module {
  sc_core::sc_in<Value> in;
  std::vector<double> times;

  SC_HAS_PROCESS(Listener);
  explicit Listener(const sc_core::sc_module_name& module_name) : sc_module(module_name) {
    SC_METHOD(listen);
    sensitive << in;
    dont_initialize();
  }

  void listen() {
    EXPECT_TRUE(in.event());
    times.push_back(now_ns());
  }
};

TEST(Observers, AModuleBesideTheTopWakesOnTimeInEveryRun) {
  isolated([] {
    std::unique_ptr<Listener> listener;
    const Design design{row_job([&](Row4& row) {
      listener = std::make_unique<Listener>("listener");
      listener->in(row.y);
    })};
    for (int run = 0; run < 2; ++run) {
      Simulation simulation{design};
      finish(simulation);
      EXPECT_THAT(listener->times, ElementsAre(24, 44));
    }
  });
}

TEST(Observers, AProcessSpawnedAfterElaborationWakesOnTime) {
  isolated([] {
    Row4* top = nullptr;
    Simulation simulation{row_job([&](Row4& row) { top = &row; })};
    double woke = 0;
    sc_core::sc_spawn([&] {
      sc_core::wait(top->c[2].value_changed_event());
      woke = now_ns();
    });
    finish(simulation);
    EXPECT_EQ(woke, 23);
  });
}

TEST(Observers, AnInputHasItsEventWhileAThreadWakesAtThatInstant) {
  isolated([] {
    std::unique_ptr<Listener> listener;
    Simulation simulation{row_job([&](Row4& row) {
      listener = std::make_unique<Listener>("listener");
      listener->in(row.x);
      sc_core::sc_spawn([] {
        for (int i = 0; i < 3; ++i) sc_core::wait(20, SC_NS);
      });
    })};
    finish(simulation);
    EXPECT_THAT(listener->times, ElementsAre(20, 40));
  });
}

Outcome run_calling(void (*function)(), double nanoseconds) {
  Simulation simulation{row_job([&](Row4& /*row*/) {
    sc_core::sc_spawn([=] {
      sc_core::wait(nanoseconds, SC_NS);
      function();
    });
  })};
  return finish(simulation);
}

TEST(Observers, TheRunGoesOnAfterAPause) {
  isolated([] {
    for (const double when : {22, 52}) {
      EXPECT_TRUE(run_calling(sc_core::sc_pause, when).findings.ok());
      EXPECT_EQ(now_ns(), 60);
    }
  });
}

TEST(Observers, AStopLeavesTheRunUndecided) {
  isolated([] {
    sc_core::sc_report_handler::set_actions(sc_core::SC_INFO, sc_core::SC_DO_NOTHING);
    const Outcome outcome = run_calling(sc_core::sc_stop, 22);
    EXPECT_FALSE(outcome.findings.ok());
    EXPECT_EQ(outcome.simulated, 22ns);
    EXPECT_THAT(describe(outcome),
                testing::AllOf(HasSubstr("sc_stop"), HasSubstr("UNDECIDED: row ran 0 cycles")));
    EXPECT_TRUE(result_of(Design{Job{"chain"}}, EngineKind::kSystemC).passes());
  });
}

TEST(Observers, ObjectsOfOnesOwnOutliveAnyNumberOfJobs) {
  isolated([] {
    sc_core::sc_signal<Value> own{"own"};
    Listener listener{"listener"};
    listener.in(own);
    for (const char* circuit : {"chain", "mis", "tstar"})
      EXPECT_TRUE(result_of(Design{Job{circuit}}, EngineKind::kSystemC).passes());
    EXPECT_STREQ(own.name(), "own");
  });
}

TEST(Observers, AJobMayFollowOneWhoseThreadStillWaits) {
  struct Waiting : Row4 {
    SC_HAS_PROCESS(Waiting);
    explicit Waiting(const sc_core::sc_module_name& module_name) : Row4(module_name) {
      SC_THREAD(idle);
    }
    void idle() { wait(); }
  };
  isolated([] {
    Job waiting = row_job({});
    waiting.build = [] { return std::make_unique<Waiting>("waiting"); };
    for (const Job& job : {waiting, Job{"mis"}, waiting, Job{"chain"}}) {
      Simulation simulation{job};
      EXPECT_TRUE(finish(simulation).findings.ok());
    }
  });
}

TEST(Observers, AJobMayFollowASimulationOfOnesOwn) {
  isolated([] {
    sc_core::sc_signal<Value> x{"x"};
    Complement invert{"invert"};
    invert.connect(x);
    sc_core::sc_start(5, SC_NS);
    EXPECT_TRUE(result_of(Design{Job{"chain"}}, EngineKind::kSystemC).passes());
  });
}

TEST(Replay, GivesTheSameVcdInLockstep) {
  const Sandbox sandbox;
  for (const char* spread : {"0%", "10%"}) {
    EXPECT_EQ(
        sandbox
            .shell(fmt::format("for e in systemc lockstep; do frogsim run frog --set "
                               "delay.spread={} --engine $e --vcd $e.vcd || exit; done; cmp *.vcd",
                               spread))
            .status,
        0);
  }
}

TEST(Lockstep, TakesEveryInstantThroughTheKernel) {
  isolated([] {
    const Design design{Job{"chain"}};
    const auto deltas = [&](EngineKind engine) {
      const auto before = sc_core::sc_delta_count();
      result_of(design, engine);
      return sc_core::sc_delta_count() - before;
    };
    EXPECT_GT(deltas(EngineKind::kLockstep), 5 * deltas(EngineKind::kSystemC));
  });
}

TEST(Process, WaitsForRoomInANonBlockingPipe) {
  const Sandbox sandbox;
  const std::string run = "frogsim run frog --set world.trials=3000";
  const std::string unblock = "perl -MFcntl -e 'fcntl(STDOUT, F_SETFL, O_NONBLOCK); exec @ARGV' ";
  EXPECT_EQ(
      sandbox.shell(fmt::format("{} > whole && {}{} | (sleep 1; cmp - whole)", run, unblock, run))
          .status,
      0);
}

TEST(Process, LeavesAnIgnoredSignalIgnored) {
  for (const char* signal : {"INT", "TERM"}) {
    const std::string line = fmt::format(
        "trap '' {0}; frogsim run frog --set world.trials=3000 > out & "
        "until [ -s out ]; do sleep 0.01; done; kill -{0} $!; wait $!",
        signal);
    EXPECT_EQ(Sandbox{}.shell(line).status, 0) << signal;
  }
}

TEST(Process, RunsItsWorkersWhileSigchldIsIgnored) {
  isolated([] {
    std::signal(SIGCHLD, SIG_IGN);
    struct Busy : Row4 {
      explicit Busy(const sc_core::sc_module_name& module_name) : Row4(module_name) {
        sc_core::sc_spawn([] { sc_core::wait(sc_core::sc_event{}); });
      }
    };
    const Design design{
        Job{.circuit = "busy", .build = [] { return std::make_unique<Busy>("busy"); }}};
    ASSERT_TRUE(design.netlist().has_foreign_parts()) << "so no worker would be started";
    EXPECT_TRUE(result_of(design, EngineKind::kSystemC).passes());
  });
}

TEST(Process, PutsAFileOnTheDiskBeforeItReplacesAnother) {
  const Sandbox sandbox;
  OutputFile file{sandbox.path() / sandbox.write("result", "earlier")};
  file.write("later");
  const int before = syncs;
  file.commit();
  EXPECT_EQ(syncs, before + 1);
  EXPECT_EQ(sandbox.read("result"), "later");
}

}  // namespace
}  // namespace frogsim::test
