/* Borrowing formations from another order of battle with `from` and `use`. */
#ifndef ARMY_BORROW_H
#define ARMY_BORROW_H

#include "base/element.h"

/* A copy of the <oob> with everything borrowed written out in it, or NULL when the root or a file
   behind it is unusable. A `use` that fails is reported and left out. */
Element *borrow_resolve(Run *run, const Element *oob);

#endif
