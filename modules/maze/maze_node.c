// `MazeCore` (core.ts) for Node.
#define NAPI_VERSION 8
#include <node_api.h>
#include <stdlib.h>

#include "maze.h"

enum { MAX_ARGUMENTS = 6 };

// A call of a method. `x`, `y` and `radius` are its first arguments, if it takes them.
typedef struct {
  napi_value self, arguments[MAX_ARGUMENTS];
  Maze *maze;
  int32_t x, y, radius;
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

static napi_value property(napi_env env, napi_value owner, const char *name) {
  napi_value result = NULL;
  napi_get_named_property(env, owner, name, &result);
  return result;
}

static bool read_number(napi_env env, napi_value value, int32_t *result) {
  return napi_get_value_int32(env, value, result) == napi_ok || refuse(env, "not a number");
}

static bool read_call(napi_env env, napi_callback_info info, size_t numbers, Call *call) {
  *call = (Call){0};
  napi_get_cb_info(env, info, &(size_t){MAX_ARGUMENTS}, call->arguments, &call->self, NULL);
  call->maze = buffer_of(env, property(env, call->self, "data"), sizeof(Maze));
  if (!call->maze) return refuse(env, "not a maze");
  int32_t *fields[] = {&call->x, &call->y, &call->radius};
  for (size_t index = 0; index < numbers; index++) {
    if (!read_number(env, call->arguments[index], fields[index])) return false;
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

static napi_value thing(napi_env env, MazeFixture fixture, const Call *call) {
  const MazeTraits traits = maze_traits(call->maze, fixture);
  napi_value result = object(env), kind = NULL;
  if (traits.kind) kind = text(env, traits.kind, NAPI_AUTO_LENGTH);
  else napi_get_element(env, property(env, call->self, "pickups"), fixture.variant, &kind);
  napi_set_named_property(env, result, "kind", kind);
  set_number(env, result, "x", fixture.x);
  set_number(env, result, "y", fixture.y);
  if (traits.owner) set_number(env, result, "owner", traits.owner);
  if (traits.dir) set_text(env, result, "dir", traits.dir);
  if (traits.variant >= 0) set_number(env, result, "variant", traits.variant);
  return result;
}

static napi_value generate(napi_env env, napi_callback_info info) {
  napi_value argument, buffer;
  size_t count = 1;
  napi_get_cb_info(env, info, &count, &argument, NULL, NULL);
  const MazeOptions *options = buffer_of(env, argument, sizeof(MazeOptions));
  if (!options) return refuse(env, "not maze options"), NULL;
  void *maze;
  if (napi_create_arraybuffer(env, sizeof(Maze), &maze, &buffer) != napi_ok) return NULL;

  uint16_t scratch[MAZE_MAX_CELLS];
  MazeReport report;
  napi_value result = object(env);
  if (maze_generate(maze, options, scratch, &report)) napi_set_named_property(env, result, "data", buffer);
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
  return fixture ? thing(env, *fixture, &call) : NULL;
}

static napi_value remove_fixture(napi_env env, napi_callback_info info) {
  Call call;
  if (read_call(env, info, 2, &call)) maze_remove_fixture(call.maze, call.x, call.y);
  return NULL;
}

static napi_value add_fixture(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 0, &call)) return NULL;
  napi_value added = call.arguments[0], kind = property(env, added, "kind"), result = NULL;
  napi_value pickups = property(env, call.self, "pickups");
  napi_call_function(env, pickups, property(env, pickups, "indexOf"), 1, &kind, &result);
  int32_t x, y, variant;
  if (!read_number(env, property(env, added, "x"), &x) || !read_number(env, property(env, added, "y"), &y) ||
      !read_number(env, result, &variant)) {
    return NULL;
  }
  if (!maze_contains(call.maze, x, y)) return refuse(env, "cell off the map"), NULL;
  if (variant < 0) return refuse(env, "not a pick-up"), NULL;
  napi_get_boolean(env, maze_add_pickup(call.maze, x, y, variant), &result);
  return result;
}

static napi_value list_fixtures(napi_env env, napi_callback_info info, bool (*wanted)(MazeFixture)) {
  Call call;
  if (!read_call(env, info, 0, &call)) return NULL;
  napi_value things = array(env);
  for (uint32_t index = 0, length = 0; index < call.maze->fixture_count; index++) {
    const MazeFixture fixture = call.maze->fixtures[index];
    if (wanted(fixture)) napi_set_element(env, things, length++, thing(env, fixture, &call));
  }
  return things;
}

static napi_value fixtures(napi_env env, napi_callback_info info) { return list_fixtures(env, info, maze_is_visible); }

static napi_value starts_and_goals(napi_env env, napi_callback_info info) {
  return list_fixtures(env, info, maze_is_start_or_goal);
}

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

// The texts are the arguments from `first` on.
static napi_value json(napi_env env, const Call *call, const MazeSquare *square, int first) {
  char *before = copy_of(env, call->arguments[first]);
  char *things = square ? copy_of(env, call->arguments[first + 1]) : NULL;
  char *after = copy_of(env, call->arguments[first + (square ? 2 : 1)]);
  char *pickups = copy_of(env, property(env, call->self, "pickupNames"));
  const MazeTexts texts = {before, things, after, pickups};
  const bool complete = before && (things || !square) && after && pickups;
  char *written = complete ? malloc(maze_write_json(call->maze, square, &texts, NULL)) : NULL;
  napi_value result = NULL;
  if (written) result = text(env, written, maze_write_json(call->maze, square, &texts, written));
  else refuse(env, "not a text");
  free(before), free(things), free(after), free(pickups), free(written);
  return result;
}

static napi_value map_text(napi_env env, napi_callback_info info) {
  Call call;
  return read_call(env, info, 0, &call) ? json(env, &call, NULL, 0) : NULL;
}

static napi_value square_text(napi_env env, napi_callback_info info) {
  Call call;
  if (!read_call(env, info, 3, &call)) return NULL;
  MazeSquare square;
  maze_find_square(call.maze, call.x, call.y, call.radius, &square);
  return json(env, &call, &square, 3);
}

static void set_function(napi_env env, napi_value target, const char *name, napi_callback callback) {
  napi_value function = NULL;
  napi_create_function(env, name, NAPI_AUTO_LENGTH, callback, NULL, &function);
  napi_set_named_property(env, target, name, function);
}

NAPI_MODULE_INIT() {
  napi_value methods = object(env);
  set_function(env, methods, "wallsAt", walls_at);
  set_function(env, methods, "groundAt", ground_at);
  set_function(env, methods, "regionAt", region_at);
  set_function(env, methods, "fixtureAt", fixture_at);
  set_function(env, methods, "addFixture", add_fixture);
  set_function(env, methods, "removeFixture", remove_fixture);
  set_function(env, methods, "squareText", square_text);
  set_function(env, methods, "fixtures", fixtures);
  set_function(env, methods, "startsAndGoals", starts_and_goals);
  set_function(env, methods, "areas", areas);
  set_function(env, methods, "packedWalls", packed_walls);
  set_function(env, methods, "mapText", map_text);
  napi_set_named_property(env, exports, "methods", methods);
  set_function(env, exports, "generate", generate);
  return exports;
}
