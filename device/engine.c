// What the firmware needs of XS itself, on any platform.

// The engine's own header must come before its public one.
#include "xsAll.h"

#include "xs.h"

// Slots are reported at the chip's size, which is half a 64-bit desktop's.
enum { CHIP_SLOT_BYTES = 16 };

static void setField(xsMachine *the, xsStringValue name, xsIntegerValue value) {
  xsSet(xsResult, xsID(name), xsInteger(value));
}

void xs_engine_heap(xsMachine *the) {
  xsCollectGarbage();
  const txSize slots = the->currentHeapCount * CHIP_SLOT_BYTES, chunks = the->currentChunksSize;
  const txSize slotLimit = (the->maximumHeapCount + 1) * CHIP_SLOT_BYTES, chunkLimit = the->maximumChunksSize;
  const txSize stack = (txSize)(the->stackTop - the->stackBottom) * CHIP_SLOT_BYTES;
  xsResult = xsNewObject();
  setField(the, "used", slots + chunks);
  setField(the, "total", slotLimit + chunkLimit + stack);
  setField(the, "slots", slots);
  setField(the, "slotLimit", slotLimit);
  setField(the, "chunks", chunks);
  setField(the, "chunkLimit", chunkLimit);
  setField(the, "keys", the->keyIndex - the->keyOffset);
}

void xs_engine_outside_buffer(xsMachine *the) {
  const xsIntegerValue length = xsToInteger(xsArg(0));
  void *bytes = c_calloc(1, (size_t)length);
  if (!bytes) xsUnknownError("no memory");
  xsResult = xsNewHostObject(NULL);
  xsSetHostBuffer(xsResult, bytes, length);
}
