#ifndef MAZE32_SPAN_H
#define MAZE32_SPAN_H

#include <stddef.h>
#include <stdint.h>

// Bytes that belong to somebody else.
typedef struct {
  const uint8_t *bytes;
  size_t length;
} Span;

#endif
