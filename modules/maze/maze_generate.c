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
  const MazeOrder *order = build->order;
  const MazeExtension *extension = maze_extension(order->extension);
  *maze =
      (Maze){.width = (uint8_t)order->width, .height = (uint8_t)order->height, .extension = (uint8_t)order->extension};
  lay_regions(maze);
  if (extension->before_carving) extension->before_carving(build);
  if (!maze_place_race(build)) return false;
  maze_plan_street(build);
  maze_carve(build);
  if (extension->after_carving && !extension->after_carving(build)) return false;
  maze_scatter(build);
  return true;
}

static bool is_even_within(uint32_t length, uint32_t least, uint32_t most) {
  return length % 2 == 0 && length >= least && length <= most;
}

bool maze_size_is_legal(const MazeOrder *order) {
  const MazeExtension *extension = maze_extension(order->extension);
  return is_even_within(order->width, MAZE_MIN_WIDTH, MAZE_MAX_WIDTH) &&
         is_even_within(order->height, MAZE_MIN_HEIGHT, MAZE_MAX_HEIGHT) && order->width >= extension->min_width &&
         order->height >= extension->min_height;
}

bool maze_generate(Maze *maze, const MazeOrder *order, uint16_t *scratch, MazeReport *report) {
  *report = (MazeReport){.failure = "extension"};
  if (!maze_extension(order->extension)) return false;
  report->failure = "size";
  if (!maze_size_is_legal(order)) return false;
  report->failure = "pickups";
  if (order->pickups < 1 || order->pickups > MAZE_MAX_PICKUPS) return false;

  // The dice roll on from one attempt to the next, so each candidate is new and the seed still decides them all.
  MazeBuild build = {.maze = maze, .order = order, .scratch = scratch, .dice = order->seed};
  while (report->attempts < MAZE_MAX_ATTEMPTS) {
    report->attempts++;
    if (!build_candidate(&build)) report->failure = "placement";
    else if (maze_validate(maze, order, scratch, report)) return true;
  }
  return false;
}
