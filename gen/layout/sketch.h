/* A sketch map of the table. Every feature is told apart by its shape, so it survives a
   photocopier. */
#ifndef LAYOUT_SKETCH_H
#define LAYOUT_SKETCH_H

#include "layout/box.h"

/* In the order in which they are drawn. */
typedef enum {
    FEATURE_HILL,
    FEATURE_MARSH,
    FEATURE_WOOD,
    FEATURE_RIVER,
    FEATURE_ROAD,
    FEATURE_VILLAGE,
    FEATURE_BRIDGE,
    FEATURE_FORD,
    FEATURE_DEPLOYMENT,
    FEATURE_OBJECTIVE,
    FEATURE_KINDS
} FeatureKind;

typedef struct {
    FeatureKind kind;
    const char *name; /* may be NULL */
    Point centre, size;
    LIST(Point) points; /* of a road or river */
    unsigned variety;   /* decides its irregularities */
    double angle;       /* of a crossing, in radians */
} Feature;

/* In the table's own measure, with y running north from the south-west corner. */
typedef struct {
    Point size;
    double grid;         /* 0 for a picture of unknown size, which gets no grid, scale or key */
    const char *caption; /* of the scale bar, which is one square long */
    const Image *image;  /* drawn under the features; may be NULL */
    LIST(Feature) features;
    double most_height; /* on the page */
} Sketch;

/* What a kind is called in a file and in the key. */
const char *feature_name(FeatureKind kind);
/* Draws a feature whose measurements are already in points on the page. */
void feature_draw(const Layout *layout, Drawing *drawing, const Feature *feature);
/* Paints a Sketch with its grid, names, key, scale and north arrow. */
Painter sketch_paint;

#endif
