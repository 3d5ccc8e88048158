/* Starting a job, and gathering what it has to give back. */
#include "engine/job.h"

#include "base/host.h"

Job *job_start(const AdjutantHost *host, const char *command, const AdjutantArmy *reading) {
    host_use(host);
    Run *run = run_create();
    Job *job = ARENA_NEW(run->arena, Job);
    *job = (Job){.run = run, .command = command, .text.arena = run->arena};
    if (reading)
        job->reading = *reading;
    run->root = job->reading.root;
    job->workbooks.arena = run->arena;
    job->mounts = (Mounts){run->arena, host_current(), {.arena = run->arena}};
    job->host = mounts_host(&job->mounts);
    host_use(&job->host);
    return job;
}

static const AdjutantMessage *public_messages(const Run *run) {
    static const AdjutantSeverity severities[] = {[SEVERITY_NOTE] = ADJUTANT_NOTE,
                                                  [SEVERITY_WARNING] = ADJUTANT_WARNING,
                                                  [SEVERITY_ERROR] = ADJUTANT_ERROR};
    AdjutantMessage *messages = ARENA_ARRAY(run->arena, AdjutantMessage, run->messages.count);
    for (size_t i = 0; i < run->messages.count; i++) {
        const Message *message = &run->messages.items[i];
        Location where = message->where;
        messages[i] = (AdjutantMessage){severities[message->severity],
                                        where.file,
                                        where.sheet,
                                        where.line,
                                        where.column,
                                        message->text};
    }
    return messages;
}

AdjutantResult *job_finish(Job *job) {
    AdjutantResult *result = &job->result;
    report_sort(job->run);
    if (job_failed(job))
        result->status = job->refused ? ADJUTANT_REFUSED : ADJUTANT_FAILED;
    result->messages = public_messages(job->run);
    result->message_count = job->run->messages.count;
    result->outputs = job->outputs.items;
    result->output_count = job->outputs.count;
    result->text = buffer_text(&job->text);
    host_use(NULL);
    return result;
}

void adjutant_free(AdjutantResult *result) {
    if (result)
        run_destroy(((Job *)result)->run);
}

void job_refuse(Job *job, const char *format, ...) {
    Buffer text = {.arena = job->run->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    report_error(job->run, NOWHERE, "%s", buffer_text(&text));
    job->refused = true;
}

bool job_failed(const Job *job) {
    return job->run->errors > 0;
}

void job_lead_with_messages(Job *job) {
    report_sort(job->run);
    job->result.leading_messages = job->run->messages.count;
}

void job_say(Job *job, const char *format, ...) {
    Buffer text = {.arena = job->run->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    buffer_add(&job->text, report_printable(job->run->arena, buffer_text(&text)));
    buffer_add_char(&job->text, '\n');
}

void job_blank_line(Job *job) {
    buffer_add_char(&job->text, '\n');
}

void job_output(Job *job, AdjutantOutput output) {
    LIST_PUSH(job->run->arena, job->outputs, mounts_update(&job->mounts, output));
}

/* Standard output may be a terminal, and a ruleset's help or a file's comments are not cleaned. */
static AdjutantBytes without_controls(Arena *arena, AdjutantBytes text) {
    char *safe = arena_alloc(arena, text.length + 1);
    size_t length = 0;
    for (const char *at = text.data; at < text.data + text.length;) {
        if (*at >= ' ' && *at <= '~') {
            safe[length++] = *at++;
            continue;
        }
        const char *start = at;
        int c = (unsigned char)*at < 0x80 ? *at++ : text_next(&at);
        if (c == '\r' && *at != '\n')
            safe[length++] = '\n';
        else if (report_is_control(c) && c != '\n' && c != '\r' && c != '\t')
            safe[length++] = '?';
        else
            while (start < at)
                safe[length++] = *start++;
    }
    return (AdjutantBytes){safe, length};
}

void job_write(Job *job, const char *path, const Buffer *text) {
    AdjutantBytes bytes = {buffer_text(text), text->length};
    if (text_equal(path, "-"))
        bytes = without_controls(job->run->arena, bytes);
    job_output(job, (AdjutantOutput){.path = path, .bytes = bytes});
}
