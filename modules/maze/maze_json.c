// Writes a whole map or one square of it as JSON. For a map, XS would take a million instructions to make the objects,
// and two more to stringify them.
#include "maze.h"

// Counts what is written, and stores it if there is somewhere to.
typedef struct {
  char *text;
  size_t length;
} Writer;

// Counts `length` characters. Returns where to store them, or NULL if the writer only measures.
MAZE_INLINE char *reserve(Writer *writer, size_t length) {
  char *place = writer->text ? writer->text + writer->length : NULL;
  writer->length += length;
  return place;
}

static void put_characters(Writer *writer, const char *characters, size_t length) {
  char *place = reserve(writer, length);
  if (!place) return;
  for (const char *end = characters + length; characters < end;) *place++ = *characters++;
}

static void put_text(Writer *writer, const char *text) {
  const char *next = text;
  char *place = reserve(writer, 0);
  if (place) {
    for (char character; (character = *next); next++) *place++ = character;
  } else {
    while (*next) next++;
  }
  writer->length += (size_t)(next - text);
}

// `number` has at most three digits.
static void put_number(Writer *writer, const char *before, int number) {
  char digits[4], *const end = digits + sizeof digits, *first = end;
  unsigned rest = (unsigned)maze_difference(number, 0);
  do *--first = (char)('0' + rest % 10);
  while (rest /= 10);
  if (number < 0) *--first = '-';
  put_text(writer, before);
  put_characters(writer, first, (size_t)(end - first));
}

static void put_area(Writer *writer, MazeArea area) {
  put_number(writer, "{\"x\":", area.x);
  put_number(writer, ",\"y\":", area.y);
  put_number(writer, ",\"width\":", area.width);
  put_number(writer, ",\"height\":", area.height);
  put_text(writer, ",\"ground\":\"");
  put_characters(writer, &area.ground, 1);
  put_text(writer, "\"}");
}

// Writes one item of a list that is joined by commas.
static void put_item(Writer *writer, const char *list, int index) {
  for (; *list && index > 0; list++) index -= *list == ',';
  const char *end = list;
  while (*end && *end != ',') end++;
  put_characters(writer, list, (size_t)(end - list));
}

// Given a square, the position is relative to its centre.
static void put_fixture(Writer *writer, const Maze *maze, MazeFixture fixture, const MazeSquare *square,
                        const char *pickups) {
  const MazeTraits traits = maze_traits(maze, fixture);
  put_text(writer, "{\"kind\":\"");
  if (traits.kind) put_text(writer, traits.kind);
  else put_item(writer, pickups, fixture.variant);
  put_number(writer, square ? "\",\"dx\":" : "\",\"x\":", fixture.x - (square ? square->x : 0));
  put_number(writer, square ? ",\"dy\":" : ",\"y\":", fixture.y - (square ? square->y : 0));
  if (traits.owner) put_number(writer, ",\"owner\":", fixture.owner);
  if (traits.dir) {
    put_text(writer, ",\"dir\":\"");
    put_text(writer, traits.dir);
    put_text(writer, "\"");
  }
  if (traits.variant >= 0) put_number(writer, ",\"variant\":", fixture.variant);
  put_text(writer, "}");
}

static void put_map(Writer *writer, const Maze *maze, const MazeTexts *texts) {
  put_text(writer, "\"walls\":\"");
  char *walls = reserve(writer, maze_packed_length(maze));
  if (walls) maze_pack_walls(maze, walls);
  put_text(writer, "\",\"areas\":[");
  for (int index = 0; index < maze->area_count; index++) {
    if (index > 0) put_text(writer, ",");
    put_area(writer, maze->areas[index]);
  }
  put_text(writer, "],\"things\":[");
  for (int index = 0, written = 0; index < maze->fixture_count; index++) {
    if (!maze_is_visible(maze->fixtures[index])) continue;
    if (written++ > 0) put_text(writer, ",");
    put_fixture(writer, maze, maze->fixtures[index], NULL, texts->pickups);
  }
}

static void put_square(Writer *writer, const Maze *maze, const MazeSquare *square, const MazeTexts *texts) {
  const size_t side = (size_t)(2 * square->radius + 1);
  put_number(writer, "\"radius\":", square->radius);
  put_text(writer, ",\"walls\":\"");
  char *walls = reserve(writer, side * side);
  if (walls) maze_write_square_walls(maze, square, walls);
  put_text(writer, "\",\"ground\":\"");
  put_characters(writer, square->ground, square->ground_length);
  put_text(writer, "\",\"things\":[");
  for (int index = 0; index < square->fixture_count; index++) {
    if (index > 0) put_text(writer, ",");
    put_fixture(writer, maze, maze->fixtures[square->fixtures[index]], square, texts->pickups);
  }
  const bool skip_comma = square->fixture_count == 0 && texts->things[0] == ',';
  put_text(writer, texts->things + skip_comma);
  put_text(writer, "]");
}

size_t maze_write_json(const Maze *maze, const MazeSquare *square, const MazeTexts *texts, char *text) {
  Writer writer = {text, 0};
  put_text(&writer, texts->before);
  if (square) put_square(&writer, maze, square, texts);
  else put_map(&writer, maze, texts);
  put_text(&writer, texts->after);
  return writer.length;
}
