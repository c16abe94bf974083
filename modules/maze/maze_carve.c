// Corridors. The west half is carved as a tree and then given loops; the east half is its twin.
#include "maze_build.h"

// In scratch memory, a carved cell holds the side that leads back towards the first cell.
enum { FIRST_CELL = 4, UNCARVED, RESERVED, ONE_WALL = 8 };

static MazeSide opposite(MazeSide side) { return (MazeSide)(side ^ 2u); }

void maze_store_wall(Maze *maze, int cell, unsigned bit, bool present) {
  const unsigned mask = bit << ((cell & 3) * 2), byte = maze->walls[cell >> 2];
  maze->walls[cell >> 2] = (uint8_t)(present ? byte | mask : byte & ~mask);
}

void maze_set_wall(Maze *maze, int x, int y, MazeSide side, bool present) {
  const bool vertical = side == MAZE_EAST || side == MAZE_WEST;
  const int stride = vertical ? 1 : maze->width;
  const unsigned bit = vertical ? MAZE_EAST_BIT : MAZE_SOUTH_BIT;
  // A wall is stored with the cell to its west or north.
  const int cell = y * maze->width + x - (side == MAZE_NORTH || side == MAZE_WEST ? stride : 0);
  maze_store_wall(maze, cell, bit, present);
  maze_store_wall(maze, maze->width * maze->height - 1 - cell - stride, bit, present);
}

static void open_wall(Maze *maze, int x, int y, MazeSide side) { maze_set_wall(maze, x, y, side, false); }

// One of a non-empty set of sides.
static MazeSide random_side(MazeBuild *build, unsigned sides) {
  MazeSide choices[4];
  int count = 0;
  for (MazeSide side = MAZE_NORTH; side <= MAZE_WEST; side++) {
    if (sides >> side & 1) choices[count++] = side;
  }
  return choices[maze_random_below(build, count)];
}

static unsigned uncarved_sides(const uint16_t *cell, int x, int y, int width, int height) {
  return (unsigned)((y > 0 && cell[-width] == UNCARVED) << MAZE_NORTH |
                    (x < width - 1 && cell[1] == UNCARVED) << MAZE_EAST |
                    (y < height - 1 && cell[width] == UNCARVED) << MAZE_SOUTH |
                    (x > 0 && cell[-1] == UNCARVED) << MAZE_WEST);
}

// Carves a step of the tree, and leaves the way back in the cell that it enters.
static void dig(MazeBuild *build, int *x, int *y, MazeSide side) {
  open_wall(build->maze, *x, *y, side);
  *x += MAZE_STEP_X[side];
  *y += MAZE_STEP_Y[side];
  build->scratch[*y * (build->maze->width / 2) + *x] = (uint16_t)opposite(side);
}

// The street is carved first, so every other corridor branches from it.
static void dig_street(MazeBuild *build, int *x, int *y) {
  for (;; dig(build, x, y, MAZE_EAST)) {
    const int row = build->street_rows[*x + 1];
    while (*y != row) dig(build, x, y, *y < row ? MAZE_SOUTH : MAZE_NORTH);
    if (*x == build->maze->width / 2 - 1) return;
  }
}

// A depth-first walk that needs no stack, since each cell remembers the way back.
static void grow_tree(MazeBuild *build) {
  const int width = build->maze->width / 2, height = build->maze->height;
  uint16_t *back = build->scratch;
  const MazeArea reserved = maze_reserved_area(build->maze);
  for (int y = 0; y < height; y++) {
    for (int x = 0; x < width; x++) back[y * width + x] = maze_area_contains(reserved, x, y) ? RESERVED : UNCARVED;
  }

  const MazeFixture start = maze_fixture_of(build->maze, MAZE_START, 1);
  int x = start.x, y = start.y;
  back[y * width + x] = FIRST_CELL;
  if (maze_has_street(build)) dig_street(build, &x, &y);
  MazeSide heading = MAZE_EAST;
  for (;;) {
    uint16_t *cell = &back[y * width + x];
    const unsigned sides = uncarved_sides(cell, x, y, width, height);
    if (sides) {
      if (!(sides >> heading & 1) || !maze_chance(build, build->options->straightness))
        heading = random_side(build, sides);
      open_wall(build->maze, x, y, heading);
      cell[MAZE_STEP_Y[heading] * width + MAZE_STEP_X[heading]] = (uint16_t)opposite(heading);
    } else if (*cell == FIRST_CELL) {
      return;
    } else {
      heading = (MazeSide)*cell;
    }
    x += MAZE_STEP_X[heading];
    y += MAZE_STEP_Y[heading];
  }
}

// The walls that meet at the north-west corner of a cell, and lead to corners of the west half not yet visited.
static unsigned unwalked_walls(const Maze *maze, const uint16_t *corner, int x, int y) {
  const int stride = maze->width / 2 + 1;
  const unsigned cell = (unsigned)(y * maze->width + x), above = cell - maze->width;
  const bool west_edge = x == 0, on_border = y == 0 || y == maze->height;
  const bool north =
      y > 0 && corner[-stride] == UNCARVED && (west_edge || maze_wall_bits(maze, above - 1) & MAZE_EAST_BIT);
  const bool south =
      y < maze->height && corner[stride] == UNCARVED && (west_edge || maze_wall_bits(maze, cell - 1) & MAZE_EAST_BIT);
  const bool east =
      x < stride - 1 && corner[1] == UNCARVED && (on_border || maze_wall_bits(maze, above) & MAZE_SOUTH_BIT);
  const bool west =
      !west_edge && corner[-1] == UNCARVED && (on_border || maze_wall_bits(maze, above - 1) & MAZE_SOUTH_BIT);
  return (unsigned)(north << MAZE_NORTH | east << MAZE_EAST | south << MAZE_SOUTH | west << MAZE_WEST);
}

// Removes the wall that runs from a corner towards `side`, unless it is part of the border.
static void cut_gap(Maze *maze, int x, int y, MazeSide side) {
  if (side == MAZE_NORTH || side == MAZE_SOUTH) {
    if (x > 0) open_wall(maze, x, y - (side == MAZE_NORTH), MAZE_WEST);
  } else if (y > 0 && y < maze->height) {
    open_wall(maze, x - (side == MAZE_WEST), y, MAZE_NORTH);
  }
}

// Whether the wall that runs from a corner towards `side` is one of the street's.
static bool is_street_wall(const MazeBuild *build, int x, int y, MazeSide side) {
  const int east = x - (side == MAZE_WEST), south = y - (side == MAZE_NORTH);
  const bool vertical = side == MAZE_NORTH || side == MAZE_SOUTH;
  return maze_is_street(build, east, south) || maze_is_street(build, east - vertical, south - !vertical);
}

// Limits the length of any detour. The walls between a tree of corridors also form a tree. This walks that tree from
// corner to corner, and cuts a gap wherever a branch has grown to `barrier` walls. Each gap adds a cycle.
static void break_barriers(MazeBuild *build) {
  Maze *maze = build->maze;
  const int stride = maze->width / 2 + 1;
  // A small map gets a lower limit, because a barrier sized for a large map would divide it in two.
  const uint32_t longest = 2u * (maze->width < maze->height ? maze->width : maze->height);
  const uint32_t barrier = build->options->barrier < longest ? build->options->barrier : longest;
  // A corner's low three bits hold the side that leads back. The other bits count the walls in its branch.
  uint16_t *corners = build->scratch;
  for (int corner = 0; corner < stride * (maze->height + 1); corner++) corners[corner] = UNCARVED;
  corners[0] = FIRST_CELL;
  for (int x = 0, y = 0;;) {
    uint16_t *corner = &corners[y * stride + x];
    const unsigned onward = unwalked_walls(maze, corner, x, y);
    if (!onward && corner == corners) return;
    MazeSide side = MAZE_NORTH;
    if (onward) {
      while (!(onward >> side & 1)) side++;
      corner[MAZE_STEP_Y[side] * stride + MAZE_STEP_X[side]] = (uint16_t)opposite(side);
    } else {
      side = (MazeSide)(*corner % ONE_WALL);
      const unsigned walls = *corner / ONE_WALL + 1u;
      if (walls >= barrier && !is_street_wall(build, x, y, side)) cut_gap(maze, x, y, side);
      else corner[MAZE_STEP_Y[side] * stride + MAZE_STEP_X[side]] += (uint16_t)(walls * ONE_WALL);
    }
    x += MAZE_STEP_X[side];
    y += MAZE_STEP_Y[side];
  }
}

// Knocks straight through some dead ends.
static void braid(MazeBuild *build) {
  Maze *maze = build->maze;
  for (int y = 0; y < maze->height; y++) {
    for (int x = 0; x < maze->width / 2; x++) {
      const unsigned ways = ~maze_walls_at(maze, x, y) & 15;
      if (ways == 0 || (ways & (ways - 1)) != 0 || !maze_chance(build, build->options->braiding)) continue;
      const MazeSide ahead = opposite(random_side(build, ways));
      if (maze_contains(maze, x + MAZE_STEP_X[ahead], y + MAZE_STEP_Y[ahead])) open_wall(maze, x, y, ahead);
    }
  }
}

// Opens one passage in every four rows of the north half. Their twins are in the south half.
static void join_halves(MazeBuild *build) {
  Maze *maze = build->maze;
  for (int y = 0; y + 4 <= maze->height / 2; y += 4) {
    open_wall(maze, maze->width / 2 - 1, y + maze_random_below(build, 4), MAZE_EAST);
  }
}

// Opens a 3 x 3 square, so that a player who sees a key or an exit can reach it without a long detour.
static void open_clearing(Maze *maze, MazeFixture centre) {
  for (int y = centre.y - 1; y <= centre.y + 1; y++) {
    for (int x = centre.x - 1; x <= centre.x + 1; x++) {
      if (!maze_contains(maze, x, y)) continue;
      if (x <= centre.x && x + 1 < maze->width) open_wall(maze, x, y, MAZE_EAST);
      if (y <= centre.y && y + 1 < maze->height) open_wall(maze, x, y, MAZE_SOUTH);
    }
  }
}

// An exit is on the border, so fewer corridors reach it. Open a passage along the border on both sides of it.
static void open_exit_passage(Maze *maze, MazeFixture exit) {
  const MazeSide along = exit.variant == MAZE_NORTH || exit.variant == MAZE_SOUTH ? MAZE_EAST : MAZE_SOUTH;
  const int reach = maze->width / 16;
  for (int step = -reach; step < reach; step++) {
    const int x = exit.x + step * MAZE_STEP_X[along], y = exit.y + step * MAZE_STEP_Y[along];
    if (maze_contains(maze, x, y) && maze_contains(maze, x + MAZE_STEP_X[along], y + MAZE_STEP_Y[along]))
      open_wall(maze, x, y, along);
  }
}

void maze_carve(MazeBuild *build) {
  Maze *maze = build->maze;
  for (int byte = 0; byte < maze->width * maze->height / 4; byte++) maze->walls[byte] = 0xff;
  grow_tree(build);
  break_barriers(build);
  join_halves(build);
  if (maze_has_street(build)) maze_join_street(build);
  braid(build);
  const MazeFixture exit = maze_fixture_of(maze, MAZE_EXIT, 1);
  open_clearing(maze, maze_fixture_of(maze, MAZE_STAND, 1));
  open_clearing(maze, exit);
  open_exit_passage(maze, exit);
}
