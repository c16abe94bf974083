// A heap of the chip's size, counted by ASan's hooks. Pointers take eight bytes here, so structures weigh more than on
// the chip. Fragmentation is not imitated.

#include <stdlib.h>

#include "fake.h"

enum {
  // What is free on the chip once it has booted: see docs/BOARD_PASSPORT.md.
  AT_REST = 189000,
  // A block's header and its owner's mark (heap/multi_heap.c).
  BLOCK_OVERHEAD = 8,
};

int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *));
size_t __sanitizer_get_allocated_size(const volatile void *block);

static long free_bytes, low_water, ballast;
// The radio's part of what is in use, and the least that would have been free without it.
static long radio_bytes, least_for_radio;

static void take(long bytes) {
  free_bytes -= bytes;
  if (free_bytes < low_water) low_water = free_bytes;
  if (free_bytes + radio_bytes < least_for_radio) least_for_radio = free_bytes + radio_bytes;
  // The SDK's sockets do not check all their allocations (Moddable, modules/io/socket/lwip/tcp.c, listenerAccept).
  if (free_bytes < 0) die("the heap is exhausted");
}

static void on_malloc(const volatile void *block, size_t size) {
  (void)block;
  take((long)size + BLOCK_OVERHEAD);
}

static void on_free(const volatile void *block) { take(-(long)__sanitizer_get_allocated_size(block) - BLOCK_OVERHEAD); }

void heap_boot(long missing_bytes) { free_bytes = low_water = least_for_radio = AT_REST - missing_bytes; }

void heap_start_counting(void) { __sanitizer_install_malloc_and_free_hooks(on_malloc, on_free); }

void heap_set_ballast(size_t bytes) {
  take((long)bytes - ballast);
  ballast = (long)bytes;
}

// The driver takes its dynamic buffers from this heap, and does without when there is no room (esp_wifi/Kconfig,
// ESP_WIFI_DYNAMIC_RX_BUFFER_NUM and ESP_WIFI_DYNAMIC_TX_BUFFER_NUM). It fits each to its frame; here all are full
// size.
bool heap_take_radio_buffers(int count) {
  const long bytes = (long)count * RADIO_BUFFER_BYTES;
  if (bytes > free_bytes) return false;
  radio_bytes += bytes;
  take(bytes);
  return true;
}

void heap_return_radio_buffers(int count) { heap_take_radio_buffers(-count); }

size_t heap_least_for_radio(void) { return (size_t)least_for_radio; }

size_t heap_caps_get_free_size(uint32_t caps) {
  (void)caps;
  return (size_t)free_bytes;
}

size_t heap_caps_get_minimum_free_size(uint32_t caps) {
  (void)caps;
  return (size_t)low_water;
}
