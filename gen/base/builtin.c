/* Finding files that are compiled into the program. */
#include "base/builtin.h"

#include <string.h>

const BuiltinFile *builtin_find(const char *path) {
    for (const BuiltinFile *file = builtin_files; file->path; file++)
        if (text_equal(file->path, path))
            return file;
    return NULL;
}

TextList builtin_names(Arena *arena, const char *prefix, const char *suffix) {
    TextList names = {0};
    for (const BuiltinFile *file = builtin_files; file->path; file++) {
        if (!text_starts_with(file->path, prefix))
            continue;
        const char *rest = file->path + strlen(prefix);
        if (text_ends_with(rest, suffix))
            LIST_PUSH(arena, names, text_slice(arena, rest, strlen(rest) - strlen(suffix)));
    }
    return names;
}
