/* What a ruleset or template file may contain. The same tables check files and write the XSDs. */
#ifndef BASE_GRAMMAR_H
#define BASE_GRAMMAR_H

#include "base/element.h"

/* Each list is space-separated. Among `children`, #text allows text; among `optional`, * allows
   any attribute. */
typedef struct {
    const char *name;
    const char *required;
    const char *optional;
    const char *children;
} GrammarElement;

/* The words that an attribute may take, on whichever element it stands. */
typedef struct {
    const char *attribute;
    const char *words;
} GrammarChoice;

/* Both arrays end in an empty entry. */
typedef struct {
    const GrammarElement *elements;
    const GrammarChoice *choices;
} Grammar;

/* Reports every departure from the grammar, and removes the offending element or attribute so
   that later stages can go on to find other mistakes. False when the root itself is unusable. */
bool grammar_check(Run *run, const Grammar *grammar, Element *root, const char *root_name);
const GrammarElement *grammar_element(const Grammar *grammar, const char *name);
/* NULL when the attribute is free text. */
const char *grammar_words(const Grammar *grammar, const char *attribute);
/* The place of `word` among the attribute's words, from 0; -1 when it is not one. */
int grammar_word_index(const Grammar *grammar, const char *attribute, const char *word);
/* Reports a `format` attribute that this program cannot read. */
bool grammar_check_format(Run *run, const Element *root);

#endif
