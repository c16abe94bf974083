// Runs the frame guard for tests/fuzz/guard.test.ts. Its arguments are the two bounds. Each line of input is a stream,
// in hex, with a space after each piece. Each line of output has `OPCODE PAYLOAD,` for each frame up to the first
// close or fault, and then the most bytes that were held between pieces.

#include <assert.h>
#include <stdio.h>

#include "guard.c"

static uint8_t digit_value(int digit) { return (uint8_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10); }

// Returns false once the stream has ended.
static bool print_frames(Guard *guard) {
  for (int found; (found = guard_next(guard)) != GUARD_WAITING;) {
    if (found == GUARD_FRAGMENT) continue;
    printf("%d ", found);
    for (size_t at = 0; found <= OPCODE_PONG && at < guard->payload.length; at++)
      printf("%02x", guard->payload.bytes[at]);
    printf(",");
    if (found == OPCODE_CLOSE || found > OPCODE_PONG) return false;
  }
  return true;
}

int main(int count, char **arguments) {
  assert(count == 3);
  Guard guard = {.message_bytes = (size_t)atoi(arguments[1]), .most_fragments = (size_t)atoi(arguments[2])};
  static uint8_t piece[1 << 20];
  size_t length = 0, most_held = 0;
  bool open = true;
  for (int next; (next = getchar()) != EOF;) {
    if (next == '\n') {
      printf("%zu\n", most_held);
      fflush(stdout);
      guard_clear(&guard);
      most_held = 0;
      open = true;
    } else if (next == ' ') {
      open = open && guard_feed(&guard, (Span){piece, length}) && print_frames(&guard);
      const size_t held = guard.input.length + guard.message.length;
      if (open && held > most_held) most_held = held;
      length = 0;
    } else {
      assert(length < sizeof piece);
      piece[length++] = (uint8_t)(digit_value(next) << 4 | digit_value(getchar()));
    }
  }
  return 0;
}
