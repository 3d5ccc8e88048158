/* Exporting an army: as one file of text, or as a bundle. */
#include "export/export.h"

#include "army/ids.h"
#include "army/muster.h"
#include "army/printed_ids.h"
#include "campaign/campaign.h"
#include "document/edit_convert.h"
#include "document/edit_tree.h"
#include "document/one_side.h"
#include "engine/bundle_in.h"
#include "engine/bundle_out.h"
#include "engine/campaign.h"
#include "engine/carry_pictures.h"
#include "engine/forum_text.h"
#include "engine/lesson.h"
#include "engine/load.h"
#include "engine/options.h"
#include "engine/request.h"
#include "model/node.h"
#include "scenario/packets.h"

typedef enum { AS_XML, AS_CSV, AS_JSON, AS_TEXT, AS_BUNDLE } Format;

/* A second army from the same elements, made ready as for printing. */
static Army *as_printed(const Army *army) {
    Provenance provenance = {
        .listed = army->listed, .rerated = node_flag(army->root, "rerated"), .interim = true};
    Army *printed = army_build(army->rules, army->source, army->path, provenance);
    printed->printed_ids = army->printed_ids;
    campaign_check(printed);
    campaign_field(printed);
    army_muster(printed);
    return printed;
}

/* Leaves only what the side may know, in the army and in the options that go with it. */
static void keep_one_side(Job *job, AdjutantExport *request, Army *army, Node *side) {
    Army *printed = as_printed(army);
    Node *dealt = army_side(printed, node_who(side), NOWHERE);
    if (army->printed_ids)
        job->reading.printed_ids = printed_ids_of_side(printed, node_text(dealt, "id"));
    Deal deal = lesson_from_options(job, &request->printing);
    deal.for_sides = false;
    scenario_check(printed);
    scenario_count_forces(printed);
    scenario_deal(printed, &deal);
    if (job_failed(job))
        return;
    bool is_blurred =
        scenario_map_is_secret(printed, &deal) && node_number(scenario_map(army), "error", 0) > 0;
    one_side_keep(army, side);
    if (is_blurred)
        packets_blur_map(scenario_map(army), dealt, deal.for_class);
    AdjutantLesson *lesson = &request->printing.lesson;
    /* A copy of a copy is dealt as that was. */
    if (!lesson->packets)
        lesson->packets =
            packets_write(dealt, deal.for_class, is_blurred ? scenario_map(army) : NULL);
    lesson->players = lesson->names = NULL;
}

/* The army that is to be written afresh; NULL after reporting why there is none. A campaign is
   written as it began, with its record, in the formats that can hold one. */
static Army *army_to_write(Job *job, AdjutantExport *request, Format format) {
    Army *army = load_army(job);
    if (!army || job_failed(job))
        return NULL;
    const Army *today = army;
    army = campaign_to_copy(job, army, format != AS_JSON && format != AS_TEXT);
    if (!army)
        return NULL;
    if (army != today && request->side)
        scenario_check(army);
    army->printed_ids = job->reading.printed_ids;
    /* A file by itself has nowhere else to keep the ids that are on labels. */
    if (request->tags || (army->printed_ids && (format == AS_XML || format == AS_CSV)))
        ids_fix_as_tags(army, as_printed(army));
    Node *side =
        request->side ? army_side(army, request->side, WHOLE_FILE(army->source->where.file)) : NULL;
    if (side)
        keep_one_side(job, request, army, side);
    return job_failed(job) ? NULL : army;
}

static Buffer written(Job *job, Army *army, Format format, const char *path, const char *side) {
    Buffer text = {.arena = job->run->arena};
    if (format == AS_TEXT)
        forum_text(&text, army, path);
    else if (format == AS_JSON)
        export_json(&text, army, path);
    else
        (format == AS_CSV ? export_csv : export_xml)(&text, army, path);
    if (format == AS_XML || format == AS_CSV)
        campaign_add_record(job, army, &text, path, side);
    return text;
}

static void export_file(Job *job, AdjutantExport request, Format format, const char *path) {
    bundle_in_fill_request(job, "export", &request);
    Army *army = army_to_write(job, &request, format);
    if (!army)
        return;
    if (format != AS_TEXT)
        carry_pictures(job, army, path);
    Buffer text = written(job, army, format, path, request.side);
    if (!job_failed(job))
        job_write(job, path, &text);
}

/* Work in progress is saved too, so a mistake in the army does not stop a bundle. */
static void pardon_mistakes(Run *run) {
    for (size_t i = 0; i < run->messages.count; i++)
        if (run->messages.items[i].severity == SEVERITY_ERROR)
            run->messages.items[i].severity = SEVERITY_WARNING;
    run->errors = 0;
}

/* These read all that the bundle is to hold, and give the army's file, or NULL. */
static const char *gather_as_it_is(Job *job, AdjutantExport *request) {
    Input input;
    bool decoded = load_input(job, job->reading.file, &input);
    Army *army = decoded ? load_army_from(job, &input) : NULL;
    if (army)
        bundle_out_read_needs(army);
    if (!input.bytes.data || job->refused)
        return NULL;
    pardon_mistakes(job->run);
    request->army = job->reading;
    return input.path;
}

/* The new file is read in its turn, which shows what it needs and leaves out all else. */
static const char *gather_afresh(Job *job, AdjutantExport *request) {
    Run *run = job->run;
    Army *army = army_to_write(job, request, AS_BUNDLE);
    if (army)
        bundle_out_read_needs(army);
    if (!army || job_failed(job))
        return NULL;
    const char *stem = text_equal(army->path, "-") ? "army" : path_stem(run->arena, army->path);
    const char *side =
        request->side ? request_side_suffix(army_side(army, request->side, NOWHERE)) : "";
    const char *path = path_beside(run->arena, file_is_builtin(army->path) ? "" : army->path,
                                   text_format(run->arena, "%s%s.xml", stem, side));
    if (request->side) {
        edit_tree_prepare(army->root);
        edit_drop_suggestions(army, path);
    }
    Buffer text = written(job, army, AS_XML, path, request->side);
    Input input = {.path = path, .name = path, .bytes = {text.data, text.length}};
    request->army = (AdjutantArmy){.men_per_figure = job->reading.men_per_figure,
                                   .figures_per_base = job->reading.figures_per_base,
                                   .printed_ids = job->reading.printed_ids};
    job->reading = request->army;
    run->root = "/";
    run->files_read.count = 0;
    LIST_PUSH(run->arena, run->files_read, (FileRead){.path = path, .bytes = input.bytes});
    size_t messages = run->messages.count;
    army = load_decode(job, &input, false) ? load_army_from(job, &input) : NULL;
    if (army)
        bundle_out_read_needs(army);
    if (!job_failed(job))
        run->messages.count = messages;
    return path;
}

/* A class's names go only where they are asked for by name, and never to one side. */
static void gather_private_files(Job *job, AdjutantExport *request, const char *names) {
    Bytes bytes;
    request->printing.lesson.names = request->side ? NULL : names;
    if (request->side)
        return;
    if (names)
        file_read(job->run, names, NOWHERE, &bytes);
    for (size_t i = 0; i < request->with.count; i++)
        file_read(job->run, request->with.items[i], NOWHERE, &bytes);
}

static void export_bundle(Job *job, AdjutantExport request, const char *path) {
    const char *names = request.printing.lesson.names;
    bundle_in_fill_request(job, "export", &request);
    if (request.printing.lesson.names && !names && !request.side)
        report_note(job->run, NOWHERE, "the players' names are left out; --names puts them in");
    const char *army = request.side || request.tags ? gather_afresh(job, &request)
                                                    : gather_as_it_is(job, &request);
    gather_private_files(job, &request, names);
    if (!job_failed(job))
        bundle_out_write(job, army, options_kept(job->run->arena, "export", &request), path);
}

AdjutantResult *adjutant_export(const AdjutantHost *host, const AdjutantExport *request) {
    Job *job = job_start(host, "export", &request->army);
    const char *path = request_destination(request->output);
    Format format = (Format)request_format(job, path, request->format, "xml csv json text zip");
    if (!job->reading.file)
        job_refuse(job, "export needs an order of battle; name its file");
    if (!job->refused && format == AS_BUNDLE)
        export_bundle(job, *request, path);
    else if (!job->refused)
        export_file(job, *request, format, path);
    if (job_failed(job))
        job->outputs.count = 0;
    return job_finish(job);
}
