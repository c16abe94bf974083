// What the stages of the generator share. The validator must not include this.
#ifndef MAZE_BUILD_H
#define MAZE_BUILD_H

#include "maze_extension.h"

// A candidate under construction. Every change is made twice, half a turn apart, so it is symmetric at all times.
struct MazeBuild {
  Maze *maze;
  const MazeOrder *order;
  uint16_t *scratch;
  uint32_t dice;
  // The column in which the street begins, and the row in which it enters each column from there to the centre.
  int street_from;
  uint8_t street_rows[MAZE_MAX_WIDTH / 2 + 1];
};

// A Weyl sequence through a 32-bit finaliser. Each seed has an odd stride of its own: with one for all, two seeds could
// fall in step while placement throws draws away, and make the same maze.
static inline uint32_t maze_roll(MazeBuild *build) {
  uint32_t bits = build->dice += (2 * build->order->seed + 1) * 0x9e3779b9u;
  bits = (bits ^ bits >> 16) * 0x21f0aaadu;
  bits = (bits ^ bits >> 15) * 0x735a2d97u;
  return bits ^ bits >> 15;
}

// From 0 to bound - 1.
static inline int maze_below(MazeBuild *build, int bound) {
  return (int)((uint64_t)maze_roll(build) * (uint32_t)bound >> 32);
}

static inline bool maze_chance(MazeBuild *build, uint32_t percent) {
  return (uint32_t)maze_below(build, 100) < percent;
}

// |dx| + |dy|, which no route can beat, as a percentage of width + height.
static inline uint32_t maze_span(const Maze *maze, MazeFixture from, MazeFixture to) {
  return (uint32_t)(100 * (maze_gap(from.x, to.x) + maze_gap(from.y, to.y)) / (maze->width + maze->height));
}

// Raises or removes an inner wall and its twin.
void maze_set_wall(Maze *maze, int x, int y, MazeSide side, bool raised);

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
  return build->order->street_block && maze_reserved_area(build->maze).width == 0;
}

// The street is planned before the corridors are carved, and joined to them afterwards.
void maze_plan_street(MazeBuild *build);
bool maze_is_street(const MazeBuild *build, int x, int y);
void maze_join_street(MazeBuild *build);

void maze_carve(MazeBuild *build);

// Starts, stands and exits. False if no places were found at the ordered distances.
bool maze_place_race(MazeBuild *build);

// Pick-ups and landmarks.
void maze_scatter(MazeBuild *build);

#endif
