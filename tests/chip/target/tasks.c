// The clock, the watchdog, and the XS task with its queue.

#include "xsmc.h"

#include "mc.defines.h"

#include <signal.h>
#include <sys/time.h>

#include "fake.h"

// CONFIG_ESP_TASK_WDT_TIMEOUT_S in sdkconfig.defaults.
enum { WATCHDOG_MS = 10000 };

// It moves only when a test says so. What needs one of lwIP's timers then never happens, and nothing depends on speed.
static uint32_t now;

// The XS task waits for a message until `wakes_at`, or a test holds it in a turn.
static enum { RUNNING, ASLEEP, HELD } xs_task;
static uint32_t wakes_at, fed_at, longest_unfed;
// How many messages the task will serve before it looks at its timers again.
static unsigned messages_to_serve;

static void bark(int signal) {
  (void)signal;
  die("the task watchdog: the event loop has stopped turning");
}

uint32_t clock_now(void) { return now; }

void clock_step(uint32_t ms) {
  now += ms;
  // A step may pass the instant at which the task would have woken, and fed the watchdog.
  const uint32_t unfed = (xs_task == ASLEEP && wakes_at < now ? wakes_at : now) - fed_at;
  if (unfed > longest_unfed) longest_unfed = unfed;
  if (unfed >= WATCHDOG_MS) bark(0);
}

uint32_t longest_unfed_ms(void) { return longest_unfed; }

int64_t esp_timer_get_time(void) { return now * 1000LL; }

uint32_t __wrap_modMilliseconds(void) { return now; }

// The clock stands still in an endless loop, so processor time counts as well. A busy computer does not add to that.
void feed_watchdog(void) {
  fed_at = now;
  signal(SIGVTALRM, bark);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = WATCHDOG_MS / 1000}, NULL);
}

void vTaskDelay(uint32_t ms) {
  clock_step(ms);
  run_other_tasks();
}

void run_other_tasks(void) {
  static bool running;
  if (running || on_lwip_task) return;
  running = true;
  run_event_task();
  run_lwip_task();
  running = false;
}

typedef struct {
  void *machine, *refcon;
  modMessageDeliver deliver;
  uint8_t bytes[4];
  uint16_t length;
} Message;

static Message queue[MODDEF_TASK_QUEUELENGTH];
static unsigned posted, taken;

// With the queue full, a release build blocks the sender for ever and a debug build drops the message. One of over four
// bytes is lost if the heap is full (Moddable, xs/platforms/esp/xsHost.c, modMessagePostToMachine).
int modMessagePostToMachine(void *machine, uint8_t *bytes, uint16_t length, modMessageDeliver deliver, void *refcon) {
  if (posted - taken == MODDEF_TASK_QUEUELENGTH) die("the machine's queue is full");
  Message *message = &queue[posted++ % MODDEF_TASK_QUEUELENGTH];
  if (length > sizeof message->bytes) die("a message to the machine needs the heap");
  *message = (Message){.machine = machine, .refcon = refcon, .deliver = deliver, .length = length};
  if (length) memcpy(message->bytes, bytes, length);
  return 0;
}

// The SDK waits for a message until its next timer is due, and does not feed the watchdog first. It shortens only a
// wait of the whole time-out or more, and only to a second less. With a timer due it serves one message, and otherwise
// those that are there already (Moddable, xs/platforms/esp/xsHost.c, modMessageService).
static void fall_asleep(void) {
  const int wait = modTimersNext();
  wakes_at = now + (uint32_t)(wait >= WATCHDOG_MS ? WATCHDOG_MS - 1000 : wait);
  messages_to_serve = wait == 0 || posted == taken ? 1 : posted - taken;
  xs_task = ASLEEP;
}

// Messages and timers take turns (Moddable, build/devices/esp32/lib/main/main.c, loop_task). The watchdog is fed before
// each message and after the last, so a timer's time and the wait that follows it add up.
bool run_xs_task(void) {
  if (xs_task == HELD) return false;
  const bool wakes = posted != taken || now >= wakes_at;
  if (wakes) {
    xs_task = RUNNING;
    for (; messages_to_serve > 0 && posted != taken; messages_to_serve--) {
      Message message = queue[taken++ % MODDEF_TASK_QUEUELENGTH];
      feed_watchdog();
      message.deliver(message.machine, message.refcon, message.bytes, message.length);
      run_other_tasks();
    }
    feed_watchdog();
    modTimersExecute();
    fall_asleep();
  }
  interfaces_finish_sending();
  return wakes;
}

// As if a timer had rung, and its callback took this long.
void hold_xs_task(bool on) {
  if (!on) return fall_asleep();
  feed_watchdog();
  xs_task = HELD;
}
