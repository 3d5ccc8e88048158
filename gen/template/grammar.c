/* The elements and attributes of a template. */
#include "template/grammar.h"

#define FONT "style size font colour caps"
#define PEN "fill border line dash"
#define PLACE "if above width height pad radius align valign span keep keep-with-next optional"
#define BOX FONT " " PEN " " PLACE
#define CELLS "widths aligns rules cell-pad stripe"
#define PAGE "each where if bookmark accent margin gap " FONT
#define BLOCKS TEMPLATE_CONTROL " " TEMPLATE_BLOCKS
#define INLINE TEMPLATE_CONTROL " " TEMPLATE_INLINE
#define ANYTHING                                                                                   \
    BLOCKS " " TEMPLATE_PAGES " " TEMPLATE_FURNITURE " " TEMPLATE_INLINE " " TEMPLATE_SHAPES " ma" \
           "rk"

static const GrammarElement elements[] = {
    {"aid", "", "format two-sided needs", "import style part " TEMPLATE_CONTROL " " TEMPLATE_PAGES},
    {"parts", "", "format", "import style part"},
    {"import", "file", "", ""},
    {"style", "name", BOX " gap " CELLS, ""},
    {"part", "name", "", ANYTHING},

    {"let", "name is", "", ""},
    {"if", "test", "", ANYTHING},
    {"else", "", "", ANYTHING},
    {"for-each", "select", "if separator", ANYTHING},
    {"repeat", "name to", "if from step separator", ANYTHING},
    {"use", "part", "*", ANYTHING},
    {"slot", "", "", ""},

    {"card", "", PAGE, BLOCKS " " TEMPLATE_FURNITURE},
    {"sheet", "", PAGE " landscape zoom", BLOCKS " header footer"},
    {"packet", "", "each where if bookmark", TEMPLATE_CONTROL " " TEMPLATE_PAGES},
    {"print", "aid", "for if", ""},
    {"header", "", BOX " gap", BLOCKS},
    {"footer", "", BOX " gap", BLOCKS},
    {"back", "", FONT " gap margin zoom", BLOCKS},
    {"edge", "side", "ticks numbered", TEMPLATE_CONTROL " mark"},
    {"mark", "at label", "if", ""},

    {"stack", "", BOX " gap", BLOCKS},
    {"row", "", BOX " gap head " CELLS, BLOCKS},
    {"table", "", BOX " " CELLS, BLOCKS},
    {"grid", "", BOX " gap count", BLOCKS},
    {"columns", "count", FONT " if above gap", BLOCKS},
    {"text", "", BOX " lines short smallest blank", INLINE},
    {"ticks", "count", BOX " box group crossed active across round label shade blank", ""},
    {"rule", "", "if style above colour line dash keep-with-next", ""},
    {"lines", "", "if style above count gap", ""},
    {"break", "", "if", ""},
    {"chart", "name", BOX " " CELLS " show where head", ""},
    {"ruler", "length", "if above align label second", ""},
    {"picture", "width height", FONT " if above align span", TEMPLATE_CONTROL " " TEMPLATE_SHAPES},
    {"map", "select", "if above height align", ""},

    {"b", "", "if colour", INLINE},
    {"span", "", "if " FONT, INLINE},
    {"br", "", "if", ""},

    {"line", "points", "if colour line dash smooth arrow", ""},
    {"shape", "points", "if smooth " PEN, ""},
    {"box", "x y width height", "if radius " PEN, ""},
    {"circle", "x y radius", "if " PEN, ""},
    {"label", "x y label", "if align " FONT, ""},
    {0},
};

static const GrammarChoice choices[] = {
    {"font", "regular bold heading"},
    {"align", "left centre right"},
    {"valign", "baseline top middle bottom"},
    {"rules", "none rows columns grid"},
    {"dash", "solid dotted dashed"},
    {"side", "left right bottom"},
    {"caps", "no yes"},
    {"keep", "no yes"},
    {"keep-with-next", "no yes"},
    {"optional", "no yes"},
    {"head", "no yes"},
    {"round", "no yes"},
    {"landscape", "no yes"},
    {"ticks", "no yes"},
    {"numbered", "no yes"},
    {"smooth", "no yes"},
    {"arrow", "no yes"},
    {"two-sided", "no yes"},
    {"needs", "players campaign"},
    {0},
};

const Grammar template_grammar = {elements, choices};
