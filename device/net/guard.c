#include "guard.h"

#include <stdlib.h>
#include <string.h>

enum { RESERVED = 0x70, OPCODE = 0x0f, MASKED = 0x80, MASK_BYTES = 4 };

static bool append(GuardBuffer *buffer, Span span) {
  if (span.length == 0) return true;
  uint8_t *bytes = realloc(buffer->bytes, buffer->length + span.length);
  if (!bytes) return false;
  memcpy(bytes + buffer->length, span.bytes, span.length);
  *buffer = (GuardBuffer){bytes, buffer->length + span.length};
  return true;
}

static void empty(GuardBuffer *buffer) {
  if (buffer->bytes) free(buffer->bytes);
  *buffer = (GuardBuffer){NULL, 0};
}

// The table in RFC 3629, section 4, which leaves out overlong forms and surrogates.
static bool is_utf8(const uint8_t *bytes, size_t length) {
  for (size_t at = 0; at < length;) {
    const uint8_t first = bytes[at++];
    if (first < 0x80) continue;
    if (first < 0xc2 || first > 0xf4) return false;
    uint8_t least = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    uint8_t most = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
    for (int more = 1 + (first >= 0xe0) + (first >= 0xf0); more > 0; more--, at++) {
      if (at == length || bytes[at] < least || bytes[at] > most) return false;
      least = 0x80, most = 0xbf;
    }
  }
  return true;
}

// Whether an endpoint may put this code in a close frame (RFC 6455, 7.4, and the IANA registry).
static bool is_close_code(int code) {
  return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
}

// Checks the payload of a whole message or control frame, and makes it the guard's present frame.
static int hand_over(Guard *guard, int opcode, Span payload) {
  const uint8_t *bytes = payload.bytes;
  if (opcode == OPCODE_TEXT && !is_utf8(bytes, payload.length)) return CLOSE_INVALID_TEXT;
  if (opcode == OPCODE_CLOSE && payload.length > 0) {
    if (payload.length < 2 || !is_close_code(bytes[0] << 8 | bytes[1])) return CLOSE_PROTOCOL_ERROR;
    if (!is_utf8(bytes + 2, payload.length - 2)) return CLOSE_INVALID_TEXT;
  }
  guard->payload = payload;
  return guard->opcode = opcode;
}

static int gather(Guard *guard, Span fragment, bool final) {
  if (++guard->fragments > guard->most_fragments) return CLOSE_POLICY;
  if (!append(&guard->message, fragment)) return CLOSE_NO_MEMORY;
  if (!final) return GUARD_FRAGMENT;
  guard->fragments = 0;
  return hand_over(guard, OPCODE_TEXT, (Span){guard->message.bytes, guard->message.length});
}

// Frees what has been read, and keeps only the start of an unfinished frame.
static int wait_for_more(Guard *guard) {
  if (guard->read == 0) return GUARD_WAITING;
  GuardBuffer rest = {NULL, 0};
  if (!append(&rest, (Span){guard->input.bytes + guard->read, guard->input.length - guard->read}))
    return CLOSE_NO_MEMORY;
  empty(&guard->input);
  guard->input = rest;
  guard->read = 0;
  return GUARD_WAITING;
}

static bool may_begin_frame(const Guard *guard, uint8_t first, uint8_t second) {
  const int opcode = first & OPCODE;
  if (first & RESERVED || !(second & MASKED)) return false;
  if (opcode >= OPCODE_CLOSE) return opcode <= OPCODE_PONG && first & FRAME_FINAL && (second & ~MASKED) < FRAME_LONG;
  return opcode <= OPCODE_BINARY && (opcode == OPCODE_CONTINUATION) == (guard->fragments > 0);
}

bool guard_feed(Guard *guard, Span piece) { return append(&guard->input, piece); }

int guard_next(Guard *guard) {
  // The last call may have handed this message over.
  if (guard->fragments == 0) empty(&guard->message);
  const size_t available = guard->input.length - guard->read;
  if (available < 2) return wait_for_more(guard);
  uint8_t *frame = guard->input.bytes + guard->read;
  if (!may_begin_frame(guard, frame[0], frame[1])) return CLOSE_PROTOCOL_ERROR;

  const int opcode = frame[0] & OPCODE;
  size_t length = frame[1] & ~MASKED, mask_at = 2;
  if (length >= FRAME_LONG) {
    mask_at += length == FRAME_LONG ? 2 : 8;
    if (available < mask_at) return wait_for_more(guard);
    // Stops once the length is too big, so that it cannot overflow.
    length = 0;
    for (size_t at = 2; at < mask_at && length <= guard->message_bytes; at++) length = length << 8 | frame[at];
  }
  // Judged by the header alone, so that an oversized payload is never waited for.
  if (opcode < OPCODE_CLOSE && length + guard->message.length > guard->message_bytes) return CLOSE_TOO_BIG;
  if (opcode == OPCODE_BINARY) return CLOSE_UNSUPPORTED;
  if (available < mask_at + MASK_BYTES + length) return wait_for_more(guard);

  uint8_t *mask = frame + mask_at, *payload = mask + MASK_BYTES;
  for (size_t at = 0; at < length; at++) payload[at] ^= mask[at % MASK_BYTES];
  guard->read += mask_at + MASK_BYTES + length;
  const bool final = frame[0] & FRAME_FINAL;
  if (final && opcode != OPCODE_CONTINUATION) return hand_over(guard, opcode, (Span){payload, length});
  return gather(guard, (Span){payload, length}, final);
}

void guard_clear(Guard *guard) {
  empty(&guard->input);
  empty(&guard->message);
  *guard = (Guard){.message_bytes = guard->message_bytes, .most_fragments = guard->most_fragments};
}
