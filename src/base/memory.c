#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

/* Precedes each block, so that freeing it can credit the budget. */
typedef union {
    size_t size;
    max_align_t alignment;
} block_header;

size_text format_size(double bytes) {
    static const char *const UNITS[] = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    while (bytes >= 1024 && unit + 1 < sizeof UNITS / sizeof *UNITS) {
        bytes /= 1024;
        unit++;
    }
    size_text out;
    (void)snprintf(out.text, sizeof out.text, "%.*g %s", bytes >= 999 ? 4 : 3, bytes, UNITS[unit]);
    return out;
}

size_t memory_available(const life_context *context) {
    const size_t used = atomic_load(&context->owner->memory_used);
    return used < context->owner->memory_limit ? context->owner->memory_limit - used : 0;
}

life_status budget_exceeded(life_context *context) {
    return fail(context, LIFE_ERROR_MEMORY, "the memory budget of %s is not enough",
                format_size((double)context->owner->memory_limit).text);
}

static void credit(life_context *context, size_t size) {
    atomic_fetch_sub(&context->owner->memory_used, size);
}

static life_status charge(life_context *context, size_t size) {
    life_context *owner = context->owner;
    if (size <= owner->memory_limit && !fault_strikes(context, FAULT_ALLOCATION)) {
        if (atomic_fetch_add(&owner->memory_used, size) <= owner->memory_limit - size) {
            return LIFE_OK;
        }
        credit(context, size);
    }
    return budget_exceeded(context);
}

static life_status refused_by_system(life_context *context, size_t charged) {
    credit(context, charged);
    return fail(context, LIFE_ERROR_MEMORY, "the system has no memory for another %s",
                format_size((double)charged).text);
}

void *memory_resize(life_context *context, void *block, size_t count, size_t item_size) {
    block_header *header = block != NULL ? (block_header *)block - 1 : NULL;
    const size_t old_size = header != NULL ? header->size : 0;
    const bool overflows = item_size != 0 && count > SIZE_MAX / 2 / item_size;
    const size_t size = overflows ? SIZE_MAX : count * item_size + sizeof *header;
    /* Both copies may exist for a moment, so both are charged. */
    if (charge(context, size) != LIFE_OK) {
        return NULL;
    }
    header = realloc(header, size);
    if (header == NULL) {
        (void)refused_by_system(context, size);
        return NULL;
    }
    credit(context, old_size);
    header->size = size;
    return header + 1;
}

void *memory_allocate(life_context *context, size_t count, size_t item_size) {
    void *block = memory_resize(context, NULL, count, item_size);
    return block != NULL ? memset(block, 0, count * item_size) : NULL;
}

void memory_free(life_context *context, void *block) {
    if (block != NULL) {
        block_header *header = (block_header *)block - 1;
        credit(context, header->size);
        free(header);
    }
}

char *memory_copy_text(life_context *context, const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = memory_resize(context, NULL, size, 1);
    return copy != NULL ? memcpy(copy, text, size) : NULL;
}

life_status memory_reserve(life_context *context, void *array, size_t *capacity, size_t needed,
                           size_t item_size) {
    if (needed <= *capacity) {
        return LIFE_OK;
    }
    const size_t roomy = *capacity + *capacity / 2 + 8;
    const size_t count = needed > roomy ? needed : roomy;
    void *items = NULL;
    memcpy(&items, array, sizeof items);
    items = memory_resize(context, items, count, item_size);
    if (items == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    memcpy(array, &items, sizeof items);
    *capacity = count;
    return LIFE_OK;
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

life_status region_resize(life_context *context, region *pages, size_t size) {
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size = size > SIZE_MAX / 2 ? SIZE_MAX : (size + page - 1) / page * page;
    if (size < pages->size) {
        (void)munmap((char *)pages->start + size, pages->size - size);
        credit(context, pages->size - size);
        *pages = (region){size > 0 ? pages->start : NULL, size};
    } else if (size > pages->size) {
        TRY(charge(context, size - pages->size));
        char *start = map_pages(size);
        if (start == NULL) {
            return refused_by_system(context, size - pages->size);
        }
        move_pages(start, pages->start, pages->size);
        *pages = (region){start, size};
    }
    return LIFE_OK;
}

void region_clear(region *pages) {
#ifdef __linux__ /* elsewhere this advice need not zero */
    if (pages->size >= HUGE_PAGE && madvise(pages->start, pages->size, MADV_DONTNEED) == 0) {
        return;
    }
#endif
    memset(pages->start, 0, pages->size);
}

void region_free(life_context *context, region *pages) {
    (void)region_resize(context, pages, 0);
}
