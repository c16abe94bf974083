// The numbers of a WebSocket frame (RFC 6455, 5.2), and the header of one that the server writes.

#ifndef MAZE32_FRAMES_H
#define MAZE32_FRAMES_H

#include "span.h"

enum { OPCODE_CONTINUATION, OPCODE_TEXT, OPCODE_BINARY, OPCODE_CLOSE = 8, OPCODE_PING, OPCODE_PONG };

enum {
  FRAME_FINAL = 0x80,
  // A length byte of this value says that the length follows in two bytes; one more, in eight.
  FRAME_LONG = 126,
  LONGEST_FRAME_HEADER = 4,
  LONGEST_PAYLOAD = UINT16_MAX,
};

// Writes the header of an unmasked, final frame, and returns its length.
static inline size_t frame_header(uint8_t header[LONGEST_FRAME_HEADER], int opcode, size_t length) {
  header[0] = (uint8_t)(FRAME_FINAL | opcode);
  header[1] = length < FRAME_LONG ? (uint8_t)length : FRAME_LONG;
  header[2] = (uint8_t)(length >> 8);
  header[3] = (uint8_t)length;
  return length < FRAME_LONG ? 2 : LONGEST_FRAME_HEADER;
}

#endif
