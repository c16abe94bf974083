// The byte work of WebSocket frames.

#include "xsmc.h"

#include "fips180.h"
#include "xsHost.h"

#include "frames.h"

enum { FINAL = 0x80, LONG = 126 };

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

size_t frame_header(uint8_t header[LONGEST_FRAME_HEADER], int opcode, size_t length) {
  header[0] = (uint8_t)(FINAL | opcode);
  header[1] = length < LONG ? (uint8_t)length : LONG;
  header[2] = (uint8_t)(length >> 8);
  header[3] = (uint8_t)length;
  return length < LONG ? 2 : LONGEST_FRAME_HEADER;
}
