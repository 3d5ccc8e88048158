/* Borrowing works on elements, before any rating is read, so a borrowed formation is checked by
   the ruleset of the file that borrows it. */
#include "army/borrow.h"

#include "army/army.h"
#include "army/names.h"
#include "base/grammar.h"
#include "base/limits.h"
#include "base/xml.h"

/* A formation that could be borrowed, and what has become of it. */
typedef struct Loan {
    const Element *formation;
    LIST(struct Loan *) subordinates;
    Element *copy;
    const Element *taken_by; /* the `use` that brought it, or its superior, into this file */
} Loan;

typedef struct {
    Run *run;
    const Element *source; /* NULL when the file has no `from` */
    NameIndex index;
    const char *side; /* of the same name in the source */
} Borrower;

typedef struct Chain {
    const char *file;
    const struct Chain *borrower;
} Chain;

static void index_loans(Borrower *borrower, const Element *element, Loan *superior) {
    Arena *arena = borrower->run->arena;
    for (const Element *child = element->first_child; child; child = child->next) {
        Loan *loan = NULL;
        if (element_is(child, "formation")) {
            loan = ARENA_NEW(arena, Loan);
            loan->formation = child;
            names_add(&borrower->index, child, loan);
        }
        if (loan && superior)
            LIST_PUSH(arena, superior->subordinates, loan);
        if (loan || element_is(child, "side"))
            index_loans(borrower, child, loan);
    }
}

static Element *shallow_copy(const Borrower *borrower, Element *parent, const Element *element) {
    Element *copy = element_add(borrower->run->arena, parent, element->name, element->where);
    copy->text = element->text;
    copy->attributes = element->attributes;
    return copy;
}

/* Sets the attributes of `from` on `element`, whose list may be shared and so is made anew. */
static void override(Arena *arena, Element *element, const Element *from, bool replace) {
    Element merged = {0};
    for (int pass = 0; pass < 2; pass++) {
        const Element *giver = pass == replace ? from : element;
        for (size_t i = 0; i < giver->attributes.count; i++) {
            const Attribute *attribute = &giver->attributes.items[i];
            if (!text_equal(attribute->name, "use"))
                element_set(arena, &merged, attribute->name, attribute->value, attribute->where);
        }
    }
    element->attributes = merged.attributes;
}

static void report_twice(const Borrower *borrower, const Element *use, const Loan *loan) {
    const char *name = element_get(loan->formation, "name");
    report_error(borrower->run, element_where(use, "use"),
                 "%s: the formation is used twice, here and by use=\"%s\" on line %d; remove one, "
                 "or put a subordinate inside its superior",
                 name ? name : "formation", element_get(loan->taken_by, "use"),
                 loan->taken_by->where.line);
}

static Element *copy_lent(Borrower *borrower, Element *parent, const Element *element, Loan *loan,
                          const Element *use) {
    Element *copy = shallow_copy(borrower, parent, element);
    copy->lender = element;
    if (loan) {
        loan->copy = copy;
        loan->taken_by = use;
    }
    size_t next = 0;
    for (const Element *child = element->first_child; child; child = child->next) {
        Loan *inner =
            loan && element_is(child, "formation") ? loan->subordinates.items[next++] : NULL;
        if (inner && inner->copy)
            report_twice(borrower, use, inner);
        else
            copy_lent(borrower, copy, child, inner, use);
    }
    return copy;
}

/* A formation keeps the nation that it had from those above it in the source. */
static void keep_nation(Arena *arena, Element *copy, const Element *formation) {
    const Attribute *inherited = element_inherited(formation, "nation");
    if (!inherited)
        return;
    Element nation = {0};
    LIST_PUSH(arena, nation.attributes, *inherited);
    override(arena, copy, &nation, false);
}

static bool encloses(const Element *outer, const Element *inner) {
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

static void move_under(Element *parent, Element *element) {
    Element *old = element->parent;
    Element *before = NULL;
    for (Element *child = old->first_child; child && child != element; child = child->next)
        before = child;
    *(before ? &before->next : &old->first_child) = element->next;
    if (old->last_child == element)
        old->last_child = before;
    element_append(parent, element);
}

/* The nearest borrowed formation round `element`, as it stands in the source. */
static const Element *lent_superior(const Element *element) {
    while (element && !element->lender)
        element = element->parent;
    return element ? element->lender : NULL;
}

/* Inside a borrowed superior, `use` adjusts the subordinate that came with it, and moves it when
   it is written under another formation there. */
static Element *borrow(Borrower *borrower, Element *parent, const Element *use) {
    Run *run = borrower->run;
    Location where = element_where(use, "use");
    if (!borrower->source) {
        report_error(run, where,
                     "use=\"%s\" has nothing to borrow from; add from=\"FILE\" to <oob>",
                     text_excerpt(run->arena, element_get(use, "use")));
        return NULL;
    }
    Loan *loan = names_find_under(&borrower->index, element_get(use, "use"), borrower->side,
                                  lent_superior(parent), where);
    if (loan && loan->copy &&
        (loan->copy->written || !encloses(loan->taken_by, use) || encloses(loan->copy, parent))) {
        report_twice(borrower, use, loan);
        return NULL;
    }
    if (!loan)
        return NULL;
    if (!loan->copy) {
        keep_nation(run->arena, copy_lent(borrower, parent, loan->formation, loan, use),
                    loan->formation);
    } else if (!encloses(parent, loan->copy)) {
        keep_nation(run->arena, loan->copy, loan->copy);
        move_under(parent, loan->copy);
    }
    loan->taken_by = use;
    loan->copy->where = use->where;
    override(run->arena, loan->copy, use, true);
    return loan->copy;
}

static void enter_side(Borrower *borrower, Element *side) {
    Arena *arena = borrower->run->arena;
    const char *name = element_get(side, "name");
    borrower->side = NULL;
    if (!name || !borrower->source)
        return;
    for (const Element *other = borrower->source->first_child; other; other = other->next) {
        const char *other_name = element_is(other, "side") ? element_get(other, "name") : NULL;
        if (other_name && text_equal(text_key(arena, name), text_key(arena, other_name))) {
            borrower->side = other_name;
            override(arena, side, other, false);
        }
    }
}

static Element *copy_own(Borrower *borrower, Element *parent, const Element *element) {
    bool borrows = element_is(element, "formation") && element_get(element, "use");
    Element *copy =
        borrows ? borrow(borrower, parent, element) : shallow_copy(borrower, parent, element);
    if (!copy)
        return NULL;
    copy->written = element;
    if (element_is(element, "side"))
        enter_side(borrower, copy);
    for (const Element *child = element->first_child; child && !report_is_full(borrower->run);
         child = child->next)
        copy_own(borrower, copy, child);
    return copy;
}

static Element *resolve(Run *run, const Element *oob, const Chain *chain);

static const Element *load_source(Run *run, const Attribute *from, const Chain *chain) {
    const char *name = text_clean(run->arena, from->value);
    const char *path = army_locate(run->arena, path_beside(run->arena, chain->file, name), name);
    int length = 0;
    for (const Chain *link = chain; link; link = link->borrower) {
        if (file_same(link->file, path) || ++length > LIMIT_NESTING) {
            report_error(
                run, from->where, "from=\"%s\" %s; borrow from a file that stands alone", name,
                length > LIMIT_NESTING ? "is past the limit of 32 files in a chain"
                                       : "makes a loop of files that borrow from each other");
            return NULL;
        }
    }
    const char *nearest = text_nearest(run->arena, name, army_builtin_names(run->arena));
    if (!file_exists(path) && nearest) {
        report_error(run, from->where,
                     "there is no file or shipped army \"%s\"; did you mean \"%s\"?", name,
                     nearest);
        return NULL;
    }
    const char *ending = strrchr(name, '.');
    if (ending && text_has_word("csv tsv txt xlsx ods", text_key(run->arena, ending))) {
        report_error(run, from->where,
                     "from=\"%s\" is a spreadsheet or list, and only XML can be borrowed from; "
                     "make an XML copy with `adjutant export`",
                     name);
        return NULL;
    }
    const Element *source = xml_load(run, path, from->where);
    return source ? resolve(run, source, &(Chain){path, chain}) : NULL;
}

static Element *resolve(Run *run, const Element *oob, const Chain *chain) {
    if (!element_is(oob, "oob")) {
        report_error(run, oob->where,
                     "this is not an order of battle: it starts with <%s>; expected <oob>",
                     oob->name);
        return NULL;
    }
    if (!grammar_check_format(run, oob))
        return NULL;
    Borrower borrower = {.run = run, .index.run = run};
    const Attribute *from = element_attribute(oob, "from");
    if (from) {
        borrower.source = load_source(run, from, chain);
        if (!borrower.source)
            return NULL;
        index_loans(&borrower, borrower.source, NULL);
    }
    Element *copy = copy_own(&borrower, NULL, oob);
    if (!copy || !borrower.source)
        return copy;
    copy->lender = borrower.source;
    Element inherited = {0};
    if (element_get(borrower.source, "ruleset"))
        LIST_PUSH(run->arena, inherited.attributes, *element_attribute(borrower.source, "ruleset"));
    override(run->arena, copy, &inherited, false);
    return copy;
}

Element *borrow_resolve(Run *run, const Element *oob) {
    return resolve(run, oob, &(Chain){oob->where.file, NULL});
}
