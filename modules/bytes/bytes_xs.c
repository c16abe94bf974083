// The bodies of xs.ts. XS keeps a string as UTF-8, with NUL in two bytes. Any allocation may move a string or a buffer,
// so each function measures its result, allocates it, and only then takes the pointers that it fills it from.

// The engine's own header must come before its public one.
#include "xsAll.h"

#include "xsmc.h"

#include <stdbool.h>

typedef struct {
  const uint8_t *at, *end;
} Bytes;

static bool has_argument(xsMachine *the, int index) {
  return xsmcArgc > index && xsmcTypeOf(xsArg(index)) != xsUndefinedType;
}

// The bytes of the first argument from `start` up to `end`, as far as it has them.
static Bytes bytes_of(xsMachine *the, xsUnsignedValue start, xsUnsignedValue end) {
  void *data;
  xsUnsignedValue length;
  xsmcGetBufferReadable(xsArg(0), &data, &length);
  if (end > length) end = length;
  return (Bytes){(uint8_t *)data + (start < end ? start : end), (uint8_t *)data + end};
}

// Takes one character, or C_EOF at the end.
static txInteger next_character(char **text) {
  txInteger character = (uint8_t)**text;
  if (character > 0 && character < 0x80) ++*text;
  else *text = fxUTF8Decode(*text, &character);
  return character;
}

void xs_bytes_encode_latin1(xsMachine *the) {
  const txSize length = fxUnicodeLength(xsmcToString(xsArg(0)), NULL);
  uint8_t *out = xsmcSetArrayBuffer(xsResult, NULL, length);
  char *text = xsmcToString(xsArg(0));
  for (txSize index = 0; index < length; index++) out[index] = (uint8_t)next_character(&text);
}

static bool takes_two_bytes(uint8_t character) { return character == 0 || character >= 0x80; }

void xs_bytes_decode_latin1(xsMachine *the) {
  const xsUnsignedValue start = has_argument(the, 1) ? xsmcToUnsigned(xsArg(1)) : 0;
  const xsUnsignedValue end = has_argument(the, 2) ? xsmcToUnsigned(xsArg(2)) : UINT32_MAX;
  xsIntegerValue length = 0;
  for (Bytes in = bytes_of(the, start, end); in.at < in.end; in.at++) length += 1 + takes_two_bytes(*in.at);
  xsmcSetStringBuffer(xsResult, NULL, length);
  char *out = xsmcToString(xsResult);
  for (Bytes in = bytes_of(the, start, end); in.at < in.end; in.at++) {
    if (takes_two_bytes(*in.at)) out = fxUTF8Encode(out, *in.at);
    else *out++ = (char)*in.at;
  }
  *out = 0;
}

void xs_bytes_index_of(xsMachine *the) {
  const xsIntegerValue byte = xsmcToInteger(xsArg(1)), start = xsmcToInteger(xsArg(2));
  const Bytes in = bytes_of(the, (xsUnsignedValue)start, UINT32_MAX);
  const uint8_t *found = memchr(in.at, byte, (size_t)(in.end - in.at));
  xsmcSetInteger(xsResult, found ? start + (xsIntegerValue)(found - in.at) : -1);
}

static bool is_in(char *set, txInteger character) {
  const bool others = *set == '^';
  for (set += others; *set;) {
    txInteger first = next_character(&set), last = first;
    if (set[0] == '-' && set[1]) {
      set++;
      last = next_character(&set);
    }
    if (character >= first && character <= last) return !others;
  }
  return others;
}

// Returns the length of the result, and writes it unless `out` is NULL.
static size_t replace_each(xsMachine *the, char *out) {
  char *text = xsmcToString(xsArg(0)), *set = xsmcToString(xsArg(1));
  const char *replacement = xsmcToString(xsArg(2));
  const size_t replacement_length = strlen(replacement);
  size_t length = 0;
  while (*text) {
    const char *start = text;
    const bool replaced = is_in(set, next_character(&text));
    const size_t count = replaced ? replacement_length : (size_t)(text - start);
    if (out) memcpy(out + length, replaced ? replacement : start, count);
    length += count;
  }
  if (out) out[length] = 0;
  return length;
}

void xs_bytes_replace_each(xsMachine *the) {
  const size_t length = replace_each(the, NULL);
  xsmcSetStringBuffer(xsResult, NULL, (xsIntegerValue)length);
  if (length > 0) replace_each(the, xsmcToString(xsResult));
}

// The CRC-32 of zlib, half a byte at a time, from a table that is cheaper to work out than to keep.
void xs_bytes_crc32(xsMachine *the) {
  uint32_t table[16];
  for (uint32_t half = 0; half < 16; half++) {
    table[half] = half;
    for (int bit = 0; bit < 4; bit++) table[half] = table[half] >> 1 ^ (table[half] & 1 ? 0xedb88320 : 0);
  }
  uint32_t crc = has_argument(the, 1) ? ~xsmcToUnsigned(xsArg(1)) : UINT32_MAX;
  for (Bytes in = bytes_of(the, 0, UINT32_MAX); in.at < in.end; in.at++) {
    crc ^= *in.at;
    crc = crc >> 4 ^ table[crc & 15];
    crc = crc >> 4 ^ table[crc & 15];
  }
  xsmcSetNumber(xsResult, ~crc);
}
