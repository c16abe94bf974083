// Tells whether XS's `JSON.parse` can safely be given a text. This is the grammar of RFC 8259, less its two recursive
// rules. Each function takes the place where its part should begin, and returns the place after it, or NULL if the part
// is not there.

// The engine's own header must come before its public one.
#include "xsAll.h"

#include "xsmc.h"

#include <stdbool.h>

// xs.ts has the same numbers.
enum { NOT_FLAT, NEW_KEYS, KNOWN_KEYS };

enum { LONGEST_KNOWN_KEY = 15 };

typedef const uint8_t *Place;

static bool is_digit(uint8_t byte) { return byte >= '0' && byte <= '9'; }

static bool is_one_of(uint8_t byte, const char *bytes) { return byte && strchr(bytes, byte); }

static Place skip_space(Place at) {
  while (*at == ' ' || *at == '\t' || *at == '\r' || *at == '\n') at++;
  return at;
}

static Place take_escape(Place at) {
  if (*at != 'u') return is_one_of(*at, "\"\\/bfnrt") ? at + 1 : NULL;
  for (int digit = 1; digit <= 4; digit++)
    if (!is_one_of(at[digit], "0123456789abcdefABCDEF")) return NULL;
  return at + 5;
}

static Place take_string(Place at) {
  if (*at++ != '"') return NULL;
  while (*at != '"') {
    // 0xc0 begins XS's form of NUL.
    if (*at < ' ' || *at == 0xc0) return NULL;
    if (*at++ == '\\' && !(at = take_escape(at))) return NULL;
  }
  return at + 1;
}

static Place take_digits(Place at) {
  if (!is_digit(*at)) return NULL;
  while (is_digit(*at)) at++;
  return at;
}

static Place take_number(Place at) {
  if (*at == '-') at++;
  at = *at == '0' ? at + 1 : take_digits(at);
  if (at && *at == '.') at = take_digits(at + 1);
  if (at && (*at == 'e' || *at == 'E')) at = take_digits(at[1] == '+' || at[1] == '-' ? at + 2 : at + 1);
  return at;
}

static Place take_word(Place at, const char *word) {
  while (*word)
    if (*at++ != *word++) return NULL;
  return at;
}

static Place take_value(Place at) {
  switch (*at) {
  case '"':
    return take_string(at);
  case 't':
    return take_word(at, "true");
  case 'f':
    return take_word(at, "false");
  case 'n':
    return take_word(at, "null");
  default:
    return take_number(at);
  }
}

// Whether XS already has a property of this name. A name with an escape or a digit in it counts as new.
static bool is_known_key(xsMachine *the, Place start, Place end) {
  char name[LONGEST_KNOWN_KEY + 1];
  size_t length = 0;
  for (Place at = start; at < end; at++) {
    if (length == LONGEST_KNOWN_KEY || *at == '\\' || is_digit(*at)) return false;
    name[length++] = (char)*at;
  }
  name[length] = 0;
  return fxFindName(the, name) != XS_NO_ID;
}

static int shape_of(xsMachine *the, Place at) {
  bool known = true;
  at = skip_space(at);
  if (*at != '{') return NOT_FLAT;
  at = skip_space(at + 1);
  for (bool more = *at != '}'; more;) {
    const Place key = at;
    if (!(at = take_string(key))) return NOT_FLAT;
    known = known && is_known_key(the, key + 1, at - 1);
    at = skip_space(at);
    if (*at != ':' || !(at = take_value(skip_space(at + 1)))) return NOT_FLAT;
    at = skip_space(at);
    more = *at == ',';
    if (more) at = skip_space(at + 1);
  }
  if (*at != '}' || *skip_space(at + 1)) return NOT_FLAT;
  return known ? KNOWN_KEYS : NEW_KEYS;
}

void xs_json_shape(xsMachine *the) { xsmcSetInteger(xsResult, shape_of(the, (Place)xsmcToString(xsArg(0)))); }
