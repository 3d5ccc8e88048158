/* Cutting the text into the things that it names, and reading each by its own words. */
#include "base/number.h"
#include "import/doubts.h"
#include "import/list/roles.h"
#include "model/node.h"

#include <math.h>

enum { MOST_WRAPPED = 4, FEWEST_SHARING = 3 };

/* In "34th, 88th and 22nd Line (8 battalions)", the bracket is for them all. */
static void share_last_bracket(Draft *draft, Line *items, size_t count) {
    size_t first = 0;
    for (size_t i = 0; i + 1 < count; i++)
        first =
            items[i].role == ROLE_LEADER || items[i].traits.level || (!i && line_is_command(items))
                ? i + 1
                : first;
    size_t last = first;
    while (last < count && items[last].role <= ROLE_UNIT && !items[last].amounts.all.count)
        last++;
    if (last == first || last == count || !items[last].amounts.all.count ||
        !(items[last].amounts.all.items[0].bracketed || items[last].amounts.each))
        return;
    const Amounts whole = items[last].amounts;
    double units = (double)(last - first + 1);
    if (!whole.each && (units < FEWEST_SHARING || whole.all.items[0].number < units))
        return;
    for (size_t i = first; i <= last; i++) {
        role_decide(&items[i], SURE(ROLE_UNIT, "it shares a strength with other units"));
        items[i].shares_strength = true;
        items[i].amounts = (Amounts){.each = whole.each};
        for (size_t k = 0; k < whole.all.count; k++) {
            Amount amount = whole.all.items[k];
            if (!whole.each)
                amount.number = floor(amount.number / units) +
                                ((double)(i - first) < fmod(amount.number, units));
            LIST_PUSH(draft->arena, items[i].amounts.all, amount);
        }
    }
}

static double battalions_of(const Line *item) {
    return fmax(1, amounts_sum(&item->amounts, "battalions"));
}

/* In "Zamora (two batts.); Lugo; Toro 2,400", the men are divided by battalions. */
static void share_last_men(Draft *draft, Line *items, size_t count) {
    Line *last = &items[count - 1];
    size_t first = items[0].role == ROLE_FORMATION;
    double men = amounts_men(&last->amounts);
    double battalions = 0;
    for (size_t i = first; i < count; i++) {
        if (items[i].role != ROLE_UNIT || (&items[i] != last && amounts_men(&items[i].amounts) > 0))
            return;
        battalions += battalions_of(&items[i]);
    }
    if (count - first < 2 || men <= 0 || last->amounts.each)
        return;
    Amount *whole = last->amounts.all.items;
    while (whole->number != men && whole + 1 < last->amounts.all.items + last->amounts.all.count)
        whole++;
    if (whole->bracketed || whole->number != men || men < battalions ||
        (whole->counted && men <= LARGEST_BATTALION * battalions_of(last)))
        return;
    /* So small a number can only count their battalions or squadrons. */
    whole->bracketed = !whole->counted && men <= MOST_PARTS;
    for (size_t i = first; i + 1 < count; i++) {
        Amount share = {floor(men * battalions_of(&items[i]) / battalions), whole->counted,
                        whole->bracketed};
        LIST_PUSH(draft->arena, items[i].amounts.all, share);
        whole->number -= share.number;
        items[i].shares_strength = last->shares_strength = true;
    }
}

/* What kind of thing the words name, or the word itself if such things are numbered. */
static const char *kind_named(Span head) {
    Traits traits = traits_of(head);
    if (traits.level && !text_equal(traits.level, "wing"))
        return traits.level;
    for (const Token *token = head.first; token < head.end; token++)
        if (token_is(token, IS_GROUP | IS_BODY) || token->meaning->level)
            return token->meaning->counts ? token->meaning->counts
                   : token_is(token, IS_BODY) || traits.has_ordinal || token[1].kind == TOKEN_NUMBER
                       ? token->key
                       : "group";
    return traits.sorts & IS_RANK ? "rank" : traits.names_troops ? "troops" : "name";
}

static const char *shape_of(Draft *draft, Span span, const Line *line) {
    Span head = {span.first, tokens_separator(span)};
    bool has_number = false;
    for (const Token *token = span.first + 1; token < span.end; token++)
        has_number |= token->kind == TOKEN_NUMBER;
    return text_format(draft->arena, "%d %d %s %d %d%d%d", line->bare.indent, line->bare.heading,
                       kind_named(head), span.first->kind, head.end + 1 < span.end, has_number,
                       text_is_in_capitals(tokens_text(draft->arena, head)));
}

static void add_items(Draft *draft, Span span, Line line, LineList *lines) {
    const Line *above = lines->count ? &lines->items[lines->count - 1] : NULL;
    bool is_under_bare_heading =
        above && line_is_command(above) && above->traits.level && !above->details;
    SpanList items = items_split(draft, span, is_under_bare_heading);
    for (size_t i = 0; i < items.count; i++) {
        Line item = line;
        item.shares_line = i > 0;
        item.follows_count = i > 0 && lines->items[lines->count - 1].count_is_guessed;
        item.ends_in_colon = items.items[i].end->kind == TOKEN_COLON || line.ends_in_colon;
        item.whole = items.count > 1 ? tokens_text(draft->arena, items.items[i]) : line.whole;
        item.shape = items.count > 1 ? shape_of(draft, items.items[i], &item) : line.shape;
        Verdict verdict = role_of_item(draft, items.items[i], &item);
        bool is_in_series = verdict.role == ROLE_PLAIN && i + 1 < items.count;
        role_decide(&item, is_in_series ? SURE(ROLE_UNIT, "it is one of a series") : verdict);
        LIST_PUSH(draft->arena, *lines, item);
    }
    if (items.count < 2)
        return;
    share_last_bracket(draft, lines->items + lines->count - items.count, items.count);
    share_last_men(draft, lines->items + lines->count - items.count, items.count);
}

/* A size in the mark replaces those of its kind on the line, and a bare number that could be one.
 */
static void take_marked_sizes(Draft *draft, Line *line) {
    const Element *mark = line->bare.mark;
    Amounts sizes = {0};
    Hash counted = {.arena = draft->arena};
    const Field *size = kind_find(draft->rules, "unit")->size;
    bool is_whole = element_get(mark, "men") || (size && element_get(mark, size->name));
    for (size_t i = 0; i < mark->attributes.count; i++) {
        Attribute pair = mark->attributes.items[i];
        const Meaning *meaning = vocabulary_find(draft->vocabulary, pair.name);
        double number = 0;
        if (!meaning || !meaning->counts || meaning_counts(meaning, "officers other"))
            continue;
        hash_put(&counted, meaning->counts, &counted);
        if (number_parse(pair.value, &number))
            amounts_add(draft, &sizes, number, pair.name);
    }
    for (size_t i = 0; i < line->amounts.all.count; i++) {
        Amount amount = line->amounts.all.items[i];
        bool is_replaced = amount.counted
                               ? hash_get(&counted, amount.counted->counts) != NULL
                               : is_whole || (counted.count && amount.number <= MOST_PARTS);
        if (!is_replaced)
            LIST_PUSH(draft->arena, sizes.all, amount);
        else if (amount.number !=
                 amounts_sum(&sizes, amount.counted ? amount.counted->counts : "men"))
            draft_pass_over_text(draft, mark->where, "number", amounts_text(draft->arena, amount));
    }
    line->amounts.all = sizes.all;
}

/* A number that the mark gives as a size is no part of the name, and no count of units. */
static Span without_marked_size(const Draft *draft, Span span, const Element *mark) {
    for (size_t i = 0; i < mark->attributes.count && span.end - span.first > 1; i++) {
        const Meaning *word = vocabulary_find(draft->vocabulary, mark->attributes.items[i].name);
        double size = 0;
        if (!word || !word->counts || !number_parse(mark->attributes.items[i].value, &size))
            continue;
        Token *last = span.end - 1;
        if (last->kind == TOKEN_NUMBER && last->number == size &&
            !meaning_is_measure(last[-1].meaning) && last[-1].kind != TOKEN_TIMES)
            span.end--;
        else if (span.first->kind == TOKEN_NUMBER && span.first->number == size &&
                 span.first[1].kind == TOKEN_WORD && !token_is(span.first + 1, IS_BODY) &&
                 meaning_counts(word, "figures bases"))
            span.first++;
    }
    return span;
}

/* Shorthand may list several units, and a name is that of one. */
static bool suits_shorthand(const Line *line, Role role) {
    return line->is_shorthand && element_is(line->bare.mark, role_in_mark(role)) &&
           !(role == ROLE_SHORTHAND && line_marked(line, "name") && strchr(line->name, ','));
}

/* A marked line is one thing. What its mark leaves unsaid is read from its words. */
static Line marked_line(Draft *draft, Span span, const Line blank) {
    Line line = blank;
    Verdict verdict = span.first < span.end ? role_of_whole_line(draft, span, &line) : NO_VERDICT;
    if (span.first < span.end && !suits_shorthand(&line, verdict.role)) {
        line = blank;
        verdict = role_of_item(draft, without_marked_size(draft, span, line.bare.mark), &line);
    }
    const char *written_level = element_is(line.bare.mark, "formation") ? line.traits.level : NULL;
    const char *name = line_marked(&line, "name");
    const char *rest = bare_after_name(&line.bare, line.bare.text);
    if (rest && !text_equal(name, line.name)) {
        line = blank;
        verdict = NO_VERDICT;
        names_read_details(draft, tokens_cut(draft->vocabulary, rest), &line);
    }
    if (name && *name && !line.is_ranked && verdict.role != ROLE_SHORTHAND) {
        line.name = name;
        line.traits = traits_of_text(draft->vocabulary, name);
        line.traits.level = line.traits.level ? line.traits.level : written_level;
    }
    const char *level = line_marked(&line, "level");
    const Meaning *meaning =
        level ? vocabulary_find(draft->vocabulary, text_key(draft->arena, level)) : NULL;
    line.traits.level = level ? (meaning ? meaning->level : NULL) : line.traits.level;
    line.traits.serves &= !level;
    line.only_amounts = false;
    take_marked_sizes(draft, &line);
    role_decide(&line, verdict);
    return line;
}

static void add_line(Draft *draft, Bare bare, Span span, LineList *lines) {
    Line line = {.bare = bare, .whole = text_clean(draft->arena, bare.text)};
    line.name = line.whole;
    line.shape = shape_of(draft, span, &line);
    line.opens_with_ditto = token_is(span.first, IS_DITTO);
    line.ends_in_colon = span.end[-1].kind == TOKEN_COLON;
    if (bare.mark)
        line = marked_line(draft, span, line);
    else
        role_decide(&line, role_of_whole_line(draft, span, &line));
    if (line.why)
        LIST_PUSH(draft->arena, *lines, line);
    else
        add_items(draft, span, line, lines);
}

/* A long entry may wrap, with its second line set in further and no bullet. */
static bool is_wrapped(Span span, const Bare *line, const Bare *next, Span more) {
    const Token *last = span.end - 1;
    bool is_small = more.first->kind == TOKEN_WORD && !token_has_capital(more.first) &&
                    token_is(more.first, IS_OF | IS_AND | IS_FILLER) &&
                    more.first->end - more.first->start > 1;
    bool is_open =
        last->kind == TOKEN_COMMA || (last->kind == TOKEN_WORD && last > span.first &&
                                      token_is(last, IS_OF | IS_AND | IS_FILLER | IS_MONTH) &&
                                      (token_is(last, IS_MONTH) || !token_has_capital(last)));
    bool is_set_in = next->indent > line->indent && !next->margin[strspn(next->margin, " \t")];
    Traits traits = traits_of(span);
    return is_set_in && !next->after_blank && !traits.level && !(traits.sorts & IS_HEADING) &&
           (is_open || is_small);
}

/* A line also goes on in the next when it ends in ", and" or in a rank without a name. */
static bool goes_on_in(const Draft *draft, Span span, const Bare *line, const Bare *next) {
    if (next->mark || next->heading || span.first == span.end ||
        next->where.line <= line->where.line)
        return false;
    if (token_is(span.end - 1, IS_AND) && span.end[-2].kind == TOKEN_COMMA)
        return !next->after_blank;
    const Token *rank = span.end;
    while (rank > span.first && token_is(rank - 1, IS_RANK))
        rank--;
    bool lacks_name = rank < span.end && token_separates(rank - 1);
    if (!lacks_name && next->indent <= line->indent)
        return false;
    Span more = tokens_cut(draft->vocabulary, next->text);
    if (!lacks_name)
        return is_wrapped(span, line, next, more);
    return !token_is(more.first, IS_RANK) && more.first->kind == TOKEN_WORD &&
           (token_is(more.first, IS_TITLE) || !meaning_is_military(more.first->meaning));
}

/* The one amount of a unit, if it does not say what it counts and is too small to be men. */
static Amount *small_size(const Line *line) {
    Amount *size = line->amounts.all.count == 1 ? line->amounts.all.items : NULL;
    return size && !size->counted && size->number <= MOST_FIGURES && line->role == ROLE_UNIT &&
                   !line_is_artillery(line)
               ? size
               : NULL;
}

void lines_find_figures(Draft *draft, Line *first) {
    int majority = 0;
    bool are_parts = true; /* they could all be battalions or squadrons */
    for (const Line *line = first; line; line = line->next) {
        const Amount *size = small_size(line);
        const Traits *traits = &line->traits;
        bool is_foot = !traits->level && !traits->often_rides &&
                       !text_equal(traits->arm, "cavalry") &&
                       (traits->arm || traits->is_on_foot || traits->sorts & IS_TROOPS);
        are_parts &=
            !size || (size->bracketed && size->number <= (is_foot ? MOST_BATTALIONS : MOST_PARTS));
        majority += size ? 1
                         : -(line->role == ROLE_UNIT && amounts_give_size(&line->amounts) &&
                             !line_is_artillery(line) && !line->bare.mark);
    }
    bool is_said = false;
    for (Line *line = first; line && majority > 0 && !are_parts; line = line->next) {
        Amount *size = small_size(line);
        if (!size)
            continue;
        size->counted = vocabulary_find(draft->vocabulary, "figures");
        if (!is_said)
            doubts_add(draft, DOUBT_STRENGTH, line->bare.where,
                       "%s has %.0f, and such small numbers are taken as figures, though they may "
                       "count bases or points",
                       doubts_quoted(draft, line->name), size->number);
        is_said |= !line->bare.mark;
    }
}

LineList lines_from(Draft *draft, BareList text) {
    LineList lines = {0};
    for (size_t i = 0; i < text.count && !draft->abandoned; i++) {
        tokens_forget(draft->vocabulary);
        Bare bare = text.items[i];
        Span span = tokens_cut(draft->vocabulary, bare.text);
        for (int joined = 0; joined < MOST_WRAPPED && i + 1 < text.count &&
                             goes_on_in(draft, span, &bare, &text.items[i + 1]);
             joined++) {
            bare.text = text_format(draft->arena, "%s %s", bare.text, text.items[++i].text);
            bare.last_line = text.items[i].last_line;
            span = tokens_cut(draft->vocabulary, bare.text);
        }
        add_line(draft, bare, span, &lines);
    }
    return lines;
}
