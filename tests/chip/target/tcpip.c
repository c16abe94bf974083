// lwIP's task, and the ways in which Espressif's lwIP differs from Debian's. A function here with one of lwIP's names
// takes the place of the library's, inside the library too.

#undef tcp_accept
#undef tcp_sent

#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dlfcn.h>

#include "lwip/init.h"
#include "lwip/priv/tcp_priv.h"
#include "lwip/priv/tcpip_priv.h"
#include "lwip/timeouts.h"

#include "fake.h"

// CONFIG_LWIP_TCP_SND_BUF_DEFAULT in sdkconfig.defaults.
enum { SEND_BUFFER_BYTES = 5744 };

bool on_lwip_task;
static bool started;

u32_t sys_now(void) { return clock_now(); }

// lwIP has no lock on the chip, and belongs to its task (lwip/Kconfig, LWIP_TCPIP_CORE_LOCKING).
void sys_check_core_locking(void) {
  if (!on_lwip_task) die("lwIP was called from another task");
}

void tcpip_start(void) {
  on_lwip_task = true;
  lwip_init();
  on_lwip_task = false;
  started = true;
}

// When the guest's window is open but smaller than the next segment, lwIP waits for its persist timer and then splits
// the segment (src/core/tcp.c, tcp_slowtmr). Linux need not announce a window that has grown a little, and the clock
// here stands still while a test waits for an answer. So both sides could wait for ever, and the split is made at once.
static void fill_small_windows(void) {
  for (struct tcp_pcb *block = tcp_active_pcbs; block; block = block->next) {
    if (!block->persist_backoff || !block->snd_wnd) continue;
    if (tcp_split_unsent_seg(block, (u16_t)block->snd_wnd) == ERR_OK) tcp_output(block);
  }
}

void run_lwip_task(void) {
  if (!started) return;
  on_lwip_task = true;
  sys_check_timeouts();
  interfaces_receive();
  fill_small_windows();
  on_lwip_task = false;
}

// A call waits in the task's mailbox behind the packets that came before it, which may have freed what it is about.
esp_err_t esp_netif_tcpip_exec(esp_err_t (*function)(void *), void *argument) {
  if (!started) die("lwIP was called before esp_netif_init");
  if (on_lwip_task) return function(argument);
  run_other_tasks();
  on_lwip_task = true;
  const esp_err_t error = function(argument);
  on_lwip_task = false;
  return error;
}

typedef struct {
  tcpip_callback_fn function;
  void *argument;
} Call;

static esp_err_t make_call(void *call) {
  ((Call *)call)->function(((Call *)call)->argument);
  return ESP_OK;
}

err_t tcpip_callback(tcpip_callback_fn function, void *argument) {
  return (err_t)esp_netif_tcpip_exec(make_call, &(Call){function, argument});
}

err_t tcpip_try_callback(tcpip_callback_fn function, void *argument) { return tcpip_callback(function, argument); }

// The SDK reads each result from its own message.
err_t tcpip_api_call(tcpip_api_call_fn function, struct tcpip_api_call_data *call) {
  return tcpip_callback((tcpip_callback_fn)(void (*)(void))function, call);
}

struct tcp_pcb *tcp_alloc(u8_t priority) {
  struct tcp_pcb *(*allocate)(u8_t) = dlsym(RTLD_NEXT, "tcp_alloc");
  struct tcp_pcb *block = allocate(priority);
  if (block) block->snd_buf = SEND_BUFFER_BYTES;
  return block;
}

// Debian's library is not built with ASan, which sees these stores only if they are made here. The SDK makes them on
// the XS task, and on a living block that does no harm.
void tcp_arg(struct tcp_pcb *block, void *argument) { block->callback_arg = argument; }
void tcp_recv(struct tcp_pcb *block, tcp_recv_fn receive) { block->recv = receive; }
void tcp_sent(struct tcp_pcb *block, tcp_sent_fn sent) { block->sent = sent; }
void tcp_err(struct tcp_pcb *block, tcp_err_fn fail) { block->errf = fail; }
void tcp_accept(struct tcp_pcb *block, tcp_accept_fn accept) { ((struct tcp_pcb_listen *)block)->accept = accept; }

static tcp_recv_fn watched_receive;

// A FIN that is answered with ERR_MEM marks the block, and the next tick closes it and then frees it with no word to
// its owner (Espressif's lwIP, src/core/tcp_in.c, tcp_input, at TF_GOT_FIN). Upstream ignores the answer.
static err_t watch_fin(void *argument, struct tcp_pcb *block, struct pbuf *packet, err_t error) {
  const err_t answer = watched_receive(argument, block, packet, error);
  if (!packet && answer == ERR_MEM) tcp_set_flags(block, TF_CLOSEPEND);
  return answer;
}

void tcpip_receive(struct pbuf *packet, struct netif *interface) {
  const struct ip_hdr *header = packet->payload;
  const struct tcp_hdr *segment = (const void *)((const uint8_t *)header + IPH_HL_BYTES(header));
  const bool fin = IPH_PROTO(header) == IP_PROTO_TCP && TCPH_FLAGS(segment) & TCP_FIN;
  for (struct tcp_pcb *block = tcp_active_pcbs; fin && block; block = block->next) {
    if (!block->recv || block->remote_port != ntohs(segment->src)) continue;
    watched_receive = block->recv;
    block->recv = watch_fin;
    break;
  }
  ip4_input(packet, interface);
  for (struct tcp_pcb *block = tcp_active_pcbs; block; block = block->next) {
    if (block->recv == watch_fin) block->recv = watched_receive;
    // CONFIG_LWIP_TCP_QUEUE_OOSEQ in sdkconfig.defaults.
    tcp_free_ooseq(block);
  }
}

bool tcpip_sending(void) {
  for (struct tcp_pcb *block = tcp_active_pcbs; block; block = block->next) {
    if (block->unsent || block->unacked) return true;
  }
  return false;
}

int tcpip_count_blocks(void) {
  int count = 0;
  for (struct tcp_pcb *block = tcp_active_pcbs; block; block = block->next) count++;
  for (struct tcp_pcb *block = tcp_tw_pcbs; block; block = block->next) count++;
  return count;
}
