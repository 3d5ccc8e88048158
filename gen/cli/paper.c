/* --paper, --duplex, --back-offset and --enlarge. */
#include "cli/paper.h"

#include "base/number.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_OFFSET_MM 15.0

enum { LETTER, A4, CARD };

/* The locale's name is enough, and it need not be installed. */
static int usual_paper(Arena *arena) {
    static const char *const variables[] = {"LC_ALL", "LC_PAPER", "LANG"};
    const char *locale = NULL;
    for (size_t i = 0; i < COUNT_OF(variables) && text_is_blank(locale); i++)
        locale = getenv(variables[i]);
    const char *country = locale ? strchr(locale, '_') : NULL;
    if (!country)
        return LETTER;
    country = text_slice(arena, country + 1, strcspn(country + 1, ".@"));
    return text_has_word("US CA MX PR PH CL CO CR GT NI PA SV VE BZ", country) ? LETTER : A4;
}

static bool read_offset(const char *text, double *points) {
    TypedNumber number;
    double millimetre = length_unit_points("mm");
    if (!number_read(text, &number))
        return false;
    double unit = *number.suffix ? length_unit_points(number.suffix) : millimetre;
    *points = number.value * unit;
    return unit > 0 && fabs(*points) <= MOST_OFFSET_MM * millimetre;
}

static Point back_offset(Invocation *call) {
    const char *text = call_option(call, "back-offset");
    TextList pair = text_split(call->run->arena, text, ",");
    Point offset = {0, 0};
    if (text && !(pair.count == 2 && read_offset(pair.items[0], &offset.x) &&
                  read_offset(pair.items[1], &offset.y)))
        call_refuse(call,
                    "--back-offset is \"%s\"; expected X,Y in mm from -15 to 15, such as 1.5,-2",
                    text);
    return offset;
}

Paper paper_from_options(Invocation *call) {
    int usual = usual_paper(call->run->arena);
    int asked = call_choice(call, "paper", "letter a4 card", usual);
    bool a4 = (asked == CARD ? usual : asked) == A4;
    Paper paper = {.width = a4 ? 595.276 : 612,
                   .height = a4 ? 841.89 : 792,
                   .card_pages = asked == CARD,
                   .duplex = (Duplex)(call_choice(call, "duplex", "long short fold", -1) + 1),
                   .back_offset = back_offset(call),
                   .enlargement = call_number(call, "enlarge", 90, 110, 100) / 100,
                   .metric = a4};
    if (paper.card_pages && paper.duplex == DUPLEX_FOLD)
        call_refuse(call, "--duplex fold needs room for both faces; use --paper letter or a4");
    return paper;
}
