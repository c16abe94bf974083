// The maze core: the generator, the validator, and the functions that read a maze. It allocates nothing, never
// recurses, calls no library and uses only fixed-width integer arithmetic, so every platform builds the same maze from
// the same options.
#ifndef MAZE_H
#define MAZE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// For functions that run once for each cell. The firmware is optimised for size, which ignores a plain `inline`.
#define MAZE_INLINE static inline __attribute__((always_inline))

#define MAZE_COUNT(array) (sizeof(array) / sizeof *(array))

enum {
  MAZE_MIN_WIDTH = 16,
  MAZE_MIN_HEIGHT = 12,
  MAZE_MAX_WIDTH = 128,
  MAZE_MAX_HEIGHT = 64,
  MAZE_MAX_CELLS = MAZE_MAX_WIDTH * MAZE_MAX_HEIGHT,
  MAZE_MAX_FIXTURES = 112,
  MAZE_MAX_AREAS = 20,
  MAZE_REGIONS = 8,
  MAZE_MAX_PICKUPS = 8,
  MAZE_LANDMARK_VARIANTS = 16,
  MAZE_MAX_ATTEMPTS = 32,
  MAZE_MAX_PARAMETERS = 4,
  // The buffers are sized for this radius. The radii that players get are in modules/shared/sight.ts.
  MAZE_MAX_RADIUS = 6,
  MAZE_MAX_SQUARE_CELLS = (2 * MAZE_MAX_RADIUS + 1) * (2 * MAZE_MAX_RADIUS + 1),
  // Room for the walls in base64, with a terminator.
  MAZE_PACKED_BYTES = (MAZE_MAX_CELLS / 4 + 2) / 3 * 4 + 1,
};

// A side's bit in a set of walls is 1 << side.
typedef enum { MAZE_NORTH, MAZE_EAST, MAZE_SOUTH, MAZE_WEST } MazeSide;

static const int8_t MAZE_STEP_X[] = {0, 1, 0, -1}, MAZE_STEP_Y[] = {-1, 0, 1, 0};

enum {
  // These two only mark where a match begins: no view shows them.
  MAZE_START,
  MAZE_STAND,
  MAZE_EXIT,
  // Its variant is its index in the mode's list of pick-ups.
  MAZE_PICKUP,
  MAZE_LANDMARK,
  // An extension numbers its own kinds from here.
  MAZE_CORE_KINDS
};

typedef uint8_t MazeKind;

typedef struct {
  uint8_t x, y, kind;
  uint8_t owner;   // 1 or 2 in a race; 0 for no owner
  uint8_t variant; // tells fixtures of one kind apart; for an exit, the side that it opens to
} MazeFixture;

typedef struct {
  uint8_t x, y, width, height;
  char ground; // as in a view: a region's digit, or an extension's letter
} MazeArea;

// Every member is made of bytes, so the struct needs no alignment and XS may move its buffer.
typedef struct {
  uint8_t width, height, fixture_count, area_count;
  uint8_t extension; // its id, as in the options
  MazeFixture fixtures[MAZE_MAX_FIXTURES];
  MazeArea areas[MAZE_MAX_AREAS];    // the regions come first; a later area covers an earlier one
  uint8_t walls[MAZE_MAX_CELLS / 4]; // two bits a cell, row by row: a wall to the east, a wall to the south
} Maze;

// What to build. `packOptions` in options.ts writes these words, and `MazePlan` in types.ts explains them.
typedef struct {
  uint32_t seed, width, height;
  uint32_t straightness, barrier, braiding;
  uint32_t street_block, street_winding, street_lure; // no street if the first is 0
  uint32_t key_nearest, key_farthest, exit_nearest, exit_farthest;
  uint32_t plot;
  uint32_t pickups;                                    // how many kinds
  uint32_t radius;                                     // of a player's first view, which must show no key
  uint32_t extension, parameters[MAZE_MAX_PARAMETERS]; // see maze_extension.h
} MazeOptions;

typedef struct {
  const char *failure; // the name of the check that failed, or NULL
  uint32_t attempts, cycles, dead_ends, crossings;
  uint32_t key_distance, exit_distance; // moves from a start to its key, and from there to its exit
} MazeReport;

// The caller provides scratch memory of one uint16_t for each cell: 16 KiB at the largest size.

// Builds candidates until one passes the validator. False if none does.
bool maze_generate(Maze *maze, const MazeOptions *options, uint16_t *scratch, MazeReport *report);

// Checks a finished maze against its options, whose extension must exist. Fills all of `report` but `attempts`.
bool maze_validate(const Maze *maze, const MazeOptions *options, uint16_t *scratch, MazeReport *report);

// The options' extension must exist.
bool maze_size_is_legal(const MazeOptions *options);

// The rest read a finished maze. Cells must be on the map, and a radius at most MAZE_MAX_RADIUS.

unsigned maze_walls_at(const Maze *maze, int x, int y);
char maze_ground_at(const Maze *maze, int x, int y);
char maze_region_at(const Maze *maze, int x, int y);
// The visible fixture on a cell, or NULL.
const MazeFixture *maze_fixture_at(const Maze *maze, int x, int y);
void maze_remove_fixture(Maze *maze, int x, int y);
// `variant` is its index in the mode's list. False if the cell has a visible fixture, or the table is full.
bool maze_add_pickup(Maze *maze, int x, int y, int variant);

// The square around a cell.
typedef struct {
  int x, y, radius;
  size_t ground_length; // 1 if the whole square has one ground
  char ground[MAZE_MAX_SQUARE_CELLS];
  uint8_t fixture_count, fixtures[MAZE_MAX_FIXTURES]; // indices into the maze's fixtures
} MazeSquare;

void maze_find_square(const Maze *maze, int x, int y, int radius, MazeSquare *square);

// Writes one character for each cell of the square, with no terminator.
void maze_write_square_walls(const Maze *maze, const MazeSquare *square, char *text);

// Writes the walls in base64. `text` needs maze_packed_length() + 1 bytes.
size_t maze_packed_length(const Maze *maze);
void maze_pack_walls(const Maze *maze, char *text);

// The caller's parts of a JSON text. `mapText` and `squareText` in types.ts say where each goes.
typedef struct {
  const char *before, *things, *after; // a map has no `things`
  const char *pickups;                 // the names of the mode's pick-ups, joined by commas
} MazeTexts;

// Writes what `squareText` returns or, with a NULL `square`, what `mapText` returns. It writes no terminator, and
// returns the length. With a NULL `text` it only measures.
size_t maze_write_json(const Maze *maze, const MazeSquare *square, const MazeTexts *texts, char *text);

// A fixture's fields as the protocol has them. A missing field is NULL, 0 or -1. A pick-up's `kind` is NULL, and the
// caller looks it up in the mode's list.
typedef struct {
  const char *kind, *dir;
  int owner, variant;
} MazeTraits;

MazeTraits maze_traits(const Maze *maze, MazeFixture fixture);

MAZE_INLINE bool maze_is_visible(MazeFixture fixture) { return fixture.kind > MAZE_STAND; }

static inline bool maze_is_start_or_goal(MazeFixture fixture) { return fixture.kind <= MAZE_EXIT; }

MAZE_INLINE bool maze_contains(const Maze *maze, int x, int y) {
  return (unsigned)x < maze->width && (unsigned)y < maze->height;
}

MAZE_INLINE bool maze_area_contains(MazeArea area, int x, int y) {
  return (unsigned)(x - area.x) < area.width && (unsigned)(y - area.y) < area.height;
}

// The area that an extension keeps for itself: the first after the regions. Empty if there is none.
static inline MazeArea maze_reserved_area(const Maze *maze) {
  return maze->area_count > MAZE_REGIONS ? maze->areas[MAZE_REGIONS] : (MazeArea){0};
}

enum { MAZE_EAST_BIT = 1, MAZE_SOUTH_BIT = 2 };

// The two stored bits of the cell numbered y * width + x.
MAZE_INLINE unsigned maze_wall_bits(const Maze *maze, unsigned cell) {
  return (unsigned)maze->walls[cell >> 2] >> ((cell & 3) * 2) & 3;
}

MAZE_INLINE int maze_difference(int a, int b) { return a > b ? a - b : b - a; }

// The Manhattan distance.
static inline int maze_distance(MazeFixture from, MazeFixture to) {
  return maze_difference(from.x, to.x) + maze_difference(from.y, to.y);
}

#endif
