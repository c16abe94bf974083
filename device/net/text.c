// The bodies of text.ts.

#include "xsmc.h"

#include "fips180.h"
#include "xsHost.h"

void xs_text_sha1(xsMachine *the) {
  const char *text = xsmcToString(xsArg(0));
  struct sha1 state;
  sha1_create(&state);
  sha1_update(&state, text, (uint32_t)c_strlen(text));
  sha1_fin(&state, xsmcSetArrayBuffer(xsResult, NULL, SHA1_DGSTSIZE));
}

// utf8Within(text, longest). XS keeps strings as UTF-8 but for NUL, which JSON never holds unescaped.
void xs_text_utf8_within(xsMachine *the) {
  const size_t length = c_strlen(xsmcToString(xsArg(0)));
  if (length > (size_t)xsmcToInteger(xsArg(1))) return;
  void *bytes = xsmcSetArrayBuffer(xsResult, NULL, (xsIntegerValue)length);
  // Taken last, because an allocation can move every string.
  c_memcpy(bytes, xsmcToString(xsArg(0)), length);
}
