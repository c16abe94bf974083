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

// Takes one character, which must be there. XS's own decoder is several times slower on the chip, where it reads each
// byte through a function call.
static txInteger next_character(char **text) {
  const uint8_t *at = (const uint8_t *)*text;
  txInteger character = *at++;
  if (character >= 0x80) {
    character &= character < 0xe0 ? 0x1f : character < 0xf0 ? 0x0f : 0x07;
    while ((*at & 0xc0) == 0x80) character = character << 6 | (*at++ & 0x3f);
  }
  *text = (char *)at;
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
}

typedef char Digits[12];

// XS's own conversion allocates, and goes through floating point.
static const char *integer_text(txInteger integer, Digits *digits) {
  char *first = *digits + sizeof *digits - 1;
  *first = 0;
  uint32_t rest = integer < 0 ? -(uint32_t)integer : (uint32_t)integer;
  do *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (integer < 0) *--first = '-';
  return first;
}

// Inlined, because on the chip a call costs more than copying a short piece.
static inline __attribute__((always_inline)) const char *text_of(xsMachine *the, txSlot *piece, Digits *digits) {
  if (piece->kind == XS_STRING_KIND || piece->kind == XS_STRING_X_KIND) return piece->value.string;
  if (piece->kind == XS_INTEGER_KIND) return integer_text(piece->value.integer, digits);
  return piece->kind == XS_NULL_KIND ? "null" : fxToString(the, piece);
}

void xs_bytes_concat(xsMachine *the) {
  const int count = xsmcArgc;
  Digits digits;
  size_t length = 0;
  for (int index = 0; index < count; index++) length += c_strlen(text_of(the, mxArgv(index), &digits));
  xsmcSetStringBuffer(xsResult, NULL, (xsIntegerValue)length);
  char *out = xsmcToString(xsResult);
  for (int index = 0; index < count; index++)
    for (const char *text = text_of(the, mxArgv(index), &digits); (*out = *text); text++) out++;
}

void xs_bytes_index_of(xsMachine *the) {
  const xsIntegerValue byte = xsmcToInteger(xsArg(1)), start = xsmcToInteger(xsArg(2));
  const Bytes in = bytes_of(the, (xsUnsignedValue)start, UINT32_MAX);
  const uint8_t *found = memchr(in.at, byte, (size_t)(in.end - in.at));
  xsmcSetInteger(xsResult, found ? start + (xsIntegerValue)(found - in.at) : -1);
}

enum { MOST_RANGES = 24 };

typedef struct {
  bool others;
  int count;
  struct {
    txInteger first, last;
  } ranges[MOST_RANGES];
} Set;

static void read_set(xsMachine *the, char *text, Set *set) {
  set->others = *text == '^';
  text += set->others;
  for (set->count = 0; *text; set->count++) {
    if (set->count == MOST_RANGES) xsRangeError("too many ranges");
    txInteger first = next_character(&text), last = first;
    if (text[0] == '-' && text[1]) {
      text++;
      last = next_character(&text);
    }
    set->ranges[set->count].first = first;
    set->ranges[set->count].last = last;
  }
}

static bool is_in(const Set *set, txInteger character) {
  for (int index = 0; index < set->count; index++)
    if (character >= set->ranges[index].first && character <= set->ranges[index].last) return !set->others;
  return set->others;
}

// Returns the length of the result, or -1 if no character is in the set. Writes the result unless `out` is NULL.
static xsIntegerValue replace_each(xsMachine *the, const Set *set, char *out) {
  char *text = xsmcToString(xsArg(0));
  const char *replacement = xsmcToString(xsArg(2));
  const size_t replacement_length = strlen(replacement);
  size_t length = 0;
  bool any = false;
  while (*text) {
    const char *start = text;
    const bool replaced = is_in(set, next_character(&text));
    const size_t count = replaced ? replacement_length : (size_t)(text - start);
    for (size_t index = 0; out && index < count; index++) out[length + index] = (replaced ? replacement : start)[index];
    length += count;
    any |= replaced;
  }
  return any ? (xsIntegerValue)length : -1;
}

void xs_bytes_replace_each(xsMachine *the) {
  Set set;
  read_set(the, xsmcToString(xsArg(1)), &set);
  const xsIntegerValue length = replace_each(the, &set, NULL);
  if (length < 0) xsResult = xsArg(0);
  else xsmcSetStringBuffer(xsResult, NULL, length);
  if (length > 0) replace_each(the, &set, xsmcToString(xsResult));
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
