/* A span of the heap is marked for huge pages and then given back, so that malloc cuts from it. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "cli/heap.h"

#include <stdint.h>
#include <stdlib.h>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, SPAN = 14 * HUGE_PAGE };

void heap_ask_for_huge_pages(void) {
    /* What lies before the first huge page stays allocated, or malloc would use that first. */
    static char *held;
    if (held)
        return;
    /* Without these, malloc would hand the span back to the system. */
    mallopt(M_MMAP_THRESHOLD, SPAN + HUGE_PAGE);
    mallopt(M_TRIM_THRESHOLD, 2 * SPAN);
    held = malloc(SPAN);
    if (!held)
        return;
    size_t lead = HUGE_PAGE - (uintptr_t)held % HUGE_PAGE;
    madvise(held + lead, SPAN - lead, MADV_HUGEPAGE);
    char *shortened = realloc(held, lead);
    held = shortened ? shortened : held;
}
#else
void heap_ask_for_huge_pages(void) {
}
#endif
