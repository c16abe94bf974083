// The bodies of text.ts.

#include "xsmc.h"

#include "xsHost.h"

#include <stdbool.h>

enum { NOT_UTF8, OTHER_TEXT, FLAT_JSON };

typedef struct {
  const uint8_t *at, *end;
} Reader;

static bool takeRange(Reader *reader, uint8_t least, uint8_t most) {
  if (reader->at == reader->end || *reader->at < least || *reader->at > most) return false;
  reader->at++;
  return true;
}

static bool take(Reader *reader, char byte) { return takeRange(reader, (uint8_t)byte, (uint8_t)byte); }

static bool takeAny(Reader *reader, const char *bytes) {
  while (*bytes)
    if (take(reader, *bytes++)) return true;
  return false;
}

// The table in RFC 3629, section 4, which leaves out overlong forms and surrogates.
static bool isUtf8(Reader reader) {
  while (reader.at < reader.end) {
    const uint8_t first = *reader.at++;
    if (first < 0x80) continue;
    if (first < 0xc2 || first > 0xf4) return false;
    const uint8_t least = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    const uint8_t most = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
    if (!takeRange(&reader, least, most)) return false;
    for (int more = (first >= 0xe0) + (first >= 0xf0); more > 0; more--)
      if (!takeRange(&reader, 0x80, 0xbf)) return false;
  }
  return true;
}

// The grammar of RFC 8259, less its two recursive rules.

static void skipSpace(Reader *reader) {
  while (reader->at < reader->end && *reader->at <= ' ' && takeAny(reader, " \t\r\n")) continue;
}

static bool takeMark(Reader *reader, char mark) {
  skipSpace(reader);
  if (!take(reader, mark)) return false;
  skipSpace(reader);
  return true;
}

static bool takeEscape(Reader *reader) {
  if (!take(reader, 'u')) return takeAny(reader, "\"\\/bfnrt");
  for (int digit = 0; digit < 4; digit++)
    if (!takeAny(reader, "0123456789abcdefABCDEF")) return false;
  return true;
}

static bool takeString(Reader *reader) {
  if (!take(reader, '"')) return false;
  while (!take(reader, '"'))
    if (take(reader, '\\') ? !takeEscape(reader) : !takeRange(reader, ' ', 0xff)) return false;
  return true;
}

static bool takeDigits(Reader *reader) {
  const uint8_t *start = reader->at;
  while (takeRange(reader, '0', '9')) continue;
  return reader->at > start;
}

static bool takeNumber(Reader *reader) {
  take(reader, '-');
  if (!take(reader, '0') && !takeDigits(reader)) return false;
  if (take(reader, '.') && !takeDigits(reader)) return false;
  if (!takeAny(reader, "eE")) return true;
  takeAny(reader, "+-");
  return takeDigits(reader);
}

static bool takeWord(Reader *reader, const char *word) {
  while (*word)
    if (!take(reader, *word++)) return false;
  return true;
}

static bool takeValue(Reader *reader) {
  switch (reader->at < reader->end ? *reader->at : 0) {
  case '"':
    return takeString(reader);
  case 't':
    return takeWord(reader, "true");
  case 'f':
    return takeWord(reader, "false");
  case 'n':
    return takeWord(reader, "null");
  default:
    return takeNumber(reader);
  }
}

static bool isFlatJson(Reader reader) {
  if (!takeMark(&reader, '{')) return false;
  if (!takeMark(&reader, '}')) {
    do {
      if (!takeString(&reader) || !takeMark(&reader, ':') || !takeValue(&reader)) return false;
    } while (takeMark(&reader, ','));
    if (!takeMark(&reader, '}')) return false;
  }
  return reader.at == reader.end;
}

// kindOfText(buffer, start)
void xs_text_kind(xsMachine *the) {
  const xsUnsignedValue start = (xsUnsignedValue)xsmcToInteger(xsArg(1));
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferReadable(xsArg(0), &bytes, &length);
  const Reader reader = {(uint8_t *)bytes + (start < length ? start : length), (uint8_t *)bytes + length};
  xsmcSetInteger(xsResult, !isUtf8(reader) ? NOT_UTF8 : isFlatJson(reader) ? FLAT_JSON : OTHER_TEXT);
}

// utf8Within(text, longest). XS keeps strings as UTF-8 but for NUL, which JSON never holds unescaped.
void xs_text_utf8_within(xsMachine *the) {
  const size_t length = c_strlen(xsmcToString(xsArg(0)));
  if (length > (size_t)xsmcToInteger(xsArg(1))) return;
  void *bytes = xsmcSetArrayBuffer(xsResult, NULL, (xsIntegerValue)length);
  // Taken last, because an allocation can move every string.
  c_memcpy(bytes, xsmcToString(xsArg(0)), length);
}
