// The descriptor that modules/maze/maze_extensions.c lists.
#include "expedition_maze.h"

static const MazeKindInfo KINDS[SITE_END - MAZE_CORE_KINDS] = {
    [SITE_LANDING - MAZE_CORE_KINDS] = {"landing", false}, [SITE_WHISTLE - MAZE_CORE_KINDS] = {"whistle", false},
    [SITE_CHEST - MAZE_CORE_KINDS] = {"chest", false},     [SITE_VOLCANO - MAZE_CORE_KINDS] = {"volcano", false},
    [SITE_FUEL - MAZE_CORE_KINDS] = {"fuel", true},        [SITE_MATCHES - MAZE_CORE_KINDS] = {"matches", false},
    [SITE_ROOM - MAZE_CORE_KINDS] = {"room", true},        [SITE_CACHE - MAZE_CORE_KINDS] = {"cache", true},
    [SITE_ROPE - MAZE_CORE_KINDS] = {"rope", false},
};

static const MazeCheck CHECKS[] = {
    {"sea", expedition_has_sea},
    {"sites", expedition_has_sites},
    {"mainland", expedition_has_one_mainland},
};

const MazeExtension EXPEDITION_MAZE = {
    .kinds = KINDS,
    .kind_count = MAZE_COUNT(KINDS),
    .min_width = 48,
    .min_height = 24,
    .before_carving = expedition_add_sea,
    .after_carving = expedition_finish,
    .checks = CHECKS,
    .check_count = MAZE_COUNT(CHECKS),
};
