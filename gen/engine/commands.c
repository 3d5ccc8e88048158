/* The commands by name: what each makes of its words, and which function it calls. */
#include "engine/bundle_in.h"
#include "engine/options.h"

#define ANY_NUMBER ((size_t)-1)

typedef struct {
    const AdjutantHost *host;
    Request request;
    const char *first; /* word, or NULL */
    AdjutantWords words, rest;
} Calling;

static AdjutantResult *run_print(Calling *call) {
    call->request.print.aids = call->rest;
    return adjutant_print(call->host, &call->request.print);
}

static AdjutantResult *run_check(Calling *call) {
    call->request.check.files = call->words;
    return adjutant_check(call->host, &call->request.check);
}

static AdjutantResult *run_show(Calling *call) {
    return adjutant_show(call->host, &call->request.show);
}

static AdjutantResult *run_list(Calling *call) {
    call->request.list.ruleset = call->first;
    return adjutant_describe(call->host, &call->request.list);
}

static AdjutantResult *run_new(Calling *call) {
    call->request.new.ruleset = call->first;
    return adjutant_starter(call->host, &call->request.new);
}

static AdjutantResult *run_copy(Calling *call) {
    call->request.copy.ruleset = call->first;
    call->request.copy.folder = call->rest.items[0];
    return adjutant_copy(call->host, &call->request.copy);
}

static AdjutantResult *run_export(Calling *call) {
    return adjutant_export(call->host, &call->request.export);
}

static AdjutantResult *run_stands(Calling *call) {
    call->request.stands.strengths = call->rest;
    return adjutant_stands(call->host, &call->request.stands);
}

static AdjutantResult *run_arrival(Calling *call) {
    return adjutant_arrival(call->host, &call->request.arrival);
}

static AdjutantResult *run_retreat(Calling *call) {
    return adjutant_retreat(call->host, &call->request.retreat);
}

static AdjutantResult *run_aftermath(Calling *call) {
    return adjutant_aftermath(call->host, &call->request.aftermath);
}

static AdjutantResult *run_history(Calling *call) {
    return adjutant_history(call->host, &call->request.history);
}

static AdjutantResult *run_undo(Calling *call) {
    return adjutant_undo(call->host, &call->request.undo);
}

static AdjutantResult *run_schema(Calling *call) {
    call->request.schema.subject = call->first;
    return adjutant_schema(call->host, &call->request.schema);
}

static AdjutantResult *run_edit(Calling *call) {
    return adjutant_edit(call->host, &call->request.change);
}

static AdjutantResult *run_reading(Calling *call) {
    return adjutant_reading(call->host, &call->request.change);
}

static AdjutantResult *run_house_rules(Calling *call) {
    return adjutant_house_rules(call->host, &call->request.change);
}

static AdjutantResult *run_unpack(Calling *call) {
    return bundle_in_unpack(call->host, call->first);
}

static AdjutantResult *run_options(Calling *call) {
    return options_describe(call->host);
}

typedef struct {
    AdjutantCommand command;
    bool reads_army; /* which its first word names */
    AdjutantResult *(*run)(Calling *call);
} CommandRow;

// clang-format off
static const CommandRow rows[] = {
    {{"print", "print FILE [AID...]\nprint --ruleset RULESET [AID...]",
      "Check an army and print its cards and other aids, or blank ones, as PDFs", 0, ANY_NUMBER}, true, run_print},
    {{"check", "check FILE...",
      "Find the mistakes in armies, rulesets and templates; show totals", 1, ANY_NUMBER}, true, run_check},
    {{"show", "show FILE",
      "Show the army as it was read, and what was passed over", 1, 1}, true, run_show},
    {{"list", "list [RULESET]\nlist --as RULESET",
      "Show the games and shipped armies, or one game's aids and ratings", 0, 1}, false, run_list},
    {{"new", "new RULESET [-o FILE]",
      "Write a starter army to edit, as XML or CSV", 1, 1}, false, run_new},
    {{"copy", "copy RULESET DIR\ncopy SHEET DIR",
      "Make an editable copy of a built-in ruleset, or one from a sheet", 2, 2}, false, run_copy},
    {{"export", "export FILE [-o FILE]",
      "Write the same army as XML, CSV, JSON, text or a bundle", 1, 1}, true, run_export},
    {{"stands", "stands FILE [NAME=SP[/START]...]",
      "Show what each formation or unit of a campaign puts on the table", 1, ANY_NUMBER}, true, run_stands},
    {{"arrival", "arrival --mp N --arm ARM",
      "Work out when a force reaches the battlefield", 0, 0}, false, run_arrival},
    {{"retreat", "retreat --turn N [--start HH:MM] [--unbroken] [--weather W]",
      "Work out how many hexes a beaten force retreats", 0, 0}, false, run_retreat},
    {{"aftermath", "aftermath FILE --held SIDE [--pursuit N] [-o FILE] [--update] [--replace N | --new]\n"
                   "aftermath FILE --draw [-o FILE] [--update]\n"
                   "aftermath EVENTS [--update]",
      "Work out a battle's losses, and enter them in the campaign", 1, 1}, true, run_aftermath},
    {{"history", "history FILE [--json]\nhistory FILE --entry N [-o FILE]",
      "List a campaign's battles and events, or write one out to be mended", 1, 1}, true, run_history},
    {{"undo", "undo FILE [--entry N]",
      "Take back a battle or events of a campaign", 1, 1}, true, run_undo},
    {{"schema", "schema RULESET [-o FILE]\nschema ruleset|template [-o FILE]",
      "Write an XSD, so that an XML editor completes and checks as you type", 1, 1}, false, run_schema},
    {{"edit", NULL, NULL, 1, 1}, true, run_edit},
    {{"reading", NULL, NULL, 1, 1}, true, run_reading},
    {{"house-rules", NULL, NULL, 0, 1}, true, run_house_rules},
    {{"unpack", NULL, NULL, 1, 1}, false, run_unpack},
    {{"options", NULL, NULL, 0, 0}, false, run_options},
};
// clang-format on

const AdjutantCommand *adjutant_command(size_t index) {
    return index < COUNT_OF(rows) ? &rows[index].command : NULL;
}

static bool is_well_formed(Job *job, const CommandRow *row, const AdjutantCall *call) {
    if (!row) {
        job_refuse(job, "there is no command \"%s\"", call->command);
        return false;
    }
    const AdjutantCommand *command = &row->command;
    const char *usage = command->usage ? command->usage : command->name;
    int first_form = (int)strcspn(usage, "\n");
    if (call->words.count < command->fewest_words)
        job_refuse(job, "%s needs more; write adjutant %.*s", command->name, first_form, usage);
    if (call->words.count > command->most_words)
        job_refuse(job, "\"%s\" is one word too many; write adjutant %.*s",
                   call->words.items[command->most_words], first_form, usage);
    return !job->refused;
}

static void release_result(void *result) {
    adjutant_free(result);
}

AdjutantResult *adjutant_run(const AdjutantHost *host, const AdjutantCall *call) {
    const CommandRow *row = NULL;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (text_equal(rows[i].command.name, call->command))
            row = &rows[i];
    Job *asking = job_start(host, call->command, NULL);
    if (!is_well_formed(asking, row, call))
        return job_finish(asking);
    Calling *calling = ARENA_NEW(asking->run->arena, Calling);
    calling->host = host;
    calling->words = call->words;
    if (call->words.count) {
        calling->first = call->words.items[0];
        calling->rest = (AdjutantWords){call->words.items + 1, call->words.count - 1};
    }
    if (row->reads_army)
        calling->request.army.file = calling->first;
    options_fill(asking->run->arena, call->command, &calling->request, call->settings,
                 call->setting_count);
    /* The result may point into the request, so it takes over the memory that holds that. */
    AdjutantResult *request_memory = job_finish(asking);
    Job *job = (Job *)row->run(calling);
    arena_defer(job->run->arena, release_result, request_memory);
    return &job->result;
}
