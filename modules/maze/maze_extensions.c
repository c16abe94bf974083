// Every mode that extends the maze, under the id that its `MazePlan` gives as `extension.id`.
#include "maze_extension.h"

extern const MazeExtension EXPEDITION_MAZE, HUNT_MAZE;

static const MazeExtension NO_EXTENSION = {0};

static const MazeExtension *const EXTENSIONS[] = {
    [0] = &NO_EXTENSION,
    [1] = &EXPEDITION_MAZE,
    [2] = &HUNT_MAZE,
};

const MazeExtension *maze_extension(uint32_t id) { return id < MAZE_COUNT(EXTENSIONS) ? EXTENSIONS[id] : NULL; }
