/* The campaign behind stands, arrival, retreat and aftermath. */
#include "cli/campaign.h"

#include "cli/load.h"
#include "rules/ruleset.h"

const Campaign *campaign_of_army(Invocation *call, const Army *army) {
    if (!army || call_failed(call))
        return NULL;
    if (!army->rules->campaign)
        report_error(call->run, army->source->where,
                     "%s has no campaign rules; %s needs a ruleset with a <campaign>",
                     army->rules->title, call->command->name);
    return campaign_load(army->rules);
}

const Campaign *campaign_from_options(Invocation *call) {
    const char *name = call_option(call, "ruleset");
    Ruleset *rules = name ? load_ruleset(call, name, NOWHERE) : NULL;
    TextList names = ruleset_builtin_names(call->run->arena);
    for (size_t i = names.count; !name && i > 0 && !(rules && rules->campaign); i--)
        rules = load_ruleset(call, names.items[i - 1], NOWHERE);
    return campaign_of_army(call, rules ? army_blank(rules) : NULL);
}
