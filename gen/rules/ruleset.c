/* Loads the common declarations and then the ruleset's own. Everything is declared before anything
   is compiled, so a formula may name what comes later in the file. */
#include "rules/ruleset.h"

#include "base/number.h"
#include "base/xml.h"
#include "expression/formulas.h"
#include "expression/phrase.h"
#include "model/chart.h"
#include "model/node.h"
#include "rules/aid.h"
#include "rules/chart.h"
#include "rules/defaults.h"
#include "rules/field.h"
#include "rules/grammar.h"
#include "rules/hiding.h"
#include "rules/house.h"
#include "rules/limit.h"
#include "rules/lineage.h"
#include "rules/migration.h"
#include "rules/needs.h"
#include "rules/override.h"
#include "rules/symbol.h"

#include <string.h>

enum { MOST_FILES = 64 };

#define COMMON_RULES BUILTIN_TEMPLATES "common/rules/army.xml"

/* Whose declarations are being read. The defaults come last, and never replace the game's own. */
typedef enum { STAGE_COMMON, STAGE_GAME, STAGE_DEFAULTS } Stage;

typedef struct {
    Ruleset *rules;
    TextList files;
    LIST(const Element *) checks, totals;
    Stage stage;
    bool has_aids; /* of the game's own */
    Overriding overriding;
} Loader;

const char *ruleset_reference(const Ruleset *rules, const char *file) {
    if (file_is_builtin(rules->path))
        return rules->id;
    Arena *arena = rules->run->arena;
    const char *path = path_from(arena, file, rules->path);
    if (!text_ends_with(path, "/ruleset.xml"))
        return path;
    return text_slice(arena, path, strlen(path) - strlen("ruleset.xml"));
}

typedef LIST(Kind *) KindList;

static KindList kinds_named(Ruleset *rules, const Element *source, const char *attribute) {
    Arena *arena = rules->run->arena;
    TextList names = text_split(arena, element_get(source, attribute), " ,");
    KindList kinds = {0};
    for (size_t i = 0; i < names.count; i++) {
        Kind *kind = kind_find(rules, names.items[i]);
        if (kind) {
            LIST_PUSH(arena, kinds, kind);
            continue;
        }
        TextList known = {0};
        for (size_t k = 0; k < rules->kinds.count; k++)
            LIST_PUSH(arena, known, rules->kinds.items[k]->name);
        report_error(rules->run, element_where(source, attribute), "<%s>: %s is \"%s\"; %s",
                     source->name, attribute, names.items[i],
                     text_advice(arena, names.items[i], known));
    }
    return kinds;
}

static void declare_element(Loader *loader, const Element *source) {
    Ruleset *rules = loader->rules;
    const char *name = element_get(source, "name");
    if (!file_is_builtin(source->where.file)) {
        report_error(rules->run, source->where,
                     "<element>: a ruleset cannot add elements; add a <rating> instead");
        return;
    }
    Kind *kind = kind_create(rules, name, element_get(source, "in"));
    kind->source = source;
    kind->writable = !text_equal(element_get(source, "supplied"), "yes");
    LIST_PUSH(rules->run->arena, rules->kinds, kind);
    symbol_declare(rules, name)->kind = kind;
}

static void declare_all(Loader *loader, const Element *root);

static void include(Loader *loader, const char *path, Location asked_at) {
    Run *run = loader->rules->run;
    for (size_t i = 0; i < loader->files.count; i++) {
        if (text_equal(loader->files.items[i], path)) {
            report_note(run, asked_at,
                        "<include>: %s has been read already, so this changes nothing; remove it",
                        path);
            return;
        }
    }
    if (loader->files.count == MOST_FILES) {
        report_error(run, asked_at, "the ruleset is past the limit of %d files; look for a loop",
                     MOST_FILES);
        return;
    }
    LIST_PUSH(run->arena, loader->files, path);
    Element *root = xml_load(run, path, asked_at);
    if (!root || !grammar_check(run, &ruleset_grammar, root, "rules"))
        return;
    if (!root->first_child)
        report_note(run, asked_at, "<include>: %s declares nothing, so this changes nothing", path);
    Inclusion inclusion = {path, asked_at};
    if (loader->stage == STAGE_GAME)
        LIST_PUSH(run->arena, loader->overriding.inclusions, inclusion);
    declare_all(loader, root);
}

static void declare_fields(Loader *loader, const Element *source) {
    Ruleset *rules = loader->rules;
    KindList kinds = {0};
    if (element_is(source, "constant"))
        LIST_PUSH(rules->run->arena, kinds, kind_find(rules, "oob"));
    else
        kinds = kinds_named(rules, source, "on");
    if (loader->stage == STAGE_DEFAULTS) {
        defaults_declare_field(kinds.items, kinds.count, source);
        return;
    }
    if (loader->stage == STAGE_GAME)
        override_check_field(&loader->overriding, kinds.items, kinds.count, source);
    for (size_t i = 0; i < kinds.count; i++)
        field_declare(kinds.items[i], source, loader->stage == STAGE_COMMON);
}

static void declare_aid(Loader *loader, const Element *source) {
    if (loader->stage == STAGE_DEFAULTS)
        defaults_declare_aid(loader->rules, source, loader->has_aids);
    else
        aid_declare(loader->rules, source, loader->overriding.extending);
    loader->has_aids |= loader->stage == STAGE_GAME && element_get(source, "file");
}

static void declare_chart(Loader *loader, const Element *source) {
    if (loader->stage == STAGE_DEFAULTS && chart_find(loader->rules, element_get(source, "name")))
        return;
    const Element *whole = override_chart(&loader->overriding, source);
    if (whole)
        chart_declare(loader->rules, whole, loader->stage != STAGE_GAME);
}

static void declare_total(Loader *loader, const Element *source) {
    for (size_t i = 0; loader->overriding.extending && i < loader->totals.count; i++) {
        if (text_equal(element_get(loader->totals.items[i], "label"),
                       element_get(source, "label"))) {
            loader->totals.items[i] = source;
            return;
        }
    }
    LIST_PUSH(loader->rules->run->arena, loader->totals, source);
}

/* A built-in file names one in another common folder as templates do, since "../" finds none. */
static const char *included_path(Arena *arena, const Element *source) {
    const char *file = element_get(source, "file");
    if (file_is_builtin(source->where.file) && text_starts_with(file, "common/"))
        return text_concat(arena, BUILTIN_TEMPLATES, file);
    return path_beside(arena, source->where.file, file);
}

static void declare(Loader *loader, const Element *source) {
    Ruleset *rules = loader->rules;
    Arena *arena = rules->run->arena;
    if (is_house_rule(rules, source->where))
        house_record(rules, source);
    if (element_is(source, "include")) {
        include(loader, included_path(arena, source), source->where);
    } else if (element_is(source, "element")) {
        declare_element(loader, source);
    } else if (text_has_word("rating value constant", source->name)) {
        declare_fields(loader, source);
    } else if (element_is(source, "chart")) {
        declare_chart(loader, source);
    } else if (element_is(source, "aid")) {
        declare_aid(loader, source);
    } else if (element_is(source, "check") || element_is(source, "limit")) {
        LIST_PUSH(arena, loader->checks, source);
    } else if (element_is(source, "total")) {
        declare_total(loader, source);
    } else if (element_is(source, "unique")) {
        LIST_PUSH(arena, rules->uniques, source);
    } else {
        rules->campaign = source;
    }
}

static void declare_all(Loader *loader, const Element *root) {
    for (const Element *source = root->first_child; source; source = source->next)
        declare(loader, source);
}

static void require_field(const Kind *kind, const Element *source, const char *attribute) {
    const char *name = element_get(source, attribute);
    Run *run = kind->rules->run;
    if (name && !kind_field(kind, name))
        report_error(run, element_where(source, attribute), "<%s>: a %s has no \"%s\"; %s",
                     source->name, kind->name, name,
                     text_advice(run->arena, name, field_names(kind, true)));
}

static void compile_check(Ruleset *rules, const Element *source) {
    Arena *arena = rules->run->arena;
    KindList kinds = kinds_named(rules, source, "on");
    const char *message = text_clean(arena, element_text(arena, source));
    int severity =
        grammar_word_index(&ruleset_grammar, "severity", element_get(source, "severity"));
    if (!*message)
        report_error(rules->run, source->where,
                     "<check>: it has no message; say inside it what is wrong and what would work");
    for (size_t i = 0; i < kinds.count; i++) {
        Setting setting = {.rules = rules, .where = source->where, .kind = kinds.items[i]};
        require_field(kinds.items[i], source, "about");
        Check check = {source, expression_compile_attribute(setting, source, "when"),
                       expression_compile_attribute(setting, source, "test"),
                       phrase_compile(&setting, message),
                       severity < 0 ? SEVERITY_ERROR : (Severity)severity};
        LIST_PUSH(arena, kinds.items[i]->checks, check);
    }
}

static void each_field(Ruleset *rules, void (*visit)(Field *)) {
    for (size_t k = 0; k < rules->kinds.count + rules->charts.count; k++) {
        const Kind *kind = k < rules->kinds.count
                               ? rules->kinds.items[k]
                               : rules->charts.items[k - rules->kinds.count]->kind;
        for (size_t i = 0; i < kind->fields.count; i++)
            visit(kind->fields.items[i]);
    }
}

static void compile_all(const Loader *loader) {
    Ruleset *rules = loader->rules;
    each_field(rules, field_define);
    each_field(rules, field_compile);
    for (size_t i = 0; i < rules->charts.count; i++)
        chart_compile(rules->charts.items[i]);
    for (size_t i = 0; i < loader->checks.count; i++) {
        const Element *source = loader->checks.items[i];
        if (element_is(source, "check"))
            compile_check(rules, source);
        else
            for (source = limit_as_checks(rules, source); source; source = source->next)
                compile_check(rules, source);
    }
    for (size_t i = 0; i < loader->totals.count; i++) {
        Setting setting = {.rules = rules, .kind = kind_find(rules, "side")};
        const Element *source = loader->totals.items[i];
        Total total = {element_get(source, "label"), element_get(source, "one"),
                       expression_compile_attribute(setting, source, "is")};
        LIST_PUSH(rules->run->arena, rules->totals, total);
    }
    for (size_t i = 0; i < rules->uniques.count; i++) {
        KindList kinds = kinds_named(rules, rules->uniques.items[i], "on");
        kinds_named(rules, rules->uniques.items[i], "within");
        for (size_t k = 0; k < kinds.count; k++)
            require_field(kinds.items[k], rules->uniques.items[i], "rating");
    }
}

/* Whether the game has said nothing of what a unit's size is. */
static bool has_no_sizes(const Ruleset *rules) {
    const Kind *unit = kind_find(rules, "unit");
    const Field *size = kind_program_field(unit, "size");
    const Field *words = kind_field(kind_find(rules, "oob"), "size-words");
    return text_equal(size->source->where.file, COMMON_RULES) &&
           (!size->hidden || hiding_declares_words(kind_field(unit, "size")->source)) &&
           text_equal(words->source->where.file, COMMON_RULES);
}

static void declare_game(Loader *loader, RootList roots, const Element *added) {
    include(loader, COMMON_RULES, NOWHERE);
    loader->stage = STAGE_GAME;
    for (size_t i = roots.count; i > 0; i--) {
        loader->overriding.extending = i < roots.count;
        declare_all(loader, roots.items[i - 1]);
        if (added && i == roots.count)
            declare_all(loader, added);
    }
    loader->overriding.extending = false;
    loader->stage = STAGE_COMMON;
    if (migration_values(loader->rules))
        include(loader, migration_values(loader->rules), NOWHERE);
    if (has_no_sizes(loader->rules))
        include(loader, BUILTIN_TEMPLATES "common/rules/sizes-in-men.xml", NOWHERE);
    loader->stage = STAGE_DEFAULTS;
    include(loader, BUILTIN_TEMPLATES "common/rules/defaults.xml", NOWHERE);
    chart_declare(loader->rules,
                  limits_as_chart(loader->rules, loader->checks.items, loader->checks.count), true);
    house_declare(loader->rules);
    hiding_settle(loader->rules);
}

static Ruleset *load(Run *run, const char *name, Location asked_at, const Element *added) {
    int errors = run->errors;
    Ruleset *rules = ARENA_NEW(run->arena, Ruleset);
    *rules = (Ruleset){.run = run, .symbols.arena = run->arena, .scale = 1};
    RootList roots = lineage_load(rules, name, asked_at);
    if (!roots.count)
        return NULL;
    if (!file_is_builtin(rules->path))
        run->own_ruleset = rules->source->where;
    if (added && element_get(added, "title") &&
        file_is_builtin(element_where(rules->source, "title").file))
        rules->title = element_get(added, "title");
    const char *unit = element_get(rules->source, "distances");
    rules->unit = rules->printed_unit = length_unit_points(unit ? unit : "in");
    formulas_attach(rules);

    Loader loader = {.rules = rules, .overriding.rules = rules};
    declare_game(&loader, roots, added);
    bool declared = run->errors == errors;
    rules->formulas_can_wait = file_is_builtin(rules->path) && !added;
    compile_all(&loader);
    rules->formulas_can_wait = false;
    if (declared)
        needs_check(rules);
    return declared ? rules : NULL;
}

Ruleset *ruleset_load(Run *run, const char *name, Location asked_at) {
    return load(run, name, asked_at, NULL);
}

Ruleset *ruleset_load_with(const Ruleset *rules, const Element *declarations) {
    const char *path = rules->path;
    Ruleset *whole =
        load(rules->run, strchr(path, '/') ? path : text_concat(rules->run->arena, "./", path),
             NOWHERE, declarations);
    if (whole) {
        whole->printed_unit = rules->printed_unit;
        whole->scale = rules->scale;
        whole->men_per_figure = rules->men_per_figure;
    }
    return whole;
}
