// What the parts of the validator share. The generator must not include this.
#ifndef MAZE_VALIDATOR_H
#define MAZE_VALIDATOR_H

#include "maze_extension.h"

struct MazeValidator {
  const Maze *maze;
  const MazeOptions *options;
  uint16_t *cells; // scratch memory
  MazeReport *report;
};

// A breadth-first search from a fixture that never enters `blocked`. Returns the number of cells reached, and leaves
// their distances in `cells`.
unsigned maze_flood_fill(const MazeValidator *validator, const MazeFixture *source, MazeArea blocked);

int maze_count(const Maze *maze, MazeKind kind, int owner);

// The first such fixture, or NULL.
const MazeFixture *maze_find(const Maze *maze, MazeKind kind, int owner);

#endif
