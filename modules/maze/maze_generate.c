// Generate, validate, retry.
#include "maze_build.h"

// Four regions across and two down. The outer columns are equally wide, so the regions too survive a half turn.
static void lay_regions(Maze *maze) {
  const int quarter = maze->width / 4, height = maze->height / 2;
  const int edges[] = {0, quarter, maze->width / 2, maze->width - quarter, maze->width};
  for (int region = 0; region < MAZE_REGIONS; region++) {
    const int column = region % 4;
    maze->areas[maze->area_count++] = (MazeArea){
        .x = (uint8_t)edges[column],
        .y = (uint8_t)(region / 4 * height),
        .width = (uint8_t)(edges[column + 1] - edges[column]),
        .height = (uint8_t)height,
        .ground = (char)('0' + region),
    };
  }
}

static bool build_candidate(MazeBuild *build) {
  Maze *maze = build->maze;
  *maze = (Maze){.width = (uint8_t)build->order->width, .height = (uint8_t)build->order->height};
  lay_regions(maze);
  const bool trials = build->order->trials;
  if (trials) maze_lay_sea(maze);
  if (!maze_place_race(build)) return false;
  build->carved_from = build->dice;
  maze_carve(build);
  if (trials) maze_flood_sea(maze);
  if (trials && !maze_place_sites(build)) return false;
  maze_scatter(build);
  return true;
}

static bool is_even_within(uint32_t length, uint32_t least, uint32_t most) {
  return length % 2 == 0 && length >= least && length <= most;
}

bool maze_size_is_legal(const MazeOrder *order) {
  const bool trials = order->trials;
  return is_even_within(order->width, trials ? MAZE_MIN_EXPEDITION_WIDTH : MAZE_MIN_WIDTH, MAZE_MAX_WIDTH) &&
         is_even_within(order->height, trials ? MAZE_MIN_EXPEDITION_HEIGHT : MAZE_MIN_HEIGHT, MAZE_MAX_HEIGHT);
}

static uint32_t first_dice(uint32_t seed) { return maze_roll(&(MazeBuild){.dice = seed}); }

// The dice roll on from one attempt to the next, so each candidate is new and the seed still decides them all.
static bool search(MazeBuild *build, uint32_t seed, MazeReport *report) {
  build->dice = first_dice(seed);
  *report = (MazeReport){0};
  while (report->attempts < MAZE_MAX_ATTEMPTS) {
    report->attempts++;
    if (!build_candidate(build)) report->failure = "placement";
    else if (maze_validate(build->maze, build->order, build->scratch, report)) return true;
  }
  return false;
}

// All seeds start somewhere on one cycle of the dice. Placement throws draws away until some fit, so two seeds that start
// near each other can settle on the same draws, and then make the same maze. Among the seeds that people type, the
// larger of two such takes a detour. Every other seed keeps the maze that it has always had.
enum { TYPED_SEEDS = 10000, NEAR_ROLLS = 1 << 15 };

// Multiplying by this turns a difference of dice into a number of rolls.
#define PER_STRIDE 0x144cbc89u
_Static_assert((uint32_t)(MAZE_STRIDE * PER_STRIDE) == 1, "the inverse of the stride");

bool maze_generate(Maze *maze, const MazeOrder *order, uint16_t *scratch, MazeReport *report) {
  *report = (MazeReport){.failure = "size"};
  if (!maze_size_is_legal(order)) return false;
  report->failure = "pickups";
  if (order->pickups < 1 || order->pickups > MAZE_MAX_PICKUPS) return false;

  const uint32_t seed = order->seed;
  MazeBuild build = {.maze = maze, .order = order, .scratch = scratch};
  if (!search(&build, seed, report)) return false;
  if (seed >= TYPED_SEEDS) return true;

  const uint32_t carved_from = build.carved_from;
  bool overwritten = false, shared = false;
  for (uint32_t other = 0; other < seed && !shared; other++) {
    if ((carved_from - first_dice(other)) * PER_STRIDE >= NEAR_ROLLS) continue;
    overwritten = true;
    shared = search(&build, other, report) && build.carved_from == carved_from;
  }
  if (shared) build.detour = 2 * seed;
  return !overwritten || search(&build, seed, report);
}
