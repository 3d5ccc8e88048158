/* Making a bundle of what a job has read. */
#ifndef ENGINE_BUNDLE_OUT_H
#define ENGINE_BUNDLE_OUT_H

#include "army/army.h"
#include "engine/job.h"
#include "import/import.h"

/* Notes which sheets of a workbook `oob` came from, as no others may go into a bundle. With no
   `oob`, it takes those that are not hidden. */
void bundle_out_note_workbook(Job *job, const Import *import, const char *path, const Element *oob);
/* Reads the files that printing the army would need beyond those that loading it did. */
void bundle_out_read_needs(Army *army);
/* Outputs a bundle of `army`, which is a file's path, and of every file that the job has read. */
void bundle_out_write(Job *job, const char *army, Settings settings, const char *output);

#endif
