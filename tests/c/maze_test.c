// Exercises the core under the sanitizers. `maze_test JOB` reads a `MazeOptions` from stdin, and prints what
// sanitizers.test.ts then judges. Scratch memory is always exactly as large as promised, so ASan sees any overrun.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../expedition/expedition_maze.h"
#include "../hunt/hunt_maze.h"
#include "maze_build.h"

static Maze maze;
static MazeOptions options;

static const char *verdict(bool (*job)(Maze *, const MazeOptions *, uint16_t *, MazeReport *)) {
  uint16_t *scratch = malloc(options.width * options.height * sizeof *scratch);
  MazeReport report = {0};
  const bool passed = job(&maze, &options, scratch, &report);
  free(scratch);
  return passed ? "passed" : report.failure;
}

static bool validate(Maze *candidate, const MazeOptions *wanted, uint16_t *scratch, MazeReport *report) {
  return maze_validate(candidate, wanted, scratch, report);
}

static bool generates(void) { return strcmp(verdict(maze_generate), "passed") == 0; }

// The buffer is exactly as long as measured, so ASan sees any overrun.
static void write_json(const MazeSquare *square) {
  const MazeTexts texts = {.before = "{", .things = ",{}", .after = "}", .pickups = "compass,vision"};
  const size_t length = maze_write_json(&maze, square, &texts, NULL);
  char *text = malloc(length);
  if (maze_write_json(&maze, square, &texts, text) != length) abort();
  free(text);
}

// Looks from every cell of the border, where a square hangs over the edge, and packs the walls.
static void read_everything(void) {
  MazeSquare square;
  for (int y = 0; y < maze.height; y++) {
    const bool on_border = y == 0 || y == maze.height - 1;
    for (int x = 0; x < maze.width; x += on_border ? 1 : maze.width - 1) {
      maze_find_square(&maze, x, y, (x + y) % (MAZE_MAX_RADIUS + 1), &square);
      write_json(&square);
    }
  }
  write_json(NULL);
  char *text = malloc(maze_packed_length(&maze) + 1);
  maze_pack_walls(&maze, text);
  free(text);
  for (int index = maze.fixture_count - 1; index >= 0; index--) {
    const MazeFixture fixture = maze.fixtures[index];
    if (fixture.kind == MAZE_PICKUP ? fixture.variant >= options.pickups : !maze_traits(&maze, fixture).kind) abort();
    maze_remove_fixture(&maze, fixture.x, fixture.y);
  }
}

// Every `stride`th width and height, counted so that the largest of each is among them.
static int sizes(uint32_t stride) {
  int made = 0;
  for (options.width = MAZE_MAX_WIDTH % stride; options.width <= MAZE_MAX_WIDTH + 2; options.width += stride) {
    options.height = MAZE_MAX_HEIGHT % stride;
    for (; options.height <= MAZE_MAX_HEIGHT + 2; options.height += stride, options.seed++) {
      if (!generates()) continue;
      read_everything();
      made++;
    }
  }
  return made;
}

// Sets one tuning number at a time to a random value, including absurd ones.
static int random_options(void) {
  MazeBuild source = {.options = &options};
  uint32_t *const numbers[] = {&options.straightness,   &options.barrier,
                               &options.braiding,       &options.key_nearest,
                               &options.street_lure,    &options.street_block,
                               &options.street_winding, &options.plot,
                               &options.exit_farthest,  &options.parameters[PARAMETER_SITE_SPACING]};
  const MazeOptions sane = options;
  int made = 0;
  for (int round = 0; round < 300; round++) {
    options = sane;
    *numbers[round % 10] =
        maze_chance(&source, 20) ? maze_random(&source) : (uint32_t)maze_random_below(&source, 1 + round / 3);
    made += generates();
  }
  return made;
}

static int corrupt_mazes(void) {
  MazeBuild source = {.options = &options};
  const Maze sound = maze;
  const int bytes = (int)offsetof(Maze, walls) + maze.width * maze.height / 4;
  int refused = 0;
  for (int round = 0; round < 3000; round++) {
    maze = sound;
    ((uint8_t *)&maze)[round % bytes] = (uint8_t)maze_random(&source);
    refused += strcmp(verdict(validate), "passed") != 0;
  }
  return refused;
}

// Player 1's, whose twin comes next.
static MazeFixture *fixture(MazeKind kind) {
  MazeFixture *found = maze.fixtures;
  while (found->kind != kind) found++;
  return found;
}

static void move_pair(MazeFixture *pair, int x, int y) {
  pair[0].x = (uint8_t)x;
  pair[0].y = (uint8_t)y;
  pair[1].x = (uint8_t)(maze.width - 1 - x);
  pair[1].y = (uint8_t)(maze.height - 1 - y);
}

static void move_beside(MazeKind kind, MazeKind anchor) {
  const MazeFixture *place = fixture(anchor);
  const int y = place->y + (place->y < maze.height / 2 ? 1 : -1), inwards = place->x < maze.width / 2 ? 1 : -1;
  int x = place->x + inwards;
  while (maze_fixture_at(&maze, x, y)) x += inwards;
  move_pair(fixture(kind), x, y);
}

static void wall_off_corner(void) {
  maze_set_wall(&maze, 0, 0, MAZE_EAST, true);
  maze_set_wall(&maze, 0, 0, MAZE_SOUTH, true);
}

// Rows joined at the map's two sides, and halves joined along two rows: connected, with a single cycle.
static void make_combs(void) {
  for (int y = 0; y < maze.height; y++) {
    for (int x = 0; x < maze.width / 2; x++) {
      maze_set_wall(&maze, x, y, MAZE_EAST, x == maze.width / 2 - 1 && y > 0 && y < maze.height - 1);
      if (y > 0) maze_set_wall(&maze, x, y, MAZE_NORTH, x > 0);
    }
  }
}

// Leaves only the crossings in the first and last `kept` rows, and a corridor along the seam to reach them by.
static void close_centre_line(int kept) {
  const int x = maze.width / 2 - 1;
  for (int y = 0; y < maze.height; y++) {
    if (maze_area_contains(maze_reserved_area(&maze), x, y)) continue;
    maze_set_wall(&maze, x, y, MAZE_EAST, y >= kept && y < maze.height - kept);
    if (y > 0 && !maze_area_contains(maze_reserved_area(&maze), x, y - 1))
      maze_set_wall(&maze, x, y, MAZE_NORTH, false);
  }
}

// The north-west cell keeps only its way east. The cells around it are opened, so that all are still joined.
static void make_dead_end(void) {
  for (int y = 0; y < 3; y++) {
    for (int x = 0; x < 3; x++) {
      maze_set_wall(&maze, x, y, MAZE_EAST, false);
      maze_set_wall(&maze, x, y, MAZE_SOUTH, x == 0 && y == 0);
    }
  }
}

// Two loops in the north-west corner share one cell, which is the corner loop's only way out. There is no dead end.
static void make_bottleneck(void) {
  for (int y = 0; y < 4; y++) {
    for (int x = 0; x < 4; x++) {
      maze_set_wall(&maze, x, y, MAZE_EAST, x == 1 && y == 0);
      maze_set_wall(&maze, x, y, MAZE_SOUTH, x == 0 && y == 1);
    }
  }
}

static void open_square(void) {
  for (int along = 3; along < 5; along++) {
    maze_set_wall(&maze, 3, along, MAZE_EAST, false);
    maze_set_wall(&maze, along, 3, MAZE_SOUTH, false);
  }
}

// Fills the table of fixtures, and returns how many it then holds.
static int fill_with_pickups(void) {
  for (int cell = maze.width * maze.height - 1; cell >= 0; cell -= 2)
    maze_add_pickup(&maze, cell % maze.width, cell / maze.width, 0);
  const int count = maze.fixture_count;
  read_everything();
  return count;
}

static bool damage(const char *name) {
  const MazeArea sea = maze_reserved_area(&maze);
#define DAMAGE(label, ...)                                                                                             \
  if (strcmp(name, label) == 0) return (__VA_ARGS__), true
  DAMAGE("nothing", (void)0);
  DAMAGE("another width", maze.width -= 2);
  DAMAGE("a hole in the border", maze.walls[maze.width * maze.height / 4 - 1] = 0);
  DAMAGE("another extension", maze.extension ^= 1);
  DAMAGE("a kind from another mode", fixture(MAZE_LANDMARK)->kind = SITE_ROPE);
  DAMAGE("a missing key", fixture(MAZE_STAND)->kind = MAZE_PICKUP);
  DAMAGE("an exit inland", move_pair(fixture(MAZE_EXIT), 5, 5));
  DAMAGE("an exit facing inwards", fixture(MAZE_EXIT)->variant ^= 2);
  DAMAGE("two objects on a cell", move_pair(fixture(MAZE_PICKUP), fixture(MAZE_START)->x, fixture(MAZE_START)->y));
  DAMAGE("one wall without a twin", maze.walls[0] ^= MAZE_SOUTH_BIT);
  DAMAGE("one object without a twin", fixture(MAZE_PICKUP)->variant ^= 1);
  DAMAGE("twin landmarks that differ", fixture(MAZE_LANDMARK)->variant ^= 1);
  DAMAGE("lopsided regions", maze.areas[0].width++);
  DAMAGE("a walled-off cell", wall_off_corner());
  DAMAGE("no loops", make_combs());
  DAMAGE("two crossings", close_centre_line(1));
  DAMAGE("a key beside the start", move_beside(MAZE_STAND, MAZE_START));
  DAMAGE("a key beside the exit", move_beside(MAZE_STAND, MAZE_EXIT));
  DAMAGE("a wall at sea", maze_set_wall(&maze, sea.x + 1, sea.y + 1, MAZE_EAST, true));
  DAMAGE("a gap in the shore", maze_set_wall(&maze, sea.x + 1, sea.y, MAZE_NORTH, false));
  DAMAGE("a sunken chest", move_pair(fixture(SITE_CHEST), sea.x, sea.y));
  DAMAGE("a floating compass", move_pair(fixture(MAZE_PICKUP), sea.x, sea.y));
  DAMAGE("no matches", fixture(SITE_MATCHES)[1].kind = SITE_WHISTLE, fixture(SITE_MATCHES)->kind = SITE_WHISTLE);
  DAMAGE("no way round the sea", close_centre_line(0));
  DAMAGE("a dead end", make_dead_end());
  DAMAGE("two loops that share a cell", make_bottleneck());
  DAMAGE("an open square", open_square());
  DAMAGE("a door in a corner", move_pair(fixture(HUNT_DOOR), 0, maze.height - 1));
  DAMAGE("two doors", fixture(HUNT_DOOR)[1].kind = MAZE_LANDMARK, fixture(HUNT_DOOR)->kind = MAZE_LANDMARK);
  DAMAGE("a start beside a door", move_beside(MAZE_START, HUNT_DOOR));
  DAMAGE("a key from the generator", maze_add_pickup(&maze, 0, 0, 0));
  return false;
}

int main(int count, char **arguments) {
  if (count != 2 || fread(&options, sizeof options, 1, stdin) != 1 || !generates()) return 2;
  const char *job = arguments[1];
  if (strcmp(job, "every size") == 0) printf("%d", sizes(1));
  else if (strcmp(job, "some sizes") == 0) printf("%d", sizes(7));
  else if (strcmp(job, "random options") == 0) printf("%d", random_options());
  else if (strcmp(job, "corrupt mazes") == 0) printf("%d", corrupt_mazes());
  else if (strcmp(job, "fill with pick-ups") == 0) printf("%d", fill_with_pickups());
  else if (damage(job)) printf("%s", verdict(validate));
  else return 2;
  return 0;
}
