/* Memory in whole pages, straight from the system. Sizes are multiples of page_size(). */
#ifndef LIFELINE_OS_PAGES_H
#define LIFELINE_OS_PAGES_H

#include <stddef.h>

size_t page_size(void);

/* Keeps the contents, which may move, and adds zeros. `start` is NULL if `size` is 0. On failure
 * it gives NULL and changes nothing. */
void *pages_grow(void *start, size_t size, size_t new_size);

/* Gives back the end, or with a `new_size` of 0 the whole. */
void pages_shrink(void *start, size_t size, size_t new_size);

void pages_clear(void *start, size_t size);

#endif
