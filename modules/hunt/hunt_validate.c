// The validator's checks of a Hunt map.
#include "../maze/maze_validator.h"
#include "hunt_maze.h"

// In scratch memory, a cell's low four bits mark the ways out that a walk has taken. The rest number the last walk.
enum { WALK_SHIFT = 4, WAYS_TAKEN = 15 };

// Walks with one hand on the wall until it is back where it began. False if it comes to any other cell twice.
static bool walks_a_loop(const MazeValidator *validator, int x, int y, MazeSide heading, unsigned walk) {
  const Maze *maze = validator->maze;
  for (;;) {
    uint16_t *cell = &validator->cells[y * maze->width + x];
    if (*cell >> heading & 1) return true;
    if ((unsigned)*cell >> WALK_SHIFT == walk) return false;
    *cell = (uint16_t)(walk << WALK_SHIFT | (*cell & WAYS_TAKEN) | 1u << heading);
    x += MAZE_STEP_X[heading];
    y += MAZE_STEP_Y[heading];
    const unsigned walls = maze_walls_at(maze, x, y);
    heading = (MazeSide)((heading + 1) % 4);
    while (walls >> heading & 1) heading = (MazeSide)((heading + 3) % 4);
  }
}

// No cell's loss cuts the maze in two, which rules out dead ends too. In a connected maze, such a cell is exactly one
// that a walk along a wall passes twice.
bool hunt_has_no_bottleneck(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  for (int cell = 0; cell < maze->width * maze->height; cell++) validator->cells[cell] = 0;
  unsigned walks = 0;
  for (int y = 0; y < maze->height; y++) {
    for (int x = 0; x < maze->width; x++) {
      const unsigned walls = maze_walls_at(maze, x, y);
      for (MazeSide side = MAZE_NORTH; side <= MAZE_WEST; side++) {
        const bool untried = !((walls | validator->cells[y * maze->width + x]) >> side & 1);
        if (untried && !walks_a_loop(validator, x, y, side, ++walks)) return false;
      }
    }
  }
  return true;
}

// Round an open square of 2 x 2 cells, a runner could dodge the Minotaur for ever.
bool hunt_has_no_open_square(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  // The border is closed, so a cell with neither wall has neighbours to its east and south.
  for (unsigned cell = 0; cell < (unsigned)(maze->width * maze->height); cell++) {
    if (maze_wall_bits(maze, cell) == 0 && !(maze_wall_bits(maze, cell + 1) & MAZE_SOUTH_BIT) &&
        !(maze_wall_bits(maze, cell + maze->width) & MAZE_EAST_BIT)) {
      return false;
    }
  }
  return true;
}

// Whether every fixture of one kind is at least this far from every other fixture of another, or of the same.
static bool are_apart(const Maze *maze, MazeKind kind, MazeKind other_kind, int distance) {
  const MazeFixture *end = maze->fixtures + maze->fixture_count;
  for (const MazeFixture *one = maze->fixtures; one < end; one++) {
    if (one->kind != kind) continue;
    for (const MazeFixture *other = maze->fixtures; other < end; other++) {
      if (other != one && other->kind == other_kind && maze_distance(*one, *other) < distance) return false;
    }
  }
  return true;
}

// A junction has three ways in or more, so one Minotaur cannot block a door, and he cannot watch two.
bool hunt_has_doors(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  for (int index = 0; index < maze->fixture_count; index++) {
    if (maze->fixtures[index].kind == HUNT_DOOR && !hunt_is_junction(maze, maze->fixtures[index])) return false;
  }
  return maze_count(maze, HUNT_DOOR, 0) == HUNT_DOORS && are_apart(maze, HUNT_DOOR, HUNT_DOOR, maze->height / 2);
}

bool hunt_has_starts(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  return maze_count(maze, MAZE_START, 0) == HUNT_STARTS && are_apart(maze, MAZE_START, HUNT_DOOR, HUNT_START_TO_DOOR) &&
         are_apart(maze, MAZE_START, MAZE_START, HUNT_START_TO_START);
}
