// Reading a finished maze, in the encodings of the protocol.
#include "maze.h"

unsigned maze_walls_at(const Maze *maze, int x, int y) {
  const unsigned cell = (unsigned)(y * maze->width + x);
  const bool north = y == 0 || maze_wall_bits(maze, cell - maze->width) & MAZE_SOUTH_BIT;
  const bool west = x == 0 || maze_wall_bits(maze, cell - 1) & MAZE_EAST_BIT;
  return (unsigned)north << MAZE_NORTH | maze_wall_bits(maze, cell) << MAZE_EAST | (unsigned)west << MAZE_WEST;
}

static char topmost(const Maze *maze, int areas, int x, int y) {
  int index = areas - 1;
  while (index > 0 && !maze_area_contains(maze->areas[index], x, y)) index--;
  return maze->areas[index].ground;
}

char maze_ground_at(const Maze *maze, int x, int y) { return topmost(maze, maze->area_count, x, y); }

char maze_region_at(const Maze *maze, int x, int y) { return topmost(maze, MAZE_REGIONS, x, y); }

const MazeFixture *maze_fixture_at(const Maze *maze, int x, int y) {
  for (const MazeFixture *fixture = maze->fixtures; fixture < maze->fixtures + maze->fixture_count; fixture++) {
    if (fixture->x == x && fixture->y == y && maze_is_visible(*fixture)) return fixture;
  }
  return NULL;
}

void maze_remove_fixture(Maze *maze, int x, int y) {
  const MazeFixture *fixture = maze_fixture_at(maze, x, y);
  if (!fixture) return;
  // The rest keep their order, which would otherwise tell a player what was used up out of their sight.
  maze->fixture_count--;
  for (ptrdiff_t index = fixture - maze->fixtures; index < maze->fixture_count; index++) {
    maze->fixtures[index] = maze->fixtures[index + 1];
  }
}

static void see_walls(const Maze *maze, int x, int y, int radius, char *text) {
  for (int row = y - radius; row <= y + radius; row++) {
    for (int column = x - radius; column <= x + radius; column++) {
      *text++ = maze_contains(maze, column, row) ? "0123456789abcdef"[maze_walls_at(maze, column, row)] : '-';
    }
  }
  *text = 0;
}

// The part of a square's side that an area covers, counted from the square's corner.
typedef struct {
  int from, to;
} Overlap;

// An area on the border runs on beyond it, so the edge of the map does not spoil a square of one ground.
static Overlap overlap(int start, int length, int map_length, int corner, int side) {
  const int from = start == 0 ? 0 : start - corner, to = start + length == map_length ? side : start + length - corner;
  return (Overlap){from < 0 ? 0 : from, to > side ? side : to};
}

static void see_ground(const Maze *maze, int x, int y, int radius, char *text) {
  const int side = 2 * radius + 1;
  for (const MazeArea *area = maze->areas; area < maze->areas + maze->area_count; area++) {
    const Overlap columns = overlap(area->x, area->width, maze->width, x - radius, side);
    if (columns.from >= columns.to) continue;
    const Overlap rows = overlap(area->y, area->height, maze->height, y - radius, side);
    for (int row = rows.from; row < rows.to; row++) {
      for (int column = columns.from; column < columns.to; column++) text[row * side + column] = area->ground;
    }
  }
  int alike = 1;
  while (alike < side * side && text[alike] == text[0]) alike++;
  text[alike == side * side ? 1 : side * side] = 0;
}

void maze_sight(const Maze *maze, int x, int y, int radius, MazeSight *sight) {
  see_walls(maze, x, y, radius, sight->walls);
  see_ground(maze, x, y, radius, sight->ground);
  sight->fixture_count = 0;
  for (uint8_t index = 0; index < maze->fixture_count; index++) {
    const MazeFixture *fixture = &maze->fixtures[index];
    if (maze_gap(fixture->x, x) <= radius && maze_gap(fixture->y, y) <= radius && maze_is_visible(*fixture)) {
      sight->fixtures[sight->fixture_count++] = index;
    }
  }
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

MazeTraits maze_traits(MazeFixture fixture) {
  static const char *const SIDES[] = {"n", "e", "s", "w"};
  static const struct {
    const char *name;
    bool has_variants;
  } KINDS[MAZE_KINDS] = {
      [MAZE_START] = {"start", false},     [MAZE_STAND] = {"stand", false},      [MAZE_EXIT] = {"exit", false},
      [MAZE_PICKUP] = {NULL, false},       [MAZE_LANDMARK] = {"landmark", true}, [MAZE_LANDING] = {"landing", false},
      [MAZE_WHISTLE] = {"whistle", false}, [MAZE_CHEST] = {"chest", false},      [MAZE_VOLCANO] = {"volcano", false},
      [MAZE_FUEL] = {"fuel", true},        [MAZE_MATCHES] = {"matches", false},  [MAZE_ROOM] = {"room", true},
      [MAZE_CACHE] = {"cache", true},      [MAZE_ROPE] = {"rope", false},
  };
  return (MazeTraits){
      .kind = KINDS[fixture.kind].name,
      .dir = fixture.kind == MAZE_EXIT ? SIDES[fixture.variant] : NULL,
      .owner = fixture.owner,
      .variant = KINDS[fixture.kind].has_variants ? fixture.variant : -1,
  };
}
