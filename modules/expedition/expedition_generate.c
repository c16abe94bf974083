// What an Expedition adds to the map: the sea with its islands, and each player's sites.
#include "../maze/maze_build.h"
#include "expedition_maze.h"

enum { SITE_TRIES = 600, TRIES_PER_WIDENING = 20, STRETCHES_ACROSS = 5, STRETCHES_DOWN = 3, ROOMS = 3 };

static int stretch_side(const Maze *maze) {
  if (maze->width >= 112 && maze->height >= 48) return 8;
  return maze->width >= 72 && maze->height >= 36 ? 6 : 4;
}

static void add_area(Maze *maze, int x, int y, int width, int height, char ground) {
  maze->areas[maze->area_count++] = (MazeArea){(uint8_t)x, (uint8_t)y, (uint8_t)width, (uint8_t)height, ground};
}

static void add_centred_area(Maze *maze, int width, int height, char ground) {
  add_area(maze, (maze->width - width) / 2, (maze->height - height) / 2, width, height, ground);
}

static MazeFixture site(MazeKind kind, int variant, int x, int y) {
  return (MazeFixture){
      .x = (uint8_t)x, .y = (uint8_t)y, .kind = (uint8_t)kind, .owner = 1, .variant = (uint8_t)variant};
}

void expedition_add_sea(MazeBuild *build) {
  Maze *maze = build->maze;
  const int stretch = stretch_side(maze), resting_island = stretch == 8 ? 4 : 2;
  add_centred_area(maze, STRETCHES_ACROSS * stretch, STRETCHES_DOWN * stretch, 'w');
  const MazeArea sea = maze_reserved_area(maze);
  // Deep and shallow stretches alternate like a chessboard, so a swimmer can see each boundary.
  for (int square = 0; square < STRETCHES_ACROSS * STRETCHES_DOWN; square += 2) {
    const int column = square % STRETCHES_ACROSS, row = square / STRETCHES_ACROSS;
    add_area(maze, sea.x + column * stretch, sea.y + row * stretch, stretch, stretch, 'd');
  }
  add_centred_area(maze, resting_island, resting_island, 'i');

  // Player 1 sets out from the west, so their island lies in the farthest stretch, the north-east one.
  const int x = sea.x + sea.width - stretch / 2 - 1, y = sea.y + stretch / 2 - 1;
  add_area(maze, x, y, 2, 2, 'i');
  add_area(maze, maze->width - x - 2, maze->height - y - 2, 2, 2, 'i');
  maze_put(maze, site(SITE_LANDING, 0, sea.x - 1, sea.y + sea.height / 2));
  maze_put_anywhere(maze, site(SITE_CHEST, 0, x + 1, y));
}

static void open_sea(Maze *maze) {
  const MazeArea sea = maze_reserved_area(maze);
  for (int y = sea.y; y < sea.y + sea.height; y++) {
    for (int x = sea.x; x < sea.x + sea.width; x++) {
      maze_set_wall(maze, x, y, MAZE_WEST, false);
      maze_set_wall(maze, x, y, MAZE_NORTH, y == sea.y);
    }
  }
}

static bool is_destination(MazeFixture fixture) {
  return fixture.kind == MAZE_START || fixture.kind == MAZE_STAND || fixture.kind == SITE_LANDING ||
         fixture.kind == SITE_VOLCANO || fixture.kind == SITE_ROOM;
}

static bool is_far_from_destinations(const MazeBuild *build, MazeFixture candidate) {
  const uint32_t spacing = build->options->parameters[PARAMETER_SITE_SPACING];
  const Maze *maze = build->maze;
  for (int index = 0; index < maze->fixture_count; index++) {
    const MazeFixture other = maze->fixtures[index];
    if (other.owner == 1 && is_destination(other) && maze_distance_percent(maze, candidate, other) < spacing) {
      return false;
    }
  }
  return true;
}

static bool is_dead_end(const Maze *maze, int x, int y) {
  const unsigned walls = maze_walls_at(maze, x, y);
  return walls == 7 || walls == 11 || walls == 13 || walls == 14;
}

// Puts a trial's entrance as close to `target` as possible. It is in a dead end, so no route passes through it.
static bool put_entrance(MazeBuild *build, MazeKind kind, int variant, MazeFixture target, MazeFixture *entrance) {
  for (int tries = 0; tries < SITE_TRIES; tries++) {
    const int reach = stretch_side(build->maze) + tries / TRIES_PER_WIDENING;
    const int x = target.x - reach + maze_random_below(build, 2 * reach + 1);
    const int y = target.y - reach + maze_random_below(build, 2 * reach + 1);
    if (!maze_contains(build->maze, x, y) || !is_dead_end(build->maze, x, y)) continue;
    *entrance = site(kind, variant, x, y);
    if (is_far_from_destinations(build, *entrance) && maze_put(build->maze, *entrance)) return true;
  }
  return false;
}

// Returns the end of a random walk that never turns back. A dead end or the sea ends it early.
static MazeFixture random_walk(MazeBuild *build, MazeFixture at, int steps) {
  static const int8_t ACROSS[] = {0, 1, 0, -1}, DOWN[] = {-1, 0, 1, 0};
  for (unsigned behind = 0; steps > 0; steps--) {
    const unsigned shut = maze_walls_at(build->maze, at.x, at.y) | behind;
    if (shut == 15) break;
    int side = maze_random_below(build, 4);
    while (shut >> side & 1) side = (side + 1) % 4;
    if (maze_area_contains(maze_reserved_area(build->maze), at.x + ACROSS[side], at.y + DOWN[side])) break;
    at.x = (uint8_t)(at.x + ACROSS[side]);
    at.y = (uint8_t)(at.y + DOWN[side]);
    behind = 1u << (side ^ 2);
  }
  return at;
}

// Puts an item that a trial needs a short walk from its entrance.
static bool put_near(MazeBuild *build, MazeKind kind, int variant, MazeFixture entrance) {
  const int stretch = stretch_side(build->maze);
  for (int tries = 0; tries < SITE_TRIES; tries++) {
    const MazeFixture end = random_walk(build, entrance, 2 * stretch + maze_random_below(build, 2 * stretch));
    // Out of sight, if the corridors allow it.
    if (maze_difference(end.x, entrance.x) + maze_difference(end.y, entrance.y) <
        stretch + 2 - tries / TRIES_PER_WIDENING)
      continue;
    if (maze_put(build->maze, site(kind, variant, end.x, end.y))) return true;
  }
  return false;
}

static MazeFixture thirds_of_the_way(int thirds, MazeFixture from, MazeFixture to) {
  return site(SITE_ROOM, 0, from.x + (to.x - from.x) * thirds / 3, from.y + (to.y - from.y) * thirds / 3);
}

// The sites lie along the line from the start across the sea to the vault, which keeps the walks between them short.
static bool place_sites(MazeBuild *build) {
  const Maze *maze = build->maze;
  const MazeFixture start = maze_fixture_of(maze, MAZE_START, 1), landing = maze_fixture_of(maze, SITE_LANDING, 1);
  const MazeFixture vault = maze_fixture_of(maze, MAZE_STAND, 1);
  const MazeFixture far_beach = site(SITE_LANDING, 0, maze->width - 1 - landing.x, landing.y);
  const MazeFixture targets[ROOMS] = {thirds_of_the_way(2, start, landing), thirds_of_the_way(1, far_beach, vault),
                                      thirds_of_the_way(2, far_beach, vault)};
  MazeFixture volcano, room;
  bool placed = put_near(build, SITE_WHISTLE, 0, landing) &&
                put_entrance(build, SITE_VOLCANO, 0, thirds_of_the_way(1, start, landing), &volcano) &&
                put_near(build, SITE_FUEL, 1, volcano) && put_near(build, SITE_FUEL, 2, volcano) &&
                put_near(build, SITE_MATCHES, 0, volcano) && put_near(build, SITE_ROPE, 0, volcano);
  for (int number = 0; placed && number < ROOMS; number++) {
    placed = put_entrance(build, SITE_ROOM, number, targets[number], &room) &&
             put_near(build, SITE_CACHE, 2 * number, room) && put_near(build, SITE_CACHE, 2 * number + 1, room);
  }
  return placed;
}

bool expedition_finish(MazeBuild *build) {
  open_sea(build->maze);
  return place_sites(build);
}
