/* The shipped battles, with the table and the troops that each needs in a game. */
#ifndef ENGINE_SHELF_H
#define ENGINE_SHELF_H

#include "base/element.h"
#include "base/json.h"
#include "engine/job.h"

/* The <oob> of a shipped army's file, without its contents. */
const Element *shelf_heading(Run *run, const char *name);
/* These go by the job's `as`, or else by each battle's usual game. The battles are in the order of
   their dates, each before its episodes. */
void shelf_say(Job *job);
void shelf_json(Job *job, Json *json);

#endif
