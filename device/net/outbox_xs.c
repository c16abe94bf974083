// The bodies of outbox.ts: outbox.c, writing to the SDK's TCP class.

#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include "frames.h"
#include "outbox.h"

// Calls `this.socket.write`, with a buffer that only points at the bytes. The caller must have one `xsVar`.
static int write_to_socket(void *machine, Span span) {
  xsMachine *the = machine;
  volatile int room = WIRE_FAILED;
  xsTry {
    xsVar(0) = xsNewHostObject(NULL);
    xsmcSetHostBuffer(xsVar(0), (void *)span.bytes, (xsIntegerValue)span.length);
    xsmcGet(xsResult, xsThis, xsID_socket);
    xsmcCall(xsResult, xsResult, xsID_write, &xsVar(0), NULL);
    if (xsmcTypeOf(xsResult) != xsUndefinedType) room = xsmcToInteger(xsResult);
  }
  xsCatch {
    // The socket has failed, and its error is still on the way to us.
  }
  return room;
}

static OutboxPool pool = {.write = write_to_socket};

void xs_outboxes_prepare(xsMachine *the) {
  pool.piece_bytes = (size_t)xsmcToInteger(xsArg(0));
  pool.writes_in_flight = (size_t)xsmcToInteger(xsArg(1));
  pool.scratch = c_malloc(OUTBOX_LONGEST_HEAD + pool.piece_bytes);
  if (!pool.scratch) xsRangeError("no memory");
}

void xs_outboxes_queued(xsMachine *the) { xsmcSetInteger(xsResult, (xsIntegerValue)pool.queued); }

static Outbox *outbox_of(xsMachine *the) { return xsmcGetHostData(xsThis); }

void xs_outbox_open(xsMachine *the) {
  Outbox *outbox = c_malloc(sizeof *outbox);
  if (!outbox) xsRangeError("no memory");
  *outbox = (Outbox){.pool = &pool};
  xsmcSetHostData(xsThis, outbox);
}

void xs_outbox_destructor(void *outbox) {
  if (outbox) outbox_abandon(outbox);
  c_free(outbox);
}

void xs_outbox_send(xsMachine *the) {
  xsmcVars(1);
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferReadable(xsArg(0), &bytes, &length);
  const bool sent = outbox_send(outbox_of(the), the, (Span){NULL, 0}, (Span){bytes, length});
  xsmcSetBoolean(xsResult, sent);
}

// XS keeps strings as UTF-8 but for NUL, which JSON never holds unescaped.
void xs_outbox_send_text(xsMachine *the) {
  xsmcVars(1);
  Outbox *outbox = outbox_of(the);
  const char *text = xsmcToString(xsArg(0));
  const Span payload = {(const uint8_t *)text, c_strlen(text)};
  if (payload.length > LONGEST_PAYLOAD) outbox_abandon(outbox);
  uint8_t header[LONGEST_FRAME_HEADER];
  const bool sent =
      outbox_send(outbox, the, (Span){header, frame_header(header, OPCODE_TEXT, payload.length)}, payload);
  xsmcSetBoolean(xsResult, sent);
}

void xs_outbox_writable(xsMachine *the) {
  xsmcVars(1);
  const bool waiting = outbox_writable(outbox_of(the), the, (size_t)xsmcToInteger(xsArg(0)));
  xsmcSetBoolean(xsResult, waiting);
}

void xs_outbox_abandon(xsMachine *the) { outbox_abandon(outbox_of(the)); }

void xs_outbox_room(xsMachine *the) { xsmcSetInteger(xsResult, (xsIntegerValue)outbox_of(the)->room); }

void xs_outbox_backlog(xsMachine *the) { xsmcSetInteger(xsResult, (xsIntegerValue)outbox_of(the)->backlog); }

void xs_outbox_broken(xsMachine *the) { xsmcSetBoolean(xsResult, outbox_of(the)->broken); }

void xs_outbox_delivered(xsMachine *the) {
  const Outbox *outbox = outbox_of(the);
  xsmcSetBoolean(xsResult, outbox->backlog == 0 && outbox->writes == 0);
}
