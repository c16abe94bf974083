// The event loop, as a port of the SDK's timer interface.
//
// The SDK's Linux sockets do not wait for events: each has a 20 ms timer that asks `select` or `accept` whether
// anything has happened. The linker sends those two calls through this file, which notes what each timer asked about
// and sleeps on exactly that. So the SDK's socket code runs unchanged, and answers at once.

#define _GNU_SOURCE
#include "loop.h"

#include <glib.h>
#include <math.h>
#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

enum {
  SOCKET_PERIOD_MS = 20,
  // The chip's TCP control blocks. It does not answer a further connection, and the client tries again.
  CONTROL_BLOCKS = 24,
  // Near lwIP's, so that a client that stops reading backs up into the firmware's queues as it would on the chip.
  SEND_BUFFER_BYTES = 5744,
  // GLib serves only promises and the debugger, and is polled at this interval.
  LONGEST_SLEEP_MS = 50,
};

struct modTimerRecord {
  modTimer next;
  modTimerCallback callback; // NULL once removed
  double due;                // INFINITY while stopped
  int period;
  bool pollsSocket;
  struct pollfd watched;
  int refconSize;
  _Alignas(max_align_t) char refcon[];
};

static modTimer timers, running;
static int accepted[CONTROL_BLOCKS];
static bool busy, inputEnded, stepUnanswered;
static double clockStart, clockRate = 1, realStart;

static double realNow(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

void loop_set_clock(double start, double rate) {
  clockStart = start;
  clockRate = rate;
  realStart = realNow();
}

double loop_now(void) { return clockStart + (realNow() - realStart) * clockRate; }

modTimer modTimerAdd(int delay, int period, modTimerCallback callback, void *refcon, int refconSize) {
  modTimer timer = calloc(1, sizeof *timer + (size_t)refconSize);
  if (!timer) return NULL;
  timer->callback = callback;
  timer->pollsSocket = delay == SOCKET_PERIOD_MS && period == SOCKET_PERIOD_MS;
  timer->refconSize = refconSize;
  memcpy(timer->refcon, refcon, (size_t)refconSize);
  modTimerReschedule(timer, delay, period);
  modTimer *end = &timers;
  while (*end) end = &(*end)->next;
  return *end = timer;
}

void modTimerReschedule(modTimer timer, int delay, int period) {
  timer->due = loop_now() + delay;
  timer->period = period;
}

void modTimerUnschedule(modTimer timer) { timer->due = INFINITY; }

int modTimerGetSecondInterval(modTimer timer) { return isinf(timer->due) ? -1 : timer->period; }

void *modTimerGetRefcon(modTimer timer) { return timer->refcon; }

// The loop frees it later, because it may be the one that is running.
void modTimerRemove(modTimer timer) {
  if (timer) timer->callback = NULL;
}

void modTimerDelayMS(uint32_t ms) { usleep(ms * 1000); }

int __real_select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *timeout);
int __real_accept(int listener, struct sockaddr *address, socklen_t *length);
int __real_close(int file);

int __wrap_select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *timeout) {
  if (!running || !running->pollsSocket) return __real_select(count, reading, writing, failing, timeout);
  const int file = count - 1;
  // The SDK takes the end of a stream for an error. As on the chip, it hears of that only when it has no more to send.
  if (FD_ISSET(file, writing) && recv(file, &(char){0}, 1, MSG_PEEK | MSG_DONTWAIT) == 0) FD_CLR(file, reading);
  const short events = (FD_ISSET(file, reading) ? POLLIN : 0) | (FD_ISSET(file, writing) ? POLLOUT : 0);
  running->watched = (struct pollfd){.fd = file, .events = events};
  const int ready = __real_select(count, reading, writing, failing, timeout);
  busy |= ready > 0;
  return ready;
}

static int *findAccepted(int file) {
  for (int i = 0; i < CONTROL_BLOCKS; i++)
    if (accepted[i] == file) return &accepted[i];
  return NULL;
}

int __wrap_accept(int listener, struct sockaddr *address, socklen_t *length) {
  int *block = findAccepted(0);
  if (!block) return -1;
  running->watched = (struct pollfd){.fd = listener, .events = POLLIN};
  const int file = __real_accept(listener, address, length);
  if (file < 0) return file;
  const int bytes = SEND_BUFFER_BYTES;
  setsockopt(file, SOL_SOCKET, SO_SNDBUF, &bytes, sizeof bytes);
  busy = true;
  return *block = file;
}

int __wrap_close(int file) {
  int *block = findAccepted(file);
  if (block) *block = 0;
  return __real_close(file);
}

__attribute__((noinline)) void loop_callback(modTimer timer) {
  running = timer;
  timer->callback(timer, timer->refcon, timer->refconSize);
  running = NULL;
}

// Runs every socket's timer, and every other that is due.
static void turn(void) {
  const double now = loop_now();
  for (modTimer timer = timers; timer; timer = timer->next) {
    if (!timer->callback || (!timer->pollsSocket && timer->due > now)) continue;
    busy |= !timer->pollsSocket;
    timer->watched.events = 0;
    timer->due = now + timer->period;
    loop_callback(timer);
    if (modTimerGetSecondInterval(timer) == 0) modTimerRemove(timer);
  }
}

// Each line of input moves the clock on by that many milliseconds, which may be 0. A second number is a new rate.
static void stepClock(void) {
  char line[32];
  if (fgets(line, sizeof line, stdin)) {
    double ms = 0, rate = clockRate;
    sscanf(line, "%lf %lf", &ms, &rate);
    loop_set_clock(loop_now() + ms, rate);
    stepUnanswered = true;
  } else if (clockRate == 0) {
    exit(EXIT_SUCCESS);
  } else {
    inputEnded = true;
  }
}

// Called only when the firmware is idle, so the answer means that no timer is due and no socket is ready.
static void answerStep(void) {
  stepUnanswered = false;
  printf("clock %.0f\n", floor(loop_now()));
}

static void sleepUntilEvent(void) {
  struct pollfd watched[CONTROL_BLOCKS + 2] = {{.fd = inputEnded ? -1 : STDIN_FILENO, .events = POLLIN}};
  nfds_t count = 1;
  double due = INFINITY;
  for (modTimer timer = timers; timer; timer = timer->next) {
    if (!timer->pollsSocket) due = fmin(due, timer->due);
    else if (timer->watched.events && count < sizeof watched / sizeof *watched) watched[count++] = timer->watched;
  }
  const double wait = due - loop_now();
  const double ms = wait <= 0 ? 0 : fmin(LONGEST_SLEEP_MS, wait / clockRate);
  if (ppoll(watched, count, &(struct timespec){.tv_nsec = (long)(ms * 1e6)}, NULL) == 0)
    g_main_context_iteration(NULL, FALSE);
  if (watched[0].revents) stepClock();
}

static void freeRemoved(void) {
  for (modTimer *link = &timers; *link;) {
    modTimer timer = *link;
    if (timer->callback) {
      link = &timer->next;
    } else {
      *link = timer->next;
      free(timer);
    }
  }
}

void loop_run(void) {
  // `poll` cannot see a line that waits in the C library's buffer.
  setvbuf(stdin, NULL, _IONBF, 0);
  for (;;) {
    // Any event may have changed what a socket waits for, and only another turn finds that out.
    busy = false;
    turn();
    freeRemoved();
    if (busy) continue;
    if (stepUnanswered) answerStep();
    sleepUntilEvent();
  }
}
