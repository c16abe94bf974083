// `MazeCore` (core.ts) for XS. Any allocation may move the maze's buffer, so no pointer to it outlives one.
#include "xsmc.h"

#include "mc.xs.h"
#include "xsHost.h"

#include "maze.h"

// The variables of a call: a list being built, an item of it, and a value on its way into a property.
#define LIST xsVar(0)
#define ITEM xsVar(1)
#define VALUE xsVar(2)
enum { VARIABLES = 3 };

typedef struct {
  int x, y;
} Cell;

static Maze *maze_of(xsMachine *the) {
  if (xsmcGetArrayBufferLength(xsArg(0)) != sizeof(Maze)) xsRangeError("not a maze");
  return xsmcToArrayBuffer(xsArg(0));
}

static Cell cell_of(xsMachine *the) {
  const Cell cell = {xsmcToInteger(xsArg(1)), xsmcToInteger(xsArg(2))};
  if (!maze_contains(maze_of(the), cell.x, cell.y)) xsRangeError("cell off the map");
  return cell;
}

static void set_number(xsMachine *the, xsSlot *target, xsIdentifier name, int value) {
  xsmcSetInteger(VALUE, value);
  xsmcDefine(*target, name, VALUE, xsDefault);
}

// For a string that lives in flash, and so need not be copied.
static void set_word(xsMachine *the, xsSlot *target, xsIdentifier name, const char *value) {
  xsmcSetStringX(VALUE, (char *)value);
  xsmcDefine(*target, name, VALUE, xsDefault);
}

static void set_text(xsMachine *the, xsSlot *target, xsIdentifier name, char *value) {
  xsmcSetString(VALUE, value);
  xsmcDefine(*target, name, VALUE, xsDefault);
}

// Leaves in ITEM a thing on the map or, given a viewer, as that viewer sees it. The names of the pick-ups are the
// call's last argument.
static void make_thing(xsMachine *the, MazeFixture fixture, const Cell *viewer) {
  const MazeTraits traits = maze_traits(fixture);
  xsmcSetNewObject(ITEM);
  if (traits.kind) xsmcSetStringX(VALUE, (char *)traits.kind);
  else xsmcGetIndex(VALUE, xsArg(xsmcArgc - 1), fixture.variant);
  xsmcDefine(ITEM, xsID_kind, VALUE, xsDefault);
  set_number(the, &ITEM, viewer ? xsID_dx : xsID_x, fixture.x - (viewer ? viewer->x : 0));
  set_number(the, &ITEM, viewer ? xsID_dy : xsID_y, fixture.y - (viewer ? viewer->y : 0));
  if (traits.owner) set_number(the, &ITEM, xsID_owner, traits.owner);
  if (traits.dir) set_word(the, &ITEM, xsID_dir, traits.dir);
  if (traits.variant >= 0) set_number(the, &ITEM, xsID_variant, traits.variant);
}

void xs_maze_generate(xsMachine *the) {
  xsmcVars(VARIABLES);
  MazeOrder order;
  if (xsmcGetArrayBufferLength(xsArg(0)) != sizeof order) xsRangeError("not an order");
  xsmcGetArrayBufferData(xsArg(0), 0, &order, sizeof order);
  xsmcSetArrayBuffer(ITEM, NULL, sizeof(Maze));
  Maze *maze = xsmcToArrayBuffer(ITEM);

  // Borrowed from the system heap for these few milliseconds: the stack is too small, and XS memory too dear.
  uint16_t *scratch = c_malloc(MAZE_MAX_CELLS * sizeof *scratch);
  MazeReport report = {.failure = "memory"};
  const bool made = scratch && maze_generate(maze, &order, scratch, &report);
  c_free(scratch);

  xsmcSetNewObject(xsResult);
  if (made) xsmcDefine(xsResult, xsID_data, ITEM, xsDefault);
  else set_word(the, &xsResult, xsID_failure, report.failure);
  set_number(the, &xsResult, xsID_attempts, (int)report.attempts);
  set_number(the, &xsResult, xsID_cycles, (int)report.cycles);
  set_number(the, &xsResult, xsID_deadEnds, (int)report.dead_ends);
  set_number(the, &xsResult, xsID_crossings, (int)report.crossings);
  set_number(the, &xsResult, xsID_keyDistance, (int)report.key_distance);
  set_number(the, &xsResult, xsID_exitDistance, (int)report.exit_distance);
}

void xs_maze_walls_at(xsMachine *the) {
  const Cell cell = cell_of(the);
  xsmcSetInteger(xsResult, (int)maze_walls_at(maze_of(the), cell.x, cell.y));
}

void xs_maze_ground_at(xsMachine *the) {
  const Cell cell = cell_of(the);
  char ground[] = {maze_ground_at(maze_of(the), cell.x, cell.y), 0};
  xsmcSetString(xsResult, ground);
}

void xs_maze_region_at(xsMachine *the) {
  const Cell cell = cell_of(the);
  char region[] = {maze_region_at(maze_of(the), cell.x, cell.y), 0};
  xsmcSetString(xsResult, region);
}

void xs_maze_fixture_at(xsMachine *the) {
  const Cell cell = cell_of(the);
  const MazeFixture *fixture = maze_fixture_at(maze_of(the), cell.x, cell.y);
  if (!fixture) return;
  xsmcVars(VARIABLES);
  make_thing(the, *fixture, NULL);
  xsResult = ITEM;
}

void xs_maze_remove_fixture(xsMachine *the) {
  const Cell cell = cell_of(the);
  maze_remove_fixture(maze_of(the), cell.x, cell.y);
}

void xs_maze_sight(xsMachine *the) {
  xsmcVars(VARIABLES);
  const Cell viewer = cell_of(the);
  const int radius = xsmcToInteger(xsArg(3));
  if (radius < 0 || radius > MAZE_MAX_RADIUS) xsRangeError("radius out of range");
  MazeSight seen;
  maze_sight(maze_of(the), viewer.x, viewer.y, radius, &seen);

  xsmcSetNewArray(LIST, 0);
  for (xsIndex index = 0; index < seen.fixture_count; index++) {
    make_thing(the, maze_of(the)->fixtures[seen.fixtures[index]], &viewer);
    xsmcSetIndex(LIST, index, ITEM);
  }
  xsmcSetNewObject(xsResult);
  set_text(the, &xsResult, xsID_walls, seen.walls);
  set_text(the, &xsResult, xsID_ground, seen.ground);
  xsmcDefine(xsResult, xsID_things, LIST, xsDefault);
}

static void list_fixtures(xsMachine *the, bool (*wanted)(MazeFixture)) {
  xsmcVars(VARIABLES);
  xsmcSetNewArray(xsResult, 0);
  for (xsIndex index = 0, length = 0; index < maze_of(the)->fixture_count; index++) {
    const MazeFixture fixture = maze_of(the)->fixtures[index];
    if (!wanted(fixture)) continue;
    make_thing(the, fixture, NULL);
    xsmcSetIndex(xsResult, length++, ITEM);
  }
}

void xs_maze_fixtures(xsMachine *the) { list_fixtures(the, maze_is_visible); }

void xs_maze_course(xsMachine *the) { list_fixtures(the, maze_is_on_course); }

void xs_maze_areas(xsMachine *the) {
  xsmcVars(VARIABLES);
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
  const xsIntegerValue length = (xsIntegerValue)maze_packed_length(maze_of(the));
  xsmcSetStringBuffer(xsResult, NULL, length);
  char *text = xsmcToString(xsResult);
  maze_pack_walls(maze_of(the), text);
}

static size_t write_json(xsMachine *the, char *text) {
  return maze_write_json(maze_of(the), xsmcToString(xsArg(1)), xsmcToString(xsArg(2)), xsmcToString(xsArg(3)), text);
}

void xs_maze_map_text(xsMachine *the) {
  const size_t length = write_json(the, NULL);
  xsmcSetStringBuffer(xsResult, NULL, (xsIntegerValue)length);
  write_json(the, xsmcToString(xsResult));
}
