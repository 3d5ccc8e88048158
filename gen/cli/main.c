/* Adjutant: checks orders of battle and prints what a Napoleonic miniatures game needs. */
#include "cli/command.h"
#include "cli/pool.h"
#include "cli/report.h"
#include "cli/save.h"
#include "cli/watch.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static void show_overview(FILE *stream) {
    fputs("Usage: adjutant COMMAND [OPTION...]\n\n"
          "Checks an order of battle and prints the cards, rosters and reference sheets\n"
          "for a Napoleonic miniatures game.\n\nCommands:\n",
          stream);
    const AdjutantCommand *command;
    for (size_t i = 0; (command = adjutant_command(i)); i++)
        if (command->usage)
            fprintf(stream, "  %-11s%s\n", command->name, command->summary);
    fputs("\nTry `adjutant print 1814 cards`, or `adjutant new rocks -o army.xml` for an army of\n"
          "your own. `adjutant COMMAND --help` tells more, and --version gives the release.\n",
          stream);
}

static bool is(const char *word, const char *wanted) {
    return strcmp(word, wanted) == 0;
}

static bool asks_for_help(const char *word) {
    return is(word, "--help") || is(word, "-h");
}

static const AdjutantCommand *find_command(Invocation *call, const char *name) {
    AdjutantWords names = {0};
    const AdjutantCommand *command;
    for (size_t i = 0; (command = adjutant_command(i)); i++) {
        if (!command->usage)
            continue;
        if (is(command->name, name))
            return command;
        pool_push(&names, command->name);
    }
    call_refuse(call, "there is no command \"%s\"; %s", name,
                (char *)pool_keep(adjutant_advice(name, names)));
    return NULL;
}

static void flush_output(Invocation *call) {
    if (fflush(stdout) != 0 || ferror(stdout))
        call_fail(call, NULL, pool_format("cannot write to standard output: %s", strerror(errno)));
    clearerr(stdout);
}

static void deliver(Invocation *call, const AdjutantResult *result) {
    call->status = result->status;
    for (size_t i = 0; i < result->leading_messages; i++)
        show_message(&result->messages[i]);
    SaveFault fault = save_outputs(call, result);
    if (!fault.text)
        fputs(result->text, stdout);
    flush_output(call);
    for (size_t i = result->leading_messages; i < result->message_count; i++)
        show_message(&result->messages[i]);
    if (fault.text)
        call_fail(call, fault.path, fault.text);
}

static void dispatch(Invocation *call, int count, char **arguments) {
    bool help = asks_for_help(arguments[0]) || is(arguments[0], "help");
    if (is(arguments[0], "--version")) {
        puts("adjutant " ADJUTANT_VERSION);
        return;
    }
    if (help && count == 1) {
        show_overview(stdout);
        return;
    }
    call->command = find_command(call, arguments[help ? 1 : 0]);
    if (!call->command)
        return;
    for (int i = 1; i < count && !is(arguments[i], "--"); i++)
        help = help || asks_for_help(arguments[i]);
    if (help) {
        call_help(call->command);
        return;
    }
    call_parse(call, count - 1, arguments + 1);
    if (call->status != ADJUTANT_DONE)
        return;
    if (isatty(STDERR_FILENO))
        call->host.progress = show_progress;
    AdjutantResult *result = adjutant_run(&call->host, &call->asked);
    deliver(call, result);
    adjutant_free(result);
}

int main(int count, char **arguments) {
    if (count < 2) {
        show_overview(stderr);
        return ADJUTANT_REFUSED;
    }
    /* Passing a limit on file size is then a write error, which is cleaned up after. */
    signal(SIGXFSZ, SIG_IGN);
#ifdef __GLIBC__
    /* Layout frees its trials and starts again, so that memory is kept for the next. */
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
    for (;;) {
        Invocation call = {0};
        call.host = disk_host(&call.disk);
        struct timespec started = watch_clock();
        dispatch(&call, count - 1, arguments + 1);
        flush_output(&call);
        disk_close(&call.disk);
        bool again = call.watch && call.status != ADJUTANT_REFUSED &&
                     watch_inputs(call.disk.inputs, started);
        pool_empty();
        if (!again)
            return (int)call.status;
    }
}
