/* An army reads pictures only from under its own folder, so a copy elsewhere takes them along. */
#ifndef ENGINE_CARRY_PICTURES_H
#define ENGINE_CARRY_PICTURES_H

#include "army/army.h"
#include "engine/job.h"

/* The absolute path by which the file `output` can reach the picture: the picture's own, or that of
   a copy beside `output`, which the job then outputs. NULL after reporting at `named_at`. */
const char *carry_picture(Job *job, const char *picture, Location named_at, const char *output);
/* Does that for every picture in the army, which is then exported with the copies' names. */
void carry_pictures(Job *job, const Army *army, const char *output);

#endif
