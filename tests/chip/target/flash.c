// Flash, as files in the working folder: `storage` is that partition, and each NVS blob is `nvs.NAMESPACE.KEY`.

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fake.h"

// From partitions.csv.
static const esp_partition_t storage = {.size = 0x1f0000};
static uint8_t *flash;

const esp_partition_t *esp_partition_find_first(int type, int subtype, const char *label) {
  (void)type, (void)subtype;
  if (strcmp(label, "storage") != 0) return NULL;
  if (flash) return &storage;
  const bool erased = access("storage", F_OK) != 0;
  const int file = open("storage", O_RDWR | O_CREAT, 0600);
  if (ftruncate(file, storage.size) != 0) die("no flash");
  flash = mmap(NULL, storage.size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (erased) memset(flash, 0xff, storage.size);
  return &storage;
}

esp_err_t esp_partition_read(const esp_partition_t *partition, size_t offset, void *bytes, size_t length) {
  if (offset + length > partition->size) return ESP_ERR_INVALID_ARG;
  memcpy(bytes, flash + offset, length);
  return ESP_OK;
}

// A write can only clear bits, and only an erase sets them (esp_partition/include/esp_partition.h).
esp_err_t esp_partition_write(const esp_partition_t *partition, size_t offset, const void *bytes, size_t length) {
  if (offset + length > partition->size) return ESP_ERR_INVALID_ARG;
  for (size_t at = 0; at < length; at++) flash[offset + at] &= ((const uint8_t *)bytes)[at];
  return ESP_OK;
}

esp_err_t esp_partition_erase_range(const esp_partition_t *partition, size_t offset, size_t length) {
  if (offset + length > partition->size || (offset | length) % SPI_FLASH_SEC_SIZE) return ESP_ERR_INVALID_ARG;
  memset(flash + offset, 0xff, length);
  return ESP_OK;
}

// A namespace or a key has at most 15 characters (nvs_flash/include/nvs.h, NVS_KEY_NAME_MAX_SIZE).
static char nvs_namespace[16];

static const char *path_of(const char *key) {
  static char path[64];
  if (strlen(key) >= sizeof nvs_namespace) die("the NVS key %s is too long", key);
  snprintf(path, sizeof path, "nvs.%s.%.15s", nvs_namespace, key);
  return path;
}

esp_err_t nvs_open(const char *name, nvs_open_mode_t mode, nvs_handle *handle) {
  (void)mode;
  if (strlen(name) >= sizeof nvs_namespace) return ESP_ERR_INVALID_ARG;
  strcpy(nvs_namespace, name);
  *handle = 1;
  return ESP_OK;
}

esp_err_t nvs_find_key(nvs_handle handle, const char *key, nvs_type_t *type) {
  (void)handle;
  *type = NVS_TYPE_BLOB;
  return access(path_of(key), F_OK) == 0 ? ESP_OK : ESP_ERR_NVS_NOT_FOUND;
}

esp_err_t nvs_get_blob(nvs_handle handle, const char *key, void *bytes, size_t *length) {
  (void)handle;
  const int file = open(path_of(key), O_RDONLY);
  if (file < 0) return ESP_ERR_NVS_NOT_FOUND;
  *length = (size_t)(bytes ? read(file, bytes, *length) : lseek(file, 0, SEEK_END));
  close(file);
  return ESP_OK;
}

// The new blob is whole before the old one is erased (nvs_flash/src/nvs_storage.cpp, Storage::writeItem).
esp_err_t nvs_set_blob(nvs_handle handle, const char *key, const void *bytes, size_t length) {
  (void)handle;
  const int file = creat("nvs-draft", 0600);
  const bool whole = write(file, bytes, length) == (ssize_t)length;
  close(file);
  return whole && rename("nvs-draft", path_of(key)) == 0 ? ESP_OK : ESP_FAIL;
}

esp_err_t nvs_erase_key(nvs_handle handle, const char *key) {
  (void)handle;
  return unlink(path_of(key)) == 0 ? ESP_OK : ESP_ERR_NVS_NOT_FOUND;
}

esp_err_t nvs_unused(uintptr_t handle, ...) {
  (void)handle;
  die("NVS holds only blobs here");
}
