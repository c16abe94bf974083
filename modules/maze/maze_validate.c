// The validator reads only the finished maze, and shares no code with the generator, so one bug cannot fool both.
#include "maze_validator.h"

enum { UNSEEN = 0xffff };

static const MazeArea NOWHERE;

static unsigned cell_of(const Maze *maze, const MazeFixture *fixture) {
  return (unsigned)(fixture->y * maze->width + fixture->x);
}

static unsigned cell_count(const Maze *maze) { return (unsigned)(maze->width * maze->height); }

int maze_count(const Maze *maze, MazeKind kind, int owner) {
  int count = 0;
  for (int index = 0; index < maze->fixture_count; index++) {
    count += maze->fixtures[index].kind == kind && maze->fixtures[index].owner == owner;
  }
  return count;
}

const MazeFixture *maze_find(const Maze *maze, MazeKind kind, int owner) {
  for (const MazeFixture *fixture = maze->fixtures; fixture < maze->fixtures + maze->fixture_count; fixture++) {
    if (fixture->kind == kind && fixture->owner == owner) return fixture;
  }
  return NULL;
}

// The queue is a linked list inside the distance table: while a cell is queued, its entry holds the next queued cell.
MAZE_INLINE unsigned enqueue(uint16_t *entries, unsigned last, unsigned cell) {
  if (entries[cell] != UNSEEN) return last;
  entries[last] = (uint16_t)cell;
  entries[cell] = 0;
  return cell;
}

unsigned maze_flood_fill(const MazeValidator *validator, const MazeFixture *source, MazeArea blocked) {
  const Maze *maze = validator->maze;
  uint16_t *entries = validator->cells;
  const unsigned width = maze->width, cells = cell_count(maze);
  for (unsigned cell = 0; cell < cells; cell++) entries[cell] = UNSEEN;
  for (unsigned row = 0; row < blocked.height; row++) {
    for (unsigned column = 0; column < blocked.width; column++)
      entries[(blocked.y + row) * width + blocked.x + column] = 0;
  }

  unsigned cell = cell_of(maze, source), last = cell, last_of_ring = cell;
  uint16_t distance = 0;
  entries[cell] = 0;
  for (unsigned reached = 1;; reached++) {
    // The border is known to be closed, so the wall that ends a row keeps a step west from wrapping round.
    const unsigned bits = maze_wall_bits(maze, cell);
    if (!(bits & MAZE_EAST_BIT)) last = enqueue(entries, last, cell + 1);
    if (!(bits & MAZE_SOUTH_BIT)) last = enqueue(entries, last, cell + width);
    if (cell >= 1 && !(maze_wall_bits(maze, cell - 1) & MAZE_EAST_BIT)) last = enqueue(entries, last, cell - 1);
    if (cell >= width && !(maze_wall_bits(maze, cell - width) & MAZE_SOUTH_BIT))
      last = enqueue(entries, last, cell - width);

    const unsigned behind = entries[cell];
    entries[cell] = distance;
    if (cell == last) return reached;
    if (cell == last_of_ring) {
      distance++;
      last_of_ring = last;
    }
    cell = behind;
  }
}

static bool has_legal_size(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  return maze->width == validator->options->width && maze->height == validator->options->height &&
         maze_size_is_legal(validator->options) && maze->fixture_count <= MAZE_MAX_FIXTURES &&
         maze->area_count >= MAZE_REGIONS && maze->area_count <= MAZE_MAX_AREAS;
}

static bool has_closed_border(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  const unsigned width = maze->width, cells = cell_count(maze);
  for (unsigned cell = width - 1; cell < cells; cell += width) {
    if (!(maze_wall_bits(maze, cell) & MAZE_EAST_BIT)) return false;
  }
  for (unsigned cell = cells - width; cell < cells; cell++) {
    if (!(maze_wall_bits(maze, cell) & MAZE_SOUTH_BIT)) return false;
  }
  return true;
}

static bool leads_outside(const Maze *maze, const MazeFixture *exit) {
  return (exit->variant == MAZE_NORTH && exit->y == 0) || (exit->variant == MAZE_EAST && exit->x == maze->width - 1) ||
         (exit->variant == MAZE_WEST && exit->x == 0) || (exit->variant == MAZE_SOUTH && exit->y == maze->height - 1);
}

static bool has_required_objects(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  if (maze->extension != validator->options->extension) return false;
  const size_t kinds = MAZE_CORE_KINDS + maze_extension(maze->extension)->kind_count;
  unsigned pickups_seen = 0; // a bit for each kind of pick-up
  for (int index = 0; index < maze->fixture_count; index++) {
    const MazeFixture *fixture = &maze->fixtures[index];
    if (!maze_contains(maze, fixture->x, fixture->y) || fixture->kind >= kinds || fixture->owner > 2) return false;
    if (fixture->kind == MAZE_EXIT && !leads_outside(maze, fixture)) return false;
    if (fixture->kind != MAZE_PICKUP) continue;
    if (fixture->owner || fixture->variant >= MAZE_MAX_PICKUPS) return false;
    pickups_seen |= 1u << fixture->variant;
  }
  if (!maze_count(maze, MAZE_LANDMARK, 0)) return false;
  if (!maze_is_for_race(validator->options)) return pickups_seen == 0 && maze_count(maze, MAZE_START, 0);
  for (MazeKind kind = MAZE_START; kind <= MAZE_EXIT; kind++) {
    if (maze_count(maze, kind, 1) != 1 || maze_count(maze, kind, 2) != 1) return false;
  }
  return validator->options->pickups <= MAZE_MAX_PICKUPS && pickups_seen == (1u << validator->options->pickups) - 1;
}

// Leaves in scratch memory the index of the fixture on each cell, for `is_symmetric`.
static bool has_no_overlap(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  uint16_t *fixture_at = validator->cells;
  for (unsigned cell = 0, cells = cell_count(maze); cell < cells; cell++) fixture_at[cell] = UNSEEN;
  for (uint16_t index = 0; index < maze->fixture_count; index++) {
    uint16_t *entry = &fixture_at[cell_of(maze, &maze->fixtures[index])];
    if (*entry != UNSEEN) return false;
    *entry = index;
  }
  return true;
}

static bool are_twins(const MazeFixture *one, const MazeFixture *other) {
  return one->kind == other->kind && one->owner == (3 - other->owner) % 3 &&
         one->variant == (one->kind == MAZE_EXIT ? (other->variant + 2) % 4 : other->variant);
}

// Rotating by 180 degrees takes region 0 to region 7, and so on. An extension's grounds do not change.
static bool has_twin(const Maze *maze, MazeArea area) {
  const int ground = area.ground <= '7' ? '7' - (area.ground - '0') : area.ground;
  for (const MazeArea *twin = maze->areas; twin < maze->areas + maze->area_count; twin++) {
    if (twin->ground == ground && twin->width == area.width && twin->x + area.x + area.width == maze->width &&
        twin->height == area.height && twin->y + area.y + area.height == maze->height) {
      return true;
    }
  }
  return false;
}

static bool is_symmetric(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  const unsigned width = maze->width, last = cell_count(maze) - 1;
  // Rotating by 180 degrees turns a cell's east and south walls into its twin's west and north walls.
  for (unsigned cell = 0; cell < last; cell++) {
    const unsigned bits = maze_wall_bits(maze, cell), twin = last - cell;
    if ((bits ^ maze_wall_bits(maze, twin - 1)) & MAZE_EAST_BIT) return false;
    if (twin >= width && (bits ^ maze_wall_bits(maze, twin - width)) & MAZE_SOUTH_BIT) return false;
  }
  for (int index = 0; index < maze->fixture_count; index++) {
    const unsigned twin = validator->cells[last - cell_of(maze, &maze->fixtures[index])];
    if (twin == UNSEEN || !are_twins(&maze->fixtures[index], &maze->fixtures[twin])) return false;
  }
  for (int index = 0; index < maze->area_count; index++) {
    if (!has_twin(maze, maze->areas[index])) return false;
  }
  return true;
}

// Leaves the distances from Player 1's start, for `is_fair`. Only a race's starts have owners.
static bool is_connected(const MazeValidator *validator) {
  const MazeFixture *start = maze_find(validator->maze, MAZE_START, maze_is_for_race(validator->options) ? 1 : 0);
  return maze_flood_fill(validator, start, NOWHERE) == cell_count(validator->maze);
}

static bool is_fair(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  uint16_t first[MAZE_MAX_FIXTURES];
  for (int index = 0; index < maze->fixture_count; index++) {
    first[index] = validator->cells[cell_of(maze, &maze->fixtures[index])];
  }
  validator->report->key_distance = first[maze_find(maze, MAZE_STAND, 1) - maze->fixtures];
  maze_flood_fill(validator, maze_find(maze, MAZE_START, 2), NOWHERE);
  for (int index = 0; index < maze->fixture_count; index++) {
    if (first[index] != validator->cells[cell_count(maze) - 1 - cell_of(maze, &maze->fixtures[index])]) return false;
  }
  return true;
}

static bool has_cycles(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  const unsigned width = maze->width, cells = cell_count(maze);
  uint32_t passages = 0, dead_ends = 0;
  for (unsigned cell = 0, west = MAZE_EAST_BIT; cell < cells; cell++) {
    const unsigned bits = maze_wall_bits(maze, cell),
                   north = cell < width ? 1 : maze_wall_bits(maze, cell - width) >> 1;
    const unsigned own = (bits & 1) + (bits >> 1);
    passages += 2 - own;
    dead_ends += own + west + north == 3;
    west = bits & MAZE_EAST_BIT;
  }
  validator->report->dead_ends = dead_ends;
  // A tree has one passage fewer than cells; each further passage closes a cycle.
  validator->report->cycles = passages - (cells - 1);
  return validator->report->cycles * 100 >= cells;
}

static bool has_crossings(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  uint32_t crossings = 0;
  for (unsigned cell = maze->width / 2u - 1; cell < cell_count(maze); cell += maze->width) {
    crossings += !(maze_wall_bits(maze, cell) & MAZE_EAST_BIT);
  }
  validator->report->crossings = crossings;
  return crossings >= 2 && crossings >= maze->height / 10u;
}

// The minimum number of moves from the start to the key, and from the key to the exit.
static uint32_t shortest_leg(const Maze *maze) { return (uint32_t)(maze->width + maze->height) / 4; }

static bool is_key_far_enough(const MazeValidator *validator) {
  const MazeFixture *start = maze_find(validator->maze, MAZE_START, 1),
                    *stand = maze_find(validator->maze, MAZE_STAND, 1);
  const int radius = (int)validator->options->radius;
  const bool in_view = maze_difference(start->x, stand->x) <= radius && maze_difference(start->y, stand->y) <= radius;
  return !in_view && validator->report->key_distance >= shortest_leg(validator->maze);
}

static bool is_exit_far_enough(const MazeValidator *validator) {
  const Maze *maze = validator->maze;
  maze_flood_fill(validator, maze_find(maze, MAZE_STAND, 1), NOWHERE);
  validator->report->exit_distance = validator->cells[cell_of(maze, maze_find(maze, MAZE_EXIT, 1))];
  return validator->report->exit_distance >= shortest_leg(maze);
}

// Each check relies on those before it.
static const MazeCheck CHECKS[] = {
    {"size", has_legal_size},
    {"border", has_closed_border},
    {"objects", has_required_objects},
    {"overlap", has_no_overlap},
    {"symmetry", is_symmetric},
    {"reachability", is_connected},
    {"cycles", has_cycles},
    {"crossings", has_crossings},
};

static const MazeCheck RACE_CHECKS[] = {
    {"fairness", is_fair},
    {"key_distance", is_key_far_enough},
    {"exit_distance", is_exit_far_enough},
};

static bool passes_all(const MazeValidator *validator, const MazeCheck *checks, size_t count) {
  for (size_t index = 0; index < count; index++) {
    if (checks[index].passes(validator)) continue;
    validator->report->failure = checks[index].name;
    return false;
  }
  return true;
}

bool maze_validate(const Maze *maze, const MazeOptions *options, uint16_t *scratch, MazeReport *report) {
  const MazeValidator validator = {maze, options, scratch, report};
  const MazeExtension *extension = maze_extension(options->extension);
  *report = (MazeReport){.attempts = report->attempts};
  return passes_all(&validator, CHECKS, MAZE_COUNT(CHECKS)) &&
         (!maze_is_for_race(options) || passes_all(&validator, RACE_CHECKS, MAZE_COUNT(RACE_CHECKS))) &&
         passes_all(&validator, extension->checks, extension->check_count);
}
