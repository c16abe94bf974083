#ifndef MAZE32_FRAMES_H
#define MAZE32_FRAMES_H

#include <stddef.h>
#include <stdint.h>

enum { OPCODE_TEXT = 1, LONGEST_FRAME_HEADER = 4, LONGEST_PAYLOAD = UINT16_MAX };

// Writes the header of an unmasked, final frame, and returns its length.
size_t frame_header(uint8_t header[LONGEST_FRAME_HEADER], int opcode, size_t payload_length);

#endif
