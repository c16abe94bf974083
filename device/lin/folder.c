// The bodies of folder.ts. The SDK's own files cannot be made exclusively, and call every failure "file not found".

#define _GNU_SOURCE
#include "xsmc.h"

#include "mc.xs.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Throws what `errno` says, in the form that Node gives it.
static void fail(xsMachine *the, const char *call, const char *path) {
  char message[PATH_MAX + 128];
  snprintf(message, sizeof message, "%s: %s, %s '%s'", strerrorname_np(errno), strerror(errno), call, path);
  xsmcSetString(xsResult, message);
  xsResult = xsNew1(xsGlobal, xsID_Error, xsResult);
  xsThrow(xsResult);
}

// Every function takes a path first. It is copied, because any allocation can move a string.
#define TAKE_PATH(path)                                                                                                \
  char path[PATH_MAX];                                                                                                 \
  xsmcToStringBuffer(xsArg(0), path, sizeof path)

// XS must not be given text that is not UTF-8, and no name of ours goes beyond ASCII.
static bool isAscii(const char *name) {
  while (*name && !(*name & 0x80)) name++;
  return !*name;
}

// list(path, visit)
void xs_folder_list(xsMachine *the) {
  TAKE_PATH(path);
  DIR *folder = opendir(path);
  if (!folder && (errno == ENOENT || errno == ENOTDIR)) return;
  if (!folder) fail(the, "scandir", path);
  xsTry {
    struct stat status;
    for (struct dirent *entry; (entry = readdir(folder));) {
      if (!isAscii(entry->d_name) || fstatat(dirfd(folder), entry->d_name, &status, 0) || !S_ISREG(status.st_mode))
        continue;
      xsmcSetString(xsResult, entry->d_name);
      xsCallFunction1(xsArg(1), xsUndefined, xsResult);
    }
  }
  xsCatch {
    closedir(folder);
    xsThrow(xsException);
  }
  closedir(folder);
}

// size(path)
void xs_folder_size(xsMachine *the) {
  struct stat status;
  if (stat(xsmcToString(xsArg(0)), &status) || !S_ISREG(status.st_mode)) return;
  xsmcSetNumber(xsResult, (xsNumberValue)status.st_size);
}

// read(path, offset, target)
void xs_folder_read(xsMachine *the) {
  TAKE_PATH(path);
  const off_t offset = xsmcToInteger(xsArg(1));
  void *bytes;
  xsUnsignedValue length;
  xsmcGetBufferWritable(xsArg(2), &bytes, &length);
  const int file = open(path, O_RDONLY | O_NONBLOCK);
  if (file < 0) fail(the, "open", path);
  const ssize_t count = pread(file, bytes, length, offset);
  close(file);
  if (count < 0) fail(the, "read", path);
  xsmcSetInteger(xsResult, (xsIntegerValue)count);
}

// Makes every folder on the way to a file.
static bool makeFolders(char *path) {
  for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = 0;
    const bool there = mkdir(path, 0777) == 0 || errno == EEXIST;
    *slash = '/';
    if (!there) return false;
  }
  return true;
}

static bool writeAll(int file, const char *bytes, size_t length) {
  for (ssize_t count; length > 0; bytes += count, length -= (size_t)count)
    if ((count = write(file, bytes, length)) < 0) return false;
  return true;
}

// create(path, ...parts)
void xs_folder_create(xsMachine *the) {
  TAKE_PATH(path);
  const int count = xsmcArgc, flags = O_WRONLY | O_CREAT | O_EXCL;
  int file = open(path, flags, 0600);
  if (file < 0 && errno == ENOENT && makeFolders(path)) file = open(path, flags, 0600);
  xsmcSetBoolean(xsResult, file >= 0);
  if (file < 0 && errno == EEXIST) return;
  if (file < 0) fail(the, "open", path);

  bool whole = true;
  for (int part = 1; whole && part < count; part++) {
    void *bytes;
    xsUnsignedValue length;
    xsmcGetBufferReadable(xsArg(part), &bytes, &length);
    whole = writeAll(file, bytes, length);
  }
  whole = whole && fsync(file) == 0;
  const int cause = errno;
  close(file);
  if (whole) return;
  unlink(path);
  errno = cause;
  fail(the, "write", path);
}

// rename(path, to)
void xs_folder_rename(xsMachine *the) {
  TAKE_PATH(path);
  if (rename(path, xsmcToString(xsArg(1)))) fail(the, "rename", path);
}

// remove(path)
void xs_folder_remove(xsMachine *the) {
  TAKE_PATH(path);
  if (unlink(path) && errno != ENOENT) fail(the, "unlink", path);
}

void xs_folder_process(xsMachine *the) { xsmcSetInteger(xsResult, getpid()); }
