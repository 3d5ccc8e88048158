/* The options that describe the paper and the printer. */
#ifndef CLI_PAPER_H
#define CLI_PAPER_H

#include "cli/command.h"
#include "layout/impose.h"

/* Refuses the call when they do not make sense together. */
Paper paper_from_options(Invocation *call);

#endif
