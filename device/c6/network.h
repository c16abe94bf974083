#pragma once

#include "xsmc.h"

#include "lwip/ip4_addr.h"

// Puts an IPv4 address, given in network order, into a slot as dotted text.
static inline void set_address(xsMachine *the, xsSlot *slot, uint32_t address) {
  char text[IP4ADDR_STRLEN_MAX];
  xsmcSetString(*slot, ip4addr_ntoa_r(&(ip4_addr_t){address}, text, sizeof text));
}
