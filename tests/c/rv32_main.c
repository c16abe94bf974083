// The maze core as a bare 32-bit RISC-V program for qemu-user. For each `MazeOptions` on stdin it writes an `Answer`.
#include "maze.h"

typedef struct {
  uint32_t made, instructions, stack_bytes;
  Maze maze;
} Answer;

enum { READ = 63, WRITE = 64, EXIT = 93, STACK_WORDS = 1024, PAINT = 0x5a5aa5a5 };

// The compiler may call these for a struct, and there is no library to supply them.
void *memset(void *target, int value, size_t count) {
  for (size_t index = 0; index < count; index++) ((volatile char *)target)[index] = (char)value;
  return target;
}

void *memcpy(void *target, const void *source, size_t count) {
  for (size_t index = 0; index < count; index++) ((volatile char *)target)[index] = ((const char *)source)[index];
  return target;
}

static long system_call(long number, long first, void *second, long third) {
  register long a0 __asm__("a0") = first, a1 __asm__("a1") = (long)second, a2 __asm__("a2") = third;
  register long a7 __asm__("a7") = number;
  __asm__ volatile("ecall" : "+r"(a0) : "r"(a1), "r"(a2), "r"(a7) : "memory");
  return a0;
}

static bool transfer(long call, long file, void *bytes, long count) {
  for (long done = 0, more; done < count; done += more) {
    more = system_call(call, file, (char *)bytes + done, count - done);
    if (more <= 0) return false;
  }
  return true;
}

// rv32.ts makes every instruction add one to the thread pointer, which compiled code leaves alone.
static inline uint32_t instructions(void) {
  uint32_t count;
  __asm__ volatile("mv %0, tp" : "=r"(count) : : "memory");
  return count;
}

void _start(void) {
  static uint16_t scratch[MAZE_MAX_CELLS];
  static MazeOptions options;
  static MazeReport report;
  static Answer answer;
  volatile uint32_t *top;
  __asm__("mv %0, sp" : "=r"(top));
  while (transfer(READ, 0, &options, sizeof options)) {
    for (int word = 1; word <= STACK_WORDS; word++) top[-word] = PAINT;
    const uint32_t before = instructions();
    answer.made = maze_generate(&answer.maze, &options, scratch, &report);
    answer.instructions = instructions() - before;
    int depth = STACK_WORDS;
    while (top[-depth] == PAINT) depth--;
    answer.stack_bytes = 4u * (uint32_t)depth;
    // Without the padding that may follow the maze.
    transfer(WRITE, 1, &answer, offsetof(Answer, maze) + sizeof answer.maze);
  }
  system_call(EXIT, 0, NULL, 0);
}
