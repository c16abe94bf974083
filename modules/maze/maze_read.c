// Reading a finished maze, in the encodings of the protocol.
#include "maze_extension.h"

unsigned maze_walls_at(const Maze *maze, int x, int y) {
  const unsigned cell = (unsigned)(y * maze->width + x);
  const bool north = y == 0 || maze_wall_bits(maze, cell - maze->width) & MAZE_SOUTH_BIT;
  const bool west = x == 0 || maze_wall_bits(maze, cell - 1) & MAZE_EAST_BIT;
  return (unsigned)north << MAZE_NORTH | maze_wall_bits(maze, cell) << MAZE_EAST | (unsigned)west << MAZE_WEST;
}

static char top_ground(const Maze *maze, int areas, int x, int y) {
  int index = areas - 1;
  while (index > 0 && !maze_area_contains(maze->areas[index], x, y)) index--;
  return maze->areas[index].ground;
}

char maze_ground_at(const Maze *maze, int x, int y) { return top_ground(maze, maze->area_count, x, y); }

char maze_region_at(const Maze *maze, int x, int y) { return top_ground(maze, MAZE_REGIONS, x, y); }

const MazeFixture *maze_fixture_at(const Maze *maze, int x, int y) {
  for (const MazeFixture *fixture = maze->fixtures; fixture < maze->fixtures + maze->fixture_count; fixture++) {
    if (fixture->x == x && fixture->y == y && maze_is_visible(*fixture)) return fixture;
  }
  return NULL;
}

void maze_remove_fixture(Maze *maze, int x, int y) {
  const MazeFixture *fixture = maze_fixture_at(maze, x, y);
  if (!fixture) return;
  // Keep the others in order. A changed order would tell a player that something out of sight was picked up.
  maze->fixture_count--;
  for (ptrdiff_t index = fixture - maze->fixtures; index < maze->fixture_count; index++) {
    maze->fixtures[index] = maze->fixtures[index + 1];
  }
}

static bool is_later_pickup(MazeFixture fixture, int x, int y) {
  return fixture.kind == MAZE_PICKUP && (fixture.y > y || (fixture.y == y && fixture.x > x));
}

bool maze_add_pickup(Maze *maze, int x, int y, int variant) {
  if (maze->fixture_count == MAZE_MAX_FIXTURES || maze_fixture_at(maze, x, y)) return false;
  // Its cell decides its place in the table. At the end, it would show a player which pick-up is the newest.
  int place = 0;
  while (place < maze->fixture_count && !is_later_pickup(maze->fixtures[place], x, y)) place++;
  for (int index = maze->fixture_count++; index > place; index--) maze->fixtures[index] = maze->fixtures[index - 1];
  maze->fixtures[place] =
      (MazeFixture){.x = (uint8_t)x, .y = (uint8_t)y, .kind = MAZE_PICKUP, .variant = (uint8_t)variant};
  return true;
}

// This gives the same digits as maze_walls_at(), but reads each cell's east wall once for both cells that it divides.
void maze_write_square_walls(const Maze *maze, const MazeSquare *square, char *text) {
  const int width = maze->width, left = square->x - square->radius, right = square->x + square->radius + 1;
  const int first = left < 0 ? 0 : left, end = right > width ? width : right;
  for (int row = square->y - square->radius, bottom = square->y + square->radius; row <= bottom; row++) {
    char *const row_end = text + (right - left);
    if ((unsigned)row < maze->height) {
      for (int column = left; column < first; column++) *text++ = '-';
      unsigned cell = (unsigned)(row * width + first);
      unsigned west = first == 0 ? 1 : maze_wall_bits(maze, cell - 1) & MAZE_EAST_BIT;
      for (char *const map_end = text + (end - first); text < map_end; cell++) {
        const unsigned bits = maze_wall_bits(maze, cell),
                       north = row == 0 ? 1 : maze_wall_bits(maze, cell - width) >> 1;
        *text++ = "0123456789abcdef"[north << MAZE_NORTH | bits << MAZE_EAST | west << MAZE_WEST];
        west = bits & MAZE_EAST_BIT;
      }
    }
    while (text < row_end) *text++ = '-';
  }
}

// The part of a square's side that an area covers, counted from the square's corner.
typedef struct {
  int from, to;
} Overlap;

// An area that touches the border extends beyond it, so a square at the edge of the map can still have one ground.
MAZE_INLINE Overlap overlap(int start, int length, int map_length, int corner, int side) {
  const int from = start == 0 ? 0 : start - corner, to = start + length == map_length ? side : start + length - corner;
  return (Overlap){from < 0 ? 0 : from, to > side ? side : to};
}

// Returns the number of characters to send.
static size_t find_ground(const Maze *maze, int x, int y, int radius, char *text) {
  const int side = 2 * radius + 1;
  for (const MazeArea *area = maze->areas; area < maze->areas + maze->area_count; area++) {
    const Overlap columns = overlap(area->x, area->width, maze->width, x - radius, side);
    if (columns.from >= columns.to) continue;
    const Overlap rows = overlap(area->y, area->height, maze->height, y - radius, side);
    for (int row = rows.from; row < rows.to; row++) {
      for (int column = columns.from; column < columns.to; column++) text[row * side + column] = area->ground;
    }
  }
  int same = 1;
  while (same < side * side && text[same] == text[0]) same++;
  return same == side * side ? 1 : (size_t)(side * side);
}

void maze_find_square(const Maze *maze, int x, int y, int radius, MazeSquare *square) {
  square->x = x;
  square->y = y;
  square->radius = radius;
  square->ground_length = find_ground(maze, x, y, radius, square->ground);
  const unsigned left = (unsigned)(x - radius), top = (unsigned)(y - radius), side = (unsigned)(2 * radius + 1);
  uint8_t count = 0;
  for (const MazeFixture *fixture = maze->fixtures, *end = fixture + maze->fixture_count; fixture < end; fixture++) {
    if (fixture->x - left < side && fixture->y - top < side && maze_is_visible(*fixture)) {
      square->fixtures[count++] = (uint8_t)(fixture - maze->fixtures);
    }
  }
  square->fixture_count = count;
}

static size_t wall_bytes(const Maze *maze) { return (size_t)(maze->width * maze->height / 4); }

size_t maze_packed_length(const Maze *maze) { return (wall_bytes(maze) + 2) / 3 * 4; }

void maze_pack_walls(const Maze *maze, char *text) {
  static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const size_t count = wall_bytes(maze);
  for (size_t at = 0; at < count; at += 3) {
    uint32_t group = 0;
    for (size_t byte = 0; byte < 3; byte++) group = group << 8 | (at + byte < count ? maze->walls[at + byte] : 0u);
    for (size_t digit = 0; digit < 4; digit++)
      *text++ = at + digit <= count ? DIGITS[group >> (18 - 6 * digit) & 63] : '=';
  }
  *text = 0;
}

MazeTraits maze_traits(const Maze *maze, MazeFixture fixture) {
  static const char *const SIDES[] = {"n", "e", "s", "w"};
  static const MazeKindInfo KINDS[MAZE_CORE_KINDS] = {
      [MAZE_START] = {"start", false}, [MAZE_STAND] = {"stand", false},      [MAZE_EXIT] = {"exit", false},
      [MAZE_PICKUP] = {NULL, false},   [MAZE_LANDMARK] = {"landmark", true},
  };
  const MazeKindInfo *kind = fixture.kind < MAZE_CORE_KINDS
                                 ? &KINDS[fixture.kind]
                                 : &maze_extension(maze->extension)->kinds[fixture.kind - MAZE_CORE_KINDS];
  return (MazeTraits){
      .kind = kind->name,
      .dir = fixture.kind == MAZE_EXIT ? SIDES[fixture.variant] : NULL,
      .owner = fixture.owner,
      .variant = kind->has_variants ? fixture.variant : -1,
  };
}
