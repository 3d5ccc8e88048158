/* The files keep their places beside one another, so that no name inside them has to change. */
#include "engine/bundle_out.h"

#include "base/image.h"
#include "base/limits.h"
#include "engine/options.h"
#include "pdf/fonts.h"
#include "template/assets.h"

void bundle_out_read_needs(Army *army) {
    Ruleset *rules = army->rules;
    Assets assets = assets_create(rules, true, fonts_add, fonts_create(rules->run->arena));
    assets_read_pictures(&assets, army->root);
    if (!file_is_builtin(rules->path))
        assets_read_aids(&assets, rules);
}

static bool comes_from(const Element *element, const Sheet *sheet) {
    bool found = text_equal(element->where.sheet, sheet->name);
    for (const Element *child = element->first_child; child && !found; child = child->next)
        found = comes_from(child, sheet);
    return found;
}

void bundle_out_note_workbook(Job *job, const Import *import, const char *path,
                              const Element *oob) {
    if (!text_equal(job->command, "export"))
        return;
    Arena *arena = job->run->arena;
    Hash *used = ARENA_NEW(arena, Hash);
    used->arena = arena;
    for (size_t i = 0; i < import->all_sheets.count; i++) {
        const Sheet *sheet = &import->all_sheets.items[i];
        Table *table = ARENA_NEW(arena, Table);
        if (oob && import->table.sheet && text_equal(import->table.sheet->name, sheet->name))
            *table = import->table;
        if (oob ? comes_from(oob, sheet) : !sheet->hidden)
            hash_put(used, sheet->name, table);
    }
    hash_put(&job->workbooks, path, used);
}

/* What its owner has hidden, and the army does not need, is not for others to see. */
static void empty_hidden_columns(const Sheet *sheet, const Table *table) {
    bool unread[MOST_COLUMNS] = {0};
    for (size_t i = 0; i < sheet->hidden_columns.count && table->known; i++) {
        Range range = sheet->hidden_columns.items[i];
        for (int c = range.first_column - 1; c >= 0 && c < range.last_column && c < MOST_COLUMNS;
             c++) {
            const Heading *heading =
                (size_t)c < table->columns.count ? &table->columns.items[c] : NULL;
            unread[c] = !heading || (heading->holds <= HOLDS_IGNORED && !heading->meaning);
        }
    }
    for (size_t r = table->row + !table->headless; r < sheet->rows.count; r++)
        for (size_t c = 0; c < sheet->rows.items[r].cells.count; c++)
            if (unread[c])
                sheet->rows.items[r].cells.items[c] = (Cell){0};
}

/* A workbook is read afresh, since reading an army from it changes its cells. */
static Bytes bytes_to_send(const Job *job, File file) {
    Arena *arena = job->run->arena;
    const Hash *used = hash_get(&job->workbooks, file.path);
    SheetList all = {0};
    if (!used || !sheets_from_workbook(job->run, file.path, file.bytes, &all))
        return image_without_metadata(arena, file.bytes, true);
    SheetList sent = {0};
    for (size_t i = 0; i < all.count; i++) {
        const Table *table = hash_get(used, all.items[i].name);
        if (!table)
            continue;
        empty_hidden_columns(&all.items[i], table);
        LIST_PUSH(arena, sent, all.items[i]);
    }
    return sheets_to_workbook(arena, sent);
}

/* A shipped army and standard input are given a name in the current folder. */
static const char *file_name(const Job *job, File file) {
    if (!text_equal(file.path, "-"))
        return file_is_builtin(file.path) ? path_name(file.path) : file.path;
    return hash_get(&job->workbooks, "-")    ? "army.ods"
           : strstr(file.bytes.data, "<oob") ? "army.xml"
                                             : "army.txt";
}

/* The length of the longest folder, with its slash, that holds every one of the absolute paths. */
static size_t shared_folder(FileList files) {
    const char *first = files.count ? files.items[0].path : "/";
    size_t length = (size_t)(path_name(first) - first);
    for (size_t i = 1; i < files.count; i++)
        while (length > 1 && strncmp(first, files.items[i].path, length) != 0)
            for (length--; first[length - 1] != '/';)
                length--;
    return length;
}

static bool is_within_limits(Job *job, const Bundle *bundle, Bytes zip, const char *output) {
    size_t total = 0;
    File largest = {0};
    for (size_t i = 0; i < bundle->files.count; i++) {
        File file = bundle->files.items[i];
        total += file.bytes.length;
        largest = file.bytes.length >= largest.bytes.length ? file : largest;
    }
    enum { ROOM_FOR_MANIFEST = 64 * 1024 };
    if (total + ROOM_FOR_MANIFEST > LIMIT_FILE_BYTES || zip.length > LIMIT_FILE_BYTES)
        report_error(job->run, WHOLE_FILE(output),
                     "its files would pass the limit of 32 MiB; make the largest, %s, smaller",
                     largest.path);
    else if (bundle->files.count >= LIMIT_BUNDLED_FILES)
        report_error(job->run, WHOLE_FILE(output),
                     "it would pass the limit of 2,000 files; use fewer pictures");
    return !job_failed(job);
}

/* A file that another names by its full path could not be found again inside the bundle. */
static void check_name(Run *run, FileRead read, const Hash *texts) {
    const char *by = read.asked_at.file;
    if (!by || file_is_builtin(by) || *read.path != '/')
        return;
    const char *folder = text_slice(run->arena, by, (size_t)(path_name(by) - by));
    const char *text = hash_get(texts, by);
    if (*by != '/' || !text_starts_with(read.path, folder) ||
        (text && folder[1] && strstr(text, folder)))
        report_error(run, read.asked_at,
                     "%s is named by its full path, which means nothing on another computer; "
                     "write %s instead",
                     read.path, path_from(run->arena, by, read.path));
}

/* Each file once. Shipped armies stay behind, unless `army` is one and names the other's file. */
static FileList files_to_send(Run *run, const char *army) {
    Hash texts = {.arena = run->arena};
    FileList files = {0};
    for (size_t i = 0; i < run->files_read.count; i++) {
        FileRead read = run->files_read.items[i];
        const char *asker = read.asked_at.file ? hash_get(&texts, read.asked_at.file) : NULL;
        bool goes = !file_is_builtin(read.path) || text_equal(read.path, army) ||
                    (asker && file_is_builtin(army) && strstr(asker, path_name(read.path)));
        check_name(run, read, &texts);
        if (!goes || hash_get(&texts, read.path))
            continue;
        hash_put(&texts, read.path, (void *)read.bytes.data);
        LIST_PUSH(run->arena, files, (File){read.path, read.bytes});
    }
    return files;
}

void bundle_out_write(Job *job, const char *army, Settings settings, const char *output) {
    Arena *arena = job->run->arena;
    Bundle bundle = {.settings = settings};
    FileList files = files_to_send(job->run, army);
    for (size_t i = 0; i < files.count && i <= LIMIT_BUNDLED_FILES; i++) {
        File file = files.items[i];
        const char *path = path_absolute(arena, file_name(job, file));
        bundle.army = text_equal(file.path, army) ? path : bundle.army;
        bundle_put(arena, &bundle, (File){path, bytes_to_send(job, file)});
    }
    size_t top = shared_folder(bundle.files);
    for (size_t i = 0; i < bundle.files.count; i++)
        bundle.files.items[i].path += top;
    bundle.army += top;
    for (size_t i = 0; i < settings.count; i++) {
        if (!options_names_file(settings.items[i]))
            continue;
        const char *path = path_absolute(arena, settings.items[i].value);
        settings.items[i].value = text_concat(arena, "./", strlen(path) < top ? "" : path + top);
    }
    Bytes zip = bundle_pack(arena, &bundle);
    if (is_within_limits(job, &bundle, zip, output))
        job_output(job, (AdjutantOutput){.path = output, .bytes = {zip.data, zip.length}});
}
