// Expedition's extension of the maze: a sea with islands, and each player's sites.
#ifndef EXPEDITION_MAZE_H
#define EXPEDITION_MAZE_H

#include "../maze/maze_extension.h"

// The kinds of site.
enum {
  SITE_LANDING = MAZE_CORE_KINDS,
  SITE_WHISTLE,
  SITE_CHEST,
  SITE_VOLCANO,
  SITE_FUEL,
  SITE_MATCHES,
  SITE_ROOM,
  SITE_CACHE,
  SITE_ROPE,
  SITE_END
};

// Indices into the options' parameters, which maze-plan.ts gives.
enum { PARAMETER_SITE_SPACING };

// The generator's stages, in expedition_generate.c. The sea is the maze's reserved area.
void expedition_add_sea(MazeBuild *build);
bool expedition_finish(MazeBuild *build);

// The validator's checks, in expedition_validate.c.
bool expedition_has_sea(const MazeValidator *validator);
bool expedition_has_sites(const MazeValidator *validator);
bool expedition_has_one_mainland(const MazeValidator *validator);

#endif
