/* From a file to a checked army, in the one order that it is done: read, choose the game, borrow
   and play the record, build, check, and re-rate. */
#include "engine/load.h"

#include "army/gameless.h"
#include "army/sizes.h"
#include "engine/request.h"
#include "engine/season.h"
#include "import/columns_game/columns_game.h"
#include "rules/ruleset.h"
#include "scenario/scenario.h"

/* The ruleset of --as, unless the army is in it already. */
static Ruleset *next_ruleset(Job *job, const Ruleset *rules) {
    const char *name = job->reading.as;
    if (!name || (file_is_builtin(rules->path) && text_equal(name, rules->id)))
        return NULL;
    Ruleset *other = load_ruleset(job, name, NOWHERE);
    return other && !text_equal(other->path, rules->path) ? other : NULL;
}

static Army *rerate(Job *job, Army *army, Ruleset *other, Season *season) {
    campaign_field(army);
    Army *rerated = army_rerate(army, other, job->reading.fit);
    if (rerated->whole) {
        campaign_join(rerated, season);
        scenario_check(rerated);
    }
    return rerated;
}

/* Sizes are fitted to the last game that the army is in. */
static Army *build(Job *job, const Input *input, Ruleset *rules, const ArmyFile *file, int errors) {
    bool is_asked = job->reading.as != NULL;
    /* A test holds that each battle on the shelf passes every check at its usual game and scale. */
    bool is_sound = job->shelf_games && !is_asked && !job->reading.men_per_figure &&
                    !job->reading.figures_per_base;
    Ruleset *other = next_ruleset(job, rules);
    /* House rules need no new ratings. */
    if (other && ruleset_same_game(rules, other)) {
        rules = other;
        other = NULL;
    }
    if (other)
        rules->men_per_figure = 0;
    Season *season = season_open(job, file, rules, other != NULL);
    rules = season ? columns_game_for(rules, season->oob) : NULL;
    if (!rules)
        return NULL;
    /* A battle of a campaign may have been recorded as fought in another game. */
    other = is_asked ? other : next_ruleset(job, rules);
    sizes_choose_base(
        other ? other : rules, season->oob,
        request_integer(job, "figures-per-base", job->reading.figures_per_base, 1, 99, 0));
    Army *army =
        army_build(rules, season->oob, input->path,
                   (Provenance){.listed = !input->xml,
                                .fit = job->reading.fit && !other && !season_is_fitted(season),
                                .interim = other != NULL,
                                .sound = is_sound});
    if (is_sound)
        return army;
    if (army->whole) {
        campaign_join(army, season);
        campaign_check(army);
        scenario_check(army);
    }
    if (other && job->run->errors == errors && !job->campaign.keeps_game)
        army = rerate(job, army, other, season);
    if (army->whole && job->run->errors == errors)
        season_review(job, season, army);
    return army;
}

static Army *read_xml(Job *job, const Input *input) {
    int errors = job->run->errors;
    const ArmyFile *file = files_from_xml(job, input);
    if (!file)
        return NULL;
    Element *heading = files_heading(job->run->arena, file);
    const Attribute *named = gameless_ruleset(job->run->arena, heading, job->reading.as);
    Ruleset *rules = files_ruleset(job, named, heading->where, NULL);
    return rules ? build(job, input, rules, file, errors) : NULL;
}

/* Each copy keeps its place in the file's text, so that a form can change it there. */
static void add_copy(Arena *arena, Element *parent, const Element *element) {
    Element *copy = ARENA_NEW(arena, Element);
    *copy = *element;
    copy->written = element;
    copy->next = copy->first_child = copy->last_child = NULL;
    element_append(parent, copy);
    for (const Element *child = element->first_child; child; child = child->next)
        add_copy(arena, copy, child);
}

/* What a list or a sheet cannot say is in a file beside it, so that it stays the master copy. Gives
   that file's <oob>, or NULL after reporting why not. */
static const Element *add_scenario(Job *job, Element *oob) {
    Input input = {.path = job->reading.scenario, .name = job->reading.scenario};
    if (!file_read(job->run, input.path, NOWHERE, &input.bytes) || !load_decode(job, &input, true))
        return NULL;
    if (!input.xml || !element_is(input.xml, "oob")) {
        report_error(job->run, WHOLE_FILE(input.path),
                     "this should hold the army's story and map, but is something else; put the "
                     "old file back");
        return NULL;
    }
    for (size_t i = 0; i < input.xml->attributes.count; i++) {
        Attribute rating = input.xml->attributes.items[i];
        element_set(job->run->arena, oob, rating.name, rating.value, rating.where);
    }
    if (element_child(input.xml, "scenario"))
        add_copy(job->run->arena, oob, element_child(input.xml, "scenario"));
    return input.xml;
}

static Army *read_list(Job *job, const Input *input) {
    int errors = job->run->errors;
    size_t first_message = job->run->messages.count;
    SheetReading reading = {0};
    const ArmyFile *file = load_sheet(job, input, NULL, &reading);
    const Element *more =
        file && job->reading.scenario ? add_scenario(job, (Element *)file->root) : NULL;
    Army *army = file && (more || !job->reading.scenario)
                     ? build(job, input, reading.rules, file, errors)
                     : NULL;
    if (army) {
        army->passed_over = reading.passed_over;
        army->scenario_file = more;
    }
    import_fold_repeats(job->run, first_message);
    return army;
}

Army *load_army_from(Job *job, const Input *input) {
    Army *army = input->xml ? read_xml(job, input) : read_list(job, input);
    if (army)
        army->printed_ids = job->reading.printed_ids;
    return army;
}

Army *load_army(Job *job) {
    if (!job->reading.file) {
        job_refuse(job, "%s needs an order of battle; name its file", job->command);
        return NULL;
    }
    Input input;
    return load_input(job, job->reading.file, &input) ? load_army_from(job, &input) : NULL;
}
