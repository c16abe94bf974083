// Loaded into the firmware under callgrind, to log its running count around each turn and each garbage
// collection. Callgrind's own dumps would do, but each takes milliseconds, and an evening has 100,000 turns.
#include <stdbool.h>
#include <valgrind/valgrind.h>

static void mark(const char *name) {
  VALGRIND_PRINTF("mark %s\n", name);
  VALGRIND_MONITOR_COMMAND("status internal");
}

// Valgrind calls a function of this name in place of the original.
#define WRAPPER(name) I_WRAP_SONAME_FNNAME_ZU(Za, name)

// Most callbacks only poll a socket. A turn is one that enters XS.
static bool polling;

void WRAPPER(loop_callback)(void *timer) {
  OrigFn original;
  VALGRIND_GET_ORIG_FN(original);
  polling = true;
  CALL_FN_v_W(original, timer);
  if (!polling) mark("turn's end");
  polling = false;
}

void *WRAPPER(fxBeginHost)(void *the) {
  OrigFn original;
  void *result;
  VALGRIND_GET_ORIG_FN(original);
  if (polling) mark("turn");
  polling = false;
  CALL_FN_W_W(result, original, the);
  return result;
}

void WRAPPER(fxCollect)(void *the, long flags) {
  OrigFn original;
  VALGRIND_GET_ORIG_FN(original);
  mark("collection");
  CALL_FN_v_WW(original, the, flags);
  mark("collection's end");
}
