/* Reading options, and the help that lists them. getopt_long is not used, as every abbreviation it
   accepts would become a promise to scripts. */
#include "cli/command.h"

#include "cli/pool.h"
#include "cli/report.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* This one is the command line's own, and never reaches the engine. */
static const AdjutantOption watch_option = {.key = "watch",
                                            .help = "print again whenever an input is saved"};

static bool prints(const AdjutantCommand *command) {
    return strcmp(command->name, "print") == 0;
}

bool call_prints(const Invocation *call) {
    return prints(call->command);
}

/* The next option that a user may type, or NULL after the last. `*cursor` starts at 0. */
static const AdjutantOption *next_offered(const AdjutantCommand *command, size_t *cursor) {
    if (*cursor == SIZE_MAX)
        return NULL;
    const AdjutantOption *option;
    while ((option = adjutant_option(command, (*cursor)++)))
        if (option->help)
            return option;
    *cursor = SIZE_MAX;
    return prints(command) ? &watch_option : NULL;
}

static const AdjutantOption *find_option(const AdjutantCommand *command, const char *key) {
    const AdjutantOption *option;
    for (size_t cursor = 0; (option = next_offered(command, &cursor));)
        if (strcmp(option->key, key) == 0)
            break;
    return option;
}

static void refuse_option(Invocation *call, const char *typed, const char *key) {
    const char *command = call->command->name;
    AdjutantWords keys = {0};
    const AdjutantOption *option;
    for (size_t cursor = 0; (option = next_offered(call->command, &cursor));)
        pool_push(&keys, option->key);
    const char *nearest = adjutant_nearest(key, keys);
    call_refuse(call, "%s has no option %s; %s", command, typed,
                nearest ? pool_format("did you mean --%s?", nearest)
                        : pool_format("`adjutant %s --help` lists them", command));
}

/* Returns whether it took `next` as the option's value. */
static bool parse_option(Invocation *call, AdjutantSetting *settings, const char *word,
                         const char *next) {
    const char *key = word + strspn(word, "-");
    const char *value = strchr(key, '=') ? strchr(key, '=') + 1 : NULL;
    key = pool_format("%.*s", (int)strcspn(key, "="), key);
    bool is_short = word[1] == 'o' && !find_option(call->command, key);
    if (is_short)
        value = word[2] ? word + 2 : NULL;
    const AdjutantOption *option = find_option(call->command, is_short ? "output" : key);
    if (!option || (word[1] != '-' && !is_short)) {
        refuse_option(call, word, key);
        return false;
    }
    bool takes_next = option->value && !value && next && strncmp(next, "--", 2) != 0;
    value = takes_next ? next : value;
    if (option->value && (!value || !value[strspn(value, " \t\r\n")]))
        call_refuse(call, "--%s needs a value; write --%s %s", option->key, option->key,
                    option->value);
    else if (!option->value && value)
        call_refuse(call, "--%s takes no value; write it alone", option->key);
    else if (option == &watch_option)
        call->watch = true;
    else
        settings[call->asked.setting_count++] = (AdjutantSetting){option->key, value};
    return takes_next;
}

/* The locale's name is enough, and it need not be installed. */
static bool a4_is_usual(void) {
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG", NULL};
    const char *locale = NULL;
    for (size_t i = 0; variables[i] && !(locale && *locale); i++)
        locale = getenv(variables[i]);
    const char *mark = locale ? strchr(locale, '_') : NULL;
    if (!mark)
        return false;
    const char *country = pool_format(" %.*s ", (int)strcspn(mark + 1, ".@"), mark + 1);
    return !strstr(" US CA MX PR PH CL CO CR GT NI PA SV VE BZ ", country);
}

void call_parse(Invocation *call, int count, char **arguments) {
    AdjutantSetting *settings = pool_alloc(((size_t)count + 1) * sizeof *settings);
    AdjutantCall *asked = &call->asked;
    *asked = (AdjutantCall){.command = call->command->name, .settings = settings};
    if (a4_is_usual())
        settings[asked->setting_count++] = (AdjutantSetting){"a4-is-usual", NULL};
    bool only_words = false;
    for (int i = 0; i < count; i++) {
        const char *word = arguments[i];
        if (only_words || *word != '-' || !word[1])
            pool_push(&asked->words, word);
        else if (strcmp(word, "--") == 0)
            only_words = true;
        else
            i += parse_option(call, settings, word, i + 1 < count ? arguments[i + 1] : NULL);
    }
    if (call->watch && asked->words.count && strcmp(asked->words.items[0], "-") == 0)
        call_refuse(call, "--watch cannot watch standard input; name a file");
}

enum { HELP_COLUMN = 28 };

static void show_option(const AdjutantOption *option) {
    int width = printf("  %s--%s %s", strcmp(option->key, "output") == 0 ? "-o, " : "", option->key,
                       option->value ? option->value : "");
    if (width >= HELP_COLUMN) {
        putchar('\n');
        width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

void call_help(const AdjutantCommand *command) {
    const char *lead = "Usage:";
    for (const char *form = command->usage; *form; lead = "") {
        int length = (int)strcspn(form, "\n");
        printf("%-6s adjutant %.*s\n", lead, length, form);
        form += length + (form[length] == '\n');
    }
    printf("\n%s.\n\nOptions:\n", command->summary);
    const AdjutantOption *option;
    for (size_t cursor = 0; (option = next_offered(command, &cursor));)
        show_option(option);
    printf("%-*s%s\n", HELP_COLUMN, "  -h, --help", "show this");
}
