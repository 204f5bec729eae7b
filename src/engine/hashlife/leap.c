/* Nothing travels faster than a cell a generation, so a square of side 4n decides what its middle,
 * of side 2n, will be n generations on. Call that its future. It comes from the futures of squares
 * half the size: nine that overlap take the cells half way, and the nine pieces they give make four
 * more that take them the rest. Equal squares are one node, which remembers its future, so whatever
 * repeats in space or in time is worked out once. For a shorter leap, a large square skips the
 * first half of the journey and just takes the nine middles.
 *
 * The cost is nearly all cache misses in the store. So squares go through the recursion in batches,
 * and each stage asks for the memory of a whole batch before it uses any.
 *
 * Every thread starts from the root. It marks the squares that it takes as busy, and puts off those
 * that it finds marked. When only those are left it does not wait, but works on them too, and so
 * finds smaller squares that nobody has taken. There are no locks or queues: two threads that both
 * work out a square get the same node. */
#include "engine/hashlife/leap.h"

#include "base/clock.h"
#include "base/pool.h"
#include "pattern/leaf.h"
#include "pattern/walk.h"

enum {
    BATCHES_BETWEEN_POLLS = 64,
    /* From here up, threads take small batches, so that they part ways early. */
    SHARING_LEVEL = 10
};

/* A memo's key says which leap gave it. Each kind is doubled, plus one from an odd generation. */
enum { KEY_BUSY = 1, KEY_WHOLE = 2, KEY_FEW = 2, KEY_EXPONENT = 32 };

typedef struct {
    leap *job;
    store *nodes;
    int thread;
    store_room *room; /* NULL when alone */
    bool notes_reuse;
    unsigned batches, results;
} runner;

static bool stop(const runner *self, leap_state reason) {
    leap_state going = LEAP_GOING;
    atomic_compare_exchange_strong(&self->job->state, &going, reason);
    return false;
}

/* An attempt that paused before its first result would get no further the next time. */
static bool may_go_on(runner *self) {
    const leap *job = self->job;
    if (++self->batches % BATCHES_BETWEEN_POLLS == 0 && self->thread == 0 &&
        (is_cancelled(job->context) || (self->results > 0 && clock_seconds() >= job->deadline))) {
        return stop(self, LEAP_PAUSED);
    }
    if (self->nodes->collect_interval > 0 && self->results >= self->nodes->collect_interval) {
        return stop(self, LEAP_FULL);
    }
    return atomic_load_explicit(&job->state, memory_order_relaxed) == LEAP_GOING;
}

/* Whether squares of this level go as far as they can. */
static bool goes_whole_way(const leap *job, int level) {
    return level - 2 <= job->exponent;
}

static uint64_t memo_key(const leap *job, int level) {
    int kind = KEY_WHOLE;
    if (!goes_whole_way(job, level)) {
        kind = job->exponent < KERNEL_EXPONENT ? KEY_FEW + job->few : KEY_EXPONENT + job->exponent;
    }
    return (uint64_t)(2 * kind + job->odd) << 32;
}

static bool memo_fits(uint64_t memo, uint64_t key) {
    return (memo & ~(MEMO_RESULT | MEMO_REUSED)) == key;
}

/* ---- Making squares ---- */

static bool join_all(runner *self, const quad *quads, int count, node_id *out) {
    const shelf_view view = shelf_look(&self->nodes->nodes);
    allotment *room = self->room != NULL ? &self->room->nodes : NULL;
    probe searches[9 * WIDEST_BATCH];
    place wanted[9 * WIDEST_BATCH];
    int total = 0;
    for (int i = 0; i < count; i++) {
        out[i] = NODE_EMPTY;
        searches[total] = shelf_aim(view, hash_quad(&quads[i]));
        wanted[total] = (place)i;
        total += !quad_is_empty(quads[i]);
    }
    for (int i = 0; i < total; i++) {
        shelf_approach(view, NODE_KIND, &searches[i]);
    }
    for (int i = 0; i < total; i++) {
        const node_id id = shelf_intern(view, NODE_KIND, room, &quads[wanted[i]], searches[i]);
        if (id == 0) {
            return stop(self, LEAP_FULL);
        }
        out[wanted[i]] = id;
    }
    return true;
}

static bool step_layered_block(runner *self, quad block, int generations, node_id *out) {
    const compiled_rule *law = self->job->law;
    leaf_cells quarters[4];
    const uint32_t *rows[4];
    for (int i = 0; i < 4; i++) {
        store_read_leaf(self->nodes, block.child[i], &quarters[i]);
        leaf_widen(&quarters[i], law->planes);
        rows[i] = (const uint32_t *)quarters[i].plane;
    }
    leaf_bits middle[MAX_PLANES];
    self->job->context->kernel->step_quarters(law, rows, (uint32_t *)middle, generations,
                                              self->job->odd);
    const node_id leaf = store_intern_leaf(self->nodes, self->room, middle, law->planes);
    if (leaf == NODE_FAILED) {
        return stop(self, LEAP_FULL);
    }
    *out = leaf;
    return true;
}

static void prefetch_leaves(const store *nodes, quad block) {
    for (int i = 0; i < 4; i++) {
        __builtin_prefetch(&leaf_at(nodes, block.child[i])->row[0]);
        __builtin_prefetch(&leaf_at(nodes, block.child[i])->row[LEAF_SIDE / 2]);
    }
}

/* Each leaf is looked up a little after it is made, when its memory has arrived. */
static bool step_plain_blocks(runner *self, const quad *blocks, int count, int generations,
                              node_id *out) {
    const shelf_view view = shelf_look(&self->nodes->leaves);
    allotment *room = self->room != NULL ? &self->room->leaves : NULL;
    const kernel *bits = self->job->context->kernel;
    leaf_bits middles[WIDEST_BATCH];
    probe searches[WIDEST_BATCH];
    for (int i = 0; i < count; i++) {
        const uint32_t *rows[4];
        for (int corner = 0; corner < 4; corner++) {
            rows[corner] = leaf_at(self->nodes, blocks[i].child[corner])->row;
        }
        prefetch_leaves(self->nodes, blocks[i + 1 < count ? i + 1 : i]);
        bits->step_quarters(self->job->law, rows, middles[i].row, generations, self->job->odd);
        searches[i] = shelf_aim(view, hash_leaf(&middles[i]));
        if (i > 0) {
            shelf_approach(view, LEAF_KIND, &searches[i - 1]);
        }
    }
    shelf_approach(view, LEAF_KIND, &searches[count - 1]);
    for (int i = 0; i < count; i++) {
        out[i] = NODE_EMPTY;
        if (!leaf_is_empty(&middles[i])) {
            const uint32_t number = shelf_intern(view, LEAF_KIND, room, &middles[i], searches[i]);
            if (number == 0) {
                return stop(self, LEAP_FULL);
            }
            out[i] = ID_LEAF | number;
        }
    }
    return true;
}

static bool step_blocks(runner *self, const quad *blocks, int count, int generations,
                        node_id *out) {
    const int most = self->job->law->planes == 1 ? WIDEST_BATCH : 1;
    for (int first = 0; first < count; first += most) {
        const int size = count - first < most ? count - first : most;
        if (most == 1 ? !step_layered_block(self, blocks[first], generations, &out[first])
                      : !step_plain_blocks(self, &blocks[first], size, generations, &out[first])) {
            return false;
        }
    }
    return true;
}

static quad children(const runner *self, node_id id) {
    return node_at(self->nodes, id)->quarters;
}

/* The squares that straddle two neighbours, or four. */
static quad across(quad west, quad east) {
    return (quad){{west.child[NE], east.child[NW], west.child[SE], east.child[SW]}};
}

static quad down(quad north, quad south) {
    return (quad){{north.child[SW], north.child[SE], south.child[NW], south.child[NE]}};
}

static quad middle_of(const runner *self, quad square) {
    return (quad){
        {children(self, square.child[NW]).child[SE], children(self, square.child[NE]).child[SW],
         children(self, square.child[SW]).child[NE], children(self, square.child[SE]).child[NW]}};
}

/* The nine half-size squares of each square of a batch: first all their corners, which are nodes
 * already, and then all the five others. */
static int place_among_nine(int count, int square, int position) {
    static const uint8_t ORDER[9] = {0, 4, 1, 5, 6, 7, 2, 8, 3};
    const int rank = ORDER[position];
    return rank < 4 ? 4 * square + rank : 4 * count + 5 * square + rank - 4;
}

static void find_straddlers(const runner *self, const frame *work, int count, quad *fives) {
    for (int i = 0; i < count; i++) {
        const quad corners = children(self, work->squares[i]);
        for (int corner = 0; corner < 4; corner++) {
            work->nine[4 * i + corner] = corners.child[corner];
            __builtin_prefetch(node_at(self->nodes, corners.child[corner]));
        }
    }
    for (int i = 0; i < count; i++, fives += 5) {
        const node_id *corners = &work->nine[4 * i];
        const quad nw = children(self, corners[NW]);
        const quad ne = children(self, corners[NE]);
        const quad sw = children(self, corners[SW]);
        const quad se = children(self, corners[SE]);
        fives[0] = across(nw, ne);
        fives[1] = down(nw, sw);
        fives[3] = down(ne, se);
        fives[4] = across(sw, se);
        fives[2] = down(fives[0], fives[4]);
    }
}

/* ---- The recursion ---- */

static bool find_futures(runner *self, int level, const node_id *squares, int count, node_id *out);

/* `quads` has the five straddlers of each square in place already. */
OWN_FRAME static bool take_middles(runner *self, int level, const frame *work, int count,
                                   quad *quads) {
    for (int i = 0; i < 4 * count; i++) {
        quads[i] = children(self, work->nine[i]);
    }
    if (level == BLOCK_LEVEL) {
        return step_blocks(self, quads, 9 * count, 0, work->nine_futures);
    }
    for (int i = 0; i < 9 * count; i++) {
        quads[i] = middle_of(self, quads[i]);
    }
    return join_all(self, quads, 9 * count, work->nine_futures);
}

/* Makes the nine squares, or in a short leap their middles. */
OWN_FRAME static bool make_nine(runner *self, int level, const frame *work, int count) {
    quad quads[9 * WIDEST_BATCH];
    find_straddlers(self, work, count, &quads[4 * count]);
    if (goes_whole_way(self->job, level)) {
        return join_all(self, &quads[4 * count], 5 * count, &work->nine[4 * count]);
    }
    return take_middles(self, level - 1, work, count, quads);
}

OWN_FRAME static bool make_four(runner *self, const frame *work, int count) {
    quad quads[4 * WIDEST_BATCH];
    for (int i = 0; i < count; i++) {
        node_id piece[9];
#pragma GCC unroll 9
        for (int position = 0; position < 9; position++) {
            piece[position] = work->nine_futures[place_among_nine(count, i, position)];
        }
        quads[4 * i + NW] = (quad){{piece[0], piece[1], piece[3], piece[4]}};
        quads[4 * i + NE] = (quad){{piece[1], piece[2], piece[4], piece[5]}};
        quads[4 * i + SW] = (quad){{piece[3], piece[4], piece[6], piece[7]}};
        quads[4 * i + SE] = (quad){{piece[4], piece[5], piece[7], piece[8]}};
    }
    return join_all(self, quads, 4 * count, work->four);
}

OWN_FRAME static bool join_futures(runner *self, const frame *work, int count) {
    quad quads[WIDEST_BATCH];
    for (int i = 0; i < count; i++) {
        memcpy(&quads[i], &work->four_futures[4 * i], sizeof(quad));
    }
    return join_all(self, quads, count, work->futures);
}

OWN_FRAME static bool run_kernel(runner *self, const frame *work, int count) {
    const leap *job = self->job;
    quad blocks[WIDEST_BATCH];
    for (int i = 0; i < count; i++) {
        blocks[i] = children(self, work->squares[i]);
    }
    const int generations = job->exponent < KERNEL_EXPONENT ? job->few : 1 << KERNEL_EXPONENT;
    return step_blocks(self, blocks, count, generations, work->futures);
}

/* Fills in the futures of the frame's squares. */
static bool work_out(runner *self, int level, const frame *work, int count) {
    if (level == BLOCK_LEVEL) {
        return run_kernel(self, work, count);
    }
    return make_nine(self, level, work, count) &&
           (!goes_whole_way(self->job, level) ||
            find_futures(self, level - 1, work->nine, 9 * count, work->nine_futures)) &&
           make_four(self, work, count) &&
           find_futures(self, level - 1, work->four, 4 * count, work->four_futures) &&
           join_futures(self, work, count);
}

/* The squares of one call of find_futures() that are being worked out together. */
typedef struct {
    int level, count;
    uint64_t key;
    node_id *out;
    frame work;
} batch;

static bool finish_batch(runner *self, batch *taken) {
    const frame *work = &taken->work;
    if (!may_go_on(self) || !work_out(self, taken->level, work, taken->count)) {
        return false;
    }
    for (int i = 0; i < taken->count; i++) {
        atomic_store_explicit(&node_at(self->nodes, work->squares[i])->memo,
                              taken->key | work->futures[i], memory_order_release);
        taken->out[taken->work.origins[i]] = work->futures[i];
    }
    self->results += (unsigned)taken->count;
    taken->count = 0;
    return true;
}

static int batch_width(const leap *job, int level, int squares_left) {
    const int share = squares_left / (4 * job->space->threads) + 1;
    return job->space->threads > 1 && level >= SHARING_LEVEL && share < job->space->width
               ? share
               : job->space->width;
}

/* Deals with the listed squares, and leaves in the list those that it has put off. */
static inline bool sift(runner *self, batch *taken, const node_id *squares, place *list, int *count,
                        bool puts_off) {
    static const uint64_t BUSY = (uint64_t)KEY_BUSY << 32;
    const int total = *count;
    *count = 0;
    for (int at = 0; at < total; at++) {
        const place i = list[at];
        _Atomic uint64_t *slot = &node_at(self->nodes, squares[i])->memo;
        const uint64_t memo = atomic_load_explicit(slot, memory_order_acquire);
        if (memo_fits(memo, taken->key)) {
            taken->out[i] = (node_id)memo;
        } else if (memo == BUSY && puts_off) {
            list[(*count)++] = i;
        } else {
            atomic_store_explicit(slot, BUSY, memory_order_relaxed);
            taken->work.squares[taken->count] = squares[i];
            taken->work.origins[taken->count++] = i;
            if (taken->count >= batch_width(self->job, taken->level, total - at) &&
                !finish_batch(self, taken)) {
                return false;
            }
        }
    }
    return taken->count == 0 || finish_batch(self, taken);
}

static void note_reuse(const store *nodes, const node_id *squares, int count, uint64_t key) {
    for (int i = 0; i < count; i++) {
        _Atomic uint64_t *slot = &node_at(nodes, squares[i])->memo;
        const uint64_t memo = atomic_load_explicit(slot, memory_order_acquire);
        if ((memo & ~MEMO_RESULT) == key) {
            atomic_store_explicit(slot, memo | MEMO_REUSED, memory_order_release);
        }
    }
}

static bool find_futures(runner *self, int level, const node_id *squares, int count, node_id *out) {
    const uint64_t key = memo_key(self->job, level);
    const node *const nodes = node_at(self->nodes, NODE_EMPTY);
    if (self->notes_reuse) {
        note_reuse(self->nodes, squares, count, key);
    }
    const frame work = frame_at(self->job->space, self->thread, level);
    place *list = work.unknown;
    int listed = 0;
    for (int i = 0; i < count; i++) {
        const node_id square = squares[i];
        const uint64_t memo = atomic_load_explicit(&nodes[square].memo, memory_order_acquire);
        out[i] =
            (node_id)memo; /* even the wrong leap's is a valid id, and the empty square's is 0 */
        list[listed] = (place)i;
        listed += (square != NODE_EMPTY) & !memo_fits(memo, key);
    }
    if (listed == 0) {
        return true;
    }
    batch taken = {.level = level, .key = key, .out = out, .work = work};
    return sift(self, &taken, squares, list, &listed, true) &&
           (listed == 0 || sift(self, &taken, squares, list, &listed, false));
}

static void run(void *argument, int worker) {
    leap *job = argument;
    store_room room = {0};
    runner self = {.job = job,
                   .nodes = job->context->store,
                   .thread = worker,
                   .room = job->space->threads > 1 ? &room : NULL,

                   .notes_reuse = store_may_collect_soon(job->context->store)};
    node_id future = NODE_EMPTY;
    if (find_futures(&self, job->root.level, &job->root.root, 1, &future)) {
        atomic_store(&job->future, future);
        atomic_store(&job->state, LEAP_DONE);
    }
    shelf_return(&self.nodes->nodes, &room.nodes);
    shelf_return(&self.nodes->leaves, &room.leaves);
}

leap_state attempt_leap(leap *job) {
    atomic_store(&job->state, LEAP_GOING);
    pool_run(job->context, job->space->threads, run, job);
    return atomic_load(&job->state);
}
