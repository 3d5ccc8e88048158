/* Opening bundles. */
#include "engine/bundle_in.h"

#include "engine/options.h"

static bool is_bundle(const char *path) {
    return path && text_ends_with(path, ".zip") && !file_is_folder(path) && !path_bundle_end(path);
}

static Mount *open_bundle(Job *job, const char *path, Location asked_at) {
    Mount *mount = mounts_open(&job->mounts, path);
    if (mount->problem)
        file_report_unread(job->run, path, asked_at, mount->problem);
    return mount->problem ? NULL : mount;
}

/* What belongs to the sender's printer is never taken from a file. */
static Settings kept_settings(Arena *arena, const Bundle *bundle) {
    Settings kept = {0};
    for (size_t i = 0; i < bundle->settings.count; i++)
        if (options_is_kept(bundle->settings.items[i].key))
            LIST_PUSH(arena, kept, bundle->settings.items[i]);
    return kept;
}

static void fill(Job *job, const Mount *mount, const char *command, void *request) {
    Arena *arena = job->run->arena;
    Settings settings = kept_settings(arena, &mount->bundle);
    const char *top = text_concat(arena, mount->path, "/");
    for (size_t i = 0; i < settings.count; i++)
        if (options_names_file(settings.items[i]))
            settings.items[i].value = path_beside(arena, top, settings.items[i].value);
    options_fill(arena, command, request, settings.items, settings.count);
}

const char *bundle_in_enter(Job *job, const char *path, Location asked_at) {
    if (!is_bundle(path))
        return path;
    const Mount *mount = open_bundle(job, path, asked_at);
    if (!mount)
        return NULL;
    fill(job, mount, "army", &job->reading);
    return text_format(job->run->arena, "%s/%s", path, mount->bundle.army);
}

void bundle_in_fill_request(Job *job, const char *command, void *request) {
    if (is_bundle(job->reading.file))
        fill(job, mounts_open(&job->mounts, job->reading.file), command, request);
}

AdjutantResult *bundle_in_unpack(const AdjutantHost *host, const char *path) {
    Job *job = job_start(host, "unpack", NULL);
    const Mount *mount = open_bundle(job, path, NOWHERE);
    if (!mount)
        return job_finish(job);
    Bundle bundle = mount->bundle;
    bundle.settings = kept_settings(job->run->arena, &bundle);
    const char *manifest = bundle_manifest(job->run->arena, &bundle);
    job_output(job, (AdjutantOutput){.path = "-", .bytes = {manifest, strlen(manifest)}});
    for (size_t i = 0; i < bundle.files.count; i++) {
        File file = bundle.files.items[i];
        job_output(job, (AdjutantOutput){.path = file.path,
                                         .bytes = {file.bytes.data, file.bytes.length}});
    }
    return job_finish(job);
}
