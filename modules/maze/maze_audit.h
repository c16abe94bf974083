// What the parts of the validator share. The generator must not include this.
#ifndef MAZE_AUDIT_H
#define MAZE_AUDIT_H

#include "maze_extension.h"

struct MazeAudit {
  const Maze *maze;
  const MazeOrder *order;
  uint16_t *cells; // scratch memory
  MazeReport *report;
};

// Walks everywhere from a fixture without entering `barred`, and counts the cells reached. Leaves their distances in
// `cells`.
unsigned maze_explore(const MazeAudit *audit, const MazeFixture *source, MazeArea barred);

// The first such fixture, or NULL.
const MazeFixture *maze_find(const Maze *maze, MazeKind kind, int owner);

#endif
