/* Loading a campaign, saving it and copying it. */
#include "engine/campaign.h"

#include "army/muster.h"
#include "campaign/copy.h"
#include "campaign/record.h"
#include "campaign/record_sheet.h"
#include "engine/carry_pictures.h"
#include "engine/load.h"
#include "model/node.h"
#include "rules/ruleset.h"

#include <stdlib.h>

const Army *campaign_load(Job *job) {
    job->campaign.keeps_game = true;
    const Army *army = load_army(job);
    return army && !job_failed(job) && campaign_of(army) ? army : NULL;
}

const Campaign *campaign_from_options(Job *job) {
    const char *name = job->reading.ruleset;
    Ruleset *rules = name ? load_ruleset(job, name, NOWHERE) : NULL;
    TextList names = ruleset_builtin_names(job->run->arena);
    for (size_t i = names.count; !name && i > 0 && !(rules && rules->campaign); i--)
        rules = load_ruleset(job, names.items[i - 1], NOWHERE);
    if (rules && !rules->campaign)
        report_error(job->run, WHOLE_FILE(rules->path),
                     "%s has no campaign rules for marches; %s needs a ruleset with a <campaign>",
                     rules->title, job->command);
    return rules && !job_failed(job) ? campaign_of(army_blank(rules)) : NULL;
}

Node *campaign_side(Job *job, const Army *army, const char *name) {
    job->run->messages.count = job->run->sorted = 0;
    return army_side(army, name, WHOLE_FILE(army->source->where.file));
}

/* ---- Saving ---- */

static size_t entries_in(const Element *record) {
    size_t count = 0;
    for (const Element *entry = record->first_child; entry; entry = entry->next)
        count += element_get(entry, "number") != NULL;
    return count;
}

/* The new file is read as the next command will read it, so that none is saved that will not open.
 */
static void prove(Job *job, const Ledger *campaign, Bytes bytes, size_t entries) {
    Run *run = job->run;
    Run before = *run;
    *run = *borrow_quiet_run(run);
    run->root = before.root;
    Ledger settings = {
        .run = run, .rules = campaign->rules, .by_unit = campaign->by_unit, .is_campaign = true};
    settings.file = files_with_bytes(job, campaign->file, bytes, campaign->rules);
    if (settings.file && element_get(campaign->file->root, "figures-per-base"))
        line_set(run->arena, (Element *)settings.file->root, "figures-per-base",
                 element_get(campaign->file->root, "figures-per-base"), NOWHERE);
    Ledger *changed = settings.file ? ledger_open(settings) : NULL;
    bool is_whole = changed && ledger_today(changed) && changed->entries.count == entries;
    Run trial = *run;
    *run = before;
    const char *fault = is_whole ? NULL : "its record is not found";
    for (size_t i = trial.messages.count; i > 0; i--)
        if (trial.messages.items[i - 1].severity == SEVERITY_ERROR)
            fault = trial.messages.items[i - 1].text;
    if (fault)
        report_error(
            run, WHOLE_FILE(campaign->file->path),
            "it is left as it was, because it would not read rightly afterwards (%s); make "
            "an XML copy with `adjutant export`, and carry on with that",
            fault);
}

/* The first release's backups are the only way back past the battles that it entered. */
static const char *backup_name(Arena *arena, const Ledger *campaign) {
    bool has_old_backups =
        campaign->entries.count && element_get(campaign->entries.items[0], "included");
    return text_concat(arena, campaign->file->path, has_old_backups ? ".last.bak" : ".bak");
}

AdjutantOutput campaign_revised(Job *job, Ledger *campaign, Element *record) {
    Run *run = job->run;
    const ArmyFile *file = campaign->file;
    size_t entries = entries_in(record);
    Buffer text = file->is_sheet ? record_write_sheet(run, file, record, job->reading.encoding)
                                 : record_write(campaign, record);
    if (!job_failed(job))
        prove(job, campaign, (Bytes){buffer_text(&text), text.length}, entries);
    return (AdjutantOutput){.path = file->path,
                            .bytes = {buffer_text(&text), text.length},
                            .saving = ADJUTANT_UPDATE,
                            .backup = backup_name(run->arena, campaign),
                            .old = {file->bytes.data, file->bytes.length}};
}

void campaign_say_updated(Job *job, AdjutantOutput update) {
    int bundle = (int)path_bundle_end(update.path);
    if (bundle)
        job_say(job, "Updated %.*s; the old one is %.*s.bak.", bundle, update.path, bundle,
                update.path);
    else
        job_say(job, "Updated %s; the old one is %s.", update.path, update.backup);
}

void campaign_say_changes(Job *job, const Campaign *campaign, ChangeList changes) {
    job_say(job, changes.count ? "Today's strengths change:" : "Today's strengths stay the same.");
    for (size_t i = 0; i < changes.count; i++)
        job_say(job, "   %s", changes_sentence(campaign, &changes.items[i]));
}

/* ---- JSON ---- */

void campaign_answer(Job *job, json_t *answer) {
    char *dumped = memory_or_exit(json_dumps(answer, JSON_INDENT(2) | JSON_REAL_PRECISION(15)));
    Buffer text = {.arena = job->run->arena};
    buffer_format(&text, "%s\n", dumped);
    free(dumped);
    json_decref(answer);
    job_write(job, "-", &text);
}

json_t *campaign_json_texts(TextList texts) {
    json_t *list = json_array();
    for (size_t i = 0; i < texts.count; i++)
        json_array_append_new(list, json_string(texts.items[i]));
    return list;
}

static json_t *strength_json(int strength) {
    return strength == NOT_IN_CAMPAIGN ? json_null() : json_integer(strength);
}

json_t *campaign_json_changes(const Campaign *campaign, ChangeList changes) {
    json_t *list = json_array();
    for (const Change *change = changes.items; change && change < changes.items + changes.count;
         change++)
        json_array_append_new(list, json_pack("{s:s, s:s, s:s*, s:o, s:o, s:s}", "side",
                                              change->side, "formation", change->formation, "unit",
                                              change->unit, "before", strength_json(change->before),
                                              "after", strength_json(change->after), "text",
                                              changes_sentence(campaign, change)));
    return list;
}

/* ---- Copying ---- */

void campaign_carry_pictures(Job *job, Element *element, const char *path) {
    Arena *arena = job->run->arena;
    const Attribute *named =
        element_attribute(element, element_is(element, "map") ? "image" : "picture");
    const char *picture = named && named->where.file && !text_is_blank(named->value)
                              ? path_beside(arena, named->where.file, named->value)
                              : NULL;
    if (picture && file_exists(picture) && !file_is_builtin(picture) &&
        !file_same(path_beside(arena, named->where.file, "."), path_beside(arena, path, "."))) {
        const char *carried = carry_picture(job, picture, named->where, path);
        if (carried)
            line_put(arena, element, named->name, path_from(arena, path, carried));
    }
    for (Element *child = element->first_child; child; child = child->next)
        campaign_carry_pictures(job, child, path);
}

/* Losses may take a unit below the least size that its game lets anyone write. Such an army is
   copied at full size, with each unit's `short-by`. */
static bool is_below_least_size(const Campaign *campaign, const Army *army) {
    NodeList units = node_descendants(army->root, "unit");
    for (size_t i = 0; i < units.count; i++)
        if (element_get(units.items[i]->source, "short-by") &&
            campaign_size(campaign, units.items[i]) < campaign->counted->min)
            return true;
    return false;
}

Army *campaign_to_copy(Job *job, Army *army, bool holds_record) {
    const Campaign *campaign = campaign_of(army);
    Season *today = campaign ? campaign->season : NULL;
    if (!today)
        return army;
    if (!copy_needs_record(today))
        return holds_record && is_below_least_size(campaign, army)
                   ? army_build(army->rules, army->source, army->path,
                                (Provenance){.listed = army->listed})
                   : army;
    if (!holds_record || today->army != army) {
        if (today->told.count)
            report_note(job->run, WHOLE_FILE(army->path),
                        "this copy has the armies as they stand, without the campaign's record; to "
                        "carry the campaign on, write XML, CSV or a zip in its own game");
        return army;
    }
    const Season *opening = ledger_season((Ledger *)today->ledger, 0);
    if (!opening)
        return NULL;
    Army *began =
        army_build(army->rules, opening->oob, army->path, (Provenance){.listed = army->listed});
    ((Campaign *)campaign_of(began))->record_of = today;
    return began;
}

void campaign_add_record(Job *job, const Army *army, Buffer *text, const char *path,
                         const char *side) {
    const Campaign *campaign = campaign_of(army);
    if (!campaign || !campaign->record_of)
        return;
    Element *record = copy_record(campaign->record_of, side);
    campaign_carry_pictures(job, record, path);
    const char *closing = "</oob>\n";
    if (!text_ends_with(buffer_text(text), closing)) {
        record_add_rows(text, record, "\r\n");
    } else if (record->first_child) {
        text->length -= strlen(closing);
        buffer_format(text, "%s%s", record_in_xml(job->run->arena, record), closing);
    }
}
