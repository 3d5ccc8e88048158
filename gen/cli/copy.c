/* adjutant copy. */
#include "base/builtin.h"
#include "cli/load.h"

#include <string.h>

typedef struct {
    const char *path;
    const BuiltinFile *file;
} Copy;
typedef LIST(Copy) CopyList;

/* Only the folder's own files: common/rules/ is the format itself and is always the program's. */
static void plan_folder(Arena *arena, const char *from, const char *to, CopyList *copies) {
    TextList names = builtin_names(arena, from, "");
    for (size_t i = 0; i < names.count; i++)
        if (!strchr(names.items[i], '/'))
            LIST_PUSH(arena, *copies,
                      (Copy){text_format(arena, "%s/%s", to, names.items[i]),
                             builtin_find(text_format(arena, "%s%s", from, names.items[i]))});
}

static void run_copy(Invocation *call) {
    Run *run = call->run;
    const char *folder = call->words.items[1];
    if (strchr(call->words.items[0], '/') || !*folder) {
        call_refuse(call,
                    "copy takes a built-in ruleset and a folder; try adjutant copy rocks club");
        return;
    }
    const Ruleset *rules = load_ruleset(call, call->words.items[0], NOWHERE);
    if (!rules)
        return;
    const char *common = text_format(run->arena, "%s/common", folder);
    CopyList copies = {0};
    plan_folder(run->arena, text_format(run->arena, "templates/%s/", rules->id), folder, &copies);
    plan_folder(run->arena, "templates/common/", common, &copies);
    for (size_t i = 0; i < copies.count && !call_failed(call); i++)
        if (file_exists(copies.items[i].path))
            report_error(run, WHOLE_FILE(copies.items[i].path),
                         "this file exists, so nothing is copied; choose a new folder");
    if (call_failed(call) || !file_make_folders(run, common))
        return;
    for (size_t i = 0; i < copies.count && !call_failed(call); i++) {
        const BuiltinFile *file = copies.items[i].file;
        file_write(run, copies.items[i].path,
                   (Bytes){file->start, (size_t)(file->end - file->start)});
    }
    if (!call_failed(call))
        call_say(call, "Copied %s. Edit it, and use it with ruleset=\"%s%s\" or --ruleset.",
                 rules->title, strchr(folder, '/') ? "" : "./", folder);
}

const Command copy_command = {
    "copy", "copy RULESET DIR", "Make an editable copy of a built-in ruleset", "", 2, 2, run_copy,
};
