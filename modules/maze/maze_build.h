// What the stages of the generator share. The validator must not include this.
#ifndef MAZE_BUILD_H
#define MAZE_BUILD_H

#include "maze_extension.h"

// A candidate under construction. Every change is also made to its twin, the same place rotated by 180 degrees, so the
// maze is symmetric at all times.
struct MazeBuild {
  Maze *maze;
  const MazeOptions *options;
  uint16_t *scratch;
  uint32_t random_state;
  // The column in which the street begins, and the row in which it enters each column from there to the centre.
  int street_from;
  uint8_t street_rows[MAZE_MAX_WIDTH / 2 + 1];
};

// A Weyl sequence passed through a 32-bit hash. Each seed has its own odd increment. With a shared increment, two seeds
// could reach the same state after different numbers of rejected placements, and give the same maze.
static inline uint32_t maze_random(MazeBuild *build) {
  uint32_t bits = build->random_state += (2 * build->options->seed + 1) * 0x9e3779b9u;
  bits = (bits ^ bits >> 16) * 0x21f0aaadu;
  bits = (bits ^ bits >> 15) * 0x735a2d97u;
  return bits ^ bits >> 15;
}

// From 0 to bound - 1.
static inline int maze_random_below(MazeBuild *build, int bound) {
  return (int)((uint64_t)maze_random(build) * (uint32_t)bound >> 32);
}

static inline bool maze_chance(MazeBuild *build, uint32_t percent) {
  return (uint32_t)maze_random_below(build, 100) < percent;
}

// `maze_distance`, as a percentage of width + height.
static inline uint32_t maze_distance_percent(const Maze *maze, MazeFixture from, MazeFixture to) {
  return (uint32_t)(100 * maze_distance(from, to) / (maze->width + maze->height));
}

// Adds or removes one stored wall, without its twin. `bit` is MAZE_EAST_BIT or MAZE_SOUTH_BIT.
void maze_store_wall(Maze *maze, int cell, unsigned bit, bool present);

// Adds or removes an inner wall and its twin.
void maze_set_wall(Maze *maze, int x, int y, MazeSide side, bool present);

static inline MazeArea maze_west_half(const Maze *maze) {
  return (MazeArea){.width = maze->width / 2, .height = maze->height};
}

// Neither of these adds the fixture to the maze.
MazeFixture maze_random_fixture_in(MazeBuild *build, MazeArea area, MazeKind kind, uint8_t owner);
MazeFixture maze_twin_of(const Maze *maze, MazeFixture fixture);

// Adds a fixture and its twin, whose owner is the other player. False if the cell is taken or the table is full.
bool maze_put_anywhere(Maze *maze, MazeFixture fixture);

// The same, but also false inside the reserved area.
bool maze_put(Maze *maze, MazeFixture fixture);

// The first such fixture, which must exist.
static inline MazeFixture maze_fixture_of(const Maze *maze, MazeKind kind, int owner) {
  const MazeFixture *fixture = maze->fixtures;
  while (fixture->kind != kind || fixture->owner != owner) fixture++;
  return *fixture;
}

// A reserved area lies where the street would go.
static inline bool maze_has_street(const MazeBuild *build) {
  return build->options->street_block && maze_reserved_area(build->maze).width == 0;
}

// The street is planned before the corridors are carved, and joined to them afterwards.
void maze_plan_street(MazeBuild *build);
bool maze_is_street(const MazeBuild *build, int x, int y);
void maze_join_street(MazeBuild *build);

void maze_carve(MazeBuild *build);

// Starts, stands and exits. False if no cells were found at the distances in the options.
bool maze_place_race(MazeBuild *build);

// Landmarks, and pick-ups too in a race.
void maze_place_scenery(MazeBuild *build);

#endif
