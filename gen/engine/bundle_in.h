/* Bundles as a job meets them: in place of an army's file, and as what it saves. */
#ifndef ENGINE_BUNDLE_IN_H
#define ENGINE_BUNDLE_IN_H

#include "engine/job.h"

/* For a bundle, gives the army's file inside it, and lets the bundle's options fill those of the
   job's reading that are empty. Any other path is given back. NULL after reporting a fault. */
const char *bundle_in_enter(Job *job, const char *path, Location asked_at);
/* The same for the whole request of a command, when the job's file is a bundle. */
void bundle_in_fill_request(Job *job, const char *command, void *request);
/* The page's command `unpack`: outputs the manifest to "-", and then each of the files. */
AdjutantResult *bundle_in_unpack(const AdjutantHost *host, const char *path);

#endif
