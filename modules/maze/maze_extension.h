// How a mode adds its own areas, fixtures and checks to the maze. The mode's C lives in the mode's folder.
#ifndef MAZE_EXTENSION_H
#define MAZE_EXTENSION_H

#include "maze.h"

// Defined in maze_build.h for the generator, and in maze_validator.h for the validator.
typedef struct MazeBuild MazeBuild;
typedef struct MazeValidator MazeValidator;

typedef struct {
  const char *name;  // the `kind` in the protocol
  bool has_variants; // whether the protocol shows its `variant`
} MazeKindInfo;

typedef struct {
  const char *name; // reported as the failure
  bool (*passes)(const MazeValidator *validator);
} MazeCheck;

// Every member may be left out.
typedef struct {
  // The mode's kinds of fixture, numbered from MAZE_CORE_KINDS.
  const MazeKindInfo *kinds;
  size_t kind_count;
  uint32_t min_width, min_height;
  // Runs when the maze has only its regions. The first area that it adds is the reserved area, which must be centred:
  // the core grows no corridors and puts no fixtures there, and builds no street.
  void (*before_carving)(MazeBuild *build);
  // Takes the place of the race: builds all the walls, and places the starts. The maze then has no stands, exits or
  // street, and begins with no pick-ups. Returns false to discard the candidate.
  bool (*lay_out)(MazeBuild *build);
  // Runs before the pick-ups and landmarks are placed. Returns false to discard the candidate.
  bool (*after_carving)(MazeBuild *build);
  // These run in order, after all of the core's checks have passed.
  const MazeCheck *checks;
  size_t check_count;
} MazeExtension;

// The extension with this id, or NULL. Id 0 adds nothing.
const MazeExtension *maze_extension(uint32_t id);

// The options' extension must exist.
static inline bool maze_is_for_race(const MazeOptions *options) { return !maze_extension(options->extension)->lay_out; }

#endif
