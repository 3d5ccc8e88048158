/* Preparing the C library's heap for a short run. */
#ifndef CLI_HEAP_H
#define CLI_HEAP_H

/* The first touch of each page of memory is slow, so a few huge pages are quicker than many small
   ones. This is only advice to the system, and nothing depends on its being taken. */
void heap_ask_for_huge_pages(void);

#endif
