/* Finding the campaign rules for a command. */
#ifndef CLI_CAMPAIGN_H
#define CLI_CAMPAIGN_H

#include "campaign/campaign.h"
#include "cli/command.h"

/* These give NULL after reporting why there are none. */
const Campaign *campaign_of_army(Invocation *call, const Army *army);
/* From --ruleset, or else from the first built-in ruleset that has a campaign. */
const Campaign *campaign_from_options(Invocation *call);

#endif
