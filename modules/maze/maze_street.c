// The street is one corridor that winds from a start to the centre, where it joins its twin. It is the easiest way east
// for one player and west for the other, and equally long for both, so the players tend to meet on it.
#include "maze_build.h"

// The chance that it crosses a column without a bend.
enum { STRAIGHT_ON = 40 };

static int clamp(int value, int least, int most) { return value < least ? least : value > most ? most : value; }

// A steeper leg would be one long wall from north to south.
static bool is_ahead(MazeFixture from, MazeFixture to) { return 3 * (to.x - from.x) > maze_difference(from.y, to.y); }

// Plans the columns from one cell to another, which lies east of it.
static void plan_leg(MazeBuild *build, MazeFixture from, MazeFixture to) {
  const int height = build->maze->height;
  const int winding = build->options->street_winding < height / 4u ? (int)build->options->street_winding : height / 4;
  uint8_t *rows = build->street_rows;
  for (int x = from.x; x < to.x; x++) {
    const int line_row = from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
    const int row = line_row - winding + maze_random_below(build, 2 * winding + 1);
    rows[x + 1] = maze_chance(build, STRAIGHT_ON) ? rows[x] : (uint8_t)clamp(row, 0, height - 1);
  }
  rows[to.x] = to.y;
}

void maze_plan_street(MazeBuild *build) {
  const Maze *maze = build->maze;
  build->street_from = maze->width;
  if (!maze_has_street(build)) return;

  MazeFixture from = maze_fixture_of(maze, MAZE_START, 1);
  build->street_from = from.x;
  build->street_rows[from.x] = from.y;
  const MazeFixture opponent_key = maze_fixture_of(maze, MAZE_STAND, 2);
  const MazeFixture centre = {.x = maze->width / 2, .y = maze->height / 2 - (from.y < maze->height / 2)};
  if (is_ahead(from, opponent_key) && is_ahead(opponent_key, centre) &&
      maze_chance(build, build->options->street_lure)) {
    plan_leg(build, from, opponent_key);
    from = opponent_key;
  }
  plan_leg(build, from, centre);
}

// Of the west half only.
bool maze_is_street(const MazeBuild *build, int x, int y) {
  if (x < build->street_from || x >= build->maze->width / 2) return false;
  const int entry = build->street_rows[x], exit = build->street_rows[x + 1];
  return (entry <= y && y <= exit) || (exit <= y && y <= entry);
}

// Opens the wall west of a bend, unless the street itself lies behind it.
static bool open_side_street(MazeBuild *build, int x, int y) {
  if (maze_is_street(build, x - 1, y)) return false;
  maze_set_wall(build->maze, x, y, MAZE_WEST, false);
  return true;
}

// The street would block routes from north to south, so each block gets one side street on each side. Side streets open
// to the west, behind a player who is heading for the centre. So players rarely take a wrong turn before the centre,
// and often do after it.
void maze_join_street(MazeBuild *build) {
  Maze *maze = build->maze;
  const int last = maze->width / 2 - 1;
  const uint32_t block =
      build->options->street_block < maze->width / 4u ? build->options->street_block : maze->width / 4u;
  bool north = false, south = false;
  for (int x = last; x > build->street_from; x--) {
    if ((uint32_t)(last - x) % block == 0) north = south = false;
    const int entry = build->street_rows[x], exit = build->street_rows[x + 1];
    if (exit < entry && !north) north = open_side_street(build, x, exit);
    if (exit > entry && !south) south = open_side_street(build, x, exit);
  }
  // With their twins, these two open the square of four cells on which the halves of the street meet.
  maze_set_wall(maze, last, maze->height / 2, MAZE_EAST, false);
  maze_set_wall(maze, last, maze->height / 2, MAZE_NORTH, false);
}
