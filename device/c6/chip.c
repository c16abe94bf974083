// The bodies of chip.ts.

#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include <stdio.h>

#include "driver/gpio.h"
#include "esp_heap_caps.h"
#include "esp_random.h"
#include "esp_system.h"
#include "esp_timer.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"

void xs_chip_now(xsMachine *the) {
  int64_t now = esp_timer_get_time() / 1000;
  // The core has no floating point, so stay with XS's integers for the 24 days that they last.
  if (now <= INT32_MAX) xsmcSetInteger(xsResult, (int32_t)now);
  else xsmcSetNumber(xsResult, (double)now);
}

void xs_chip_random(xsMachine *the) { xsmcSetNumber(xsResult, esp_random()); }

void xs_chip_log(xsMachine *the) {
#ifdef mxDebug
  xsLog("%s\n", xsmcToString(xsArg(0)));
#else
  puts(xsmcToString(xsArg(0)));
#endif
}

void xs_chip_free_heap(xsMachine *the) { xsmcSetInteger(xsResult, (int)heap_caps_get_free_size(MALLOC_CAP_DEFAULT)); }

static void set_figure(xsMachine *the, xsIdentifier name, size_t bytes) {
  xsmcSetInteger(xsVar(0), (int)bytes);
  xsmcSet(xsResult, name, xsVar(0));
}

void xs_chip_heap(xsMachine *the) {
  xsmcVars(1);
  xsmcSetNewObject(xsResult);
  set_figure(the, xsID_free, heap_caps_get_free_size(MALLOC_CAP_DEFAULT));
  set_figure(the, xsID_lowWater, heap_caps_get_minimum_free_size(MALLOC_CAP_DEFAULT));
  set_figure(the, xsID_largestBlock, heap_caps_get_largest_free_block(MALLOC_CAP_DEFAULT));
  set_figure(the, xsID_stackLowWater, uxTaskGetStackHighWaterMark(NULL));
}

// The level comes first, so that the pin is never driven to the wrong level.
void xs_chip_drive(xsMachine *the) {
  const gpio_num_t gpio = (gpio_num_t)xsmcToInteger(xsArg(0));
  gpio_set_level(gpio, (uint32_t)xsmcToInteger(xsArg(1)));
  gpio_config(&(gpio_config_t){.pin_bit_mask = 1ULL << gpio, .mode = GPIO_MODE_OUTPUT});
}

static const char *reset_reason(void) {
  switch (esp_reset_reason()) {
  case ESP_RST_POWERON:
    return "power-on";
  case ESP_RST_SW:
    return "restart";
  case ESP_RST_PANIC:
    return "panic";
  case ESP_RST_INT_WDT:
  case ESP_RST_TASK_WDT:
  case ESP_RST_WDT:
    return "watchdog";
  case ESP_RST_BROWNOUT:
    return "brown-out";
  case ESP_RST_USB:
    return "usb";
  default:
    return "other";
  }
}

void xs_chip_reset_reason(xsMachine *the) { xsmcSetString(xsResult, (char *)reset_reason()); }
