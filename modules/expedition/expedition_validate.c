// The validator's checks of an Expedition map. Symmetry has been checked, so only Player 1's sites need counting.
#include "../maze/maze_validator.h"
#include "expedition_maze.h"

static bool encloses(MazeArea outer, MazeArea inner) {
  return maze_area_contains(outer, inner.x, inner.y) &&
         maze_area_contains(outer, inner.x + inner.width - 1, inner.y + inner.height - 1);
}

// Open water from beach to beach, with walls along its north and south shores, and land all round.
bool expedition_has_sea(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  const MazeArea sea = maze_reserved_area(maze);
  const MazeArea inland = {.x = 1, .y = 1, .width = (uint8_t)(maze->width - 2), .height = (uint8_t)(maze->height - 2)};
  if (sea.ground != 'w' || !encloses(inland, sea)) return false;
  for (int index = MAZE_REGIONS; index < maze->area_count; index++) {
    if (!encloses(sea, maze->areas[index])) return false;
  }
  for (int row = 0; row < sea.height; row++) {
    const unsigned shores = (unsigned)(row == 0) << MAZE_NORTH | (unsigned)(row == sea.height - 1) << MAZE_SOUTH;
    for (int x = sea.x; x < sea.x + sea.width; x++) {
      if (maze_walls_at(maze, x, sea.y + row) != shores) return false;
    }
  }
  return true;
}

static bool is_correctly_placed(const Maze *maze, const MazeFixture *fixture) {
  const MazeArea sea = maze_reserved_area(maze);
  if (fixture->kind == SITE_CHEST) return maze_ground_at(maze, fixture->x, fixture->y) == 'i';
  if (maze_area_contains(sea, fixture->x, fixture->y)) return false;
  if (fixture->kind == SITE_VOLCANO || fixture->kind == SITE_ROOM) {
    const unsigned ways = ~maze_walls_at(maze, fixture->x, fixture->y) & 15;
    return (ways & (ways - 1)) == 0;
  }
  return fixture->kind != SITE_LANDING || maze_area_contains(sea, fixture->x + 1, fixture->y) ||
         maze_area_contains(sea, fixture->x - 1, fixture->y);
}

bool expedition_has_sites(const MazeValidator *validator) {
  // For each kind, a bit for each variant that a player must have once.
  uint8_t missing[SITE_END] = {
      [SITE_LANDING] = 1, [SITE_WHISTLE] = 1, [SITE_CHEST] = 1,    [SITE_VOLCANO] = 1, [SITE_FUEL] = 0x6,
      [SITE_MATCHES] = 1, [SITE_ROOM] = 0x7,  [SITE_CACHE] = 0x3f, [SITE_ROPE] = 1,
  };
  const Maze *maze = validator->maze;
  for (const MazeFixture *fixture = maze->fixtures; fixture < maze->fixtures + maze->fixture_count; fixture++) {
    if (!is_correctly_placed(maze, fixture)) return false;
    if (fixture->kind < SITE_LANDING || fixture->owner == 2) continue;
    if (fixture->owner != 1 || fixture->variant > 7 || !(missing[fixture->kind] >> fixture->variant & 1)) return false;
    missing[fixture->kind] ^= (uint8_t)(1 << fixture->variant);
  }
  for (MazeKind kind = SITE_LANDING; kind < SITE_END; kind++) {
    if (missing[kind]) return false;
  }
  return true;
}

// All land must be connected without the sea, so that a key can be carried anywhere without swimming.
bool expedition_has_one_mainland(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  const MazeArea sea = maze_reserved_area(maze);
  const int mainland = maze->width * maze->height - sea.width * sea.height;
  return maze_flood_fill(validator, maze_find(maze, MAZE_START, 1), sea) == (unsigned)mainland;
}
