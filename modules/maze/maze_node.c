// `MazeCore` (core.ts) for Node.
#define NAPI_VERSION 8
#include <node_api.h>
#include <stdlib.h>

#include "maze.h"

// A call's arguments: the maze, then as many of these numbers as the function takes, then the pick-ups' names.
typedef struct {
  Maze *maze;
  int32_t x, y, radius;
  napi_value pickups;
} Call;

static bool refuse(napi_env env, const char *why) {
  napi_throw_range_error(env, NULL, why);
  return false;
}

static void *buffer_of(napi_env env, napi_value value, size_t size) {
  void *data;
  size_t length;
  return napi_get_arraybuffer_info(env, value, &data, &length) == napi_ok && length == size ? data : NULL;
}

static bool read_call(napi_env env, napi_callback_info info, size_t numbers, Call *call) {
  napi_value arguments[5];
  size_t count = 5;
  napi_get_cb_info(env, info, &count, arguments, NULL, NULL);
  *call = (Call){.maze = buffer_of(env, arguments[0], sizeof(Maze)), .pickups = arguments[numbers + 1]};
  if (!call->maze) return refuse(env, "not a maze");
  int32_t *fields[] = {&call->x, &call->y, &call->radius};
  for (size_t index = 0; index < numbers; index++) {
    if (napi_get_value_int32(env, arguments[index + 1], fields[index]) != napi_ok) return refuse(env, "not a number");
  }
  if (!maze_contains(call->maze, call->x, call->y)) return refuse(env, "cell off the map");
  return (call->radius >= 0 && call->radius <= MAZE_MAX_RADIUS) || refuse(env, "radius out of range");
}

static napi_value number(napi_env env, int64_t value) {
  napi_value result = NULL;
  napi_create_int64(env, value, &result);
  return result;
}

static napi_value text(napi_env env, const char *value, size_t length) {
  napi_value result = NULL;
  napi_create_string_latin1(env, value, length, &result);
  return result;
}

static napi_value object(napi_env env) {
  napi_value result = NULL;
  napi_create_object(env, &result);
  return result;
}

static napi_value array(napi_env env) {
  napi_value result = NULL;
  napi_create_array(env, &result);
  return result;
}

static void set_number(napi_env env, napi_value target, const char *name, int64_t value) {
  napi_set_named_property(env, target, name, number(env, value));
}

static void set_text(napi_env env, napi_value target, const char *name, const char *value) {
  napi_set_named_property(env, target, name, text(env, value, NAPI_AUTO_LENGTH));
}

// A thing on the map or, if `seen`, as it is seen from the call's cell.
static napi_value thing(napi_env env, MazeFixture fixture, const Call *call, bool seen) {
  const MazeTraits traits = maze_traits(fixture);
  napi_value result = object(env), kind = NULL;
  if (traits.kind) kind = text(env, traits.kind, NAPI_AUTO_LENGTH);
  else napi_get_element(env, call->pickups, fixture.variant, &kind);
  napi_set_named_property(env, result, "kind", kind);
  set_number(env, result, seen ? "dx" : "x", fixture.x - (seen ? call->x : 0));
  set_number(env, result, seen ? "dy" : "y", fixture.y - (seen ? call->y : 0));
  if (traits.owner) set_number(env, result, "owner", traits.owner);
  if (traits.dir) set_text(env, result, "dir", traits.dir);
  if (traits.variant >= 0) set_number(env, result, "variant", traits.variant);
  return result;
}

static napi_value generate(napi_env env, napi_callback_info info) {
  napi_value argument, buffer;
  size_t count = 1;
  napi_get_cb_info(env, info, &count, &argument, NULL, NULL);
  const MazeOrder *order = buffer_of(env, argument, sizeof(MazeOrder));
  if (!order) return refuse(env, "not an order"), NULL;
  void *maze;
  if (napi_create_arraybuffer(env, sizeof(Maze), &maze, &buffer) != napi_ok) return NULL;

  uint16_t scratch[MAZE_MAX_CELLS];
  MazeReport report;
  napi_value result = object(env);
  if (maze_generate(maze, order, scratch, &report)) napi_set_named_property(env, result, "data", buffer);
  else set_text(env, result, "failure", report.failure);
  set_number(env, result, "attempts", report.attempts);
  set_number(env, result, "cycles", report.cycles);
  set_number(env, result, "deadEnds", report.dead_ends);
  set_number(env, result, "crossings", report.crossings);
  set_number(env, result, "keyDistance", report.key_distance);
  set_number(env, result, "exitDistance", report.exit_distance);
  return result;
}

static napi_value walls_at(napi_env env, napi_callback_info info) {
  Call call;
  return read_call(env, info, 2, &call) ? number(env, maze_walls_at(call.maze, call.x, call.y)) : NULL;
}

static napi_value ground_at(napi_env env, napi_callback_info info) {
  Call call;
  return read_call(env, info, 2, &call) ? text(env, &(char){maze_ground_at(call.maze, call.x, call.y)}, 1) : NULL;
}

static napi_value region_at(napi_env env, napi_callback_info info) {
  Call call;
  return read_call(env, info, 2, &call) ? text(env, &(char){maze_region_at(call.maze, call.x, call.y)}, 1) : NULL;
}

static napi_value fixture_at(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 2, &call)) return NULL;
  const MazeFixture *fixture = maze_fixture_at(call.maze, call.x, call.y);
  return fixture ? thing(env, *fixture, &call, false) : NULL;
}

static napi_value remove_fixture(napi_env env, napi_callback_info info) {
  Call call;
  if (read_call(env, info, 2, &call)) maze_remove_fixture(call.maze, call.x, call.y);
  return NULL;
}

static napi_value sight(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 3, &call)) return NULL;
  MazeSight seen;
  maze_sight(call.maze, call.x, call.y, call.radius, &seen);
  napi_value result = object(env), things = array(env);
  for (uint32_t index = 0; index < seen.fixture_count; index++) {
    napi_set_element(env, things, index, thing(env, call.maze->fixtures[seen.fixtures[index]], &call, true));
  }
  set_text(env, result, "walls", seen.walls);
  set_text(env, result, "ground", seen.ground);
  napi_set_named_property(env, result, "things", things);
  return result;
}

static napi_value list_fixtures(napi_env env, napi_callback_info info, bool (*wanted)(MazeFixture)) {
  Call call;
  if (!read_call(env, info, 0, &call)) return NULL;
  napi_value things = array(env);
  for (uint32_t index = 0, length = 0; index < call.maze->fixture_count; index++) {
    const MazeFixture fixture = call.maze->fixtures[index];
    if (wanted(fixture)) napi_set_element(env, things, length++, thing(env, fixture, &call, false));
  }
  return things;
}

static napi_value fixtures(napi_env env, napi_callback_info info) { return list_fixtures(env, info, maze_is_visible); }

static napi_value course(napi_env env, napi_callback_info info) { return list_fixtures(env, info, maze_is_on_course); }

static napi_value areas(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 0, &call)) return NULL;
  napi_value list = array(env);
  for (uint32_t index = 0; index < call.maze->area_count; index++) {
    const MazeArea *area = &call.maze->areas[index];
    napi_value item = object(env);
    set_number(env, item, "x", area->x);
    set_number(env, item, "y", area->y);
    set_number(env, item, "width", area->width);
    set_number(env, item, "height", area->height);
    napi_set_named_property(env, item, "ground", text(env, &area->ground, 1));
    napi_set_element(env, list, index, item);
  }
  return list;
}

static napi_value packed_walls(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 0, &call)) return NULL;
  char packed[MAZE_PACKED_BYTES];
  maze_pack_walls(call.maze, packed);
  return text(env, packed, maze_packed_length(call.maze));
}

// The caller frees it. NULL if the value is not a string.
static char *copy_of(napi_env env, napi_value value) {
  size_t length;
  if (napi_get_value_string_latin1(env, value, NULL, 0, &length) != napi_ok) return NULL;
  char *copy = malloc(length + 1);
  if (copy) napi_get_value_string_latin1(env, value, copy, length + 1, NULL);
  return copy;
}

static napi_value map_text(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 0, &call)) return NULL;
  napi_value arguments[4], result = NULL;
  napi_get_cb_info(env, info, &(size_t){4}, arguments, NULL, NULL);
  char *before = copy_of(env, arguments[1]), *after = copy_of(env, arguments[2]), *pickups = copy_of(env, arguments[3]);
  char *json = before && after && pickups ? malloc(maze_write_json(call.maze, before, after, pickups, NULL)) : NULL;
  if (json) result = text(env, json, maze_write_json(call.maze, before, after, pickups, json));
  else refuse(env, "not a text");
  free(before), free(after), free(pickups), free(json);
  return result;
}

NAPI_MODULE_INIT() {
  static const napi_property_descriptor METHODS[] = {
      {.utf8name = "generate", .method = generate},
      {.utf8name = "wallsAt", .method = walls_at},
      {.utf8name = "groundAt", .method = ground_at},
      {.utf8name = "regionAt", .method = region_at},
      {.utf8name = "fixtureAt", .method = fixture_at},
      {.utf8name = "removeFixture", .method = remove_fixture},
      {.utf8name = "sight", .method = sight},
      {.utf8name = "fixtures", .method = fixtures},
      {.utf8name = "course", .method = course},
      {.utf8name = "areas", .method = areas},
      {.utf8name = "packedWalls", .method = packed_walls},
      {.utf8name = "mapText", .method = map_text},
  };
  napi_define_properties(env, exports, sizeof METHODS / sizeof *METHODS, METHODS);
  return exports;
}
