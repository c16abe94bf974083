#ifndef MAZE32_LOOP_H
#define MAZE32_LOOP_H

#include "modTimer.h"

// The firmware's clock begins at `start` milliseconds and runs `rate` times as fast as the real one. Each line of
// standard input moves it on by that many milliseconds. At rate 0 nothing else does, which makes long runs quick and
// independent of the computer's speed.
void loop_set_clock(double start, double rate);
double loop_now(void);
// Every timer's callback, a socket's included, runs inside this function, so that callgrind can count each one.
void loop_callback(modTimer timer);
// Runs timers and sockets until the process is told to stop.
void loop_run(void);

#endif
