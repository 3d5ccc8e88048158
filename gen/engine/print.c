/* Printing, in the one order that it is done: load, choose, field, deal, select, lay out. */
#include "army/choose.h"
#include "army/muster.h"
#include "base/host.h"
#include "base/limits.h"
#include "campaign/campaign.h"
#include "engine/bundle_in.h"
#include "engine/glyphs.h"
#include "engine/lesson.h"
#include "engine/load.h"
#include "engine/paper.h"
#include "engine/request.h"
#include "model/node.h"
#include "model/value.h"
#include "pdf/document.h"
#include "rules/ruleset.h"
#include "scenario/scenario.h"
#include "template/template.h"

#include <string.h>

typedef struct {
    Job *job;
    const AdjutantPrint *request;
    Arena *arena;
    Paper paper;
    Army *army;
    LIST(Template *) templates;
    Glyphs glyphs;
    Assets assets;
    const char *side_name, *side_suffix; /* NULL and "" when all sides are printed */
    int labels;                          /* how many have been printed */
} Printing;

/* With a ruleset, what stands for the file may be an aid, unless it could be a file. */
static bool names_file(const Job *job) {
    const char *word = job->reading.file;
    if (!word || !job->reading.ruleset)
        return word != NULL;
    const char *path = army_locate(job->run->arena, word, word);
    return text_equal(word, "-") || strpbrk(word, "./") ||
           (file_exists(path) && !file_is_folder(path));
}

static void add_template(Printing *printing, const Aid *aid) {
    for (size_t i = 0; i < printing->templates.count; i++)
        if (printing->templates.items[i]->aid == aid)
            return;
    Template *template = template_load(printing->army->rules, aid->path, aid);
    if (template)
        LIST_PUSH(printing->arena, printing->templates, template);
}

static void choose_aids(Printing *printing, TextList names) {
    Job *job = printing->job;
    const Ruleset *rules = printing->army->rules;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const Aid *aid = ruleset_aid(rules, name);
        if (!aid)
            job_refuse(job, "%s has no aid \"%s\"; %s", rules->id, name,
                       text_advice(printing->arena, name, ruleset_aid_names(rules)));
        else if (aid->needs_army && node_flag(printing->army->root, "blank"))
            job_refuse(job, "%s needs an army; write adjutant print FILE %s", name, name);
        else
            add_template(printing, aid);
    }
    for (size_t i = 0; !names.count && i < rules->aids.count; i++)
        if (rules->aids.items[i].usual &&
            !(rules->aids.items[i].needs_army && node_flag(printing->army->root, "blank")))
            add_template(printing, &rules->aids.items[i]);
    const Aid *also = ruleset_aid(rules, node_text(printing->army->root, "also-usual"));
    if (!names.count && also)
        add_template(printing, also);
    if (!printing->templates.count && !job_failed(job))
        job_refuse(job, "%s has no usual aids; name one: %s", rules->id,
                   text_join(printing->arena, ruleset_aid_names(rules), "or"));
}

/* Commands are dealt before a side is picked, so that each side's packets are the same whether
   they are printed together or apart. */
static void prepare_army(Printing *printing, const Deal *deal) {
    Army *army = printing->army;
    const char *side_name = printing->request->side;
    Location file = WHOLE_FILE(army->source->where.file);
    Node *side = side_name ? army_side(army, side_name, file) : scenario_side_of_copy(army, deal);
    if (job_failed(printing->job))
        return;
    printing->side_name = side ? node_who(side) : NULL;
    printing->side_suffix = side ? request_side_suffix(side) : "";
    bool needs_plan = false;
    bool hides_map = side && scenario_hides_map(army, deal);
    bool needs_players = hides_map;
    for (size_t i = 0; i < printing->templates.count; i++) {
        needs_plan |= printing->templates.items[i]->needs_plan;
        needs_players |= printing->templates.items[i]->needs_players;
    }
    if (needs_plan)
        campaign_plan(army);
    campaign_field(army);
    army_muster(army);
    NodeList only =
        choose_named(army, request_list(printing->arena, printing->request->only), side, file);
    if (job_failed(printing->job))
        return;
    if (needs_players)
        scenario_count_forces(army);
    choose_narrow(army, only, printing->request->alone);
    if (needs_players)
        scenario_deal(army, deal);
    if (hides_map)
        scenario_use_side_map(army, side);
    army_select(army, side, (NodeList){0});
    glyphs_check(&printing->glyphs, army->root);
    assets_read_pictures(&printing->assets, army->root);
}

static void tell_progress(int pages) {
    const AdjutantHost *host = host_current();
    if (host->progress)
        host->progress(host->context, pages);
}

static const char *document_title(const Printing *printing, const Template *only) {
    const char *title = node_text(printing->army->root, "title");
    title = title ? title : printing->army->rules->title;
    if (printing->side_name)
        title = text_format(printing->arena, "%s, %s", title, printing->side_name);
    return only ? text_format(printing->arena, "%s: %s", title, only->aid->title) : title;
}

static void make_document(Printing *printing, Template *const *templates, size_t count,
                          const char *path) {
    Run *run = printing->job->run;
    Paper paper = printing->paper;
    paper.enough_pages =
        request_integer(printing->job, "pages", printing->request->pages, 1, LIMIT_PAGES, 0);
    for (size_t i = 0; i < count; i++)
        if (templates[i]->two_sided && !paper_is_two_sided(&paper))
            paper.duplex = DUPLEX_LONG;
    bool mono = printing->request->mono;
    Fonts *fonts = printing->glyphs.fonts;
    Pdf *pdf =
        pdf_create(run->arena, fonts, document_title(printing, count == 1 ? templates[0] : NULL),
                   paper.duplex, mono);
    Stock stock = {.arena = run->arena};
    Layout layout = {run->arena, run, fonts_measure, fonts, 1, &stock};
    Imposer imposer = {.layout = &layout, .paper = paper, .sink = pdf_sink(pdf)};
    PrintJob print_job = {printing->army->rules,
                          printing->army->root,
                          &imposer,
                          mono,
                          count > 1,
                          glyphs_settled,
                          &printing->glyphs,
                          tell_progress,
                          &printing->assets};
    for (size_t i = 0; i < count && !job_failed(printing->job) && !impose_has_enough(&imposer);
         i++) {
        int pages = imposer.pages;
        if (count > 1)
            impose_bookmark(&imposer, templates[i]->aid->title, 0);
        template_print(templates[i], &print_job);
        imposer.bookmarks_due.count = 0;
        if (imposer.pages == pages && !job_failed(printing->job))
            report_warning(run, NOWHERE,
                           "%s: this army has nothing to print on it, so it is left out",
                           templates[i]->aid->name);
    }
    tell_progress(0);
    printing->labels += imposer.labels;
    if (imposer.most_enlargement > 0)
        job_refuse(printing->job,
                   "--enlarge %s would push text off the page; the most that fits is %d",
                   printing->request->paper.enlarge, (int)(100 * imposer.most_enlargement));
    Bytes file;
    if (imposer.pages && !job_failed(printing->job) && pdf_finish(pdf, run, &file))
        job_output(printing->job,
                   (AdjutantOutput){.path = path, .bytes = {file.data, file.length}});
}

static void make_documents(Printing *printing) {
    Job *job = printing->job;
    const char *target = printing->request->output ? printing->request->output : "out";
    bool one_file = text_ends_with(target, ".pdf") || text_equal(target, "-");
    const char *file = job->reading.file;
    const char *source = file && text_ends_with(file, ".zip") ? file : printing->army->path;
    const char *stem = text_equal(source, "-") ? "army" : path_stem(printing->arena, source);
    if (one_file)
        make_document(printing, printing->templates.items, printing->templates.count, target);
    for (size_t i = 0; !one_file && i < printing->templates.count; i++)
        make_document(printing, &printing->templates.items[i], 1,
                      text_format(printing->arena, "%s%s%s%s-%s.pdf", target,
                                  text_ends_with(target, "/") ? "" : "/", stem,
                                  printing->side_suffix, printing->templates.items[i]->aid->name));
    if (!job_failed(job) && printing->request->paper.labels && !printing->labels)
        report_warning(job->run, NOWHERE,
                       "--labels changes nothing here; print an aid whose template has <labels>");
    if (!job_failed(job) && !job->outputs.count)
        report_error(job->run, NOWHERE, "there is nothing to print; add formations and units");
    if (job_failed(job))
        job->outputs.count = 0;
    else if (!one_file)
        job->result.folder = target;
    job_lead_with_messages(job);
}

static void run_print(Job *job, const AdjutantPrint *request) {
    job->units = request->units;
    job->scale = request->scale;
    Printing printing = {.job = job,
                         .request = request,
                         .arena = job->run->arena,
                         .paper = paper_from_options(job, &request->paper)};
    Deal deal = lesson_from_options(job, request);
    double label_width = request_number(job, "label-width", request->label_width, 20, 180, 0);
    bool has_file = names_file(job);
    if (!has_file && !job->reading.ruleset)
        job_refuse(job, "print needs an order of battle; try adjutant print 1814 cards");
    else if (!has_file && (request->side || request->only.count))
        job_refuse(job, "--side and --only choose from an army; name its file first");
    else if (request->alone && !request->only.count)
        job_refuse(job, "--alone needs a formation; name it with --only");
    const char *output = request->output;
    if (output && !text_ends_with(output, ".pdf") && !file_is_folder(output) &&
        request_has_known_ending(printing.arena, output))
        job_refuse(job, "print cannot write a .%s file; end its name in .pdf, or name a folder",
                   path_ending(output));
    if (job->refused)
        return;
    Ruleset *rules = has_file ? NULL : load_ruleset(job, job->reading.ruleset, NOWHERE);
    printing.army = has_file ? load_army(job) : NULL;
    printing.army = rules ? army_blank(rules) : printing.army;
    if (!printing.army)
        return;
    TextList aids = {0};
    if (!has_file && job->reading.file)
        LIST_PUSH(printing.arena, aids, job->reading.file);
    for (size_t i = 0; i < request->aids.count; i++)
        LIST_PUSH(printing.arena, aids, request->aids.items[i]);
    choose_aids(&printing, aids);
    if (job_failed(job))
        return;
    if (label_width > 0)
        node_set(printing.army->root, "label-width", value_number(label_width));
    printing.glyphs.fonts = fonts_create(printing.arena);
    printing.assets =
        assets_create(printing.army->rules, request->mono, fonts_add, printing.glyphs.fonts);
    prepare_army(&printing, &deal);
    if (!job_failed(job))
        make_documents(&printing);
}

AdjutantResult *adjutant_print(const AdjutantHost *host, const AdjutantPrint *request) {
    Job *job = job_start(host, "print", &request->army);
    AdjutantPrint whole = *request;
    bundle_in_fill_request(job, "print", &whole);
    run_print(job, &whole);
    return job_finish(job);
}
