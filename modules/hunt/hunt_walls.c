// Hunt's walls. The map begins open, and separate pieces of wall grow from corner to corner until every corner is on
// one. A piece never touches another, and never comes back to a cell that it has passed, so a loop runs round each.
#include "../maze/maze_build.h"
#include "hunt_maze.h"

// Scratch memory holds the piece of each inner corner. A piece's twin has the same number with the lowest bit flipped,
// except that the border and the piece at the centre are their own twins.
enum { NO_PIECE, BORDER, CENTRE, FIRST_PIECE = 4 };

// The north-west corner of the cell at x, y.
typedef struct {
  int x, y;
} Corner;

static MazeSide turned(MazeSide side, unsigned quarters) { return (MazeSide)((side + quarters) % 4); }

static Corner beside(Corner corner, MazeSide side) {
  return (Corner){corner.x + MAZE_STEP_X[side], corner.y + MAZE_STEP_Y[side]};
}

static uint16_t *entry_of(const MazeBuild *build, Corner corner) {
  return &build->scratch[corner.y * build->maze->width + corner.x];
}

static unsigned piece_at(const MazeBuild *build, Corner corner) {
  const bool inner = corner.x > 0 && corner.y > 0 && corner.x < build->maze->width && corner.y < build->maze->height;
  return inner ? *entry_of(build, corner) : BORDER;
}

static void claim(MazeBuild *build, Corner corner, unsigned piece) {
  const Corner twin = {build->maze->width - corner.x, build->maze->height - corner.y};
  *entry_of(build, corner) = (uint16_t)piece;
  *entry_of(build, twin) = (uint16_t)(piece < FIRST_PIECE ? piece : piece ^ 1);
}

// Whether a wall from `from` would reach a free corner, with its piece neither beside that corner nor ahead of it.
static bool can_extend(const MazeBuild *build, Corner from, MazeSide side) {
  const unsigned piece = piece_at(build, from);
  const Corner to = beside(from, side), ahead = beside(to, side);
  if (piece_at(build, to) != NO_PIECE || piece_at(build, ahead) == piece) return false;
  for (unsigned quarters = 1; quarters <= 3; quarters += 2) {
    const MazeSide across = turned(side, quarters);
    if (piece_at(build, beside(to, across)) == piece || piece_at(build, beside(ahead, across)) == piece) return false;
  }
  return true;
}

static Corner extend(MazeBuild *build, Corner from, MazeSide side) {
  const bool vertical = side == MAZE_NORTH || side == MAZE_SOUTH;
  const int x = from.x - (side == MAZE_WEST), y = from.y - (side == MAZE_NORTH);
  maze_set_wall(build->maze, x, y, vertical ? MAZE_WEST : MAZE_NORTH, true);
  claim(build, beside(from, side), piece_at(build, from));
  return beside(from, side);
}

// Grows a piece from its end, by up to `walls` walls. Returns how many it built.
static uint32_t grow(MazeBuild *build, Corner end, MazeSide heading, uint32_t walls) {
  // It never turns twice running, because a corridor along a zigzag would need steering at every cell.
  bool may_turn = false;
  for (uint32_t built = 0;; built++) {
    const MazeSide bend = turned(heading, maze_chance(build, 50) ? 1 : 3);
    const bool straight = can_extend(build, end, heading);
    const bool turns = may_turn && (!straight || !maze_chance(build, build->options->straightness)) &&
                       can_extend(build, end, bend) && piece_at(build, beside(beside(end, bend), bend)) == NO_PIECE;
    if (built == walls || !(straight || turns)) return built;
    if (turns) heading = bend;
    may_turn = !turns;
    end = extend(build, end, heading);
  }
}

// Joins a free corner to a neighbour's piece, if one can take it.
static void attach(MazeBuild *build, Corner corner) {
  const MazeSide first = (MazeSide)maze_random_below(build, 4);
  for (unsigned quarters = 0; quarters < 4 && piece_at(build, corner) == NO_PIECE; quarters++) {
    const MazeSide side = turned(first, quarters);
    const Corner neighbour = beside(corner, turned(side, 2));
    if (piece_at(build, neighbour) != NO_PIECE && can_extend(build, neighbour, side)) extend(build, neighbour, side);
  }
}

static bool can_start(const MazeBuild *build, Corner corner, MazeSide side) {
  return piece_at(build, beside(corner, side)) == NO_PIECE;
}

// The corners north and west of this one are taken, so its piece has one arm to the east and one to the south.
static void start_piece(MazeBuild *build, Corner corner, unsigned piece) {
  if (!can_start(build, corner, MAZE_EAST) && !can_start(build, corner, MAZE_SOUTH)) {
    attach(build, corner);
    return;
  }
  claim(build, corner, piece);
  const uint32_t most = build->options->barrier < MAZE_MAX_CELLS ? build->options->barrier : MAZE_MAX_CELLS;
  const MazeSide first = maze_chance(build, 50) ? MAZE_EAST : MAZE_SOUTH;
  const uint32_t built = grow(build, corner, first, most - (uint32_t)maze_random_below(build, (int)most * 2 / 3));
  if (most - built > 1) grow(build, corner, first == MAZE_EAST ? MAZE_SOUTH : MAZE_EAST, most - built);
}

static void open_everything(MazeBuild *build) {
  Maze *maze = build->maze;
  const int cells = maze->width * maze->height;
  for (int cell = 0; cell < cells; cell++) build->scratch[cell] = NO_PIECE;
  for (int cell = maze->width - 1; cell < cells; cell += maze->width) maze_store_wall(maze, cell, MAZE_EAST_BIT, true);
  for (int cell = cells - maze->width; cell < cells; cell++) maze_store_wall(maze, cell, MAZE_SOUTH_BIT, true);
}

void hunt_build_walls(MazeBuild *build) {
  const int width = build->maze->width, height = build->maze->height;
  open_everything(build);
  const Corner centre = {width / 2, height / 2};
  claim(build, centre, CENTRE);
  grow(build, centre, maze_chance(build, 50) ? MAZE_EAST : MAZE_SOUTH, 2);
  // A spur from the border keeps the outermost corridor from running all the way round.
  grow(build, (Corner){width / 3 + maze_random_below(build, width / 3), 0}, MAZE_SOUTH, 2);

  unsigned piece = FIRST_PIECE;
  // The twins fill the south half.
  for (int y = 1; y <= height / 2; y++) {
    for (int x = 1; x < width; x++) {
      if (piece_at(build, (Corner){x, y}) == NO_PIECE) start_piece(build, (Corner){x, y}, piece += 2);
    }
  }
}
