// What an Expedition adds to the map: the sea with its islands, and each player's sites.
#include "maze_build.h"

enum { SITE_TRIES = 200, STRETCHES_ACROSS = 5, STRETCHES_DOWN = 3, ROOMS = 3 };

static int stretch_side(const Maze *maze) {
  if (maze->width >= 112 && maze->height >= 48) return 8;
  return maze->width >= 72 && maze->height >= 36 ? 6 : 4;
}

static void lay(Maze *maze, int x, int y, int width, int height, char ground) {
  maze->areas[maze->area_count++] = (MazeArea){(uint8_t)x, (uint8_t)y, (uint8_t)width, (uint8_t)height, ground};
}

static void lay_centred(Maze *maze, int width, int height, char ground) {
  lay(maze, (maze->width - width) / 2, (maze->height - height) / 2, width, height, ground);
}

static MazeFixture site(MazeKind kind, int variant, int x, int y) {
  return (MazeFixture){
      .x = (uint8_t)x, .y = (uint8_t)y, .kind = (uint8_t)kind, .owner = 1, .variant = (uint8_t)variant};
}

void maze_lay_sea(Maze *maze) {
  const int stretch = stretch_side(maze), resting_island = stretch == 8 ? 4 : 2;
  lay_centred(maze, STRETCHES_ACROSS * stretch, STRETCHES_DOWN * stretch, 'w');
  const MazeArea sea = maze_sea(maze);
  // Deep and shallow stretches alternate like a chessboard, so a swimmer can see each boundary.
  for (int square = 0; square < STRETCHES_ACROSS * STRETCHES_DOWN; square += 2) {
    const int column = square % STRETCHES_ACROSS, row = square / STRETCHES_ACROSS;
    lay(maze, sea.x + column * stretch, sea.y + row * stretch, stretch, stretch, 'd');
  }
  lay_centred(maze, resting_island, resting_island, 'i');

  // Player 1 sets out from the west, so their island lies in the farthest stretch, the north-east one.
  const int x = sea.x + sea.width - stretch / 2 - 1, y = sea.y + stretch / 2 - 1;
  lay(maze, x, y, 2, 2, 'i');
  lay(maze, maze->width - x - 2, maze->height - y - 2, 2, 2, 'i');
  maze_put(maze, site(MAZE_LANDING, 0, sea.x - 1, sea.y + sea.height / 2));
  maze_put(maze, site(MAZE_CHEST, 0, x + 1, y));
}

void maze_flood_sea(Maze *maze) {
  const MazeArea sea = maze_sea(maze);
  for (int y = sea.y; y < sea.y + sea.height; y++) {
    for (int x = sea.x; x < sea.x + sea.width; x++) {
      maze_set_wall(maze, x, y, MAZE_WEST, false);
      maze_set_wall(maze, x, y, MAZE_NORTH, y == sea.y);
    }
  }
}

static bool is_destination(MazeFixture fixture) {
  return fixture.kind == MAZE_START || fixture.kind == MAZE_STAND || fixture.kind == MAZE_VOLCANO ||
         fixture.kind == MAZE_ROOM;
}

static bool stands_apart(const MazeBuild *build, MazeFixture candidate) {
  const Maze *maze = build->maze;
  for (int index = 0; index < maze->fixture_count; index++) {
    const MazeFixture other = maze->fixtures[index];
    if (other.owner == 1 && is_destination(other) && maze_span(maze, candidate, other) < build->order->site_spacing) {
      return false;
    }
  }
  return true;
}

// A trial's entrance, a walk away from everywhere else that Player 1 must go.
static bool put_apart(MazeBuild *build, MazeKind kind, int variant, MazeFixture *entrance) {
  // One room lies in the far half, so that the players cross the sea and each other.
  const bool far = kind == MAZE_ROOM && variant == 1;
  const int half = build->maze->width / 2;
  for (int tries = 0; tries < SITE_TRIES; tries++) {
    const int x = (far ? half : 0) + maze_below(build, half);
    *entrance = site(kind, variant, x, maze_below(build, build->maze->height));
    if (stands_apart(build, *entrance) && maze_put(build->maze, *entrance)) return true;
  }
  return false;
}

// Something that a trial needs, a short search away from its entrance.
static bool put_near(MazeBuild *build, MazeKind kind, int variant, MazeFixture entrance) {
  const int stretch = stretch_side(build->maze);
  const int nearest = stretch == 4 ? 2 : stretch + 2, farthest = stretch == 4 ? 4 : 2 * stretch;
  for (int tries = 0; tries < SITE_TRIES; tries++) {
    const int x = entrance.x - farthest + maze_below(build, 2 * farthest + 1);
    const int y = entrance.y - farthest + maze_below(build, 2 * farthest + 1);
    if (maze_gap(x, entrance.x) < nearest && maze_gap(y, entrance.y) < nearest) continue;
    if (maze_contains(build->maze, x, y) && maze_put(build->maze, site(kind, variant, x, y))) return true;
  }
  return false;
}

bool maze_place_sites(MazeBuild *build) {
  const MazeFixture landing = build->maze->fixtures[0];
  MazeFixture volcano, room;
  bool placed = put_near(build, MAZE_WHISTLE, 0, landing) && put_apart(build, MAZE_VOLCANO, 0, &volcano) &&
                put_near(build, MAZE_FUEL, 1, volcano) && put_near(build, MAZE_FUEL, 2, volcano) &&
                put_near(build, MAZE_MATCHES, 0, volcano);
  for (int number = 0; placed && number < ROOMS; number++) {
    placed = put_apart(build, MAZE_ROOM, number, &room) && put_near(build, MAZE_CACHE, 2 * number, room) &&
             put_near(build, MAZE_CACHE, 2 * number + 1, room);
  }
  return placed;
}
