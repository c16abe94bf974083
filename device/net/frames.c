// The byte work of WebSocket frames, and the queue in which they wait.

#include "xsmc.h"

#include "fips180.h"
#include "xsHost.h"

enum { FINAL_TEXT = 0x81, LONG = 126, LONGEST_HEADER = 4, BLOCK_BYTES = 1024 };

void xs_frames_sha1(xsMachine *the) {
  const char *text = xsmcToString(xsArg(0));
  struct sha1 state;
  sha1_create(&state);
  sha1_update(&state, text, (uint32_t)c_strlen(text));
  sha1_fin(&state, xsmcSetArrayBuffer(xsResult, NULL, SHA1_DGSTSIZE));
}

// unmask(buffer, start, length)
void xs_frames_unmask(xsMachine *the) {
  const xsIntegerValue start = xsmcToInteger(xsArg(1)), length = xsmcToInteger(xsArg(2));
  if (start < 4 || length < 0 || length > xsmcGetArrayBufferLength(xsArg(0)) - start)
    xsRangeError("outside the buffer");
  uint8_t *out = xsmcSetArrayBuffer(xsResult, NULL, length);
  // Taken last, because an allocation can move every buffer.
  const uint8_t *in = (const uint8_t *)xsmcToArrayBuffer(xsArg(0)) + start;
  for (xsIntegerValue i = 0; i < length; i++) out[i] = in[i] ^ in[(i & 3) - 4];
}

static size_t writeHeader(uint8_t *header, size_t length) {
  header[0] = FINAL_TEXT;
  header[1] = length < LONG ? (uint8_t)length : LONG;
  header[2] = (uint8_t)(length >> 8);
  header[3] = (uint8_t)length;
  return length < LONG ? 2 : LONGEST_HEADER;
}

// frameWithin(text, longest). XS keeps strings as UTF-8 but for NUL, which JSON never holds unescaped.
void xs_frames_text(xsMachine *the) {
  const size_t length = c_strlen(xsmcToString(xsArg(0)));
  if (length > (size_t)xsmcToInteger(xsArg(1))) return;
  uint8_t header[LONGEST_HEADER];
  const size_t headerLength = writeHeader(header, length);
  uint8_t *frame = xsmcSetArrayBuffer(xsResult, NULL, (xsIntegerValue)(headerLength + length));
  c_memcpy(frame, header, headerLength);
  c_memcpy(frame + headerLength, xsmcToString(xsArg(0)), length);
}

// A spool is a list of equal blocks, so that it does not fragment the system heap. Its host data is the first block.
typedef struct Block {
  struct Block *next;
  size_t start, end;
  uint8_t bytes[BLOCK_BYTES];
} Block;

void xs_spool_destructor(void *data) {
  for (Block *block = data, *next; block; block = next) {
    next = block->next;
    c_free(block);
  }
}

static void append(xsMachine *the, const uint8_t *bytes, size_t length) {
  Block *last = xsmcGetHostData(xsThis);
  while (last && last->next) last = last->next;
  while (length > 0) {
    if (!last || last->end == BLOCK_BYTES) {
      Block *block = c_calloc(1, sizeof *block);
      if (!block) xsRangeError("no memory");
      if (last) last->next = block;
      else xsmcSetHostData(xsThis, block);
      last = block;
    }
    const size_t room = BLOCK_BYTES - last->end, part = length < room ? length : room;
    c_memcpy(last->bytes + last->end, bytes, part);
    last->end += part;
    bytes += part;
    length -= part;
  }
}

void xs_spool_push(xsMachine *the) {
  void *bytes;
  xsUnsignedValue length;
  if (xsmcTypeOf(xsArg(0)) == xsReferenceType) {
    xsmcGetBufferReadable(xsArg(0), &bytes, &length);
    append(the, bytes, length);
    xsmcSetInteger(xsResult, (xsIntegerValue)length);
    return;
  }
  bytes = xsmcToString(xsArg(0));
  length = (xsUnsignedValue)c_strlen(bytes);
  if (length > UINT16_MAX) xsRangeError("too long");
  uint8_t header[LONGEST_HEADER];
  const size_t headerLength = writeHeader(header, length);
  append(the, header, headerLength);
  append(the, bytes, length);
  xsmcSetInteger(xsResult, (xsIntegerValue)(headerLength + length));
}

void xs_spool_take(xsMachine *the) {
  size_t length = (size_t)xsmcToInteger(xsArg(0));
  uint8_t *out = xsmcSetArrayBuffer(xsResult, NULL, (xsIntegerValue)length);
  while (length > 0) {
    Block *first = xsmcGetHostData(xsThis);
    if (!first) xsRangeError("too few bytes");
    const size_t held = first->end - first->start, part = length < held ? length : held;
    c_memcpy(out, first->bytes + first->start, part);
    first->start += part;
    out += part;
    length -= part;
    if (part < held) continue;
    xsmcSetHostData(xsThis, first->next);
    c_free(first);
  }
}

void xs_spool_clear(xsMachine *the) {
  xs_spool_destructor(xsmcGetHostData(xsThis));
  xsmcSetHostData(xsThis, NULL);
}
