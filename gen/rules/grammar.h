/* The vocabulary of ruleset.xml. docs/rulesets.md describes it. */
#ifndef RULES_GRAMMAR_H
#define RULES_GRAMMAR_H

#include "base/grammar.h"

extern const Grammar ruleset_grammar;

#endif
