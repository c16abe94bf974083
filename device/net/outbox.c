#include "outbox.h"

#include <stdlib.h>
#include <string.h>

enum {
  // Each queue leaves part of its first and last block unused, so larger blocks waste more of the heap.
  BLOCK_BYTES = 256,
  // Messages of these lengths are shared. A shorter one would save less than the block that it leaves half empty. A
  // longer one is a map, which would need a large piece of the heap.
  SHORTEST_SHARED = 512,
  LONGEST_SHARED = 4096,
};

// One copy of a message, for all the queues that hold it. A round's result goes to 14 clients in one turn.
typedef struct OutboxMessage {
  struct OutboxMessage *next;
  size_t users, length;
  uint8_t bytes[];
} Message;

// A queue is a list of parts. Each is a shared message, or else a block. Blocks are equal, so they do not fragment the
// system heap.
typedef struct OutboxPart {
  struct OutboxPart *next;
  Message *shared;
  size_t length;
  uint8_t block[];
} Part;

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

static bool holds(const Message *message, Span head, Span body) {
  return message->length == head.length + body.length &&
         (head.length == 0 || memcmp(message->bytes, head.bytes, head.length) == 0) &&
         memcmp(message->bytes + head.length, body.bytes, body.length) == 0;
}

// Finds or makes the pool's copy of these bytes, and counts one more user. Returns NULL if the heap is full.
static Message *share(OutboxPool *pool, Span head, Span body) {
  Message *message = pool->messages;
  while (message && !holds(message, head, body)) message = message->next;
  if (!message) {
    const size_t length = head.length + body.length;
    if (!(message = malloc(sizeof *message + length))) return NULL;
    *message = (Message){.next = pool->messages, .length = length};
    if (head.length > 0) memcpy(message->bytes, head.bytes, head.length);
    memcpy(message->bytes + head.length, body.bytes, body.length);
    pool->messages = message;
    pool->queued += length;
  }
  message->users++;
  return message;
}

static void release(OutboxPool *pool, Message *message) {
  if (--message->users > 0) return;
  Message **link = &pool->messages;
  while (*link != message) link = &(*link)->next;
  *link = message->next;
  pool->queued -= message->length;
  free(message);
}

// Adds this message to the queue, or with NULL an empty block. Returns false if the heap is full.
static bool add_part(Outbox *outbox, Message *shared) {
  Part *part = malloc(sizeof *part + (shared ? 0 : BLOCK_BYTES));
  if (!part) return false;
  *part = (Part){.shared = shared, .length = shared ? shared->length : 0};
  if (outbox->last) outbox->last->next = part;
  else outbox->first = part;
  outbox->last = part;
  outbox->backlog += part->length;
  return true;
}

static void remove_part(Outbox *outbox) {
  Part *part = outbox->first;
  outbox->first = part->next;
  outbox->start = 0;
  if (!outbox->first) outbox->last = NULL;
  if (part->shared) release(outbox->pool, part->shared);
  free(part);
}

// Returns false if the heap is full.
static bool push_copy(Outbox *outbox, Span span) {
  while (span.length > 0) {
    const bool has_room = outbox->last && !outbox->last->shared && outbox->last->length < BLOCK_BYTES;
    if (!has_room && !add_part(outbox, NULL)) return false;
    Part *last = outbox->last;
    const size_t count = least(span.length, BLOCK_BYTES - last->length);
    memcpy(last->block + last->length, span.bytes, count);
    span.bytes += count;
    span.length -= count;
    last->length += count;
    outbox->backlog += count;
    outbox->pool->queued += count;
  }
  return true;
}

// Returns false if the heap is full.
static bool push(Outbox *outbox, Span head, Span body) {
  const size_t length = head.length + body.length;
  if (length < SHORTEST_SHARED || length > LONGEST_SHARED) return push_copy(outbox, head) && push_copy(outbox, body);
  Message *message = share(outbox->pool, head, body);
  if (!message) return false;
  if (add_part(outbox, message)) return true;
  release(outbox->pool, message);
  return false;
}

// Takes the oldest `length` bytes off the queue, and copies them to `out` unless that is NULL.
static void take(Outbox *outbox, uint8_t *out, size_t length) {
  for (size_t done = 0; done < length;) {
    const Part *part = outbox->first;
    const size_t count = least(length - done, part->length - outbox->start);
    if (out) memcpy(out + done, (part->shared ? part->shared->bytes : part->block) + outbox->start, count);
    done += count;
    outbox->start += count;
    outbox->backlog -= count;
    if (!part->shared) outbox->pool->queued -= count;
    if (outbox->start == part->length) remove_part(outbox);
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
  if (push(outbox, head, body)) flush(outbox, socket);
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
