// The outbox against a socket that fails as lwIP's does, which the SDK's Linux socket never would. Runs the case that
// its argument names.

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Included, and not linked, so that a case can make its heap run out.
static size_t blocks_left = SIZE_MAX, blocks_held;
static void *limited_malloc(size_t size) {
  if (blocks_held == blocks_left) return NULL;
  blocks_held++;
  return malloc(size);
}
static void counted_free(void *block) {
  blocks_held--;
  free(block);
}
#define malloc limited_malloc
#define free counted_free
#include "outbox.c"

enum { SEND_BUFFER = 5744, SEGMENTS = 16, PIECE = 1436, WRITES = 6, LONGEST = 8000 };

// The stream is 0, 1, … 250, 0, 1, … so that the socket can check each byte as it is written.
static size_t sent, written, segments[SEGMENTS], in_flight, room = SEND_BUFFER;
static bool failing;

static int write_to_socket(void *socket, Span span) {
  (void)socket;
  if (failing) return WIRE_FAILED;
  assert(span.length <= room && span.length <= PIECE && in_flight < WRITES);
  for (size_t index = 0; index < span.length; index++) assert(span.bytes[index] == written++ % 251);
  segments[in_flight++] = span.length;
  return (int)(room -= span.length);
}

static uint8_t scratch[OUTBOX_LONGEST_HEAD + PIECE];
static OutboxPool pool = {PIECE, WRITES, scratch, 0, write_to_socket, NULL};
static Outbox outbox = {.pool = &pool};

static bool send_bytes(size_t head, size_t body) {
  static uint8_t bytes[OUTBOX_LONGEST_HEAD + LONGEST];
  for (size_t index = 0; index < head + body; index++) bytes[index] = (uint8_t)(sent++ % 251);
  return outbox_send(&outbox, NULL, (Span){bytes, head}, (Span){bytes + head, body});
}

static void acknowledge(size_t count) {
  for (; count > 0 && in_flight > 0; count--) {
    room += segments[0];
    memmove(segments, segments + 1, --in_flight * sizeof *segments);
  }
  outbox_writable(&outbox, NULL, room);
}

static size_t below(size_t bound) { return (size_t)rand() % bound; }

static void any_order(void) {
  for (int round = 0; round < 200; round++) {
    for (int step = 0; step < 60; step++) {
      if (below(3) == 0) acknowledge(below(5));
      else send_bytes(2 * below(3), 1 + below(below(2) ? 200 : LONGEST));
      assert(!outbox.broken && outbox.backlog == sent - written && (pool.queued > 0) == (outbox.backlog > 0));
      // Only the first part can be a shared message of which some has gone.
      assert(pool.queued <= outbox.backlog + outbox.start);
    }
    while (outbox.backlog > 0 || outbox.writes > 0) acknowledge(1);
    assert(written == sent && in_flight == 0 && blocks_held == 0 && pool.queued == 0);
  }
}

static void small_messages(void) {
  acknowledge(0);
  for (int count = 0; count < WRITES + 10; count++) assert(send_bytes(0, 100) == (count < WRITES));
  acknowledge(SEGMENTS);
  assert(in_flight == 1 && segments[0] == 1000);
}

// Each outbox in turn sends the stream's first bytes, one of them without a head of its own.
static void shared_message(void) {
  enum { CLIENTS = 14, LENGTH = 2000 };
  Outbox outboxes[CLIENTS];
  for (size_t client = 0; client < CLIENTS; client++) {
    outbox = (Outbox){.pool = &pool};
    sent = 0;
    const size_t head = client == 1 ? 0 : OUTBOX_LONGEST_HEAD;
    send_bytes(head, LENGTH - head);
    assert(outbox.backlog == LENGTH && pool.queued == LENGTH);
    outboxes[client] = outbox;
  }
  send_bytes(0, LENGTH);
  assert(pool.queued == 2 * LENGTH);
  outbox_abandon(&outbox);

  for (size_t client = 0; client < CLIENTS - 1; client++) {
    assert(pool.queued == LENGTH);
    outbox = outboxes[client];
    written = 0;
    while (outbox.backlog > 0 || outbox.writes > 0) acknowledge(1);
    assert(written == LENGTH);
  }
  assert(pool.queued == 0 && blocks_held == 0);
}

static void expect_broken(void) {
  assert(!send_bytes(0, 10) && !outbox_writable(&outbox, NULL, SEND_BUFFER));
  assert(outbox.broken && outbox.backlog == 0 && pool.queued == 0 && blocks_held == 0);
}

static void failed_write(void) {
  send_bytes(0, LONGEST);
  failing = true;
  acknowledge(0);
  expect_broken();
}

static void full_heap(void) {
  // No room for a later block, for a shared message's place in the queue, and for that message itself.
  for (blocks_left = 2; blocks_left != SIZE_MAX; blocks_left--) {
    outbox = (Outbox){.pool = &pool};
    acknowledge(0);
    send_bytes(0, blocks_left == 2 ? LONGEST : 2000);
    expect_broken();
  }
}

int main(int count, char **arguments) {
  assert(count == 2);
  if (!strcmp(arguments[1], "any order")) any_order();
  else if (!strcmp(arguments[1], "small messages")) small_messages();
  else if (!strcmp(arguments[1], "shared message")) shared_message();
  else if (!strcmp(arguments[1], "failed write")) failed_write();
  else if (!strcmp(arguments[1], "full heap")) full_heap();
  else return 2;
  return 0;
}
