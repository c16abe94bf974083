/** Live bytes in the XS machine and their fixed limits, with slots at the chip's 16 bytes. */
export interface EngineHeap {
  used: number;
  /** Both heaps and the stack. */
  total: number;
  slots: number;
  slotLimit: number;
  chunks: number;
  chunkLimit: number;
  /** Property names made since boot; XS aborts when it has no room for another. */
  keys: number;
}

/** A buffer in the system heap, for what must not take room in the machine. It is never freed. */
export const outsideBuffer = native<(bytes: number) => ArrayBuffer>("xs_engine_outside_buffer");

/** Collects garbage first, so that only live data counts. */
export const engineHeap = native<() => EngineHeap>("xs_engine_heap");
