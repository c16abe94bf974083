// Turns a client's bytes, cut anywhere, into whole, unmasked frames that obey RFC 6455 and our bounds. Plain C, with no
// XS in it.

#ifndef MAZE32_GUARD_H
#define MAZE32_GUARD_H

#include <stdbool.h>

#include "frames.h"

// What `guard_next` returns, if not an opcode. guard.ts has the same numbers.
enum {
  // The rest of a frame has yet to come.
  GUARD_WAITING = 0,
  // A fragment that does not end its message.
  GUARD_FRAGMENT = 16,
  // Close codes, for a stream that cannot be read on.
  CLOSE_PROTOCOL_ERROR = 1002,
  CLOSE_UNSUPPORTED = 1003,
  CLOSE_INVALID_TEXT = 1007,
  CLOSE_POLICY = 1008,
  CLOSE_TOO_BIG = 1009,
  CLOSE_NO_MEMORY = 1011,
};

// Bytes in the system heap, which are allocated only while there are any.
typedef struct {
  uint8_t *bytes;
  size_t length;
} GuardBuffer;

// Starts as zeros, but for the two bounds.
typedef struct {
  // The most bytes, and the most fragments, in one message.
  size_t message_bytes, most_fragments;
  // What has arrived, and how much of that has been read.
  GuardBuffer input;
  size_t read;
  // The fragments so far of a message whose last has not come.
  GuardBuffer message;
  size_t fragments;
  // The frame that `guard_next` has just returned. It is valid until the next call on this guard.
  int opcode;
  Span payload;
} Guard;

// Takes more of the stream. Returns false if the heap is full.
bool guard_feed(Guard *guard, Span piece);

// Returns the opcode of the next whole text message or control frame, or one of the values above. Call it after each
// `guard_feed` until it returns GUARD_WAITING, and never again after a close code.
int guard_next(Guard *guard);

// Frees all that is held.
void guard_clear(Guard *guard);

#endif
