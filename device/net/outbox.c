#include "outbox.h"

#include <stdlib.h>
#include <string.h>

// Each queue leaves part of its first and last block unused, so larger blocks waste more of the heap.
enum { BLOCK_BYTES = 256 };

// The queue is a list of equal blocks, so that it does not fragment the system heap.
typedef struct OutboxBlock {
  struct OutboxBlock *next;
  uint8_t bytes[BLOCK_BYTES];
} Block;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// Returns false if the heap is full.
static bool add_block(Outbox *outbox) {
  Block *block = malloc(sizeof *block);
  if (!block) return false;
  block->next = NULL;
  if (outbox->last) outbox->last->next = block;
  else outbox->first = block;
  outbox->last = block;
  return true;
}

static void remove_block(Outbox *outbox) {
  Block *block = outbox->first;
  outbox->first = block->next;
  outbox->start = 0;
  if (!outbox->first) outbox->last = NULL;
  free(block);
}

// Returns false if the heap is full.
static bool push(Outbox *outbox, Span span) {
  while (span.length > 0) {
    const size_t end = (outbox->start + outbox->backlog) % BLOCK_BYTES;
    if (end == 0 && !add_block(outbox)) return false;
    const size_t part = least(span.length, BLOCK_BYTES - end);
    memcpy(outbox->last->bytes + end, span.bytes, part);
    span.bytes += part;
    span.length -= part;
    outbox->backlog += part;
    outbox->pool->queued += part;
  }
  return true;
}

// Takes the oldest `length` bytes off the queue, and copies them to `out` unless that is NULL.
static void take(Outbox *outbox, uint8_t *out, size_t length) {
  for (size_t done = 0; done < length;) {
    const size_t part = least(length - done, BLOCK_BYTES - outbox->start);
    if (out) memcpy(out + done, outbox->first->bytes + outbox->start, part);
    done += part;
    outbox->start += part;
    outbox->backlog -= part;
    outbox->pool->queued -= part;
    if (outbox->start == BLOCK_BYTES || outbox->backlog == 0) remove_block(outbox);
  }
}

void outbox_abandon(Outbox *outbox) {
  outbox->broken = true;
  outbox->room = 0;
  take(outbox, NULL, outbox->backlog);
}

static bool write_piece(Outbox *outbox, void *socket, Span piece) {
  const int room = outbox->pool->write(socket, piece);
  if (room == WIRE_FAILED) outbox_abandon(outbox);
  else outbox->room = ++outbox->writes < outbox->pool->writes_in_flight ? (size_t)room : 0;
  return !outbox->broken;
}

static void flush(Outbox *outbox, void *socket) {
  const OutboxPool *pool = outbox->pool;
  while (outbox->room > 0 && outbox->backlog > 0) {
    const size_t length = least(least(outbox->room, pool->piece_bytes), outbox->backlog);
    take(outbox, pool->scratch, length);
    write_piece(outbox, socket, (Span){pool->scratch, length});
  }
}

bool outbox_send(Outbox *outbox, void *socket, Span head, Span body) {
  if (outbox->broken) return false;
  const size_t length = head.length + body.length;
  if (length <= least(outbox->room, outbox->pool->piece_bytes)) {
    // The body starts on a word boundary, so that it is copied a word at a time.
    uint8_t *start = outbox->pool->scratch + OUTBOX_LONGEST_HEAD - head.length;
    for (size_t index = 0; index < head.length; index++) start[index] = head.bytes[index];
    memcpy(start + head.length, body.bytes, body.length);
    return write_piece(outbox, socket, (Span){start, length});
  }
  if (push(outbox, head) && push(outbox, body)) flush(outbox, socket);
  else outbox_abandon(outbox);
  return false;
}

bool outbox_writable(Outbox *outbox, void *socket, size_t room) {
  if (outbox->broken) return false;
  if (room >= outbox->capacity) {
    outbox->capacity = room;
    outbox->writes = 0;
  }
  if (outbox->writes < outbox->pool->writes_in_flight) outbox->room = room;
  const bool waiting = outbox->backlog > 0;
  flush(outbox, socket);
  return waiting;
}
