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
static uint32_t delayed;

uint32_t clock_now(void) { return now; }

void clock_step(uint32_t ms) { now += ms; }

int64_t esp_timer_get_time(void) { return now * 1000LL; }

uint32_t __wrap_modMilliseconds(void) { return now; }

static void bark(int signal) {
  (void)signal;
  die("the task watchdog: the event loop has stopped turning");
}

// The SDK feeds it for each message and each turn (Moddable, xs/platforms/esp/xsHost.c, modMessageService). It counts
// processor time here, so that a busy computer does not set it off.
void feed_watchdog(void) {
  delayed = 0;
  signal(SIGVTALRM, bark);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_sec = WATCHDOG_MS / 1000}, NULL);
}

void vTaskDelay(uint32_t ms) {
  clock_step(ms);
  if ((delayed += ms) >= WATCHDOG_MS) bark(0);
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

// Timers, then the messages that were waiting (Moddable, build/devices/esp32/lib/main/main.c, loop_task).
bool run_xs_task(void) {
  modTimersExecute();
  for (unsigned count = posted - taken; count > 0; count--) {
    Message message = queue[taken++ % MODDEF_TASK_QUEUELENGTH];
    message.deliver(message.machine, message.refcon, message.bytes, message.length);
    run_other_tasks();
  }
  feed_watchdog();
  return posted != taken || modTimersNext() == 0;
}
