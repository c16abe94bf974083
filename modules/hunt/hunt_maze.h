// Hunt's extension of the maze: walls that leave loops everywhere, doors, and ten starts.
#ifndef HUNT_MAZE_H
#define HUNT_MAZE_H

#include "../maze/maze_extension.h"

enum { HUNT_DOOR = MAZE_CORE_KINDS };

enum { HUNT_DOORS = 4, HUNT_STARTS = 10 };

// Distances are |dx| + |dy|.
enum { HUNT_START_TO_DOOR = 3, HUNT_START_TO_START = 4 };

// The generator's stages, in hunt_walls.c and hunt_place.c.
void hunt_build_walls(MazeBuild *build);
bool hunt_place(MazeBuild *build);

// The validator's checks, in hunt_validate.c.
bool hunt_has_no_bottleneck(const MazeValidator *validator);
bool hunt_has_no_open_square(const MazeValidator *validator);
bool hunt_has_doors(const MazeValidator *validator);
bool hunt_has_starts(const MazeValidator *validator);

static inline bool hunt_is_junction(const Maze *maze, MazeFixture place) {
  const unsigned walls = maze_walls_at(maze, place.x, place.y);
  return (walls & (walls - 1)) == 0;
}

#endif
