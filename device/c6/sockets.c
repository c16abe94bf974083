// Stands between the SDK's TCP classes and lwIP.
//
// lwIP frees a connection's control block whenever it sees fit: on a reset, when an interface loses its address, or
// when a callback refuses a FIN. Moddable 8.2.3 goes on using that block, and shares its own lists with lwIP's task
// without a lock. So the SDK never gets the real block. It gets a proxy that lives until the SDK closes it, and hears
// of every event on its own task.
//
// manifest.json renames six of lwIP's functions for all other files, so that the SDK calls the `guarded_` ones here.
// Tabs separate those flags, because mcconfig would escape a space.

#if !defined(tcp_accept) || !defined(tcp_sent) || !defined(tcp_write) || !defined(tcp_output) ||                       \
    !defined(tcp_recved) || !defined(tcp_close)
#error "The SDK's sockets would reach lwIP unguarded: build with C_FLAGS_SUBPLATFORM of device/c6/manifest.json."
#endif
#undef tcp_accept
#undef tcp_sent
#undef tcp_write
#undef tcp_output
#undef tcp_recved
#undef tcp_close

#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include <stdlib.h>

#include "esp_heap_caps.h"
#include "esp_netif.h"
#include "freertos/FreeRTOS.h"
#include "lwip/priv/tcp_priv.h"
#include "lwip/tcpip.h"

enum {
  // Unfinished handshakes. lwIP ignores a further SYN, and the client sends it again.
  HANDSHAKES = 16,
  // Blocks that lwIP may keep for closed connections: this many that are closing, and as many in TIME_WAIT.
  CLOSED_BLOCKS = 8,
  // A connection is closed gracefully only if no more than a short refusal is still on its way, and heap is spare.
  GRACEFUL_CLOSE_BYTES = 512,
  // How long the far end has to finish a graceful close.
  GRACEFUL_CLOSE_MS = 5000,
};

typedef struct {
  // First, so that the SDK's pointer to it is a pointer to the socket. Only its callbacks and its room are used.
  struct tcp_pcb proxy;
  enum { FREE, NEW, OFFERED } state;
  // lwIP's own block, or NULL once that is gone. Used only on lwIP's task.
  struct tcp_pcb *block;

  // What lwIP's task leaves for the XS task, under `lock`.
  struct pbuf *received;
  uint16_t acknowledged, in_flight, room;
  bool ended;
} Socket;

static portMUX_TYPE lock = portMUX_INITIALIZER_UNLOCKED;
static xsMachine *machine;
static Socket *sockets;
static size_t socket_count, floor_bytes, share_bytes;
static tcp_accept_fn sdk_accept;
static void *sdk_listener;
// One message serves all sockets, so that no number of clients can fill the machine's queue.
static bool posted, changed;

static void deliver(void *host, void *unused, uint8_t *message, uint16_t length);

static void wake_machine(void) {
  portENTER_CRITICAL(&lock);
  const bool first = !posted;
  posted = changed = true;
  portEXIT_CRITICAL(&lock);
  if (first && modMessagePostToMachine(machine, NULL, 0, deliver, NULL) != 0) posted = false;
}

// NULL for a block that is not a proxy: the listener's, or that of a debugger on the network.
static Socket *socket_of(struct tcp_pcb *block) {
  return (uintptr_t)block - (uintptr_t)sockets < socket_count * sizeof(Socket) ? (Socket *)block : NULL;
}

// ---- On lwIP's task ----

static size_t spare_heap(void) {
  const size_t free_bytes = heap_caps_get_free_size(MALLOC_CAP_DEFAULT);
  return free_bytes > floor_bytes ? free_bytes - floor_bytes : 0;
}

// Each segment takes a whole buffer from the heap however short it is, so segments are what is rationed.
static uint16_t room_of(const struct tcp_pcb *block) {
  return block && tcp_sndqueuelen(block) <= spare_heap() / share_bytes ? tcp_sndbuf(block) : 0;
}

static bool is_closing(const struct tcp_pcb *block) { return block->flags & TF_RXCLOSED; }

// Both of lwIP's lists begin with the blocks that were used last.
static void limit_closed_blocks(struct tcp_pcb *list) {
  int count = 0;
  for (struct tcp_pcb *block = list, *next; block; block = next) {
    next = block->next;
    if (is_closing(block) && ++count > CLOSED_BLOCKS) tcp_abort(block);
  }
}

static err_t abort_block(void *unused, struct tcp_pcb *block) {
  (void)unused;
  tcp_abort(block);
  return ERR_ABRT;
}

// A graceful close would keep unsent data in the heap for minutes. Returns what a callback must: whether it aborted.
static err_t release(Socket *socket) {
  struct tcp_pcb *block = socket->block;
  if (socket->received) pbuf_free(socket->received);
  socket->received = NULL;
  socket->block = NULL;
  socket->state = FREE;
  if (!block) return ERR_OK;
  tcp_recv(block, NULL);
  tcp_sent(block, NULL);
  tcp_err(block, NULL);
  tcp_poll(block, abort_block, GRACEFUL_CLOSE_MS / TCP_SLOW_INTERVAL);
  if (socket->in_flight <= (spare_heap() ? GRACEFUL_CLOSE_BYTES : 0) && tcp_close(block) == ERR_OK) return ERR_OK;
  return abort_block(NULL, block);
}

// Browsers open spare connections and close them unused. The machine need never hear of those.
static err_t end(Socket *socket) {
  portENTER_CRITICAL(&lock);
  const bool unused = socket->state == NEW && !(socket->block && socket->received);
  if (unused) socket->state = FREE;
  socket->ended = true;
  if (!socket->block) socket->in_flight = 0;
  portEXIT_CRITICAL(&lock);
  if (unused) return release(socket);
  wake_machine();
  return ERR_OK;
}

static void on_gone(void *argument, err_t cause) {
  (void)cause;
  Socket *socket = argument;
  socket->block = NULL;
  end(socket);
}

static err_t on_receive(void *argument, struct tcp_pcb *block, struct pbuf *packet, err_t error) {
  (void)block, (void)error;
  Socket *socket = argument;
  // Espressif's lwIP closes a connection whose FIN is refused, so that is always taken.
  if (!packet) return end(socket);
  // Each packet pins one of the radio's few buffers. lwIP keeps a refused one, and drops all that follow it.
  const bool may_pile_up = socket->proxy.sent && spare_heap() > 0;
  portENTER_CRITICAL(&lock);
  const bool taken = may_pile_up || !socket->received;
  if (!socket->received) socket->received = packet;
  else if (taken) pbuf_cat(socket->received, packet);
  portEXIT_CRITICAL(&lock);
  wake_machine();
  return taken ? ERR_OK : ERR_MEM;
}

static err_t on_sent(void *argument, struct tcp_pcb *block, uint16_t length) {
  Socket *socket = argument;
  const uint16_t room = room_of(block);
  portENTER_CRITICAL(&lock);
  socket->acknowledged += length;
  socket->in_flight -= length;
  socket->room = room;
  portEXIT_CRITICAL(&lock);
  wake_machine();
  return ERR_OK;
}

static err_t on_accept(void *listener, struct tcp_pcb *block, err_t error) {
  // With no memory for a block, lwIP still calls.
  if (error != ERR_OK) return error;
  limit_closed_blocks(tcp_active_pcbs);
  limit_closed_blocks(tcp_tw_pcbs);
  Socket *socket = sockets;
  while (socket < sockets + socket_count && socket->state != FREE) socket++;
  if (socket == sockets + socket_count) return abort_block(NULL, block);

  *socket = (Socket){.proxy = {.state = ESTABLISHED,
                               .remote_ip = block->remote_ip,
                               .remote_port = block->remote_port,
                               .mss = block->mss,
                               .snd_buf = block->snd_buf},
                     .state = NEW,
                     .block = block};
  sdk_listener = listener;
  tcp_nagle_disable(block);
  tcp_arg(block, socket);
  tcp_recv(block, on_receive);
  tcp_sent(block, on_sent);
  tcp_err(block, on_gone);
  wake_machine();
  return ERR_OK;
}

// The SDK makes these four calls on lwIP's task, and but for `recved` the XS task waits meanwhile.

// Never fails, because the SDK would then throw at the next write. The end is reported like any other.
err_t guarded_write(struct tcp_pcb *proxy, const void *bytes, uint16_t length, uint8_t flags) {
  Socket *socket = socket_of(proxy);
  if (!socket) return tcp_write(proxy, bytes, length, flags);
  if (socket->block) {
    socket->in_flight += length;
    if (tcp_write(socket->block, bytes, length, flags | TCP_WRITE_FLAG_COPY) != ERR_OK) tcp_abort(socket->block);
  }
  proxy->snd_buf = socket->room = room_of(socket->block);
  return ERR_OK;
}

err_t guarded_output(struct tcp_pcb *proxy) {
  const Socket *socket = socket_of(proxy);
  struct tcp_pcb *block = socket ? socket->block : proxy;
  return block ? tcp_output(block) : ERR_OK;
}

void guarded_recved(struct tcp_pcb *proxy, uint16_t length) {
  const Socket *socket = socket_of(proxy);
  struct tcp_pcb *block = socket ? socket->block : proxy;
  if (!block) return;
  tcp_recved(block, length);
  // Or it would wait for lwIP's timer.
  if (block->refused_data) tcp_process_refused_data(block);
}

err_t guarded_close(struct tcp_pcb *proxy) {
  Socket *socket = socket_of(proxy);
  if (!socket) return tcp_close(proxy);
  release(socket);
  limit_closed_blocks(tcp_active_pcbs);
  return ERR_OK;
}

static esp_err_t reject(void *proxy) { return guarded_close(proxy); }

// ---- On the XS task ----

void guarded_accept(struct tcp_pcb *listener, tcp_accept_fn accept) {
  sdk_accept = accept;
  tcp_backlog_set(listener, HANDSHAKES);
  tcp_accept(listener, accept ? on_accept : NULL);
}

// The SDK asks for this callback once a socket has an owner. Until then its events wait here.
void guarded_sent(struct tcp_pcb *proxy, tcp_sent_fn sent) {
  tcp_sent(proxy, sent);
  if (sent && socket_of(proxy)) wake_machine();
}

static void offer(Socket *socket) {
  portENTER_CRITICAL(&lock);
  const bool still_new = socket->state == NEW;
  if (still_new) socket->state = OFFERED;
  portEXIT_CRITICAL(&lock);
  if (!still_new || (sdk_accept && sdk_accept(sdk_listener, &socket->proxy, ERR_OK) == ERR_OK)) return;
  esp_netif_tcpip_exec(reject, &socket->proxy);
}

// The SDK takes the end of a stream for an error, after which a write throws. So it hears of the end only after a turn
// in which nothing else happened and nothing is in flight, and a client that has shut its side still gets its answer.
static void report(Socket *socket) {
  struct tcp_pcb *proxy = &socket->proxy;
  portENTER_CRITICAL(&lock);
  struct pbuf *received = socket->received;
  const uint16_t acknowledged = socket->acknowledged;
  const bool ended = socket->ended, idle = socket->in_flight == 0;
  socket->received = NULL;
  socket->acknowledged = 0;
  // Room that the owner has been told of is never taken back.
  if (socket->room > proxy->snd_buf) proxy->snd_buf = socket->room;
  portEXIT_CRITICAL(&lock);

  if (acknowledged) proxy->sent(proxy->callback_arg, proxy, acknowledged);
  if (received && proxy->recv(proxy->callback_arg, proxy, received, ERR_OK) != ERR_OK) {
    // The SDK had no memory for it, and a stream with a hole is of no use.
    pbuf_free_callback(received);
    proxy->recv(proxy->callback_arg, proxy, NULL, ERR_OK);
  } else if (ended && (acknowledged || received)) wake_machine();
  else if (ended && idle) proxy->recv(proxy->callback_arg, proxy, NULL, ERR_OK);
}

// The SDK's callbacks only post messages, so no script runs here, and the next turn comes after those messages.
static void deliver(void *host, void *unused, uint8_t *message, uint16_t length) {
  (void)host, (void)unused, (void)message, (void)length;
  changed = false;
  for (Socket *socket = sockets; socket < sockets + socket_count; socket++) {
    if (socket->state == NEW) offer(socket);
    else if (socket->state == OFFERED && socket->proxy.sent) report(socket);
  }
  portENTER_CRITICAL(&lock);
  const bool again = changed;
  posted = false;
  portEXIT_CRITICAL(&lock);
  if (again) wake_machine();
}

void xs_sockets_guard(xsMachine *the) {
  machine = the;
  socket_count = (size_t)xsmcToInteger(xsArg(0));
  floor_bytes = (size_t)xsmcToInteger(xsArg(1));
  share_bytes = (size_t)xsmcToInteger(xsArg(2));
  sockets = calloc(socket_count, sizeof *sockets);
  if (!sockets) xsRangeError("no memory");
}
