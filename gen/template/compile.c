/* From a template's elements to tags. A part is written out at each <use>, so that it sees the
   local names there and a part that uses itself is found at once. */
#include "base/xml.h"
#include "model/chart.h"
#include "model/node.h"
#include "rules/migration.h"
#include "rules/ruleset.h"
#include "template/grammar.h"
#include "template/option.h"
#include "template/shared_parts.h"
#include "template/template.h"

#include <string.h>

enum { MOST_TAGS = 20000, MOST_FILES = 64, DEEPEST_TAGS = 120 };

typedef struct {
    Ruleset *rules;
    Run *run;
    Hash parts, styles, files;
    TextList part_names, style_names;
    const Scope *supplied; /* the names that the program gives every template */
    SharedParts shared;
    int tags, depth, deepest;
} Compiler;

/* A <use> that is being written out. */
typedef struct Expansion {
    const Element *use, *part;
    const Scope *locals;
    const struct Expansion *outer;
} Expansion;

typedef struct {
    const Element *container; /* the nearest element that is not a control */
    const Scope *locals;
    const Expansion *expansion;
} Place;

static void gather_definitions(Compiler *compiler, const Element *root);

static void report_stray_back(Run *run, const Element *back, const Element *container) {
    report_error(
        run, back->where,
        "<back> cannot stand inside the <%s> of line %d; put it directly inside the <card> "
        "that it is the back of",
        container->name, container->where.line);
}

static bool backs_are_in_place(Run *run, const Element *element) {
    const GrammarElement *rule =
        element->name ? grammar_element(&template_grammar, element->name) : NULL;
    bool in_place = true;
    for (const Element *child = element->first_child; rule && child; child = child->next) {
        bool strays = element_is(child, "back") && !text_has_word(rule->children, "back");
        if (strays)
            report_stray_back(run, child, element);
        in_place &= backs_are_in_place(run, child) && !strays;
    }
    return in_place;
}

static void import(Compiler *compiler, const Element *source) {
    const char *path = ruleset_file(compiler->rules, element_get(source, "file"));
    if (hash_get(&compiler->files, path))
        return;
    hash_put(&compiler->files, path, compiler);
    if (compiler->files.count > MOST_FILES) {
        report_error(compiler->run, source->where,
                     "the template is past the limit of %d imports; join some files", MOST_FILES);
        return;
    }
    Element *root = xml_load(compiler->run, path, source->where);
    if (root && backs_are_in_place(compiler->run, root) &&
        grammar_check(compiler->run, &template_grammar, root, "parts aid"))
        gather_definitions(compiler, root);
}

/* A later definition replaces an earlier one, which is how an aid adapts what it imports. */
static void gather_definitions(Compiler *compiler, const Element *root) {
    for (Element *child = root->first_child; child; child = child->next) {
        bool is_part = element_is(child, "part");
        if (element_is(child, "import"))
            import(compiler, child);
        if (!is_part && !element_is(child, "style"))
            continue;
        TextList *names = is_part ? &compiler->part_names : &compiler->style_names;
        hash_put(is_part ? &compiler->parts : &compiler->styles, element_get(child, "name"), child);
        LIST_PUSH(compiler->run->arena, *names, element_get(child, "name"));
    }
}

static bool is_used_in(const Element *element, const char *attribute, const char *name) {
    const char *names = element_get(element, attribute);
    bool used = names && text_has_word(names, name);
    for (const Element *child = element->first_child; child && !used; child = child->next)
        used = is_used_in(child, attribute, name);
    return used;
}

/* A definition that replaces nothing is of use only to the others in its file. */
static void check_replaces(const Compiler *compiler, const Element *root, const Element *child) {
    Arena *arena = compiler->run->arena;
    bool is_part = element_is(child, "part");
    const char *name = element_get(child, "name");
    if (hash_get(is_part ? &compiler->parts : &compiler->styles, name) ||
        is_used_in(root, child->name, name))
        return;
    report_error(compiler->run, child->where,
                 "the template has no %s \"%s\", so this overrides nothing; %s", child->name, name,
                 text_advice(arena, name, is_part ? compiler->part_names : compiler->style_names));
}

/* The files of <aid parts="..."> are read last, so that they win. */
static void replace_definitions(Compiler *compiler, const Aid *aid) {
    for (size_t i = 0; aid && i < aid->parts.count; i++) {
        Element *root =
            xml_load(compiler->run, aid->parts.items[i].value, aid->parts.items[i].where);
        if (!root || !grammar_check(compiler->run, &template_grammar, root, "parts"))
            continue;
        for (const Element *child = root->first_child; child; child = child->next)
            if (element_is(child, "part") || element_is(child, "style"))
                check_replaces(compiler, root, child);
        gather_definitions(compiler, root);
    }
}

static const Scope *with_local(const Compiler *compiler, const Scope *locals, const char *name) {
    Scope *local = ARENA_NEW(compiler->run->arena, Scope);
    *local = (Scope){.outer = locals, .name = name};
    return local;
}

/* A ruleset that has a rating of that name keeps it. */
static const Scope *with_supplied(const Compiler *compiler, const Scope *locals, const char *name) {
    return hash_get(&compiler->rules->symbols, name) ? locals : with_local(compiler, locals, name);
}

static Setting setting_at(Compiler *compiler, Location where, const Scope *locals) {
    return (Setting){compiler->rules, where, NULL, locals, &compiler->shared.names_read};
}

static bool is_inline(const Element *container) {
    return text_has_word("text b i span short", container->name);
}

static bool may_name_page(const char *text) {
    return strstr(text, "$page") != NULL;
}

static void compile_options(Compiler *compiler, Tag *tag, const Element *source,
                            const Scope *locals) {
    for (size_t i = 0; i < source->attributes.count; i++) {
        const Attribute *attribute = &source->attributes.items[i];
        Setting setting = setting_at(compiler, attribute->where, locals);
        tag->paged |= may_name_page(attribute->value);
        if (tag->type == TAG_TICKS && text_equal(attribute->name, "label"))
            setting.locals = with_local(compiler, locals, "n");
        if (tag->type == TAG_TREE && text_equal(attribute->name, "below"))
            setting.locals = with_local(compiler, locals, "tier");
        if (text_equal(attribute->name, "name") && tag->type != TAG_SYMBOL)
            continue;
        if (text_equal(attribute->name, "aligns")) {
            tag->aligns.count = 0;
            option_compile_aligns(compiler->run, tag, attribute);
        } else {
            option_compile(&setting, tag, attribute);
        }
    }
}

static void apply_styles(Compiler *compiler, Tag *tag, const Scope *locals) {
    Arena *arena = compiler->run->arena;
    TextList names = text_split(arena, element_get(tag->source, "style"), " ");
    for (size_t i = 0; i < names.count; i++) {
        const Element *style = hash_get(&compiler->styles, names.items[i]);
        if (style)
            compile_options(compiler, tag, style, locals);
        else
            report_error(compiler->run, element_where(tag->source, "style"),
                         "there is no style \"%s\"; %s", names.items[i],
                         text_advice(arena, names.items[i], compiler->style_names));
    }
}

static void compile_chart(const Compiler *compiler, Tag *tag) {
    Run *run = compiler->run;
    tag->chart = chart_find(compiler->rules, tag->name);
    if (!tag->chart) {
        report_error(run, tag->source->where, "%s", chart_unknown(compiler->rules, tag->name));
        return;
    }
    const Kind *columns = tag->chart->kind;
    TextList names = text_split(run->arena, element_get(tag->source, "show"), " ");
    for (size_t i = 0; i < (names.count ? names.count : columns->fields.count); i++) {
        const Field *column =
            names.count ? kind_field(columns, names.items[i]) : columns->fields.items[i];
        if (column)
            LIST_PUSH(run->arena, tag->shown, column);
        else
            report_error(run, element_where(tag->source, "show"), "%s",
                         chart_unknown_column(tag->chart, names.items[i]));
    }
    tag->weight += (int)(tag->chart->rows.count * tag->shown.count);
}

/* A chart whose name has a placeholder is found when it is printed, and shows every column. */
static void compile_chart_name(Compiler *compiler, Tag *tag, const Scope *locals) {
    if (tag->type != TAG_CHART || !strchr(tag->name, '{'))
        return;
    Location where = tag->source->where;
    if (element_get(tag->source, "show"))
        report_error(compiler->run, where, "show needs a chart with a plain name; remove it");
    Setting setting = setting_at(compiler, where, locals);
    tag->phrase = phrase_compile(&setting, tag->name);
    tag->constant = false;
}

static void compile_names(const Compiler *compiler, Tag *tag) {
    const char *each = element_get(tag->source, "each");
    tag->name = element_get(tag->source, tag->type == TAG_PRINT ? "aid" : "name");
    if (each) {
        tag->name = each;
        if (!kind_find(compiler->rules, each))
            report_error(compiler->run, element_where(tag->source, "each"),
                         "each is \"%s\"; expected side, formation, leader, unit or player", each);
    }
    if (tag->type == TAG_CHART && !strchr(tag->name, '{'))
        compile_chart(compiler, tag);
}

static Tag *new_tag(Compiler *compiler, Tag *parent, TagType type, const Element *source) {
    Tag *tag = ARENA_NEW(compiler->run->arena, Tag);
    tag->type = type;
    tag->source = source;
    tag->constant = true;
    tag->furnishes = type == TAG_HEADER || type == TAG_FOOTER;
    tag->weight = 1;
    compiler->tags++;
    if (parent)
        LIST_PUSH(compiler->run->arena, parent->children, tag);
    return tag;
}

static void compile_children(Compiler *compiler, Tag *tag, const Element *source, Place place);

static void take_on_from_children(Tag *tag) {
    for (size_t i = 0; i < tag->children.count; i++) {
        tag->constant &= tag->children.items[i]->constant;
        tag->paged |= tag->children.items[i]->paged;
        tag->furnishes |= tag->children.items[i]->furnishes;
        tag->weight += tag->children.items[i]->weight;
    }
}

static void reach_depth(Compiler *compiler, int depth) {
    if (depth > compiler->deepest)
        compiler->deepest = depth;
    if (depth > DEEPEST_TAGS)
        compiler->tags = MOST_TAGS + 1;
}

static void compile_shared_part(Compiler *compiler, Tag *use, const Element *part, Place place) {
    const char *name = element_get(part, "name");
    const char *container = place.container->name;
    const SharedPart *known = shared_part_find(&compiler->shared, name, container, place.locals);
    if (known) {
        for (size_t i = 0; i < known->count; i++)
            LIST_PUSH(compiler->run->arena, use->children, known->tags[i]);
        compiler->tags += known->all_tags;
        reach_depth(compiler, compiler->depth + known->levels);
        take_on_from_children(use);
        return;
    }
    const Compiler before = *compiler;
    size_t arguments = use->children.count;
    compiler->deepest = 0;
    compile_children(compiler, use, part, place);
    SharedPart compiled = {.container = container,
                           .tags =
                               arguments ? use->children.items + arguments : use->children.items,
                           .count = use->children.count - arguments,
                           .all_tags = compiler->tags - before.tags,
                           .levels = compiler->deepest - compiler->depth};
    shared_part_keep(&compiler->shared, name, compiled, before.shared.names_read.count,
                     place.locals);
    reach_depth(compiler, before.deepest);
}

static const Element *find_part(const Compiler *compiler, const Element *use, Place place) {
    const char *name = element_get(use, "part");
    const Element *part = hash_get(&compiler->parts, name);
    if (!part)
        report_error(compiler->run, use->where, "there is no part \"%s\"; %s", name,
                     text_advice(compiler->run->arena, name, compiler->part_names));
    for (const Expansion *outer = place.expansion; part && outer; outer = outer->outer) {
        if (outer->part == part) {
            report_error(compiler->run, use->where,
                         "the part \"%s\" uses itself and would never end; use <for-each> to "
                         "visit formations at every level",
                         name);
            return NULL;
        }
    }
    return part;
}

/* Each attribute of a <use> becomes a local name inside the part. */
static void compile_use(Compiler *compiler, Tag *tag, Place place) {
    const Element *use = tag->source;
    Expansion expansion = {use, find_part(compiler, use, place), place.locals, place.expansion};
    if (!expansion.part)
        return;
    for (size_t i = 0; i < use->attributes.count; i++) {
        const Attribute *attribute = &use->attributes.items[i];
        Setting setting = setting_at(compiler, attribute->where, place.locals);
        tag->paged |= may_name_page(attribute->value);
        if (text_equal(attribute->name, "if"))
            option_compile(&setting, tag, attribute);
        if (text_has_word("part if", attribute->name))
            continue;
        Tag *argument = new_tag(compiler, tag, TAG_LET, use);
        argument->name = attribute->name;
        argument->phrase = phrase_compile(&setting, attribute->value);
        argument->constant = phrase_is_constant(argument->phrase);
        place.locals = with_local(compiler, place.locals, attribute->name);
    }
    place.expansion = &expansion;
    if (is_inline(place.container) && !use->first_child)
        compile_shared_part(compiler, tag, expansion.part, place);
    else
        compile_children(compiler, tag, expansion.part, place);
}

static void compile_slot(Compiler *compiler, Tag *tag, Place place) {
    if (!place.expansion) {
        report_error(compiler->run, tag->source->where, "<slot> is only for a <part>; remove it");
        return;
    }
    for (const Scope *own = place.locals; own && own != place.expansion->locals; own = own->outer)
        tag->hidden++;
    Place caller = {place.container, place.expansion->locals, place.expansion->outer};
    compile_children(compiler, tag, place.expansion->use, caller);
}

static Place place_inside(const Compiler *compiler, const Tag *tag, Place place) {
    if (!tag->control)
        place.container = tag->source;
    if (tag->type == TAG_REPEAT)
        place.locals = with_local(compiler, place.locals, tag->name);
    if (tag->options[OPT_BY])
        place.locals = with_local(compiler, place.locals, "alike");
    if (tag->type == TAG_FOR_EACH)
        place.locals = with_local(compiler, place.locals, "nth");
    if (tag->type == TAG_HEADER || tag->type == TAG_FOOTER)
        place.locals = with_local(compiler, with_local(compiler, place.locals, "page"), "pages");
    if (tag->type == TAG_TREE)
        place.locals = with_local(compiler, place.locals, "tier");
    if (tag->type == TAG_LABELS) {
        place.locals = with_local(compiler, place.locals, "label-width");
        place.locals = with_local(compiler, place.locals, "label-depth");
        place.locals = with_local(compiler, place.locals, "label-grows");
        place.locals = with_local(compiler, place.locals, "stickers");
    }
    if (tag->type == TAG_BACK && !text_equal(element_get(tag->source, "own"), "yes"))
        place.locals = compiler->supplied;
    if (tag->type == TAG_CARD || tag->type == TAG_SHEET || tag->type == TAG_BACK) {
        place.locals = with_supplied(compiler, place.locals, "usable-width");
        place.locals = with_supplied(compiler, place.locals, "usable-height");
    }
    return place;
}

static bool fits_place(const Compiler *compiler, const Element *source, Place place) {
    const char *allowed = grammar_element(&template_grammar, place.container->name)->children;
    if (text_has_word(allowed, source->name ? source->name : "#text"))
        return true;
    if (element_is(source, "back"))
        report_stray_back(compiler->run, source, place.container);
    else if (source->name)
        report_error(compiler->run, source->where,
                     "<%s> cannot stand inside the <%s> of line %d; move it", source->name,
                     place.container->name, place.container->where.line);
    else
        report_error(compiler->run, source->where,
                     "loose text cannot stand inside the <%s> of line %d; put it in a <text>",
                     place.container->name, place.container->where.line);
    return false;
}

static void compile_words(Compiler *compiler, Tag *parent, const Element *source, const char *text,
                          Place place) {
    Tag *tag = new_tag(compiler, parent, TAG_WORDS, source);
    Setting setting = setting_at(compiler, source->where, place.locals);
    tag->phrase = phrase_compile(&setting, text);
    tag->constant = phrase_is_constant(tag->phrase);
    tag->paged = may_name_page(text);
}

static void check_needs(const Compiler *compiler, const Element *source) {
    if (element_is(source, "if") && !element_get(source, "test") &&
        !element_get(source, "symbol") && !element_get(source, "picture"))
        report_error(compiler->run, source->where, "<if> needs test, symbol or picture; add one");
    if (element_is(source, "image") && !element_get(source, "file") && !element_get(source, "of"))
        report_error(compiler->run, source->where,
                     "<image> needs file or of; write file=\"badge.png\" or of=\"$leader\"");
}

static void compile_element(Compiler *compiler, Tag *parent, const Element *source, Place place) {
    TagType type =
        (TagType)(grammar_element(&template_grammar, source->name) - template_grammar.elements);
    const Tag *before =
        parent->children.count ? parent->children.items[parent->children.count - 1] : NULL;
    if (type == TAG_ELSE && (!before || before->type != TAG_IF))
        report_error(compiler->run, source->where, "<else> must come straight after an </if>");
    if (source->space_before && is_inline(place.container) && type != TAG_ELSE)
        compile_words(compiler, parent, source, " ", place);
    Tag *tag = new_tag(compiler, parent, type, source);
    tag->control = text_has_word(TEMPLATE_CONTROL, source->name);
    if (type == TAG_USE) {
        compile_use(compiler, tag, place);
    } else if (type == TAG_SLOT) {
        compile_slot(compiler, tag, place);
    } else {
        apply_styles(compiler, tag, place.locals);
        compile_options(compiler, tag, source, place.locals);
        compile_names(compiler, tag);
        compile_chart_name(compiler, tag, place.locals);
        check_needs(compiler, source);
        compile_children(compiler, tag, source, place_inside(compiler, tag, place));
    }
}

static void compile_children(Compiler *compiler, Tag *tag, const Element *source, Place place) {
    reach_depth(compiler, ++compiler->depth);
    for (const Element *child = source->first_child; child && compiler->tags <= MOST_TAGS;
         child = child->next) {
        if ((child->name && text_has_word("import style part", child->name)) ||
            !fits_place(compiler, child, place))
            continue;
        if (child->name)
            compile_element(compiler, tag, child, place);
        else
            compile_words(compiler, tag, child, child->text, place);
        if (element_is(child, "let"))
            place.locals = with_local(compiler, place.locals, element_get(child, "name"));
    }
    compiler->depth--;
    take_on_from_children(tag);
}

Template *template_load(Ruleset *rules, const char *path, const Aid *aid) {
    Run *run = rules->run;
    int errors = run->errors;
    Element *source = xml_load(run, path, aid ? aid->source->where : NOWHERE);
    if (!source || !backs_are_in_place(run, source) ||
        !grammar_check(run, &template_grammar, source, aid ? "aid" : "aid parts"))
        return NULL;
    Compiler compiler = {.rules = rules, .run = run};
    compiler.parts.arena = compiler.styles.arena = compiler.files.arena = run->arena;
    compiler.shared.by_name.arena = run->arena;
    hash_put(&compiler.files, path, &compiler);
    const Element *retired = migration_parts(rules);
    if (retired)
        gather_definitions(&compiler, retired);
    gather_definitions(&compiler, source);
    replace_definitions(&compiler, aid);
    static const char *const supplied[] = {"mono", "included", "true-unit", "usable-width",
                                           "usable-height"};
    for (size_t i = 0; i < COUNT_OF(supplied); i++)
        compiler.supplied = with_supplied(&compiler, compiler.supplied, supplied[i]);
    Tag *root = new_tag(&compiler, NULL, TAG_AID, source);
    compile_children(&compiler, root, source,
                     (Place){.container = source, .locals = compiler.supplied});
    if (compiler.tags > MOST_TAGS)
        report_error(run, source->where,
                     "with its parts written out the template is past the limit of 20,000 elements "
                     "or 120 levels; use <for-each> or <repeat> in place of nested parts");
    Template *template = ARENA_NEW(run->arena, Template);
    *template = (Template){aid, root, text_equal(element_get(source, "two-sided"), "yes"),
                           text_equal(element_get(source, "needs"), "players"),
                           text_equal(element_get(source, "needs"), "campaign")};
    return run->errors == errors ? template : NULL;
}
