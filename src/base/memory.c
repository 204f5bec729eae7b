#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "os/pages.h"

/* Precedes each block, so that freeing it can credit the budget. */
typedef union {
    size_t size;
    max_align_t alignment;
} block_header;

size_t memory_available(const life_context *context) {
    const size_t used = atomic_load(&context->owner->memory_used);
    const size_t limit = context->owner->memory_limit;
    return used < limit ? limit - used : 0;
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
    const size_t limit = owner->memory_limit;
    if (size <= limit && !fault_strikes(context, FAULT_ALLOCATION)) {
        if (atomic_fetch_add(&owner->memory_used, size) <= limit - size) {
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

void *life_realloc(life_context *context, void *block, size_t count, size_t item_size) {
    const size_t kept =
        block != NULL ? ((block_header *)block - 1)->size - sizeof(block_header) : 0;
    char *resized = memory_resize(context, block, count, item_size);
    if (resized != NULL && count * item_size > kept) {
        memset(resized + kept, 0, count * item_size - kept);
    }
    return resized;
}

void life_free(life_context *context, void *block) {
    memory_free(context, block);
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

life_status region_resize(life_context *context, region *pages, size_t size) {
    const size_t page = page_size();
    size = size > SIZE_MAX / 2 ? SIZE_MAX : (size + page - 1) / page * page;
    if (size < pages->size) {
        pages_shrink(pages->start, pages->size, size);
        credit(context, pages->size - size);
        *pages = (region){size > 0 ? pages->start : NULL, size, NULL};
    } else if (size > pages->size) {
        TRY(charge(context, size - pages->size));
        void *start = pages_grow(pages->start, pages->size, size);
        if (start == NULL) {
            return refused_by_system(context, size - pages->size);
        }
        *pages = (region){start, size, NULL};
    }
    return LIFE_OK;
}

life_status region_allocate(life_context *context, region *pages, size_t size) {
    enum { LARGEST_FROM_HEAP = 256 << 10 };
    if (size > LARGEST_FROM_HEAP) {
        return region_resize(context, pages, size);
    }
    char *block = memory_allocate(context, 1, size + CACHE_LINE);
    if (block == NULL) {
        return LIFE_ERROR_MEMORY;
    }
    *pages = (region){block + -(uintptr_t)block % CACHE_LINE, size, block};
    return LIFE_OK;
}

void region_clear(region *pages) {
    pages_clear(pages->start, pages->size);
}

void region_free(life_context *context, region *pages) {
    if (pages->block != NULL) {
        memory_free(context, pages->block);
        *pages = (region){0};
    } else {
        (void)region_resize(context, pages, 0);
    }
}
