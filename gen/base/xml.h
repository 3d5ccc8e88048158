/* Reading XML safely: no entities, no other files, no network. */
#ifndef BASE_XML_H
#define BASE_XML_H

#include "base/buffer.h"
#include "base/element.h"
#include "base/file.h"

/* The root of UTF-8 `text`, which must outlive it; NULL after reporting why not. */
Element *xml_parse(Run *run, const char *path, Bytes text);
/* The same for a file in any encoding. See file_read for `asked_at`. A built-in file is parsed once
 * in a run and then shared, so its elements must not be changed. */
Element *xml_load(Run *run, const char *path, Location asked_at);
/* The root of a built-in file with its attributes, but with nothing that is inside it. */
const Element *xml_builtin_heading(Run *run, const char *path);
/* The first tag with too many attributes, or NULL. libxml2 2.9 compares each with every other. */
const char *xml_overloaded_tag(const char *text);

/* An attribute as it is written in a start tag. */
typedef struct {
    const char *start; /* the white space before the name */
    const char *name;
    size_t name_length;
    const char *end; /* just past the closing quote */
} XmlSpan;

/* Steps through a well-formed start tag. Begin with `XmlSpan span = {.end = element->tag}`. After
   the last attribute it returns false, and `start` is where another could be written. */
bool xml_next_attribute(XmlSpan *span);

/* Adds ` name="value"`, in whichever quotes need less escaping. */
void xml_add_attribute(Buffer *out, const char *name, const char *value);
void xml_add_text(Buffer *out, const char *text);

#endif
