/* Waiting for an input to be saved. */
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "base/run.h"

#include <time.h>

struct timespec watch_clock(void);
/* Returns true once a file that the run read, or tried to, has changed since `started` and has come
   to rest; false at once when there is none to watch. */
bool watch_inputs(const Run *run, struct timespec started);

#endif
