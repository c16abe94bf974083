// Runs the firmware on Linux with no display: `maze32-xs OPTIONS_JSON CLOCK_START CLOCK_RATE SLOTS CHUNKS STACK`,
// the last three as percentages of what the chip has. `npm run start:xs` checks the options and supplies them all.

// The engine's own header must come before its public one.
#include "xsAll.h"

#include "xs.h"

#include "mc.xs.h"

#include <malloc.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/prctl.h>
#include <sys/random.h>

#include "loop.h"

enum { EXIT_USAGE = 64, EXIT_ABORT = 70 };

static const char *optionsJson;
// A benchmark sets MAZE32_RANDOM to a seed, so that the bot plays the same match in every run.
static bool repeatable;
// Not static, so that a debugger or profiler can find it.
xsMachine *machine;

// On the chip this is a reboot, so here it is never survived.
void fxAbort(xsMachine *the, int status) {
  fprintf(stderr, "XS abort: %s\n", fxAbortString(status));
  if (status == XS_UNHANDLED_EXCEPTION_EXIT) fprintf(stderr, "  %s\n", fxToString(the, &mxException));
  for (txSlot *frame = the->frame; frame; frame = frame->next) {
    char name[128] = "";
    fxBufferFrameName(the, name, sizeof name, frame, "");
    fprintf(stderr, "  in %s\n", name);
  }
  _exit(EXIT_ABORT);
}

void xs_runner_options(xsMachine *the) { xsResult = xsString((xsStringValue)optionsJson); }

void xs_runner_now(xsMachine *the) {
  const double now = floor(loop_now());
  xsResult = now <= INT32_MAX ? xsInteger((xsIntegerValue)now) : xsNumber(now);
}

void xs_runner_random(xsMachine *the) {
  uint32_t bits;
  if (repeatable) bits = (uint32_t)mrand48();
  else if (getrandom(&bits, sizeof bits, 0) != sizeof bits) xsUnknownError("no random bytes");
  xsResult = xsNumber(bits);
}

void xs_runner_log(xsMachine *the) { puts(xsToString(xsArg(0))); }

void xs_runner_allocated(xsMachine *the) { xsResult = xsNumber(mallinfo2().uordblks); }

void xs_runner_exit(xsMachine *the) { exit(xsToInteger(xsArg(0))); }

static void stop(int signal) {
  (void)signal;
  _exit(EXIT_SUCCESS);
}

int main(int count, char **arguments) {
  if (count != 7) {
    fputs("Start the firmware with `npm run start:xs`.\n", stderr);
    return EXIT_USAGE;
  }
  optionsJson = arguments[1];
  const char *seed = getenv("MAZE32_RANDOM");
  if ((repeatable = seed && atof(arguments[3]) == 0)) srand48(atol(seed));
  loop_set_clock(atof(arguments[2]), atof(arguments[3]));

  setvbuf(stdout, NULL, _IOLBF, 0);
  signal(SIGINT, stop);
  signal(SIGTERM, stop);
  // A script that is killed outright must not leave its firmware behind.
  prctl(PR_SET_PDEATHSIG, SIGTERM);

  txPreparation *preparation = xsPreparation();
  txCreation creation = preparation->creation;
  creation.initialChunkSize = creation.initialChunkSize * atoi(arguments[5]) / 100;
  creation.initialHeapCount = creation.initialHeapCount * atoi(arguments[4]) / 100;
  creation.stackCount = creation.stackCount * atoi(arguments[6]) / 100;
  machine = fxPrepareMachine(&creation, preparation, "maze32", NULL, NULL);
  if (!machine) return EXIT_ABORT;
  // After the machine is made, because connecting to the debugger restores the default.
  signal(SIGPIPE, SIG_IGN);
#ifdef mxDebug
  if (!fxIsConnected(machine)) puts("xsbug did not answer, so nothing will stop at a breakpoint");
#endif

  xsBeginHost(machine);
  {
    xsVars(1);
    xsVar(0) = xsImportNow(preparation->main);
    xsCall0(xsVar(0), xsID_default);
  }
  xsEndHost(machine);
  loop_run();
}
