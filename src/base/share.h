/* Sharing a list among the context's threads, when there is work enough. It suits items that take
 * a fraction of a microsecond each. */
#ifndef LIFELINE_BASE_SHARE_H
#define LIFELINE_BASE_SHARE_H

#include "base/context.h"

typedef void list_work(const void *user, size_t first, size_t end);

/* Calls `work` on runs that make up 0 to `count`. False if it was cancelled. */
bool share_list(life_context *context, size_t count, bool may_cancel, list_work *work,
                const void *user);

#endif
