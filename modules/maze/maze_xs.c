// `MazeCore` (core.ts) for XS. Any allocation may move the maze's buffer, so no pointer to it outlives one.
#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include "maze.h"

// The variables of a call: the maze's buffer, an object being built, and a value on its way into a property.
#define DATA xsVar(0)
#define ITEM xsVar(1)
#define VALUE xsVar(2)
// `xs_maze_generate` has no maze to read, and uses the first variable for the generator's scratch memory.
#define SCRATCH xsVar(0)
enum { VARIABLES = 3 };

// The maze that `begin` found, at its present address.
static Maze *maze_of(xsMachine *the) { return xsmcToArrayBuffer(DATA); }

// Every method starts here: it makes the variables, and reads `this.data`.
static Maze *begin(xsMachine *the) {
  xsmcVars(VARIABLES);
  xsmcGet(DATA, xsThis, xsID_data);
  if (xsmcGetArrayBufferLength(DATA) != sizeof(Maze)) xsRangeError("not a maze");
  return maze_of(the);
}

typedef struct {
  Maze *maze;
  int x, y;
} Cell;

// `begin` for a method whose first two arguments are a cell.
MAZE_INLINE Cell begin_at_cell(xsMachine *the) {
  const int x = xsmcToInteger(xsArg(0)), y = xsmcToInteger(xsArg(1));
  Maze *maze = begin(the);
  if (!maze_contains(maze, x, y)) xsRangeError("cell off the map");
  return (Cell){maze, x, y};
}

static int get_number(xsMachine *the, xsSlot *source, xsIdentifier name) {
  xsmcGet(VALUE, *source, name);
  return xsmcToInteger(VALUE);
}

static void set_number(xsMachine *the, xsSlot *target, xsIdentifier name, int value) {
  xsmcSetInteger(VALUE, value);
  xsmcDefine(*target, name, VALUE, xsDefault);
}

// For a string that lives in flash, and so need not be copied.
static void set_constant(xsMachine *the, xsSlot *target, xsIdentifier name, const char *value) {
  xsmcSetStringX(VALUE, (char *)value);
  xsmcDefine(*target, name, VALUE, xsDefault);
}

static void set_text(xsMachine *the, xsSlot *target, xsIdentifier name, char *value) {
  xsmcSetString(VALUE, value);
  xsmcDefine(*target, name, VALUE, xsDefault);
}

// Leaves the thing in ITEM.
static void make_thing(xsMachine *the, MazeFixture fixture) {
  const MazeTraits traits = maze_traits(maze_of(the), fixture);
  xsmcSetNewObject(ITEM);
  if (traits.kind) {
    xsmcSetStringX(VALUE, (char *)traits.kind);
  } else {
    xsmcGet(VALUE, xsThis, xsID_pickups);
    xsmcGetIndex(VALUE, VALUE, fixture.variant);
  }
  xsmcDefine(ITEM, xsID_kind, VALUE, xsDefault);
  set_number(the, &ITEM, xsID_x, fixture.x);
  set_number(the, &ITEM, xsID_y, fixture.y);
  if (traits.owner) set_number(the, &ITEM, xsID_owner, traits.owner);
  if (traits.dir) set_constant(the, &ITEM, xsID_dir, traits.dir);
  if (traits.variant >= 0) set_number(the, &ITEM, xsID_variant, traits.variant);
}

void xs_maze_generate(xsMachine *the) {
  xsmcVars(VARIABLES);
  MazeOptions options;
  if (xsmcGetArrayBufferLength(xsArg(0)) != sizeof options) xsRangeError("not maze options");
  xsmcGetArrayBufferData(xsArg(0), 0, &options, sizeof options);
  xsmcSetArrayBuffer(ITEM, NULL, sizeof(Maze));
  // The scratch memory comes from the XS heap, which holds no match at this moment. The system heap may be full of slow
  // clients' queues, and 16 KiB more would eat into the radio's reserve.
  xsmcSetArrayBuffer(SCRATCH, NULL, MAZE_MAX_CELLS * sizeof(uint16_t));
  MazeReport report;
  const bool made = maze_generate(xsmcToArrayBuffer(ITEM), &options, xsmcToArrayBuffer(SCRATCH), &report);
  xsmcSetUndefined(SCRATCH);

  xsmcSetNewObject(xsResult);
  if (made) xsmcDefine(xsResult, xsID_data, ITEM, xsDefault);
  else set_constant(the, &xsResult, xsID_failure, report.failure);
  set_number(the, &xsResult, xsID_attempts, (int)report.attempts);
  set_number(the, &xsResult, xsID_cycles, (int)report.cycles);
  set_number(the, &xsResult, xsID_deadEnds, (int)report.dead_ends);
  set_number(the, &xsResult, xsID_crossings, (int)report.crossings);
  set_number(the, &xsResult, xsID_keyDistance, (int)report.key_distance);
  set_number(the, &xsResult, xsID_exitDistance, (int)report.exit_distance);
}

void xs_maze_walls_at(xsMachine *the) {
  const Cell cell = begin_at_cell(the);
  xsmcSetInteger(xsResult, (int)maze_walls_at(cell.maze, cell.x, cell.y));
}

void xs_maze_ground_at(xsMachine *the) {
  const Cell cell = begin_at_cell(the);
  char ground[] = {maze_ground_at(cell.maze, cell.x, cell.y), 0};
  xsmcSetString(xsResult, ground);
}

void xs_maze_region_at(xsMachine *the) {
  const Cell cell = begin_at_cell(the);
  char region[] = {maze_region_at(cell.maze, cell.x, cell.y), 0};
  xsmcSetString(xsResult, region);
}

void xs_maze_fixture_at(xsMachine *the) {
  const Cell cell = begin_at_cell(the);
  const MazeFixture *fixture = maze_fixture_at(cell.maze, cell.x, cell.y);
  if (!fixture) return;
  make_thing(the, *fixture);
  xsResult = ITEM;
}

void xs_maze_remove_fixture(xsMachine *the) {
  const Cell cell = begin_at_cell(the);
  maze_remove_fixture(cell.maze, cell.x, cell.y);
}

void xs_maze_add_fixture(xsMachine *the) {
  begin(the);
  const int x = get_number(the, &xsArg(0), xsID_x), y = get_number(the, &xsArg(0), xsID_y);
  if (!maze_contains(maze_of(the), x, y)) xsRangeError("cell off the map");
  xsmcGet(ITEM, xsThis, xsID_pickups);
  xsmcGet(VALUE, xsArg(0), xsID_kind);
  xsmcCall(VALUE, ITEM, xsID_indexOf, &VALUE, NULL);
  const int variant = xsmcToInteger(VALUE);
  if (variant < 0) xsRangeError("not a pick-up");
  xsmcSetBoolean(xsResult, maze_add_pickup(maze_of(the), x, y, variant));
}

static void list_fixtures(xsMachine *the, bool (*wanted)(MazeFixture)) {
  begin(the);
  xsmcSetNewArray(xsResult, 0);
  for (xsIndex index = 0, length = 0; index < maze_of(the)->fixture_count; index++) {
    const MazeFixture fixture = maze_of(the)->fixtures[index];
    if (!wanted(fixture)) continue;
    make_thing(the, fixture);
    xsmcSetIndex(xsResult, length++, ITEM);
  }
}

void xs_maze_fixtures(xsMachine *the) { list_fixtures(the, maze_is_visible); }

void xs_maze_starts_and_goals(xsMachine *the) { list_fixtures(the, maze_is_start_or_goal); }

void xs_maze_areas(xsMachine *the) {
  begin(the);
  xsmcSetNewArray(xsResult, 0);
  for (xsIndex index = 0; index < maze_of(the)->area_count; index++) {
    const MazeArea area = maze_of(the)->areas[index];
    char ground[] = {area.ground, 0};
    xsmcSetNewObject(ITEM);
    set_number(the, &ITEM, xsID_x, area.x);
    set_number(the, &ITEM, xsID_y, area.y);
    set_number(the, &ITEM, xsID_width, area.width);
    set_number(the, &ITEM, xsID_height, area.height);
    set_text(the, &ITEM, xsID_ground, ground);
    xsmcSetIndex(xsResult, index, ITEM);
  }
}

void xs_maze_packed_walls(xsMachine *the) {
  const xsIntegerValue length = (xsIntegerValue)maze_packed_length(begin(the));
  xsmcSetStringBuffer(xsResult, NULL, length);
  char *text = xsmcToString(xsResult);
  maze_pack_walls(maze_of(the), text);
}

// The texts are the arguments from `first` on, and the pick-ups' names are in VALUE.
static size_t write_json(xsMachine *the, const MazeSquare *square, int first, char *text) {
  const MazeTexts texts = {
      .before = xsmcToString(xsArg(first)),
      .things = square ? xsmcToString(xsArg(first + 1)) : NULL,
      .after = xsmcToString(xsArg(first + (square ? 2 : 1))),
      .pickups = xsmcToString(VALUE),
  };
  return maze_write_json(maze_of(the), square, &texts, text);
}

// Measures the JSON, and then writes it straight into a string of that length.
static void return_json(xsMachine *the, const MazeSquare *square, int first) {
  xsmcGet(VALUE, xsThis, xsID_pickupNames);
  const size_t length = write_json(the, square, first, NULL);
  xsmcSetStringBuffer(xsResult, NULL, (xsIntegerValue)length);
  write_json(the, square, first, xsmcToString(xsResult));
}

void xs_maze_map_text(xsMachine *the) {
  begin(the);
  return_json(the, NULL, 0);
}

void xs_maze_square_text(xsMachine *the) {
  const int radius = xsmcToInteger(xsArg(2));
  const Cell centre = begin_at_cell(the);
  if (radius < 0 || radius > MAZE_MAX_RADIUS) xsRangeError("radius out of range");
  MazeSquare square;
  maze_find_square(centre.maze, centre.x, centre.y, radius, &square);
  return_json(the, &square, 3);
}
