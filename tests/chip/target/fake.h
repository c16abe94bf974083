// What the files of the fake ask of each other. Paths in their comments are of ESP-IDF v6.0's `components/`, or begin
// with the name of the Moddable SDK or of Espressif's lwIP.
#pragma once

#include "idf.h"

// Prints what the chip would not survive, and ends the process.
_Noreturn void die(const char *format, ...);

// tasks.c
uint32_t clock_now(void);
void clock_step(uint32_t ms);
// The event task and lwIP's have priority over the XS task, so they run whenever that waits or calls on them.
void run_other_tasks(void);
// One turn of the SDK's main loop, unless it is asleep or held. Returns whether there is more to do at once.
bool run_xs_task(void);
// Begins or ends a turn that lasts as long as the test likes.
void hold_xs_task(bool on);
void feed_watchdog(void);
uint32_t longest_unfed_ms(void);

// heap.c
enum { RADIO_BUFFER_BYTES = 1600 };
// The board has this much less than the estimate, or more if it is negative.
void heap_boot(long missing_bytes);
void heap_start_counting(void);
void heap_set_ballast(size_t bytes);
// Returns false, and takes nothing, if there is no room.
bool heap_take_radio_buffers(int count);
void heap_return_radio_buffers(int count);
// The least that was ever free, counting the radio's buffers as free.
size_t heap_least_for_radio(void);

// system.c
void system_boot(void);

// pins.c
void pins_print(const char *moment);

// tcpip.c
extern bool on_lwip_task;
void tcpip_start(void);
void run_lwip_task(void);
struct pbuf;
struct netif;
void tcpip_receive(struct pbuf *packet, struct netif *interface);
bool tcpip_sending(void);
int tcpip_count_blocks(void);

// interfaces.c
enum { STATION, ACCESS_POINT, INTERFACES };
void interfaces_open(void);
int interface_file(int index);
void interfaces_receive(void);
// The frames that the radio was given have left, and their buffers are free.
void interfaces_finish_sending(void);
// Other traffic keeps this many of the radio's buffers in use.
void interfaces_hold_buffers(int count);
// The guest with this port hears nothing more, as when it is out of range. With 0 all hear again.
enum { EVERY_PORT = -1 };
void interfaces_lose_frames_to(int port);
void interface_start(int index);
void interface_stop(int index);
// Returns the address.
uint32_t interface_lease(void);
void interface_disconnect(void);
// The router's next lease is on 192.168.4.0/22, as a mesh router's is.
void interface_use_mesh(void);
// The host name in the station's latest DHCP request, and the address at which the DHCP server runs; "" if none.
const char *interface_leased_name(void);
const char *interface_serving(void);

// driver.c
void run_event_task(void);
bool events_waiting(void);
void router_switch(bool on);
// The router moves to this channel, and hides its name.
void router_hide(int channel);
void router_set_signal(int dbm);
// Prints the access point's settings, as a JSON object.
void access_point_print(void);
