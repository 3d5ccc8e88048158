/* A tree of named elements with text attributes, each knowing where it was written. XML files and
   spreadsheets both become one, so that everything after reading is the same for both. */
#ifndef BASE_ELEMENT_H
#define BASE_ELEMENT_H

#include "base/run.h"
#include "base/text.h"

typedef struct {
    const char *name, *value;
    Location where;
    bool estimated; /* by a reader, from something else that the file says */
} Attribute;

typedef struct Element {
    const char *name; /* NULL for a run of text */
    const char *text; /* of a run of text; at the root of an XML file, the whole file */
    Location where;
    const char *tag;   /* its start tag in the XML text, when it was read from XML */
    bool space_before; /* blank text is dropped, but between inline elements it is a space */
    /* After borrowing: the element of this file that it stands for, and the one it was lent by. */
    const struct Element *written, *lender;
    LIST(Attribute) attributes;
    struct Element *parent, *first_child, *last_child, *next;
} Element;

/* A new last child of `parent`, which may be NULL. No text is copied, here or below. */
Element *element_add(Arena *arena, Element *parent, const char *name, Location where);
void element_append(Element *parent, Element *child);
/* Empties the element, and returns the first of the children that it had. */
Element *element_take_children(Element *parent);
/* Adds the attribute, or replaces the one of that name. */
void element_set(Arena *arena, Element *element, const char *name, const char *value,
                 Location where);

static inline bool element_is(const Element *element, const char *name) {
    return text_equal(element->name, name);
}

/* These give NULL when there is no such attribute or child. */
const Attribute *element_attribute(const Element *element, const char *name);
const char *element_get(const Element *element, const char *name);
/* From the element, or else from the nearest above that has it. */
const Attribute *element_inherited(const Element *element, const char *name);
Element *element_child(const Element *element, const char *name);
/* Where the attribute is written, or else the element. */
Location element_where(const Element *element, const char *attribute);
/* The text directly inside, joined. */
const char *element_text(Arena *arena, const Element *element);

#endif
