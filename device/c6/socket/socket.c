// The bodies of socket.ts.
//
// lwIP frees a connection's control block the moment that a reset arrives, and tells its owner through an error
// callback. Moddable 8.2 has no such callback in place before a connection is accepted or after its peer's FIN, and
// goes on to use the freed block. A phone that reloads the page during a match sends just that: FIN, then a reset in
// answer to the next message. So no reset may reach a connection that XS has yet to close.

#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include "esp_netif.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "lwip/priv/tcp_priv.h"
#include "lwip/raw.h"

#include "../network.h"

static UBaseType_t usual_priority;

// The chip has one core, so the task with the higher priority runs alone.
void xs_socket_pause_network(xsMachine *the) {
  (void)the;
  if (!usual_priority) usual_priority = uxTaskPriorityGet(NULL);
  vTaskPrioritySet(NULL, TCPIP_THREAD_PRIO + 1);
}

void xs_socket_resume_network(xsMachine *the) {
  (void)the;
  vTaskPrioritySet(NULL, usual_priority);
}

static bool held_by_xs(const struct tcp_pcb *connection) {
  return (connection->state == ESTABLISHED || connection->state == CLOSE_WAIT) && !(connection->flags & TF_RXCLOSED);
}

// lwIP obeys a reset only if it carries the very next sequence number.
static bool resets(const struct tcp_hdr *segment, const ip_addr_t *from, const struct tcp_pcb *connection) {
  return connection->remote_port == lwip_ntohs(segment->src) && connection->local_port == lwip_ntohs(segment->dest) &&
         ip_addr_cmp(&connection->remote_ip, from) && connection->rcv_nxt == lwip_ntohl(segment->seqno);
}

// Sees each TCP packet before TCP does, and returns 1 if it has consumed it. The owner hears that the stream has ended
// and closes; the peer answers that with another reset, which passes and frees the block.
static u8_t soften_reset(void *unused, struct raw_pcb *filter, struct pbuf *packet, const ip_addr_t *from) {
  (void)unused, (void)filter;
  struct tcp_hdr segment;
  if (pbuf_copy_partial(packet, &segment, TCP_HLEN, ip_current_header_tot_len()) < TCP_HLEN) return 0;
  if (!(TCPH_FLAGS(&segment) & TCP_RST)) return 0;

  for (struct tcp_pcb *connection = tcp_active_pcbs; connection; connection = connection->next) {
    if (!held_by_xs(connection) || !resets(&segment, from, connection)) continue;
    if (connection->recv) connection->recv(connection->callback_arg, connection, NULL, ERR_OK);
    pbuf_free(packet);
    return 1;
  }
  return 0;
}

static esp_err_t install_filter(void *unused) {
  (void)unused;
  struct raw_pcb *filter = raw_new(IP_PROTO_TCP);
  if (!filter) return ESP_ERR_NO_MEM;
  raw_recv(filter, soften_reset, NULL);
  return ESP_OK;
}

esp_err_t soften_resets(void) { return esp_netif_tcpip_exec(install_filter, NULL); }
