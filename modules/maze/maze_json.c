// Writing a finished maze as the JSON of a `map`. XS would take a million instructions to make the objects, and two
// more to stringify them.
#include "maze.h"

// Counts what is written, and stores it if there is somewhere to.
typedef struct {
  char *text;
  size_t length;
} Writer;

static void put(Writer *writer, char character) {
  if (writer->text) writer->text[writer->length] = character;
  writer->length++;
}

static void put_text(Writer *writer, const char *text) {
  size_t length = 0;
  while (text[length]) length++;
  for (size_t at = 0; writer->text && at < length; at++) writer->text[writer->length + at] = text[at];
  writer->length += length;
}

static void put_number(Writer *writer, const char *before, uint8_t number) {
  put_text(writer, before);
  if (number >= 100) put(writer, (char)('0' + number / 100));
  if (number >= 10) put(writer, (char)('0' + number / 10 % 10));
  put(writer, (char)('0' + number % 10));
}

static void put_area(Writer *writer, MazeArea area) {
  put_number(writer, "{\"x\":", area.x);
  put_number(writer, ",\"y\":", area.y);
  put_number(writer, ",\"width\":", area.width);
  put_number(writer, ",\"height\":", area.height);
  put_text(writer, ",\"ground\":\"");
  put(writer, area.ground);
  put_text(writer, "\"}");
}

static void put_listed(Writer *writer, const char *list, int place) {
  for (; *list && place >= 0; list++) {
    if (*list == ',') place--;
    else if (place == 0) put(writer, *list);
  }
}

static void put_fixture(Writer *writer, MazeFixture fixture, const char *pickups) {
  const MazeTraits traits = maze_traits(fixture);
  put_text(writer, "{\"kind\":\"");
  if (traits.kind) put_text(writer, traits.kind);
  else put_listed(writer, pickups, fixture.variant);
  put_number(writer, "\",\"x\":", fixture.x);
  put_number(writer, ",\"y\":", fixture.y);
  if (traits.owner) put_number(writer, ",\"owner\":", fixture.owner);
  if (traits.dir) {
    put_text(writer, ",\"dir\":\"");
    put_text(writer, traits.dir);
    put(writer, '"');
  }
  if (traits.variant >= 0) put_number(writer, ",\"variant\":", fixture.variant);
  put(writer, '}');
}

size_t maze_write_json(const Maze *maze, const char *before, const char *after, const char *pickups, char *text) {
  Writer writer = {text, 0};
  put_text(&writer, before);
  put_text(&writer, "\"walls\":\"");
  if (text) maze_pack_walls(maze, text + writer.length);
  writer.length += maze_packed_length(maze);

  put_text(&writer, "\",\"areas\":[");
  for (int index = 0; index < maze->area_count; index++) {
    if (index > 0) put(&writer, ',');
    put_area(&writer, maze->areas[index]);
  }
  put_text(&writer, "],\"things\":[");
  for (int index = 0, written = 0; index < maze->fixture_count; index++) {
    if (!maze_is_visible(maze->fixtures[index])) continue;
    if (written++ > 0) put(&writer, ',');
    put_fixture(&writer, maze->fixtures[index], pickups);
  }
  put_text(&writer, after);
  return writer.length;
}
