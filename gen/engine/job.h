/* One call of the engine: its run, and the result as it builds up. */
#ifndef ENGINE_JOB_H
#define ENGINE_JOB_H

#include "adjutant.h"
#include "base/buffer.h"
#include "base/run.h"
#include "document/mounts.h"

/* What a campaign's command needs of the army that it loads. */
typedef struct {
    bool keeps_game; /* the file is the campaign itself, and is wanted in its own game */
    bool is_entry;   /* the file is a battle, or events, whose result is wanted */
    bool updates;
    bool is_new;
    size_t replaces; /* the number of the entry that it corrects; 0 when that is to be found */
} CampaignRequest;

typedef struct {
    AdjutantResult result; /* first, so that adjutant_free finds the job */
    Run *run;
    const char *command;       /* for messages */
    AdjutantArmy reading;      /* how armies are to be read */
    const char *units, *scale; /* of distances, in every ruleset that is loaded */
    Mounts mounts;
    AdjutantHost host; /* the caller's, which sees into bundles too */
    Hash workbooks;    /* by the path of each, a Hash from each used sheet to its Table */
    Hash *shelf_games; /* by name, while the shipped battles are read in turn; otherwise NULL */
    CampaignRequest campaign;
    bool refused;
    Buffer text;
    LIST(AdjutantOutput) outputs;
} Job;

/* `reading` may be NULL. */
Job *job_start(const AdjutantHost *host, const char *command, const AdjutantArmy *reading);
/* The status follows from what was reported. */
AdjutantResult *job_finish(Job *job);

/* Reports a fault in the request itself. */
void job_refuse(Job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));
bool job_failed(const Job *job);
/* Sorts the messages so far, and has them shown above the outputs and the text. */
void job_lead_with_messages(Job *job);

/* Adds a line to the text, with nothing in it that a terminal could take for a command. */
void job_say(Job *job, const char *format, ...) __attribute__((format(printf, 2, 3)));
void job_blank_line(Job *job);
void job_output(Job *job, AdjutantOutput output);
/* Outputs a text file. */
void job_write(Job *job, const char *path, const Buffer *text);

#endif
