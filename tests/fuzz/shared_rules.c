/* Loading a ruleset and its templates takes far longer than reading a small input. So the fuzzer is
   linked with these in place of the engine's own functions: many jobs share one run, and load each
   game once. Whatever has the word "input" in its name is still loaded every time. */
#include "harness.h"

#include "import/vocabulary.h"
#include "rules/ruleset.h"
#include "template/template.h"

/* A run frees nothing, so it is begun afresh once it has grown by so much. */
enum { MOST_BYTES_GAINED = 200 * 1024 * 1024 };

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's own names
size_t __sanitizer_get_current_allocated_bytes(void);
Run *__real_run_create(void);
void __real_run_destroy(Run *run);
Ruleset *__real_ruleset_load(Run *run, const char *name, Location asked_at);
Template *__real_template_load(Ruleset *rules, const char *path, const Aid *aid);
Vocabulary *__real_vocabulary_load(const Ruleset *rules);
Vocabulary *__wrap_vocabulary_load(const Ruleset *rules);
Run *__wrap_run_create(void);
void __wrap_run_destroy(const Run *run);
Ruleset *__wrap_ruleset_load(Run *run, const char *name, Location asked_at);
Template *__wrap_template_load(Ruleset *rules, const char *path, const Aid *aid);

static Run *shared;
static Hash loaded;
static size_t bytes_before;

Run *__wrap_run_create(void) {
    if (!shared) {
        bytes_before = __sanitizer_get_current_allocated_bytes();
        shared = __real_run_create();
        loaded = (Hash){.arena = shared->arena};
    }
    Arena *arena = shared->arena;
    *shared = (Run){
        .arena = arena, .copies.arena = arena, .built_in = shared->built_in, .seen.arena = arena};
    return shared;
}

void __wrap_run_destroy(const Run *run) {
    (void)run;
}

static void *keep(const char *key, void *made) {
    if (!strstr(key, "input") && !shared->errors)
        hash_put(&loaded, text_copy(shared->arena, key), made);
    return made;
}

Ruleset *__wrap_ruleset_load(Run *run, const char *name, Location asked_at) {
    Ruleset *rules = hash_get(&loaded, name);
    return rules ? rules
                 : keep(name, __real_ruleset_load(run, text_copy(run->arena, name), asked_at));
}

Template *__wrap_template_load(Ruleset *rules, const char *path, const Aid *aid) {
    const char *key = text_format(shared->arena, "%p %p %s", (void *)rules, (void *)aid, path);
    Template *template = hash_get(&loaded, key);
    return template ? template : keep(key, __real_template_load(rules, path, aid));
}

Vocabulary *__wrap_vocabulary_load(const Ruleset *rules) {
    const char *key = text_format(shared->arena, "words of %p", (const void *)rules);
    Vocabulary *words = hash_get(&loaded, key);
    return words ? words : keep(key, __real_vocabulary_load(rules));
}

void rules_after_input(void) {
    if (!shared || __sanitizer_get_current_allocated_bytes() < bytes_before + MOST_BYTES_GAINED)
        return;
    __real_run_destroy(shared);
    shared = NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
