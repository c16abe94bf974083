// What one connection has yet to send. Bytes go straight to the socket while it has room. Otherwise they wait in the
// system heap, where no backlog can fill the XS machine, and leave in whole segments. A long message that waits for
// several connections is kept once. Plain C, with no XS in it.

#ifndef MAZE32_OUTBOX_H
#define MAZE32_OUTBOX_H

#include <stdbool.h>

#include "span.h"

enum { OUTBOX_LONGEST_HEAD = 4, WIRE_FAILED = -1 };

// What all outboxes share.
typedef struct {
  // The most bytes in one write, and the most unacknowledged writes on one connection.
  size_t piece_bytes, writes_in_flight;
  // Every write is put together here. It has `OUTBOX_LONGEST_HEAD + piece_bytes` bytes.
  uint8_t *scratch;
  // The backlogs of all outboxes together, in which a shared message counts once.
  size_t queued;
  // Writes to a socket. Returns the room that is left, or WIRE_FAILED.
  int (*write)(void *socket, Span bytes);
  // The shared messages. Starts as NULL.
  struct OutboxMessage *messages;
} OutboxPool;

// Starts as zeros, but for `pool`.
typedef struct {
  OutboxPool *pool;
  // What may be written now. It stays 0 while anything is queued.
  size_t room;
  // The socket's room when nothing is in flight.
  size_t capacity;
  // Writes that have not been acknowledged.
  size_t writes;
  // Queued bytes, and the parts that hold them. The oldest byte is at `start` in the first part.
  size_t backlog, start;
  struct OutboxPart *first, *last;
  // A write has failed, or the heap is full. Nothing more is sent.
  bool broken;
} Outbox;

// Sends `head` and then `body`. Returns false if they went through the queue, or the outbox is broken. Both are copied
// before the first write, so a write may move them.
bool outbox_send(Outbox *outbox, void *socket, Span head, Span body);

// Takes the socket's report of its room. Returns true if anything was waiting for it.
bool outbox_writable(Outbox *outbox, void *socket, size_t room);

// Frees all that is unsent, and marks the outbox as broken.
void outbox_abandon(Outbox *outbox);

#endif
