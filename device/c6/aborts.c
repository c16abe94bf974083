// The bodies of aborts.ts.
//
// In a release build the SDK answers an abort with `esp_restart` and keeps no reason, and its abort hook leaves out
// stack overflows. So a shutdown handler reads the reason from the state of the machine, whose task it still runs on.

// The engine's own header must come before its public one.
#include "xsAll.h"

#include "xs.h"

#include "esp_attr.h"
#include "esp_system.h"

enum {
  NOTED = 0x6d617a65,
  // No function of ours has a frame of this many slots, so with more than that free the script's stack was not full.
  FRAME_SLOTS = 48,
};

typedef enum { C_STACK, SCRIPT_STACK, EXCEPTION, NAMES, MEMORY, CAUSES } Cause;

static const char *const CAUSE_TEXTS[CAUSES] = {
    [C_STACK] = "C stack overflow",     [SCRIPT_STACK] = "script stack overflow",
    [EXCEPTION] = "uncaught exception", [NAMES] = "no room for a property name",
    [MEMORY] = "memory full",
};

// A restart leaves this as it is. After a power-on it holds noise.
static RTC_NOINIT_ATTR struct {
  uint32_t mark, cause, slots, chunk_bytes;
  char message[80];
} note;

static txMachine *machine;

// Runs no script and allocates nothing, because the machine has aborted.
static const char *message_of(const txSlot *error) {
  if (error->kind != XS_REFERENCE_KIND) return "";
  for (const txSlot *field = error->value.reference->next; field; field = field->next) {
    const bool is_text = field->kind == XS_STRING_KIND || field->kind == XS_STRING_X_KIND;
    if (is_text && field->ID == mxID(_message)) return field->value.string;
  }
  return "";
}

static Cause cause_of(txMachine *the) {
  if ((char *)__builtin_frame_address(0) <= the->stackLimit) return C_STACK;
  if (the->stack - the->stackBottom < FRAME_SLOTS) return SCRIPT_STACK;
  if (mxException.kind != XS_UNDEFINED_KIND) return EXCEPTION;
  return the->keyIndex >= the->keyCount ? NAMES : MEMORY;
}

static void note_abort(void) {
  txMachine *the = machine;
  note.cause = cause_of(the);
  note.slots = (uint32_t)the->currentHeapCount;
  note.chunk_bytes = (uint32_t)the->currentChunksSize;
  const char *message = note.cause == EXCEPTION ? message_of(&mxException) : "";
  size_t length = 0;
  // Printable ASCII alone, so that no cut leaves half a character and no message forges a line of the log.
  for (; message[length] && length < sizeof note.message - 1; length++)
    note.message[length] = message[length] >= ' ' && message[length] <= '~' ? message[length] : '?';
  note.message[length] = 0;
  note.mark = NOTED;
}

void xs_aborts_watch(xsMachine *the) {
  machine = the;
  esp_register_shutdown_handler(note_abort);
}

void xs_aborts_take_last(xsMachine *the) {
  const bool noted = esp_reset_reason() != ESP_RST_POWERON && note.mark == NOTED && note.cause < CAUSES;
  note.mark = 0;
  if (!noted) return;
  note.message[sizeof note.message - 1] = 0;
  char text[176];
  c_snprintf(text, sizeof text, "%s%s%s (%d slots and %d chunk bytes in use)", CAUSE_TEXTS[note.cause],
             note.message[0] ? ": " : "", note.message, (int)note.slots, (int)note.chunk_bytes);
  xsResult = xsString(text);
}
