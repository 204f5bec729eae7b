#include "os/pages.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#ifdef __wasm__
/* WebAssembly has one flat memory, which cannot be unmapped. */

enum { PAGE_BYTES = 4096 };

/* Emscripten's allocator has this, but no header for it. NULL if the block would have to move. */
void *realloc_in_place(void *block, size_t size);

size_t page_size(void) {
    return PAGE_BYTES;
}

void *pages_grow(void *start, size_t size, size_t new_size) {
    char *grown = size > 0 ? realloc_in_place(start, new_size) : NULL;
    if (grown == NULL) {
        grown = aligned_alloc(PAGE_BYTES, new_size);
        if (grown == NULL) {
            return NULL;
        }
        if (size > 0) {
            memcpy(grown, start, size);
        }
        free(start);
    }
    memset(grown + size, 0, new_size - size);
    return grown;
}

void pages_shrink(void *start, size_t size, size_t new_size) {
    (void)size;
    if (new_size == 0) {
        free(start);
    } else {
        (void)realloc_in_place(start, new_size);
    }
}

void pages_clear(void *start, size_t size) {
    memset(start, 0, size);
}

#else
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

size_t page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* Huge pages need an aligned address, so map a little extra and trim it off. */
static char *map_pages(size_t size) {
    const size_t slack = size >= HUGE_PAGE ? HUGE_PAGE : 0;
    char *raw = mmap(NULL, size + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (raw == MAP_FAILED) {
        return NULL;
    }
    if (slack == 0) {
        return raw;
    }
    const size_t lead = (HUGE_PAGE - (uintptr_t)raw % HUGE_PAGE) % HUGE_PAGE;
    if (lead > 0) {
        (void)munmap(raw, lead);
    }
    (void)munmap(raw + lead + size, slack - lead);
#ifdef MADV_HUGEPAGE
    (void)madvise(raw + lead, size, MADV_HUGEPAGE);
#endif
    return raw + lead;
}

/* Moves pages without ever holding both copies in memory. */
static void move_pages(char *to, char *from, size_t size) {
    for (size_t done = 0; done < size;) {
        size_t piece = size - done;
#if defined(MREMAP_FIXED) && !defined(LIFE_THREAD_SANITIZER) /* which does not follow mremap */
        piece =
            piece > 32 * (size_t)HUGE_PAGE ? 32 * (size_t)HUGE_PAGE : piece / HUGE_PAGE * HUGE_PAGE;
        if (piece > 0 && mremap(from + done, piece, piece, MREMAP_MAYMOVE | MREMAP_FIXED,
                                to + done) != MAP_FAILED) {
            done += piece;
            continue;
        }
#endif
        piece = size - done < HUGE_PAGE ? size - done : HUGE_PAGE;
        memcpy(to + done, from + done, piece);
        (void)munmap(from + done, piece);
        done += piece;
    }
}

void *pages_grow(void *start, size_t size, size_t new_size) {
    char *grown = map_pages(new_size);
    if (grown != NULL) {
        move_pages(grown, start, size);
    }
    return grown;
}

void pages_shrink(void *start, size_t size, size_t new_size) {
    (void)munmap((char *)start + new_size, size - new_size);
}

void pages_clear(void *start, size_t size) {
#ifdef __linux__ /* elsewhere this advice need not zero */
    if (size >= HUGE_PAGE && madvise(start, size, MADV_DONTNEED) == 0) {
        return;
    }
#endif
    memset(start, 0, size);
}

#endif
