// Corridors. The west half is carved as a tree and then given loops; the east half is its twin.
#include "maze_build.h"

static const int8_t STEP_X[] = {0, 1, 0, -1}, STEP_Y[] = {-1, 0, 1, 0};

// In scratch memory, a carved cell holds the side that leads back towards the first cell.
enum { FIRST_CELL = 4, UNCARVED, AT_SEA };

static MazeSide opposite(MazeSide side) { return (MazeSide)(side ^ 2u); }

static void store_wall(Maze *maze, int cell, unsigned bit, bool raised) {
  const unsigned mask = bit << ((cell & 3) * 2), byte = maze->walls[cell >> 2];
  maze->walls[cell >> 2] = (uint8_t)(raised ? byte | mask : byte & ~mask);
}

void maze_set_wall(Maze *maze, int x, int y, MazeSide side, bool raised) {
  const bool upright = side == MAZE_EAST || side == MAZE_WEST;
  const int stride = upright ? 1 : maze->width;
  const unsigned bit = upright ? MAZE_EAST_BIT : MAZE_SOUTH_BIT;
  // A wall is stored with the cell to its west or north.
  const int cell = y * maze->width + x - (side == MAZE_NORTH || side == MAZE_WEST ? stride : 0);
  store_wall(maze, cell, bit, raised);
  store_wall(maze, maze->width * maze->height - 1 - cell - stride, bit, raised);
}

static void open_wall(Maze *maze, int x, int y, MazeSide side) { maze_set_wall(maze, x, y, side, false); }

// One of a non-empty set of sides.
static MazeSide any_of(MazeBuild *build, unsigned sides) {
  MazeSide choices[4];
  int count = 0;
  for (MazeSide side = MAZE_NORTH; side <= MAZE_WEST; side++) {
    if (sides >> side & 1) choices[count++] = side;
  }
  return choices[maze_below(build, count)];
}

static unsigned uncarved_sides(const uint16_t *cell, int x, int y, int width, int height) {
  return (unsigned)((y > 0 && cell[-width] == UNCARVED) << MAZE_NORTH |
                    (x < width - 1 && cell[1] == UNCARVED) << MAZE_EAST |
                    (y < height - 1 && cell[width] == UNCARVED) << MAZE_SOUTH |
                    (x > 0 && cell[-1] == UNCARVED) << MAZE_WEST);
}

// A depth-first walk that needs no stack, since each cell remembers the way back.
static void grow_tree(MazeBuild *build) {
  const int width = build->maze->width / 2, height = build->maze->height;
  uint16_t *back = build->scratch;
  const MazeArea sea = maze_sea(build->maze);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) back[y * width + x] = maze_area_contains(sea, x, y) ? AT_SEA : UNCARVED;
  }

  int x = maze_below(build, sea.width ? sea.x : width);
  int y = maze_below(build, height);
  back[y * width + x] = FIRST_CELL;
  MazeSide heading = MAZE_EAST;
  for (;;) {
    uint16_t *cell = &back[y * width + x];
    const unsigned sides = uncarved_sides(cell, x, y, width, height);
    if (sides) {
      if (!(sides >> heading & 1) || !maze_chance(build, build->order->straightness)) heading = any_of(build, sides);
      open_wall(build->maze, x, y, heading);
      cell[STEP_Y[heading] * width + STEP_X[heading]] = (uint16_t)opposite(heading);
    } else if (*cell == FIRST_CELL) {
      return;
    } else {
      heading = (MazeSide)*cell;
    }
    x += STEP_X[heading];
    y += STEP_Y[heading];
  }
}

static unsigned inner_sides(const Maze *maze, int x, int y) {
  return (unsigned)((y > 0) << MAZE_NORTH | 1 << MAZE_EAST | (y < maze->height - 1) << MAZE_SOUTH |
                    (x > 0) << MAZE_WEST);
}

// Knocks through dead ends, straight ahead where that is not the border, and through a few other walls.
static void add_loops(MazeBuild *build) {
  Maze *maze = build->maze;
  for (int y = 0; y < maze->height; y++) {
    for (int x = 0; x < maze->width / 2; x++) {
      const unsigned walls = maze_walls_at(maze, x, y), ways = ~walls & 15;
      const unsigned breakable = walls & inner_sides(maze, x, y);
      const bool dead_end = (ways & (ways - 1)) == 0;
      if (!breakable || !maze_chance(build, dead_end ? build->order->braiding : build->order->openings)) continue;
      const unsigned ahead = dead_end ? (ways << 2 | ways >> 2) & breakable : 0;
      open_wall(maze, x, y, any_of(build, ahead ? ahead : breakable));
    }
  }
}

// One passage in every four rows of the north, whose twins serve the south.
static void join_halves(MazeBuild *build) {
  Maze *maze = build->maze;
  for (int y = 0; y + 4 <= maze->height / 2; y += 4) {
    open_wall(maze, maze->width / 2 - 1, y + maze_below(build, 4), MAZE_EAST);
  }
}

void maze_carve(MazeBuild *build) {
  Maze *maze = build->maze;
  for (int byte = 0; byte < maze->width * maze->height / 4; byte++) maze->walls[byte] = 0xff;
  grow_tree(build);
  join_halves(build);
  add_loops(build);
}
