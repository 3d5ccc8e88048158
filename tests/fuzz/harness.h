/* What the fuzz targets share. They work in the current folder, which tests/fuzz/run.py fills. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include "cli/load.h"

void save(const char *path, Bytes bytes);
/* Saves `frame` with the input in place of each @. */
void save_framed(Arena *arena, const char *path, const char *frame, Bytes input);
/* Saves a zip. A line "#PART name" in the input starts each member. */
void save_zipped(Arena *arena, const char *path, Bytes input);

/* The built-in ruleset that the input mentions, or else one picked by its length. It serves many
   inputs, since loading it takes ten times as long as reading one. */
Ruleset *kept_ruleset(Arena *arena, Bytes input);
/* These load an army as the commands do; NULL when it has mistakes. `ruleset` may be NULL. */
Army *open_army(Run *run, const char *path, const char *ruleset);
Army *open_army_for(Ruleset *rules, const char *path);
void export_every_way(const Army *army);
/* Lays out a template's pages and throws them away. */
void print_nowhere(Army *army, const char *template_path, const Aid *aid);
void print_aid_nowhere(Army *army, const char *name);

#endif
