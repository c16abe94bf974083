// The station's and the access point's interfaces. Each is a TUN device, whose other end is this computer as a guest
// on that network. There is no ARP and no DHCP.

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <sanitizer/asan_interface.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "lwip/ip4_addr.h"
#include "lwip/netif.h"
#include "lwip/pbuf.h"

#include "fake.h"

enum {
  // Gives lwIP the chip's segments of 1,436 bytes.
  MTU = 1476,
  // CONFIG_ESP_WIFI_DYNAMIC_RX_BUFFER_NUM and CONFIG_ESP_WIFI_DYNAMIC_TX_BUFFER_NUM in sdkconfig.defaults.
  RECEIVE_BUFFERS = 24,
  SEND_BUFFERS = 32,
};

struct esp_netif {
  const char *device;
  // This computer is the address after the board's.
  char board[IP4ADDR_STRLEN_MAX];
  const char *netmask;
  int file;
  struct netif lwip;
};

static esp_netif_t interfaces[INTERFACES] = {
    [STATION] = {.device = "home", .board = "192.168.1.32", .netmask = "255.255.255.0"},
    [ACCESS_POINT] = {.device = "maze32", .board = "192.168.4.1", .netmask = "255.255.255.0"},
};
static char hostname[33] = "espressif", leased_name[33];
static enum { DHCP_INIT, DHCP_STARTED, DHCP_STOPPED } dhcp_server;
static esp_netif_t *chosen_default;

// A packet lies in the radio's own buffer until lwIP frees it (esp_netif/lwip/netif/wlanif.c, wlanif_input).
typedef struct {
  struct pbuf_custom packet;
  bool used;
  _Alignas(8) uint8_t bytes[RADIO_BUFFER_BYTES];
} Buffer;

static Buffer buffers[RECEIVE_BUFFERS];
static int frames_leaving, buffers_held, lost_port;

static void configure(int file, unsigned long command, struct ifreq *request) {
  if (ioctl(file, command, request) != 0) die("cannot set up the TUN device %s", request->ifr_name);
}

// Gives this computer the address that lies `distance` after the board's, on a device or an alias of one.
static void address_guest(const esp_netif_t *interface, const char *device, uint32_t distance) {
  const int control = socket(AF_INET, SOCK_DGRAM, 0);
  struct ifreq request = {0};
  strcpy(request.ifr_name, device);
  struct sockaddr_in *address = (struct sockaddr_in *)&request.ifr_addr;
  *address = (struct sockaddr_in){.sin_family = AF_INET};
  address->sin_addr.s_addr = ipaddr_addr(interface->board) + htonl(distance);
  configure(control, SIOCSIFADDR, &request);
  address->sin_addr.s_addr = ipaddr_addr(interface->netmask);
  configure(control, SIOCSIFNETMASK, &request);
  request.ifr_flags = IFF_UP;
  configure(control, SIOCSIFFLAGS, &request);
  close(control);
}

void interfaces_open(void) {
  for (esp_netif_t *interface = interfaces; interface < interfaces + INTERFACES; interface++) {
    struct ifreq request = {.ifr_flags = IFF_TUN | IFF_NO_PI};
    strcpy(request.ifr_name, interface->device);
    interface->file = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    configure(interface->file, TUNSETIFF, &request);
    address_guest(interface, interface->device, 1);
  }
  address_guest(&interfaces[STATION], "home:other", 2);
}

void interface_use_mesh(void) {
  strcpy(interfaces[STATION].board, "192.168.4.32");
  interfaces[STATION].netmask = "255.255.252.0";
  address_guest(&interfaces[STATION], interfaces[STATION].device, 1);
}

const char *interface_leased_name(void) { return leased_name; }

const char *interface_serving(void) { return dhcp_server == DHCP_STARTED ? interfaces[ACCESS_POINT].board : ""; }

int interface_file(int index) { return interfaces[index].file; }

static void free_buffer(struct pbuf *packet) {
  Buffer *buffer = (Buffer *)packet;
  buffer->used = false;
  heap_return_radio_buffers(1);
  ASAN_POISON_MEMORY_REGION(buffer->bytes, sizeof buffer->bytes);
}

// With no buffer free, or no link, the packet is lost.
static bool receive_one(esp_netif_t *interface) {
  uint8_t bytes[sizeof buffers->bytes];
  const ssize_t length = read(interface->file, bytes, sizeof bytes);
  if (length <= 0) return false;
  Buffer *buffer = buffers;
  while (buffer < buffers + RECEIVE_BUFFERS && buffer->used) buffer++;
  if (buffer == buffers + RECEIVE_BUFFERS || !netif_is_up(&interface->lwip) || bytes[0] >> 4 != 4) return true;
  if (!heap_take_radio_buffers(1)) return true;
  ASAN_UNPOISON_MEMORY_REGION(buffer->bytes, sizeof buffer->bytes);
  memcpy(buffer->bytes, bytes, (size_t)length);
  buffer->used = true;
  buffer->packet.custom_free_function = free_buffer;
  tcpip_receive(pbuf_alloced_custom(PBUF_RAW, (u16_t)length, PBUF_REF, &buffer->packet, buffer->bytes, (u16_t)length),
                &interface->lwip);
  return true;
}

void interfaces_receive(void) {
  for (int index = 0; index < INTERFACES; index++)
    while (receive_one(&interfaces[index])) continue;
}

void interfaces_finish_sending(void) {
  heap_return_radio_buffers(frames_leaving);
  frames_leaving = 0;
}

void interfaces_hold_buffers(int count) {
  if (!heap_take_radio_buffers(count - buffers_held)) die("the heap has no room for %d buffers", count);
  buffers_held = count;
}

void interfaces_lose_frames_to(int port) { lost_port = port; }

// The driver copies each frame to a buffer, and lwIP is told if there is none (esp_netif/lwip/netif/wlanif.c,
// low_level_output). Here the frame keeps it until the XS task's turn ends, or until the radio has no other.
static err_t transmit(struct netif *lwip, struct pbuf *packet, const ip4_addr_t *to) {
  (void)to;
  if (frames_leaving == SEND_BUFFERS) interfaces_finish_sending();
  if (!heap_take_radio_buffers(1)) return ERR_MEM;
  frames_leaving++;
  uint8_t bytes[MTU];
  const u16_t length = pbuf_copy_partial(packet, bytes, sizeof bytes, 0);
  const uint8_t *ports = bytes + 4 * (bytes[0] & 15);
  if (lost_port == EVERY_PORT || (lost_port && (ports[2] << 8 | ports[3]) == lost_port)) return ERR_OK;
  return write(((esp_netif_t *)lwip->state)->file, bytes, length) == length ? ERR_OK : ERR_IF;
}

static err_t initialise(struct netif *lwip) {
  lwip->output = transmit;
  lwip->mtu = MTU;
  lwip->flags = NETIF_FLAG_BROADCAST | NETIF_FLAG_IGMP;
  return ERR_OK;
}

static esp_err_t bring_up(void *argument) {
  esp_netif_t *interface = argument;
  netif_set_addr(&interface->lwip, &(ip4_addr_t){ipaddr_addr(interface->board)},
                 &(ip4_addr_t){ipaddr_addr(interface->netmask)}, IP4_ADDR_ANY4);
  netif_set_link_up(&interface->lwip);
  netif_set_up(&interface->lwip);
  return ESP_OK;
}

static esp_err_t add(void *argument) {
  esp_netif_t *interface = argument;
  netif_add_noaddr(&interface->lwip, interface, initialise, netif_input);
  return interface == &interfaces[ACCESS_POINT] ? bring_up(interface) : ESP_OK;
}

// lwIP then aborts every connection that used the address, and frees each block before it tells the owner
// (esp_netif/lwip/esp_netif_lwip.c, esp_netif_down_api).
static esp_err_t take_down(void *argument) {
  esp_netif_t *interface = argument;
  netif_set_addr(&interface->lwip, IP4_ADDR_ANY4, IP4_ADDR_ANY4, IP4_ADDR_ANY4);
  netif_set_down(&interface->lwip);
  netif_set_link_down(&interface->lwip);
  return ESP_OK;
}

// The same, and the interface forgets its multicast groups (esp_netif/lwip/esp_netif_lwip.c, esp_netif_stop_api).
static esp_err_t remove_interface(void *argument) {
  esp_netif_t *interface = argument;
  netif_set_down(&interface->lwip);
  netif_remove(&interface->lwip);
  return ESP_OK;
}

// The DHCP server comes and goes with its interface, unless it was told to stop (esp_netif/lwip/esp_netif_lwip.c,
// esp_netif_start_api and esp_netif_stop_api).
void interface_start(int index) {
  esp_netif_tcpip_exec(add, &interfaces[index]);
  if (index == ACCESS_POINT && dhcp_server == DHCP_INIT) dhcp_server = DHCP_STARTED;
}

void interface_stop(int index) {
  esp_netif_tcpip_exec(remove_interface, &interfaces[index]);
  if (index == ACCESS_POINT && dhcp_server == DHCP_STARTED) dhcp_server = DHCP_INIT;
}

void interface_disconnect(void) { esp_netif_tcpip_exec(take_down, &interfaces[STATION]); }

uint32_t interface_lease(void) {
  strcpy(leased_name, hostname);
  esp_netif_tcpip_exec(bring_up, &interfaces[STATION]);
  return ipaddr_addr(interfaces[STATION].board);
}

esp_err_t esp_netif_init(void) {
  tcpip_start();
  return ESP_OK;
}

esp_netif_t *esp_netif_create_default_wifi_sta(void) { return &interfaces[STATION]; }

esp_netif_t *esp_netif_create_default_wifi_ap(void) { return &interfaces[ACCESS_POINT]; }

// A station that has started is no default until it has a lease, and there is none again once every interface is down
// (esp_netif/lwip/esp_netif_lwip.c, esp_netif_start_api and esp_netif_update_default_netif_lwip).
esp_netif_t *esp_netif_get_default_netif(void) {
  if (chosen_default) return chosen_default;
  for (int index = 0; index < INTERFACES; index++)
    if (netif_is_up(&interfaces[index].lwip)) return &interfaces[index];
  return NULL;
}

// A default that was chosen stays, whatever its state (the same place, at ESP_NETIF_SET_DEFAULT).
esp_err_t esp_netif_set_default_netif(esp_netif_t *interface) {
  chosen_default = interface;
  return ESP_OK;
}

// The name is copied (esp_netif/lwip/esp_netif_lwip.c, esp_netif_set_hostname_api).
esp_err_t esp_netif_set_hostname(esp_netif_t *interface, const char *name) {
  if (interface != &interfaces[STATION] || strlen(name) >= sizeof hostname) return ESP_ERR_INVALID_ARG;
  strcpy(hostname, name);
  return ESP_OK;
}

// The access point has its address before it starts (esp_netif/esp_netif_defaults.c).
esp_err_t esp_netif_get_ip_info(esp_netif_t *interface, esp_netif_ip_info_t *info) {
  const bool known = interface == &interfaces[ACCESS_POINT] || netif_is_up(&interface->lwip);
  info->ip.addr = known ? ipaddr_addr(interface->board) : 0;
  info->netmask.addr = known ? ipaddr_addr(interface->netmask) : 0;
  info->gw = info->ip;
  return ESP_OK;
}

// Only with the DHCP server stopped. An interface that is up takes the address at once, and lwIP aborts the connections
// of the old one (esp_netif/lwip/esp_netif_lwip.c, esp_netif_set_ip_info_api).
esp_err_t esp_netif_set_ip_info(esp_netif_t *interface, const esp_netif_ip_info_t *info) {
  if (interface != &interfaces[ACCESS_POINT] || dhcp_server != DHCP_STOPPED) return ESP_ERR_ESP_NETIF_DHCP_NOT_STOPPED;
  ip4addr_ntoa_r(&(ip4_addr_t){info->ip.addr}, interface->board, sizeof interface->board);
  address_guest(interface, interface->device, 1);
  return netif_is_up(&interface->lwip) ? esp_netif_tcpip_exec(bring_up, interface) : ESP_OK;
}

// On an interface that is down, it starts later (the same file, esp_netif_dhcps_start_api). It then takes its pool and
// the DNS server's address from the interface (lwip/apps/dhcpserver/dhcpserver.c, dhcps_poll_set and
// add_offer_options).
esp_err_t esp_netif_dhcps_start(esp_netif_t *interface) {
  if (dhcp_server == DHCP_STARTED) return ESP_ERR_ESP_NETIF_DHCP_ALREADY_STARTED;
  dhcp_server = netif_is_up(&interface->lwip) ? DHCP_STARTED : DHCP_INIT;
  return ESP_OK;
}

// It counts as stopped even if it never ran (esp_netif/lwip/esp_netif_lwip.c, esp_netif_dhcps_stop_api).
esp_err_t esp_netif_dhcps_stop(esp_netif_t *interface) {
  (void)interface;
  if (dhcp_server == DHCP_STOPPED) return ESP_ERR_ESP_NETIF_DHCP_ALREADY_STOPPED;
  dhcp_server = DHCP_STOPPED;
  return ESP_OK;
}
