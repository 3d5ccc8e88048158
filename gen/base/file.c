/* Files on POSIX. Only regular files are read, so that no name can make the program wait. */
#include "base/file.h"

#include "base/buffer.h"
#include "base/builtin.h"
#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * 1024 };

bool file_is_builtin(const char *path) {
    return text_starts_with(path, BUILTIN_PREFIX);
}

bool file_exists(const char *path) {
    if (file_is_builtin(path))
        return builtin_find(path + strlen(BUILTIN_PREFIX)) != NULL;
    return access(path, F_OK) == 0;
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool file_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    if (stat(a, &first) != 0 || stat(b, &second) != 0)
        return text_equal(a, b);
    return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static const char too_large[] = "it is over the limit of 32 MiB; split it into smaller files";

/* These return what went wrong, or NULL. */
static const char *read_all(Arena *arena, int descriptor, size_t expected, Bytes *bytes) {
    Buffer buffer = {.arena = arena};
    buffer_reserve(&buffer, expected + 1);
    for (;;) {
        if (buffer.length + 1 >= buffer.capacity)
            buffer_reserve(&buffer, READ_CHUNK);
        ssize_t got =
            read(descriptor, buffer.data + buffer.length, buffer.capacity - buffer.length - 1);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return strerror(errno);
        buffer.length += got > 0 ? (size_t)got : 0;
        if (buffer.length > LIMIT_FILE_BYTES)
            return too_large;
    }
    *bytes = (Bytes){buffer.data, buffer.length};
    return NULL;
}

static const char *read_regular(Arena *arena, const char *path, Bytes *bytes) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT ? "there is no such file; check the name and the folder"
                               : strerror(errno);
    if (S_ISDIR(status.st_mode))
        return "it is a folder; name a file inside it";
    if (!S_ISREG(status.st_mode))
        return "it is not a regular file; name a file on disk";
    if (status.st_size > LIMIT_FILE_BYTES)
        return too_large;
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return text_format(arena, "%s; check who may read it", strerror(errno));
    const char *problem = read_all(arena, descriptor, (size_t)status.st_size, bytes);
    close(descriptor);
    return problem;
}

bool file_read(Run *run, const char *path, Location asked_at, Bytes *bytes) {
    const char *problem = NULL;
    if (file_is_builtin(path)) {
        const BuiltinFile *file = builtin_find(path + strlen(BUILTIN_PREFIX));
        if (file)
            *bytes = (Bytes){file->start, (size_t)(file->end - file->start)};
        else
            problem = "there is no such file; check the name";
    } else if (text_equal(path, "-")) {
        problem = read_all(run->arena, STDIN_FILENO, READ_CHUNK, bytes);
    } else {
        LIST_PUSH(run->arena, run->inputs, path);
        problem = read_regular(run->arena, path, bytes);
    }
    if (problem && asked_at.file)
        report_error(run, asked_at, "cannot read %s: %s", path, problem);
    else if (problem)
        report_error(run, WHOLE_FILE(path), "cannot read it: %s", problem);
    return !problem;
}

/* These return an errno value, or 0. */
static int write_all(int descriptor, Bytes bytes) {
    while (bytes.length) {
        ssize_t count = write(descriptor, bytes.data, bytes.length);
        if (count < 0 && errno != EINTR)
            return errno;
        bytes.data += count > 0 ? count : 0;
        bytes.length -= count > 0 ? (size_t)count : 0;
    }
    return 0;
}

static int write_and_close(int descriptor, Bytes bytes, bool durable) {
    int error = write_all(descriptor, bytes);
    if (!error && durable && fsync(descriptor) != 0)
        error = errno;
    if (close(descriptor) != 0 && !error)
        error = errno;
    return error;
}

static const char *resolved(Arena *arena, const char *path) {
    char *real = realpath(path, NULL);
    const char *copy = real ? text_copy(arena, real) : path;
    free(real);
    return copy;
}

static int replace(Arena *arena, const char *path, Bytes bytes, bool durable) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        int device = open(path, O_WRONLY | O_CLOEXEC);
        return device < 0 ? errno : write_and_close(device, bytes, false);
    }
    if (exists && access(path, W_OK) != 0)
        return errno;
    path = resolved(arena, path);
    char *draft = text_copy(arena, path_beside(arena, path, ".adjutant-XXXXXX"));
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return errno;
    mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, exists ? status.st_mode & 0777 : 0666 & ~mask);
    int error = write_and_close(descriptor, bytes, durable);
    if (!error && rename(draft, path) != 0)
        error = errno;
    if (error)
        unlink(draft);
    return error;
}

static bool written(Run *run, const char *path, int error) {
    bool full = error == ENOSPC || error == EDQUOT || error == EFBIG;
    if (error)
        report_error(run, WHOLE_FILE(path), "cannot write it: %s; %s", strerror(error),
                     full ? "free some space or choose another place with -o"
                          : "choose a folder that exists and that you may write to with -o");
    return !error;
}

bool file_write(Run *run, const char *path, Bytes bytes) {
    if (text_equal(path, "-"))
        return written(run, "standard output", write_all(STDOUT_FILENO, bytes));
    for (size_t i = 0; i < run->inputs.count; i++) {
        if (file_same(path, run->inputs.items[i])) {
            report_error(run, WHOLE_FILE(path),
                         "this is an input and will not be overwritten; choose another name");
            return false;
        }
    }
    return written(run, path, replace(run->arena, path, bytes, false));
}

bool file_update(Run *run, const char *path, Bytes bytes) {
    return written(run, path, replace(run->arena, path, bytes, true));
}

bool file_make_folders(Run *run, const char *path) {
    char *part = text_copy(run->arena, path);
    for (size_t end = 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        part[end] = '\0';
        if (!file_is_folder(part) && mkdir(part, 0777) != 0)
            return written(run, path, errno == EEXIST ? ENOTDIR : errno);
        part[end] = path[end];
    }
    return true;
}

const char *path_beside(Arena *arena, const char *file, const char *name) {
    const char *slash = strrchr(file, '/');
    if (*name == '/')
        return name;
    if (!slash)
        return text_equal(name, "-") ? "./-" : name;
    while (text_starts_with(name, "./") && name[2] != '/')
        name += 2;
    return text_format(arena, "%.*s/%s", (int)(slash - file), file, name);
}

const char *path_from(Arena *arena, const char *file, const char *target) {
    const char *folder = resolved(arena, path_beside(arena, file, "."));
    target = resolved(arena, target);
    if (*folder != '/' || *target != '/')
        return target;
    TextList up = text_split(arena, folder, "/");
    size_t shared = 0;
    for (; shared < up.count; shared++) {
        const char *step = text_format(arena, "/%s/", up.items[shared]);
        if (!text_starts_with(target, step))
            break;
        target += strlen(step) - 1;
    }
    Buffer relative = {.arena = arena};
    buffer_add(&relative, shared == up.count ? "." : "..");
    for (size_t i = shared + 1; i < up.count; i++)
        buffer_add(&relative, "/..");
    buffer_add(&relative, target);
    return buffer_text(&relative);
}

const char *path_stem(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? text_slice(arena, name, (size_t)(dot - name)) : name;
}
