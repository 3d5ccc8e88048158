/* Lines that are judged whole: headings of columns, shorthand, sentences, and amounts alone. */
#include "import/list/roles.h"
#include "import/shorthand.h"
#include "import/words.h"
#include "model/node.h"

enum { FEWEST_IN_SENTENCE = 4, LONGEST_NAME = 6, FEWEST_CAPTIONS = 3 };
enum { FIRST_BOOK_YEAR = 1790, LAST_BOOK_YEAR = 2099 };
/* A longer line is a paragraph, and the search for its units would be slow. */
enum { MOST_TOKENS = 1000 };

/* Copying a page leaves the addresses of its pictures and links. */
static bool names_file(const Token *token) {
    static const char *const signs[] = {".jpg", ".jpeg", ".png", ".gif", ".svg", ".pdf", "www."};
    for (const char *at = token->start; at < token->end; at++)
        for (size_t i = 0; i < COUNT_OF(signs) && (*at == '.' || *at == 'w'); i++)
            if (text_starts_with(at, signs[i]))
                return true;
    return text_has_word("http https", token->key);
}

/* "Author, Title, Place, 1811" ends in a year, and not in a strength. */
static bool is_citation(Span line) {
    const Token *last = line.end - 1 - (line.end[-1].kind == TOKEN_CLOSE);
    int commas = 0;
    for (const Token *token = line.first; token < last; token++) {
        if (token->kind == TOKEN_NUMBER &&
            (token->number < FIRST_BOOK_YEAR || token->number > LAST_BOOK_YEAR))
            return false;
        commas += token->kind == TOKEN_COMMA;
    }
    Traits author = traits_of((Span){line.first, tokens_separator(line)});
    return commas > 1 && last->number >= FIRST_BOOK_YEAR && last->number <= LAST_BOOK_YEAR &&
           strspn(last->start, "0123456789") == 4 && line.end - line.first > LONGEST_NAME &&
           author.unknown && !author.names_troops && !author.has_ordinal && !author.level &&
           !(author.sorts & IS_HEADING);
}

/* The words outside brackets, up to the first separator that a sentence would not have. */
static Span clause_of(Span line) {
    Token *end = line.first;
    while (end < line.end && (end->depth || end->kind < TOKEN_DASH || end->kind > TOKEN_SEMICOLON))
        end++;
    return (Span){line.first, end};
}

/* A name has few small words, and no verb. */
static bool reads_as_prose(Span line) {
    Span clause = clause_of(line);
    Traits head = traits_of((Span){line.first, tokens_separator(line)});
    bool has_strength = false;
    int verbs = 0;
    int small = 0;
    int words = 0;
    for (Token *token = clause.first; token < clause.end && !has_strength; token++) {
        has_strength = token[1].kind == TOKEN_NUMBER && token_separates(token);
        if (token->depth || token_separates(token))
            continue;
        words++;
        verbs += token_is(token, IS_PROSE);
        small += traits_of((Span){token, token + 1}).unknown_small;
    }
    has_strength |= clause.end < line.end && clause.end[1].kind == TOKEN_NUMBER;
    if (head.words > LONGEST_NAME && verbs + small >= FEWEST_IN_SENTENCE)
        return true;
    if (has_strength)
        return verbs && (small || meaning_counts(line.first->meaning, "other")) &&
               !head.names_troops;
    bool has_full_stop =
        line.end[-1].end[-1] == '.' && !head.names_troops && !head.level && !head.has_ordinal;
    if (verbs)
        return words >= FEWEST_IN_SENTENCE || (clause.end + 1 == line.end && words > 1);
    return words >= FEWEST_IN_SENTENCE &&
           (has_full_stop ? small > 0
                          : small >= FEWEST_IN_SENTENCE && 2 * small >= words - FEWEST_IN_SENTENCE);
}

static bool is_sentence(Span line) {
    const Token *first = line.first;
    Traits head = traits_of((Span){line.first, tokens_separator(line)});
    bool is_aside = first->kind == TOKEN_OPEN && first[1].kind != TOKEN_NUMBER &&
                    tokens_past_bracket(line.first, line.end) == line.end &&
                    !token_is(first + 1, IS_RANK);
    bool is_note = token_is(first, IS_REMARK) && (head.words == 1 || !head.names_troops);
    /* "+1 morale" is a rule of some game. */
    bool is_modifier = *first->start == '+' && first->end - first->start == 2 &&
                       !token_is(first + 1, IS_BODY) && !first[1].meaning->arm;
    bool runs_on = line.end - line.first > 2 && token_is(line.end - 1, IS_OF | IS_FILLER) &&
                   !token_has_capital(line.end - 1) && line.end[-1].end - line.end[-1].start > 1;
    return is_aside || runs_on || is_note || is_modifier || names_file(first) ||
           is_citation(line) || reads_as_prose(line);
}

/* A word that only a column would be called: "Men", "Losses", "Squad." or "Nationality". */
static bool names_column(const Token *token) {
    const Meaning *meaning = token->meaning;
    if (meaning_counts(meaning, "battalions squadrons regiments"))
        return token->end[-1] == '.';
    return token_is(token, IS_COLUMN) || (meaning_counts(meaning, "men officers other") &&
                                          !meaning->arm && !token_is(token, IS_GROUP));
}

/* "Unit, Officers, Men", or "Division Brigade Unit Strength" where copying left only spaces. */
static bool is_row_of_headings(Span span) {
    int captions = 0;
    int columns = 0;
    int levels = 0;
    int others = 0;
    for (const Token *token = span.first; token < span.end; token++) {
        const Meaning *meaning = token->meaning;
        /* "Losses 27th" are those of one day. */
        bool is_day = token->kind == TOKEN_ORDINAL && captions >= FEWEST_CAPTIONS;
        if (token->kind != TOKEN_WORD && token->kind < TOKEN_GAP && !is_day)
            return false;
        bool is_caption = names_column(token) || meaning->level || meaning->heading ||
                          (meaning->counts && !meaning->arm) ||
                          token_is(token, IS_COMMANDER | IS_TOTAL);
        if (token == span.first && !is_caption)
            return false;
        captions += is_caption;
        columns += names_column(token);
        levels += meaning->level != NULL;
        others += !is_caption && strlen(token->key) > 1;
    }
    if (span.first[1].kind == TOKEN_GAP)
        return columns > 0 || !span.first->meaning->level;
    return (columns > 0 || levels >= FEWEST_CAPTIONS) &&
           (captions >= FEWEST_CAPTIONS ? captions >= others : columns == captions && !others);
}

/* The headings that count something are kept in the line's columns, in their order. */
static bool read_headings(Draft *draft, Span span, Line *line) {
    bool heads_list =
        token_is(span.first, IS_LISTING) && traits_of(span).words == 1 && line->bare.where.line > 1;
    if (!heads_list && !is_row_of_headings(span))
        return false;
    bool has_gaps = tokens_find(span, TOKEN_GAP) < span.end;

    for (const Token *token = span.first; token < span.end; token++) {
        bool names_row = token == span.first && token_is(token, IS_BODY) && token->end[-1] != '.';
        if (token->meaning->counts && !names_row && (token_separates(token - 1) || !has_gaps))
            amounts_add(draft, &line->columns, 0, token->key);
        else if (token_is(token, IS_TOTAL) && (token_separates(token + 1) || !has_gaps))
            amounts_add(draft, &line->columns, 0,
                        amounts_give_size(&line->columns) ? "points" : "men");
    }
    return true;
}

static const char *slice(Arena *arena, const char *start, const char *end) {
    return text_clean(arena, text_slice(arena, start, (size_t)(end - start)));
}

static Token *first_strong_separator(Span span) {
    for (TokenKind kind = TOKEN_DASH; kind <= TOKEN_GAP; kind++)
        if (tokens_find(span, kind) + 1 < span.end)
            return tokens_find(span, kind);
    return span.end;
}

/* Whether a count opens a list of units, and not one unit's name or a battery's guns. */
static bool is_shorthand(Draft *draft, Span span) {
    if (!shorthand_is_counted(span.first->start))
        return false;
    if (span.end - span.first < 3 || span.first[1].kind != TOKEN_TIMES)
        return true;
    const Token *third = span.first + 2;
    const Token *after = third;
    while (after->kind == TOKEN_CALIBRE)
        after++;
    /* "2 x 6pdr" counts batteries, unless it says that they are guns. */
    if (meaning_counts(after->meaning, "guns") ? span.first->number > 1
                                               : after > third && span.first->number >= FEWEST_GUNS)
        return false;
    if (kind_find(draft->rules, "unit")->type || third->kind != TOKEN_WORD)
        return true;
    for (const Token *token = third; token < span.end; token++)
        if (!token->depth && (token->kind == TOKEN_TIMES ||
                              (token->kind == TOKEN_COMMA && token_has_capital(token + 1))))
            return true;
    return false;
}

/* "2 x 16 figures, veteran" after a name sizes that unit. */
static bool sizes_one_unit(Draft *draft, const char *details) {
    Span span = tokens_cut(draft->vocabulary, details);
    Amounts amounts = {0};
    amounts_take(draft, span, &amounts);
    WordCount rest = words_try(draft, "unit", tokens_text(draft->arena, span));
    return amounts_give_size(&amounts) && !rest.others && !rest.numbers;
}

/* The hobby's shorthand has a reader of its own, which is given the text as it was written. */
static Verdict role_of_shorthand(Draft *draft, Span span, Line *line) {
    Token *mark = first_strong_separator(span);
    const char *rating = shorthand_trailing_rating(draft, line->whole);
    const char *name = line->whole;
    const char *details = NULL;
    if (mark < span.end) {
        name = slice(draft->arena, span.first->start, mark->start);
        details = slice(draft->arena, mark->end, span.end->start);
    } else if (rating && rating > line->whole) {
        name = slice(draft->arena, line->whole, rating);
        details = rating;
    }
    Traits traits = traits_of_text(draft->vocabulary, name);
    bool lists_units = is_shorthand(draft, span) || shorthand_has_leaders(draft, name);
    bool has_leaders = !lists_units && details && shorthand_has_leaders(draft, details);
    if (!lists_units && !has_leaders &&
        !(details && shorthand_is_counted(details) && !sizes_one_unit(draft, details)))
        return NO_VERDICT;
    line->name = name;
    line->details = details;
    line->traits = traits;
    line->is_shorthand = true;
    if ((traits.words == 1 && traits.sorts & IS_COMMANDER) ||
        (has_leaders && !traits.level && shorthand_trailing_rating(draft, details) == details))
        return SURE(ROLE_LEADER, "it has a leader's rating");
    return lists_units ? SURE(ROLE_SHORTHAND, "it lists units or leaders in shorthand")
                       : SURE(ROLE_FORMATION, "shorthand follows its name");
}

/* "41 battalions, 11 squadrons and 9 batteries", or "8,725 men, of whom". */
static bool read_amounts_alone(Draft *draft, Span span, Line *line) {
    if (span.first->kind != TOKEN_NUMBER)
        return false;
    Span copy = tokens_cut(draft->vocabulary, line->bare.text);
    Amounts amounts = {0};
    amounts_take(draft, copy, &amounts);
    bool has_men = amounts_sum(&amounts, "men") > 0;
    for (const Token *token = copy.first; token < copy.end; token++)
        if (!token->taken && !token_separates(token) && !token_is(token, IS_AND) &&
            !(has_men && token_is(token - 1, IS_AND)))
            return false;
    bool counts_units = amounts.all.count == 1 && amounts.all.items[0].number <= MOST_UNITS_ALIKE &&
                        token_is(copy.end - 1, IS_BODY);
    /* Numbers in columns under a rule are sums, but "57 - 640 men" names a regiment. */
    bool is_under_rule = line->bare.after_rule && !has_men;
    if (!amounts.all.count || amounts.count > 0 || counts_units ||
        (amounts.all.count > 1 && !amounts.all.items[0].counted && !is_under_rule))
        return false;
    line->amounts = amounts;
    line->only_amounts = true;

    return true;
}

/* "1 figure = 33 men" gives the scale of a game. */
static bool gives_scale(Span line) {
    for (const Token *token = line.first; token + 3 < line.end; token++)
        if (token->number == 1 && !token_is(token + 1, IS_BODY) && *token[2].start == '=')
            return true;
    return false;
}

Verdict role_of_whole_line(Draft *draft, Span span, Line *line) {
    if (read_headings(draft, span, line))
        return SURE(ROLE_HEADINGS, "its words are headings of columns");
    if (gives_scale(span))
        return SURE(ROLE_HEADINGS, "it gives the scale of a game");
    Verdict shorthand = role_of_shorthand(draft, span, line);
    if (shorthand.why)
        return shorthand;
    if (span.end - span.first > MOST_TOKENS || is_sentence(span)) {
        line->traits = traits_of(span);
        return SURE(ROLE_REMARK, "it reads as a sentence or a note");
    }
    return read_amounts_alone(draft, span, line) ? SURE(ROLE_UNIT, "it gives only a strength")
                                                 : NO_VERDICT;
}
