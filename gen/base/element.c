/* Building and reading element trees. */
#include "base/element.h"

#include "base/buffer.h"

void element_append(Element *parent, Element *child) {
    child->parent = parent;
    child->next = NULL;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

Element *element_add(Arena *arena, Element *parent, const char *name, Location where) {
    Element *element = ARENA_NEW(arena, Element);
    element->name = name;
    element->where = where;
    if (parent)
        element_append(parent, element);
    return element;
}

void element_set(Arena *arena, Element *element, const char *name, const char *value,
                 Location where) {
    Attribute attribute = {name, value, where, false};
    const Attribute *old = element_attribute(element, name);
    if (old)
        element->attributes.items[old - element->attributes.items] = attribute;
    else
        LIST_PUSH(arena, element->attributes, attribute);
}

const Attribute *element_attribute(const Element *element, const char *name) {
    for (size_t i = 0; i < element->attributes.count; i++)
        if (text_equal(element->attributes.items[i].name, name))
            return &element->attributes.items[i];
    return NULL;
}

const char *element_get(const Element *element, const char *name) {
    const Attribute *attribute = element_attribute(element, name);
    return attribute ? attribute->value : NULL;
}

const Attribute *element_inherited(const Element *element, const char *name) {
    while (element && !element_attribute(element, name))
        element = element->parent;
    return element ? element_attribute(element, name) : NULL;
}

Element *element_child(const Element *element, const char *name) {
    Element *child = element->first_child;
    while (child && !element_is(child, name))
        child = child->next;
    return child;
}

Location element_where(const Element *element, const char *attribute) {
    const Attribute *found = element_attribute(element, attribute);
    return found ? found->where : element->where;
}

const char *element_text(Arena *arena, const Element *element) {
    Buffer text = {.arena = arena};
    for (const Element *child = element->first_child; child; child = child->next)
        if (!child->name)
            buffer_add(&text, child->text);
    return buffer_text(&text);
}

Element *element_take_children(Element *parent) {
    Element *first = parent->first_child;
    parent->first_child = parent->last_child = NULL;
    return first;
}
