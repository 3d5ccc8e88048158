/* Borrowing works on elements, before any rating is read, so a borrowed formation is checked by
   the ruleset of the file that borrows it. */
#include "army/borrow.h"

#include "base/text.h"

/* What has become of a formation that could be borrowed. */
typedef struct {
    const Element *formation;
    Element *copy;
    const Element *taken_by; /* the `use` that brought it, or its superior, into this file */
    NameIndex *subordinates; /* once one of them has been asked for */
} Loan;

typedef struct {
    Run *run;
    const Element *source; /* NULL when the file has no `from` */
    const NameIndex *index;
    bool (*leaves_out)(const Element *element);
    Hash loans;
    const char *side; /* of the same name in the source */
} Borrower;

static Loan *loan_of(Borrower *borrower, const Element *formation) {
    const char *key = text_format(borrower->run->arena, "%p", (const void *)formation);
    Loan *loan = hash_get(&borrower->loans, key);
    if (!loan) {
        loan = ARENA_NEW(borrower->run->arena, Loan);
        loan->formation = formation;
        hash_put(&borrower->loans, key, loan);
    }
    return loan;
}

Run *borrow_quiet_run(const Run *run) {
    Run *quiet = ARENA_NEW(run->arena, Run);
    *quiet = (Run){.arena = run->arena, .built_in = run->built_in, .seen.arena = run->arena};
    return quiet;
}

void borrow_index(NameIndex *index, const Element *element) {
    for (Element *child = element->first_child; child; child = child->next) {
        if (element_is(child, "formation"))
            names_add(index, child, child);
        borrow_index(index, child);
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
            const Attribute *old = element_attribute(&merged, attribute->name);
            if (old)
                merged.attributes.items[old - merged.attributes.items] = *attribute;
            else if (!text_equal(attribute->name, "use"))
                LIST_PUSH(arena, merged.attributes, *attribute);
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
    for (const Element *child = element->first_child; child; child = child->next) {
        Loan *inner = loan && element_is(child, "formation") ? loan_of(borrower, child) : NULL;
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

bool borrow_encloses(const Element *outer, const Element *inner) {
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

void borrow_detach(Element *element) {
    Element *old = element->parent;
    Element *before = NULL;
    for (Element *child = old->first_child; child && child != element; child = child->next)
        before = child;
    if (before)
        before->next = element->next;
    else
        old->first_child = element->next;
    if (old->last_child == element)
        old->last_child = before;
    element->parent = element->next = NULL;
}

void borrow_move(Arena *arena, Element *parent, Element *formation) {
    keep_nation(arena, formation, formation);
    borrow_detach(formation);
    element_append(parent, formation);
}

Element *borrow_copy(Run *run, Element *parent, const Element *formation) {
    Element *copy = copy_lent(&(Borrower){.run = run}, parent, formation, NULL, NULL);
    keep_nation(run->arena, copy, formation);
    return copy;
}

/* The nearest borrowed formation round `element`, as it stands in the source. */
static const Element *lent_superior(const Element *element) {
    while (element && !element->lender)
        element = element->parent;
    return element ? element->lender : NULL;
}

/* A subordinate of exactly that name has the best claim there is. Looking for one first saves
   going through every namesake in the source. */
static const Element *find_lent(Borrower *borrower, const char *name, const Element *superior,
                                Location where) {
    Loan *above = superior ? loan_of(borrower, superior) : NULL;
    if (above && !above->subordinates) {
        above->subordinates = ARENA_NEW(borrower->run->arena, NameIndex);
        above->subordinates->run = borrow_quiet_run(borrower->run);
        borrow_index(above->subordinates, superior);
    }
    const Element *near =
        above ? names_find(above->subordinates, name, borrower->side, where) : NULL;
    if (near && text_equal(element_get(near, "name"), name))
        return near;
    NameIndex all = *borrower->index;
    all.run = borrower->run;
    return names_find_under(&all, name, borrower->side, superior, where);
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
    const Element *lent =
        find_lent(borrower, element_get(use, "use"), lent_superior(parent), where);
    Loan *loan = lent ? loan_of(borrower, lent) : NULL;
    if (loan && loan->copy &&
        (loan->copy->written || !borrow_encloses(loan->taken_by, use) ||
         borrow_encloses(loan->copy, parent))) {
        report_twice(borrower, use, loan);
        return NULL;
    }
    if (!loan)
        return NULL;
    if (!loan->copy) {
        keep_nation(run->arena, copy_lent(borrower, parent, loan->formation, loan, use),
                    loan->formation);
    } else if (!borrow_encloses(parent, loan->copy)) {
        borrow_move(run->arena, parent, loan->copy);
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

/* A leader who came with his formation is named again to say something of him, such as his fate.
   With no name, it is the commander who is meant. */
static Element *restate_leader(const Borrower *borrower, Element *formation,
                               const Element *element) {
    Arena *arena = borrower->run->arena;
    const char *use = element_get(element, "use");
    const char *name = use ? use : element_get(element, "name");
    TextList names = {0};
    for (Element *leader = formation->first_child; leader; leader = leader->next) {
        if (!element_is(leader, "leader") || !leader->lender)
            continue;
        const char *own = element_get(element_get(leader, "name") ? leader : formation, "name");
        LIST_PUSH(arena, names, own ? own : "");
        if (!name || (own && text_equal(text_key(arena, own), text_key(arena, name)))) {
            override(arena, leader, element, true);
            return leader;
        }
    }
    if (!use)
        return shallow_copy(borrower, formation, element);
    report_error(borrower->run, element_where(element, "use"),
                 "no leader of this formation is called \"%s\"; %s", text_excerpt(arena, use),
                 names.count ? text_advice(arena, use, names)
                             : "put the line inside the borrowed formation that he leads");
    return NULL;
}

static Element *copy_one(Borrower *borrower, Element *parent, const Element *element) {
    if (element_is(element, "formation") && element_get(element, "use"))
        return borrow(borrower, parent, element);
    if (parent && borrower->source && element_is(element, "leader") &&
        (element_get(element, "use") || element_get(element, "fate")))
        return restate_leader(borrower, parent, element);
    return shallow_copy(borrower, parent, element);
}

static Element *copy_own(Borrower *borrower, Element *parent, const Element *element) {
    Element *copy = copy_one(borrower, parent, element);
    if (!copy)
        return NULL;
    copy->written = element;
    if (element_is(element, "side"))
        enter_side(borrower, copy);
    for (const Element *child = element->first_child; child && !report_is_full(borrower->run);
         child = child->next)
        if (!borrower->leaves_out(child))
            copy_own(borrower, copy, child);
    return copy;
}

Element *borrow_resolve(Run *run, const Element *oob, Lender lender,
                        bool (*leaves_out)(const Element *element)) {
    Borrower borrower = {.run = run,
                         .source = lender.oob,
                         .index = lender.names,
                         .leaves_out = leaves_out,
                         .loans.arena = run->arena};
    Element *copy = copy_own(&borrower, NULL, oob);
    if (!copy || !lender.oob)
        return copy;
    copy->lender = lender.oob;
    Element inherited = {0};
    for (size_t i = 0; i < lender.oob->attributes.count; i++)
        if (text_has_word("ruleset usual-game figures-per-base carry-losses",
                          lender.oob->attributes.items[i].name))
            LIST_PUSH(run->arena, inherited.attributes, lender.oob->attributes.items[i]);
    override(run->arena, copy, &inherited, false);
    return copy;
}
