// The generator's main loop: build a candidate, validate it, and try again if it fails.
#include "maze_build.h"

// Four regions across and two down. The outer columns are equally wide, so the regions are symmetric too.
static void add_regions(Maze *maze) {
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

static bool lay_out_race(MazeBuild *build) {
  if (!maze_place_race(build)) return false;
  maze_plan_street(build);
  maze_carve(build);
  return true;
}

static bool build_candidate(MazeBuild *build) {
  Maze *maze = build->maze;
  const MazeOptions *options = build->options;
  const MazeExtension *extension = maze_extension(options->extension);
  *maze = (Maze){
      .width = (uint8_t)options->width, .height = (uint8_t)options->height, .extension = (uint8_t)options->extension};
  add_regions(maze);
  if (extension->before_carving) extension->before_carving(build);
  if (!(maze_is_for_race(options) ? lay_out_race(build) : extension->lay_out(build))) return false;
  if (extension->after_carving && !extension->after_carving(build)) return false;
  maze_place_scenery(build);
  return true;
}

static bool is_even_within(uint32_t length, uint32_t least, uint32_t most) {
  return length % 2 == 0 && length >= least && length <= most;
}

bool maze_size_is_legal(const MazeOptions *options) {
  const MazeExtension *extension = maze_extension(options->extension);
  return is_even_within(options->width, MAZE_MIN_WIDTH, MAZE_MAX_WIDTH) &&
         is_even_within(options->height, MAZE_MIN_HEIGHT, MAZE_MAX_HEIGHT) && options->width >= extension->min_width &&
         options->height >= extension->min_height;
}

bool maze_generate(Maze *maze, const MazeOptions *options, uint16_t *scratch, MazeReport *report) {
  *report = (MazeReport){.failure = "extension"};
  if (!maze_extension(options->extension)) return false;
  report->failure = "size";
  if (!maze_size_is_legal(options)) return false;
  report->failure = "pickups";
  if (options->pickups < 1 || options->pickups > MAZE_MAX_PICKUPS) return false;

  // The random state carries over between attempts, so each candidate differs and the seed determines them all.
  MazeBuild build = {.maze = maze, .options = options, .scratch = scratch, .random_state = options->seed};
  while (report->attempts < MAZE_MAX_ATTEMPTS) {
    report->attempts++;
    if (!build_candidate(&build)) report->failure = "placement";
    else if (maze_validate(maze, options, scratch, report)) return true;
  }
  return false;
}
