/* True-size rulers: along the edges of a card, or as a strip to cut out. */
#ifndef LAYOUT_RULER_H
#define LAYOUT_RULER_H

#include "layout/box.h"

typedef enum { EDGE_LEFT, EDGE_RIGHT, EDGE_BOTTOM } Edge;

typedef struct {
    double at; /* points from the ruler's zero */
    const char *label;
} RulerMark;

typedef struct {
    double unit; /* points from one number to the next */
    int divisions;
    bool ticked, numbered;
    double length;
    LIST(RulerMark) marks;
    /* A strip may carry a second scale along its lower side. */
    double second_unit, second_step;
    const char *caption;
    Location where;
} Ruler;

/* Zero is at the bottom of a side edge and at the left of the bottom one. Marks that lie past the
   end, or whose labels would collide, are listed in one line instead. */
void ruler_draw_edge(const Layout *layout, Drawing *card, Edge edge, const Ruler *ruler);
/* Paints a Ruler as a strip, cut short at a whole unit when there is no room for all of it. */
Painter ruler_paint;

#endif
