// The bodies of wifi.ts.

#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include <string.h>

#include "esp_event.h"
#include "esp_mac.h"
#include "esp_netif.h"
#include "esp_random.h"
#include "esp_wifi.h"

#include "network.h"

static xsSlot events;
static esp_netif_t *station;

// On the XS task.
static void deliver(void *machine, void *tag, uint8_t *message, uint16_t length) {
  const xsIdentifier method = (xsIdentifier)(intptr_t)tag;
  uint32_t value;
  memcpy(&value, message, length);
  xsBeginHost(machine);
  if (method == xsID_gotAddress) set_address(the, &xsResult, value);
  else xsmcSetInteger(xsResult, (uint8_t)value);
  xsCall2(xsAccess(events), method, xsResult, xsInteger((int8_t)(value >> 8)));
  xsEndHost(machine);
}

// A message of four bytes travels in the queue itself. A longer one would be lost whenever the heap is full.
static void post(void *machine, xsIdentifier method, uint32_t value) {
  modMessagePostToMachine(machine, (uint8_t *)&value, sizeof value, deliver, (void *)(intptr_t)method);
}

// On ESP-IDF's event task, which may only post to the machine.
static void on_event(void *machine, esp_event_base_t base, int32_t id, void *data) {
  if (base == WIFI_EVENT && id == WIFI_EVENT_STA_DISCONNECTED) {
    const wifi_event_sta_disconnected_t *event = data;
    post(machine, xsID_disconnected, (uint32_t)(uint8_t)event->rssi << 8 | event->reason);
  } else if (base == WIFI_EVENT && id == WIFI_EVENT_SCAN_DONE) post(machine, xsID_scanDone, 0);
  else if (base == WIFI_EVENT && id == WIFI_EVENT_AP_START) post(machine, xsID_accessPointStarted, 0);
  else if (base == IP_EVENT && id == IP_EVENT_STA_GOT_IP)
    post(machine, xsID_gotAddress, ((ip_event_got_ip_t *)data)->ip_info.ip.addr);
  else if (base == IP_EVENT && id == IP_EVENT_STA_LOST_IP) post(machine, xsID_lostAddress, 0);
}

static void check(xsMachine *the, esp_err_t error) {
  if (error != ESP_OK) xsUnknownError("Wi-Fi error 0x%x", error);
}

// The driver's fields end at a zero byte, or are full: a name of 32 bytes and a key of 64 digits have no terminator.
static bool fill(uint8_t *field, size_t size, const void *bytes, size_t length) {
  if (length > size) return false;
  memcpy(field, bytes, length);
  return true;
}

static bool fill_from_buffer(xsMachine *the, uint8_t *field, size_t size, xsSlot *buffer) {
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferReadable(*buffer, &bytes, &length);
  return fill(field, size, bytes, length);
}

static bool fill_from_string(xsMachine *the, uint8_t *field, size_t size, xsSlot *string) {
  const char *text = xsmcToString(*string);
  return fill(field, size, text, strlen(text));
}

// An access point can be configured only once it is switched on, and until then it would be an open network with a
// factory name. So it is locked and hidden before the radio starts.
static esp_err_t lock_access_point(void) {
  wifi_config_t config = {.ap = {.ssid = "maze32", .authmode = WIFI_AUTH_WPA2_PSK, .ssid_hidden = 1}};
  config.ap.max_connection = 1;
  for (int i = 0; i < 32; i++) config.ap.password[i] = (uint8_t)('a' + esp_random() % 26);
  return esp_wifi_set_config(WIFI_IF_AP, &config);
}

// The address can be set only while the DHCP server is stopped. That starts with the access point, takes its pool from
// the new subnet, and names the board as the DNS server.
static void create_access_point(xsMachine *the, uint32_t address) {
  esp_netif_t *access_point = esp_netif_create_default_wifi_ap();
  esp_netif_ip_info_t info;
  check(the, esp_netif_get_ip_info(access_point, &info));
  info.ip.addr = info.gw.addr = address;
  check(the, esp_netif_dhcps_stop(access_point));
  check(the, esp_netif_set_ip_info(access_point, &info));
  check(the, esp_netif_dhcps_start(access_point));
}

void xs_wifi_serial(xsMachine *the) {
  uint8_t mac[6];
  check(the, esp_read_mac(mac, ESP_MAC_WIFI_STA));
  xsmcSetInteger(xsResult, mac[4] << 8 | mac[5]);
}

void xs_wifi_start(xsMachine *the) {
  events = xsArg(0);
  xsRemember(events);

  check(the, esp_netif_init());
  check(the, esp_event_loop_create_default());
  station = esp_netif_create_default_wifi_sta();
  // The SDK makes no socket without a default interface, and left to itself ESP-IDF has one only while an interface has
  // an address. The access point's guests are reached by their subnet, whatever the default is.
  check(the, esp_netif_set_default_netif(station));
  create_access_point(the, ipaddr_addr(xsmcToString(xsArg(1))));
  check(the, esp_event_handler_register(WIFI_EVENT, ESP_EVENT_ANY_ID, on_event, the));
  check(the, esp_event_handler_register(IP_EVENT, ESP_EVENT_ANY_ID, on_event, the));

  wifi_init_config_t config = WIFI_INIT_CONFIG_DEFAULT();
  check(the, esp_wifi_init(&config));
  check(the, esp_wifi_set_storage(WIFI_STORAGE_RAM));
  check(the, esp_wifi_set_mode(WIFI_MODE_APSTA));
  check(the, lock_access_point());
  check(the, esp_wifi_set_mode(WIFI_MODE_STA));
  check(the, esp_wifi_start());
  // With modem sleep, a move waits at the router until the next beacon.
  check(the, esp_wifi_set_ps(WIFI_PS_NONE));
}

void xs_wifi_set_hostname(xsMachine *the) {
  bool taken = esp_netif_set_hostname(station, xsmcToString(xsArg(0))) == ESP_OK;
  xsmcSetBoolean(xsResult, taken);
}

// `esp_wifi_set_country_code` promises only some forty countries, and Russia is not among them. The policy is manual,
// because under the automatic one channels 12 and 13 are only listened to, whatever the country.
void xs_wifi_set_country(xsMachine *the) {
  wifi_country_t country = {.cc = {'0', '1', ' '}, .schan = 1, .nchan = 11, .policy = WIFI_COUNTRY_POLICY_AUTO};
  const uint8_t channels = (uint8_t)xsmcToInteger(xsArg(1));
  if (channels > 0 && fill_from_string(the, (uint8_t *)country.cc, 2, &xsArg(0))) {
    country.nchan = channels;
    country.policy = WIFI_COUNTRY_POLICY_MANUAL;
  }
  bool taken = esp_wifi_set_country(&country) == ESP_OK;
  xsmcSetBoolean(xsResult, taken);
}

void xs_wifi_connect(xsMachine *the) {
  // Of several routers with one name, a fast scan would take the first and not the nearest.
  wifi_config_t config = {.sta = {.scan_method = WIFI_ALL_CHANNEL_SCAN,
                                  .sort_method = WIFI_CONNECT_AP_BY_SIGNAL,
                                  .sae_pwe_h2e = WPA3_SAE_PWE_BOTH}};
  bool fits = fill_from_buffer(the, config.sta.ssid, sizeof config.sta.ssid, &xsArg(0)) &&
              fill_from_buffer(the, config.sta.password, sizeof config.sta.password, &xsArg(1));
  // With a password, never join an open network of the same name.
  config.sta.threshold.authmode = config.sta.password[0] ? WIFI_AUTH_WPA_PSK : WIFI_AUTH_OPEN;
  bool begun = fits && esp_wifi_set_config(WIFI_IF_STA, &config) == ESP_OK && esp_wifi_connect() == ESP_OK;
  xsmcSetBoolean(xsResult, begun);
}

void xs_wifi_disconnect(xsMachine *the) {
  (void)the;
  esp_wifi_disconnect();
}

void xs_wifi_signal(xsMachine *the) {
  int rssi;
  if (esp_wifi_sta_get_rssi(&rssi) == ESP_OK) xsmcSetInteger(xsResult, rssi);
}

void xs_wifi_start_scan(xsMachine *the) {
  bool begun = esp_wifi_scan_start(NULL, false) == ESP_OK;
  xsmcSetBoolean(xsResult, begun);
}

void xs_wifi_stop_scan(xsMachine *the) {
  (void)the;
  esp_wifi_scan_stop();
}

static const char *security(wifi_auth_mode_t mode) {
  switch (mode) {
  case WIFI_AUTH_OPEN:
    return "open";
  case WIFI_AUTH_WPA_PSK:
  case WIFI_AUTH_WPA2_PSK:
  case WIFI_AUTH_WPA_WPA2_PSK:
  case WIFI_AUTH_WPA3_PSK:
  case WIFI_AUTH_WPA2_WPA3_PSK:
    return "password";
  default:
    return "unsupported";
  }
}

void xs_wifi_take_scan(xsMachine *the) {
  int most = xsmcToInteger(xsArg(0));
  xsmcVars(2);
  xsmcSetNewArray(xsResult, 0);
  wifi_ap_record_t record;
  for (int i = 0; i < most && esp_wifi_scan_get_ap_record(&record) == ESP_OK; i++) {
    xsmcSetNewObject(xsVar(0));
    xsmcSetArrayBuffer(xsVar(1), record.ssid, (int)strlen((char *)record.ssid));
    xsmcSet(xsVar(0), xsID_ssid, xsVar(1));
    xsmcSetInteger(xsVar(1), record.rssi);
    xsmcSet(xsVar(0), xsID_rssi, xsVar(1));
    xsmcSetString(xsVar(1), (char *)security(record.authmode));
    xsmcSet(xsVar(0), xsID_security, xsVar(1));
    xsmcSetIndex(xsResult, i, xsVar(0));
  }
  esp_wifi_clear_ap_list();
}

void xs_wifi_open_access_point(xsMachine *the) {
  // Protected management frames are left optional: WPA3 stations use them anyway, and old WPA2 ones have none.
  wifi_config_t config = {.ap = {.authmode = WIFI_AUTH_WPA2_WPA3_PSK, .sae_pwe_h2e = WPA3_SAE_PWE_BOTH, .channel = 6}};
  config.ap.max_connection = (uint8_t)xsmcToInteger(xsArg(2));
  uint16_t silent_seconds = (uint16_t)xsmcToInteger(xsArg(3));
  bool open = fill_from_string(the, config.ap.ssid, sizeof config.ap.ssid - 1, &xsArg(0)) &&
              fill_from_string(the, config.ap.password, sizeof config.ap.password - 1, &xsArg(1)) &&
              esp_wifi_set_mode(WIFI_MODE_APSTA) == ESP_OK && esp_wifi_set_config(WIFI_IF_AP, &config) == ESP_OK;
  if (open) esp_wifi_set_inactive_time(WIFI_IF_AP, silent_seconds);
  xsmcSetBoolean(xsResult, open);
}

void xs_wifi_close_access_point(xsMachine *the) {
  (void)the;
  esp_wifi_set_mode(WIFI_MODE_STA);
}

void xs_wifi_guests(xsMachine *the) {
  wifi_sta_list_t stations;
  int count = esp_wifi_ap_get_sta_list(&stations) == ESP_OK ? stations.num : 0;
  xsmcSetInteger(xsResult, count);
}
