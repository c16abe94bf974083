// Places Hunt's doors and starts, in pairs of twins.
#include "../maze/maze_build.h"
#include "hunt_maze.h"

enum { DOOR_TRIES = 40, START_CANDIDATES = 32 };

// At a junction near the west end of the map, in the rows from `top`.
static bool place_door(MazeBuild *build, int top) {
  Maze *maze = build->maze;
  const MazeArea area = {.x = 2, .y = (uint8_t)top, .width = maze->width / 4, .height = maze->height / 4};
  for (int tries = 0; tries < DOOR_TRIES; tries++) {
    const MazeFixture door = maze_random_fixture_in(build, area, HUNT_DOOR, 0);
    if (hunt_is_junction(maze, door)) return maze_put(maze, door);
  }
  return false;
}

// The distance to the nearest start, counting its own twin. 0 if it is too near a door.
static int room_around(const Maze *maze, MazeFixture start) {
  int room = maze_distance(start, maze_twin_of(maze, start));
  for (const MazeFixture *other = maze->fixtures; other < maze->fixtures + maze->fixture_count; other++) {
    const int distance = maze_distance(start, *other);
    if (other->kind == HUNT_DOOR && distance < HUNT_START_TO_DOOR) return 0;
    if (other->kind == MAZE_START && distance < room) room = distance;
  }
  return room;
}

// Each pair goes where there is most room, so the starts are spread out however few of them a round uses.
static bool place_start(MazeBuild *build) {
  MazeFixture best = {0};
  int most_room = 0;
  for (int candidate = 0; candidate < START_CANDIDATES; candidate++) {
    const MazeFixture start = maze_random_fixture_in(build, maze_west_half(build->maze), MAZE_START, 0);
    const int room = room_around(build->maze, start);
    if (room > most_room) best = start, most_room = room;
  }
  return most_room > 0 && maze_put(build->maze, best);
}

bool hunt_place(MazeBuild *build) {
  const int height = build->maze->height;
  if (!place_door(build, 1) || !place_door(build, height - 1 - height / 4)) return false;
  for (int placed = 0; placed < HUNT_STARTS; placed += 2) {
    if (!place_start(build)) return false;
  }
  return true;
}
