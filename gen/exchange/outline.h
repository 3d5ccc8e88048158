/* An army as an indented list. */
#ifndef EXCHANGE_OUTLINE_H
#define EXCHANGE_OUTLINE_H

#include "exchange/draft.h"

void outline_read(Draft *draft, const char *text);

#endif
