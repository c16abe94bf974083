import type { RecordStore } from "../../modules/ports";

const readBuffer = native<(key: string) => ArrayBuffer | undefined>("xs_records_read");

/**
 * Records as NVS blobs, under keys of at most 15 characters. NVS writes a new blob in full before it erases the old
 * one, so a power cut leaves one or the other. The SDK's `Preference` erases first.
 */
export const records: RecordStore = Object.freeze({
  read(key: string): Uint8Array | undefined {
    const record = readBuffer(key);
    return record && new Uint8Array(record);
  },
  write: native<RecordStore["write"]>("xs_records_write"),
  remove: native<RecordStore["remove"]>("xs_records_remove"),
});
