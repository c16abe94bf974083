// What the stages of the generator share. The validator must not include this.
#ifndef MAZE_BUILD_H
#define MAZE_BUILD_H

#include "maze.h"

// A candidate under construction. Every change is made twice, half a turn apart, so it is symmetric at all times.
typedef struct {
  Maze *maze;
  const MazeOrder *order;
  uint16_t *scratch;
  uint32_t dice;
} MazeBuild;

// A Weyl sequence through a 32-bit finaliser: any state is good, and nearby seeds give unrelated mazes.
static inline uint32_t maze_roll(MazeBuild *build) {
  uint32_t bits = build->dice += 0x9e3779b9u;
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

// Removes an inner wall and its twin.
void maze_open(Maze *maze, int x, int y, MazeSide side);

// Removes every wall between two cells of the area, and their twins.
void maze_clear(Maze *maze, MazeArea area);

// Adds a fixture and its twin, whose owner is the other player. False if the cell is taken or the table is full.
bool maze_put(Maze *maze, MazeFixture fixture);

void maze_carve(MazeBuild *build);

// Starts, stands and exits. False if no places were found at the ordered distances.
bool maze_place_race(MazeBuild *build);

// Compasses, vision artifacts and landmarks.
void maze_scatter(MazeBuild *build);

#endif
