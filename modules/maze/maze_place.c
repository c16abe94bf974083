// Places the fixtures.
#include "maze_build.h"

enum { RACE_TRIES = 2000, EXIT_TRIES = 64, PLOT_TRIES = 8 };

MazeFixture maze_twin_of(const Maze *maze, MazeFixture fixture) {
  fixture.x = (uint8_t)(maze->width - 1 - fixture.x);
  fixture.y = (uint8_t)(maze->height - 1 - fixture.y);
  if (fixture.owner) fixture.owner = (uint8_t)(3 - fixture.owner);
  if (fixture.kind == MAZE_EXIT) fixture.variant ^= 2;
  return fixture;
}

bool maze_put_anywhere(Maze *maze, MazeFixture fixture) {
  if (maze->fixture_count + 2 > MAZE_MAX_FIXTURES) return false;
  for (int index = 0; index < maze->fixture_count; index++) {
    if (maze->fixtures[index].x == fixture.x && maze->fixtures[index].y == fixture.y) return false;
  }
  maze->fixtures[maze->fixture_count++] = fixture;
  maze->fixtures[maze->fixture_count++] = maze_twin_of(maze, fixture);
  return true;
}

bool maze_put(Maze *maze, MazeFixture fixture) {
  return !maze_area_contains(maze_reserved_area(maze), fixture.x, fixture.y) && maze_put_anywhere(maze, fixture);
}

MazeFixture maze_random_fixture_in(MazeBuild *build, MazeArea area, MazeKind kind, uint8_t owner) {
  MazeFixture fixture = {.kind = (uint8_t)kind, .owner = owner};
  fixture.x = (uint8_t)(area.x + maze_random_below(build, area.width));
  fixture.y = (uint8_t)(area.y + maze_random_below(build, area.height));
  return fixture;
}

// Any border cell but a corner.
static MazeFixture random_exit(MazeBuild *build) {
  const int across = build->maze->width - 2, down = build->maze->height - 2;
  const int along = maze_random_below(build, across + down);
  MazeFixture exit = {.kind = MAZE_EXIT};
  if (along < across) exit.x = (uint8_t)(1 + along), exit.variant = MAZE_NORTH;
  else exit.y = (uint8_t)(1 + along - across), exit.variant = MAZE_WEST;
  if (maze_chance(build, 50)) exit = maze_twin_of(build->maze, exit);
  exit.owner = 1;
  return exit;
}

static bool is_within(uint32_t span, uint32_t nearest, uint32_t farthest) {
  return span >= nearest && span <= farthest;
}

// A start, and a region of the east half for its key.
static bool choose_start_and_region(MazeBuild *build, MazeFixture *start, MazeArea *region) {
  const Maze *maze = build->maze;
  const MazeOptions *options = build->options;
  *start = maze_random_fixture_in(build, maze_west_half(maze), MAZE_START, 1);
  const int east = maze_random_below(build, 4);
  *region = maze->areas[2 + east % 2 + east / 2 * 4];
  const MazeFixture middle = {.x = region->x + region->width / 2, .y = region->y + region->height / 2};
  return is_within(maze_distance_percent(maze, *start, middle), options->key_nearest, options->key_farthest);
}

static bool in_first_view(const MazeBuild *build, MazeFixture start, MazeFixture other) {
  const int radius = (int)build->options->radius;
  return maze_difference(start.x, other.x) <= radius && maze_difference(start.y, other.y) <= radius;
}

// The stand is drawn uniformly from its region, so a player's start reveals nothing about where in the region it is.
bool maze_place_race(MazeBuild *build) {
  Maze *maze = build->maze;
  const MazeOptions *options = build->options;
  for (int tries = 0; tries < RACE_TRIES; tries++) {
    MazeFixture start;
    MazeArea region;
    if (!choose_start_and_region(build, &start, &region)) continue;
    const MazeFixture stand = maze_random_fixture_in(build, region, MAZE_STAND, 1);
    if (in_first_view(build, start, maze_twin_of(maze, stand))) continue;
    for (int exits = 0; exits < EXIT_TRIES; exits++) {
      const MazeFixture exit = random_exit(build);
      if (!is_within(maze_distance_percent(maze, stand, exit), options->exit_nearest, options->exit_farthest)) continue;
      const uint8_t before = maze->fixture_count;
      if (maze_put(maze, start) && maze_put(maze, stand) && maze_put(maze, exit)) return true;
      maze->fixture_count = before;
    }
  }
  return false;
}

static int plots_along(int cells, uint32_t plot, int fewest) {
  const int plots = plot ? (int)((uint32_t)cells / plot) : 0;
  return plots < fewest ? fewest : plots;
}

// Divides the west half into a grid of plots and puts one fixture in each, which spreads them evenly. Kinds and
// variants are assigned in rotation, so that neighbours differ.
void maze_place_scenery(MazeBuild *build) {
  Maze *maze = build->maze;
  const int width = maze->width / 2, height = maze->height;
  // One round of the rotation has each pick-up followed by a landmark. Even the smallest map has plots for a round.
  const int pickups = (int)build->options->pickups, round = 2 * pickups;
  // On a large map the plots grow until the table of fixtures has room for them all.
  uint32_t side = build->options->plot;
  int columns, rows;
  do {
    columns = plots_along(width, side, 2);
    rows = plots_along(height, side, pickups < 2 ? 2 : pickups);
  } while (maze->fixture_count + 2 * columns * rows > MAZE_MAX_FIXTURES && side++ < MAZE_MAX_WIDTH);
  const int first = maze_random_below(build, round);
  int variant = maze_random_below(build, MAZE_LANDMARK_VARIANTS);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      MazeArea plot = {.x = (uint8_t)(column * width / columns), .y = (uint8_t)(row * height / rows)};
      plot.width = (uint8_t)((column + 1) * width / columns - plot.x);
      plot.height = (uint8_t)((row + 1) * height / rows - plot.y);
      const int turn = (first + column + 2 * row) % round;
      const MazeKind kind = turn % 2 || !maze_is_for_race(build->options) ? MAZE_LANDMARK : MAZE_PICKUP;
      if (kind == MAZE_LANDMARK) variant = (variant + 1) % MAZE_LANDMARK_VARIANTS;
      for (int tries = 0; tries < PLOT_TRIES; tries++) {
        MazeFixture fixture = maze_random_fixture_in(build, plot, kind, 0);
        fixture.variant = (uint8_t)(kind == MAZE_LANDMARK ? variant : turn / 2);
        if (maze_put(maze, fixture)) break;
      }
    }
  }
}
