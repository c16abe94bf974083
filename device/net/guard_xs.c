// The bodies of guard.ts, and of the `SocketAdapter` in framer.ts, which shows a guard's frame to the SDK's WebSocket
// class.

#include "xsmc.h"

#include "xsHost.h"

#include "guard.h"

static Guard *guard_of(xsMachine *the) { return xsmcGetHostData(xsThis); }

// open(messageBytes, fragments)
void xs_guard_open(xsMachine *the) {
  Guard *guard = c_malloc(sizeof *guard);
  if (!guard) xsRangeError("no memory");
  *guard = (Guard){.message_bytes = (size_t)xsmcToInteger(xsArg(0)), .most_fragments = (size_t)xsmcToInteger(xsArg(1))};
  xsmcSetHostData(xsThis, guard);
}

void xs_guard_destructor(void *guard) {
  if (guard) guard_clear(guard);
  c_free(guard);
}

void xs_guard_feed(xsMachine *the) {
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferReadable(xsArg(0), &bytes, &length);
  if (!guard_feed(guard_of(the), (Span){bytes, length})) xsRangeError("no memory");
}

void xs_guard_next(xsMachine *the) { xsmcSetInteger(xsResult, guard_next(guard_of(the))); }

void xs_guard_clear(xsMachine *the) { guard_clear(guard_of(the)); }

void xs_guard_held(xsMachine *the) {
  const Guard *guard = guard_of(the);
  xsmcSetInteger(xsResult, (xsIntegerValue)(guard->input.length + guard->message.length));
}

// What the SDK's class has yet to read of a frame. It reads a whole frame in one go, so one of these is enough.
static struct {
  uint8_t header_bytes[LONGEST_FRAME_HEADER];
  Span header, payload;
} unread;

// load(guard)
void xs_adapter_load(xsMachine *the) {
  const Guard *guard = xsmcGetHostData(xsArg(0));
  unread.payload = guard->payload;
  unread.header = (Span){unread.header_bytes, frame_header(unread.header_bytes, guard->opcode, guard->payload.length)};
  xsmcSetInteger(xsResult, (xsIntegerValue)(unread.header.length + unread.payload.length));
}

// read() or read(count)
void xs_adapter_read(xsMachine *the) {
  Span *from = unread.header.length > 0 ? &unread.header : &unread.payload;
  const size_t count = xsmcArgc > 0 ? (size_t)xsmcToInteger(xsArg(0)) : 1;
  if (count > from->length) xsRangeError("too few bytes");
  if (xsmcArgc > 0) xsmcSetArrayBuffer(xsResult, (void *)from->bytes, (xsIntegerValue)count);
  else xsmcSetInteger(xsResult, *from->bytes);
  from->bytes += count;
  from->length -= count;
}
