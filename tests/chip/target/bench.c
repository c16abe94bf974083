// Boots the firmware in the working folder, and obeys the lines of standard input, which tests/chip/board.ts sends.
// The arguments are `on` or `off` for the router, and the bytes by which the heap falls short of the estimate.

// The engine's own header must come before its public one.
#include "xsAll.h"

#include "xs.h"

#include "mc.xs.h"

#include <poll.h>

#include "fake.h"

static xsMachine *machine;
static int thrown, depth, deepest;

// A release build keeps no word of the reason (Moddable, xs/platforms/esp/xsPlatform.c, fxAbort).
void fxAbort(xsMachine *the, int status) {
  (void)the;
  fprintf(stderr, "XS abort: %s\n", fxAbortString(status));
  esp_restart();
}

void __real_fxJump(xsMachine *the);

// Every exception passes here, caught or not.
void __wrap_fxJump(xsMachine *the) {
  char name[128] = "";
  if (the->frame) fxBufferFrameName(the, name, sizeof name, the->frame, "");
  fprintf(stderr, "an exception in %s\n", name);
  thrown++;
  __real_fxJump(the);
}

void __real_fxRunID(xsMachine *the, txSlot *generator, txInteger count);

// The interpreter runs anew, on the C stack, whenever native code calls a script.
void __wrap_fxRunID(xsMachine *the, txSlot *generator, txInteger count) {
  if (++depth > deepest) deepest = depth;
  __real_fxRunID(the, generator, count);
  depth--;
}

static void descend(xsMachine *the, const volatile char *above) {
  volatile char frame[256] = {above[0]};
  fxCheckCStack(the);
  if (the->stackLimit) descend(the, frame);
  frame[1] = 0;
}

// Brings the machine to one of its real ends.
static void provoke_abort(const char *cause) {
  xsBeginHost(machine);
  xsVars(1);
  if (strcmp(cause, "exception") == 0) xsTypeError("on\npurpose");
  if (strcmp(cause, "c-stack") == 0) descend(the, "");
  if (strcmp(cause, "chunks") == 0) xsVar(0) = xsArrayBuffer(NULL, 100000);
  while (strcmp(cause, "script-stack") == 0) mxPushUndefined();
  xsVar(0) = xsNewObject();
  for (int count = 0;; count++) {
    char name[32];
    snprintf(name, sizeof name, "name%d", strcmp(cause, "names") == 0 ? count : 0);
    xsResult = xsNewObject();
    xsSet(xsResult, xsID(name), xsVar(0));
    xsVar(0) = xsResult;
  }
  xsEndHost(machine);
}

static void run_until_idle(void) {
  do run_other_tasks();
  while (run_xs_task());
}

static void obey(void) {
  char line[64], command[24] = "", argument[24] = "";
  if (!fgets(line, sizeof line, stdin)) _exit(EXIT_SUCCESS);
  sscanf(line, "%23s %23s", command, argument);
  const bool on = strcmp(argument, "on") == 0;
  if (strcmp(command, "hold") == 0) hold_xs_task(on);
  else if (strcmp(command, "step") == 0) clock_step((uint32_t)atol(argument));
  else if (strcmp(command, "router") == 0) router_switch(on);
  else if (strcmp(command, "hide") == 0) router_hide(atoi(argument));
  else if (strcmp(command, "mesh") == 0) interface_use_mesh();
  else if (strcmp(command, "signal") == 0) router_set_signal(atoi(argument));
  else if (strcmp(command, "pins") == 0) pins_print("now");
  else if (strcmp(command, "ballast") == 0) heap_set_ballast((size_t)atol(argument));
  else if (strcmp(command, "buffers") == 0) interfaces_hold_buffers(atoi(argument));
  else if (strcmp(command, "lose") == 0)
    interfaces_lose_frames_to(strcmp(argument, "all") == 0 ? EVERY_PORT : atoi(argument));
  else if (strcmp(command, "abort") == 0) provoke_abort(argument);
  else if (strcmp(command, "look") != 0) die("no such command: %s", command);
  run_until_idle();
  printf("state {\"free\":%zu,\"lowWater\":%zu,\"blocks\":%d,\"thrown\":%d,\"deepest\":%d,\"settled\":%s,"
         "\"sending\":%s,\"leasedTo\":\"%s\",\"serving\":\"%s\",\"leastForRadio\":%zu,\"longestUnfed\":%u,"
         "\"accessPoint\":",
         heap_caps_get_free_size(MALLOC_CAP_DEFAULT), heap_caps_get_minimum_free_size(MALLOC_CAP_DEFAULT),
         tcpip_count_blocks(), thrown, deepest, events_waiting() ? "false" : "true", tcpip_sending() ? "true" : "false",
         interface_leased_name(), interface_serving(), heap_least_for_radio(), longest_unfed_ms());
  access_point_print();
  puts("}");
}

// The SDK compiles its `app_main` without the manifest's flags (Moddable, build/devices/esp32/lib/main/main.c).
#undef modPrelaunch
void modPrelaunch(void);

static void start_machine(void) {
  modPrelaunch();
  if (nvs_flash_init() != ESP_OK) die("NVS does not start, so the chip restarts for ever");
  txPreparation *preparation = xsPreparation();
  machine = fxPrepareMachine(NULL, preparation, "maze32", NULL, NULL);
  xsBeginHost(machine);
  xsVars(1);
  xsVar(0) = xsImportNow(preparation->main);
  xsCall0(xsVar(0), xsID_default);
  xsEndHost(machine);
}

int main(int count, char **arguments) {
  setvbuf(stdout, NULL, _IOLBF, 0);
  setvbuf(stdin, NULL, _IONBF, 0);
  if (count != 3) die("two arguments are needed");
  heap_boot(atol(arguments[2]));
  system_boot();
  interfaces_open();
  router_switch(strcmp(arguments[1], "on") == 0);
  feed_watchdog();
  start_machine();
  heap_start_counting();

  for (;;) {
    run_until_idle();
    struct pollfd files[] = {{.fd = STDIN_FILENO, .events = POLLIN},
                             {.fd = interface_file(STATION), .events = POLLIN},
                             {.fd = interface_file(ACCESS_POINT), .events = POLLIN}};
    poll(files, sizeof files / sizeof *files, -1);
    if (files[0].revents) obey();
  }
}
