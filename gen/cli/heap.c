/* A span of the heap is marked for huge pages and then freed, so that malloc cuts from it. */
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "cli/heap.h"

#include <stdlib.h>

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#include <malloc.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, SPAN = 14 * HUGE_PAGE };

void heap_ask_for_huge_pages(void) {
    /* Without these, the span would go back to the system when it is freed. */
    mallopt(M_MMAP_THRESHOLD, SPAN + 2 * HUGE_PAGE);
    mallopt(M_TRIM_THRESHOLD, 2 * SPAN);
    void *span = aligned_alloc(HUGE_PAGE, SPAN);
    if (span)
        madvise(span, SPAN, MADV_HUGEPAGE);
    free(span);
}
#else
void heap_ask_for_huge_pages(void) {
}
#endif
