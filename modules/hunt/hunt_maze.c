// The descriptor that modules/maze/maze_extensions.c lists.
#include "hunt_maze.h"

static const MazeKindInfo KINDS[] = {[HUNT_DOOR - MAZE_CORE_KINDS] = {"door", false}};

static const MazeCheck CHECKS[] = {
    {"bottleneck", hunt_has_no_bottleneck},
    {"open_square", hunt_has_no_open_square},
    {"doors", hunt_has_doors},
    {"starts", hunt_has_starts},
};

static bool lay_out(MazeBuild *build) {
  hunt_build_walls(build);
  return hunt_place(build);
}

const MazeExtension HUNT_MAZE = {
    .kinds = KINDS,
    .kind_count = MAZE_COUNT(KINDS),
    .min_width = 20,
    .lay_out = lay_out,
    .checks = CHECKS,
    .check_count = MAZE_COUNT(CHECKS),
};
