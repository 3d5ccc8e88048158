/* Copying pictures beside an exported army. */
#include "engine/carry_pictures.h"

#include "army/picture.h"
#include "base/image.h"
#include "model/node.h"

static bool same_bytes(Bytes a, Bytes b) {
    return a.length == b.length && memcmp(a.data, b.data, a.length) == 0;
}

/* Whether the name is free for these bytes, or holds them already. */
static bool take_name(Job *job, const char *path, Bytes bytes) {
    for (size_t i = 0; i < job->outputs.count; i++) {
        AdjutantOutput other = job->outputs.items[i];
        if (text_equal(other.path, path))
            return same_bytes((Bytes){other.bytes.data, other.bytes.length}, bytes);
    }
    Bytes there;
    if (file_exists(path))
        return !file_is_folder(path) && file_read(job->run, path, NOWHERE, &there) &&
               same_bytes(there, bytes);
    job_output(job, (AdjutantOutput){.path = path,
                                     .bytes = {bytes.data, bytes.length},
                                     .saving = ADJUTANT_CREATE});
    report_note(job->run, WHOLE_FILE(path), "this picture is copied here, to go with the army");
    return true;
}

const char *carry_picture(Job *job, const char *picture, Location named_at, const char *output) {
    Arena *arena = job->run->arena;
    const char *folder = path_beside(arena, output, ".");
    if (text_equal(output, "-") || (file_is_under(picture, folder) && !path_bundle_end(picture)))
        return path_absolute(arena, picture);
    const char *carried = hash_get(&job->run->copies, picture);
    Bytes bytes;
    if (carried || !file_read_nearby(job->run, picture, named_at, &bytes))
        return carried;
    bytes = image_without_metadata(arena, bytes, true);
    const char *stem = path_stem(arena, picture);
    const char *ending = path_name(picture) + strlen(stem);
    const char *path = path_beside(arena, output, path_name(picture));
    for (int number = 2; !take_name(job, path, bytes); number++)
        path = path_beside(arena, output, text_format(arena, "%s-%d%s", stem, number, ending));
    carried = text_format(arena, "%s/%s", path_resolved(arena, folder), path_name(path));
    hash_put(&job->run->copies, picture, (void *)carried);
    return carried;
}

static void carry_from(Job *job, Node *node, const char *output) {
    const Field *field = picture_field(node);
    if (field)
        carry_picture(job, picture_file(job->run->arena, node), node_where(node, field->name),
                      output);
    for (size_t i = 0; i < node->children.count; i++)
        carry_from(job, node->children.items[i], output);
}

void carry_pictures(Job *job, const Army *army, const char *output) {
    carry_from(job, army->root, output);
}
