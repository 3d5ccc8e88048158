/* Building the box tree. */
#include "layout/box.h"

void box_append(Box *parent, Box *child) {
    child->next = NULL;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

Box *box_add(Arena *arena, Box *parent, BoxKind kind, const Location *where) {
    Box *box = ARENA_NEW(arena, Box);
    box->kind = kind;
    box->where = where;
    box->span = 1;
    if (parent)
        box_append(parent, box);
    return box;
}
