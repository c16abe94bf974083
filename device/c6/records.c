// The bodies of records.ts. The SDK's `app_main` has initialised NVS.

#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include "nvs_flash/include/nvs.h"

// Opened once and never closed, so an exception cannot leak it. NVS never gives out handle 0.
static nvs_handle_t records;

static void check(xsMachine *the, esp_err_t error) {
  if (error != ESP_OK) xsUnknownError("NVS error 0x%x", error);
}

// Opens the store, and copies the first argument out of the XS heap, where an allocation could move it.
static void begin(xsMachine *the, char key[NVS_KEY_NAME_MAX_SIZE]) {
  xsmcToStringBuffer(xsArg(0), key, NVS_KEY_NAME_MAX_SIZE);
  if (!records) check(the, nvs_open("maze32", NVS_READWRITE, &records));
}

void xs_records_read(xsMachine *the) {
  char key[NVS_KEY_NAME_MAX_SIZE];
  begin(the, key);
  size_t size = 0;
  esp_err_t error = nvs_get_blob(records, key, NULL, &size);
  if (error == ESP_ERR_NVS_NOT_FOUND) return;
  check(the, error);
  void *bytes = xsmcSetArrayBuffer(xsResult, NULL, (int)size);
  if (size) check(the, nvs_get_blob(records, key, bytes, &size));
}

void xs_records_write(xsMachine *the) {
  char key[NVS_KEY_NAME_MAX_SIZE];
  begin(the, key);
  void *bytes;
  xsUnsignedValue size;
  xsmcGetBufferReadable(xsArg(1), &bytes, &size);
  check(the, nvs_set_blob(records, key, bytes, size));
  check(the, nvs_commit(records));
}

void xs_records_remove(xsMachine *the) {
  char key[NVS_KEY_NAME_MAX_SIZE];
  begin(the, key);
  esp_err_t error = nvs_erase_key(records, key);
  if (error == ESP_ERR_NVS_NOT_FOUND) return;
  check(the, error);
  check(the, nvs_commit(records));
}
