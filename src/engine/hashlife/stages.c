/* The cost of HashLife is nearly all cache misses in the store. So each stage asks for the memory
 * of a whole batch before it uses any. */
#include "engine/hashlife/stages.h"

#include "tree/leaf.h"
#include "tree/walk.h"

/* ---- Joining quarters ---- */

/* A square that is wanted, whose search has begun. */
typedef struct {
    quad quarters;
    probe search;
    node_id *out;
} order;

static intern_view look_at_nodes(const leap_worker *self) {
    return intern_view_of(&self->nodes->nodes);
}

/* Writes an order at `next`, and gives the place for the one after. An empty square needs none. */
static inline order *place_order(intern_view view, order *next, quad quarters, node_id *out) {
    *out = NODE_EMPTY;
    *next = (order){quarters, intern_start_probe(view, hash_quad(&quarters)), out};
    return next + !quad_is_empty(quarters);
}

static bool fill_orders(leap_worker *self, order *first, const order *end) {
    const intern_view view = look_at_nodes(self);
    reservation *room = self->room != NULL ? &self->room->nodes : NULL;
    for (const order *each = first; each < end; each++) {
        intern_touch(&view.slots[each->search.position]);
    }
    const char *items[9 * WIDEST_BATCH];
    for (order *each = first; each < end; each++) {
        items[each - first] = intern_prefetch_item(view, NODE_KIND, &each->search);
    }
    for (ptrdiff_t i = 0; i < end - first; i++) {
        intern_touch(items[i]);
    }
    for (const order *each = first; each < end; each++) {
        const node_id id = intern_key(view, NODE_KIND, room, &each->quarters, each->search);
        if (id == 0) {
            return stop(self, LEAP_FULL);
        }
        *each->out = id;
    }
    return true;
}

/* ---- Stepping blocks ---- */

static bool step_layered_block(leap_worker *self, quad block, int generations, node_id *out) {
    const compiled_rule *compiled = self->job->compiled;
    leaf_cells quarters[4];
    const uint32_t *rows[4];
    for (int i = 0; i < 4; i++) {
        store_read_leaf(self->nodes, block.child[i], &quarters[i]);
        leaf_widen(&quarters[i], compiled->planes);
        rows[i] = (const uint32_t *)quarters[i].plane;
    }
    leaf_bits middle[MAX_PLANES];
    self->job->context->kernel->step_quarters(compiled, rows, (uint32_t *)middle, generations,
                                              self->job->odd);
    const node_id leaf = store_intern_leaf(self->nodes, self->room, middle, compiled->planes);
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

/* Steps a block whose quarters are each one of the store's leaves. */
static inline void step_plain_block(const leap_worker *self, quad block, int generations,
                                    leaf_bits *out) {
    const leap *job = self->job;
    const uint32_t *rows[4];
    const uint8_t *bytes[4];
    for (int corner = 0; corner < 4; corner++) {
        rows[corner] = leaf_at(self->nodes, block.child[corner])->row;
        bytes[corner] = (const uint8_t *)rows[corner];
    }
    if (job->compiled->lookup == NULL) {
        job->context->kernel->step_quarters(job->compiled, rows, out->row, generations, job->odd);
        return;
    }
    *out = (leaf_bits){{0}};
    job->context->kernel->step_small_quarters(job->compiled->lookup, bytes, (uint8_t *)out,
                                              generations);
}

/* The searches must have come to their last stage. */
static inline bool intern_leaves(leap_worker *self, const leaf_bits *leaves, const probe *searches,
                                 int count, node_id *out) {
    const intern_view view = intern_view_of(&self->nodes->leaves);
    reservation *room = self->room != NULL ? &self->room->leaves : NULL;
    for (int i = 0; i < count; i++) {
        out[i] = NODE_EMPTY;
        if (!leaf_is_empty(&leaves[i])) {
            const uint32_t number = intern_key(view, LEAF_KIND, room, &leaves[i], searches[i]);
            if (number == 0) {
                return stop(self, LEAP_FULL);
            }
            out[i] = ID_LEAF | number;
        }
    }
    return true;
}

/* Each leaf is looked up a little after it is made, when its memory has arrived. */
static bool step_plain_blocks(leap_worker *self, const quad *blocks, int count, int generations,
                              node_id *out) {
    const intern_view view = intern_view_of(&self->nodes->leaves);
    leaf_bits middles[WIDEST_BATCH];
    probe searches[WIDEST_BATCH];
    for (int i = 0; i < count; i++) {
        prefetch_leaves(self->nodes, blocks[i + 1 < count ? i + 1 : i]);
        step_plain_block(self, blocks[i], generations, &middles[i]);
        searches[i] = intern_start_probe(view, hash_leaf(&middles[i]));
        if (i > 0) {
            intern_prefetch_item(view, LEAF_KIND, &searches[i - 1]);
        }
    }
    intern_prefetch_item(view, LEAF_KIND, &searches[count - 1]);
    return intern_leaves(self, middles, searches, count, out);
}

static bool step_blocks(leap_worker *self, const quad *blocks, int count, int generations,
                        node_id *out) {
    const compiled_rule *compiled = self->job->compiled;
    const int most = compiled->planes == 1 || compiled->lookup != NULL ? WIDEST_BATCH : 1;
    for (int first = 0; first < count; first += most) {
        const int size = count - first < most ? count - first : most;
        if (most == 1 ? !step_layered_block(self, blocks[first], generations, &out[first])
                      : !step_plain_blocks(self, &blocks[first], size, generations, &out[first])) {
            return false;
        }
    }
    return true;
}

/* ---- The stages ---- */

static quad children(const leap_worker *self, node_id id) {
    return node_at(self->nodes, id)->quarters;
}

/* The squares that straddle two neighbours, or four. */
static quad across(quad west, quad east) {
    return (quad){{west.child[NE], east.child[NW], west.child[SE], east.child[SW]}};
}

static quad down(quad north, quad south) {
    return (quad){{north.child[SW], north.child[SE], south.child[NW], south.child[NE]}};
}

static quad middle_of(const leap_worker *self, quad square) {
    return (quad){
        {children(self, square.child[NW]).child[SE], children(self, square.child[NE]).child[SW],
         children(self, square.child[SW]).child[NE], children(self, square.child[SE]).child[NW]}};
}

static void prefetch_corners(const leap_worker *self, const frame *work, int count) {
    for (int i = 0; i < count; i++) {
        const quad corners = children(self, work->squares[i]);
        for (int corner = 0; corner < 4; corner++) {
            __builtin_prefetch(node_at(self->nodes, corners.child[corner]));
            intern_touch(node_at(self->nodes, corners.child[corner]));
        }
    }
}

static inline void divide_in_nine(const leap_worker *self, quad corners, quad nine[9]) {
    nine[0] = children(self, corners.child[NW]);
    nine[2] = children(self, corners.child[NE]);
    nine[6] = children(self, corners.child[SW]);
    nine[8] = children(self, corners.child[SE]);
    nine[1] = across(nine[0], nine[2]);
    nine[7] = across(nine[6], nine[8]);
    nine[3] = down(nine[0], nine[6]);
    nine[4] = down(nine[1], nine[7]);
    nine[5] = down(nine[2], nine[8]);
}

OWN_FRAME bool make_nine(leap_worker *self, const frame *work, int count) {
    const intern_view view = look_at_nodes(self);
    order orders[5 * WIDEST_BATCH];
    order *next = orders;
    prefetch_corners(self, work, count);
    for (int i = 0; i < count; i++) {
        const quad corners = children(self, work->squares[i]);
        node_id *out = &work->nine[9 * i];
        quad nine[9];
        divide_in_nine(self, corners, nine);
        out[0] = corners.child[NW];
        next = place_order(view, next, nine[1], &out[1]);
        out[2] = corners.child[NE];
        next = place_order(view, next, nine[3], &out[3]);
        next = place_order(view, next, nine[4], &out[4]);
        next = place_order(view, next, nine[5], &out[5]);
        out[6] = corners.child[SW];
        next = place_order(view, next, nine[7], &out[7]);
        out[8] = corners.child[SE];
    }
    return fill_orders(self, orders, next);
}

OWN_FRAME bool make_nine_middles(leap_worker *self, int level, const frame *work, int count) {
    quad nines[9 * WIDEST_BATCH];
    prefetch_corners(self, work, count);
    for (int i = 0; i < count; i++) {
        divide_in_nine(self, children(self, work->squares[i]), &nines[9 * i]);
    }
    if (level - 1 == BLOCK_LEVEL) {
        return step_blocks(self, nines, 9 * count, 0, work->nine_futures);
    }
    const intern_view view = look_at_nodes(self);
    order orders[9 * WIDEST_BATCH];
    order *next = orders;
    for (int i = 0; i < 9 * count; i++) {
        next = place_order(view, next, middle_of(self, nines[i]), &work->nine_futures[i]);
    }
    return fill_orders(self, orders, next);
}

/* Gives whether the middle has any cells. */
static bool read_middle(const store *nodes, quad block, leaf_bits *restrict out) {
    enum { HALF = LEAF_SIDE / 2 };
    uint32_t any = 0;
    for (int south = 0; south < 2; south++) {
        const uint32_t *west =
            &leaf_at(nodes, block.child[quarter_at(0, south)])->row[south ? 0 : HALF];
        const uint32_t *east =
            &leaf_at(nodes, block.child[quarter_at(1, south)])->row[south ? 0 : HALF];
        for (int y = 0; y < HALF; y++) {
            out->row[south * HALF + y] = west[y] >> HALF | east[y] << HALF;
            any |= out->row[south * HALF + y];
        }
    }
    return any != 0;
}

static void step_four_middles(const leap_worker *self, node_id square, int generations,
                              leaf_bits out[4]) {
    const leap *job = self->job;
    quad nine[9];
    leaf_bits middles[9];
    bool occupied[9];
    divide_in_nine(self, children(self, square), nine);
    for (int i = 0; i < 9; i++) {
        occupied[i] = read_middle(self->nodes, nine[i], &middles[i]);
    }
    for (int corner = 0; corner < 4; corner++) {
        const int at = 3 * quarter_row(corner) + quarter_column(corner);
        const uint32_t *rows[4] = {middles[at].row, middles[at + 1].row, middles[at + 3].row,
                                   middles[at + 4].row};
        out[corner] = (leaf_bits){{0}};
        if (occupied[at] || occupied[at + 1] || occupied[at + 3] || occupied[at + 4]) {
            job->context->kernel->step_quarters(job->compiled, rows, out[corner].row, generations,
                                                job->odd);
        }
    }
}

OWN_FRAME bool run_kernel_on_four(leap_worker *self, const frame *work, int count,
                                  int generations) {
    enum { GROUP = WIDEST_BATCH / 4 };
    const intern_view view = intern_view_of(&self->nodes->leaves);
    leaf_bits leaves[4 * GROUP];
    probe searches[4 * GROUP];
    prefetch_corners(self, work, count);
    for (int first = 0; first < count; first += GROUP) {
        const int size = 4 * (count - first < GROUP ? count - first : GROUP);
        for (int i = 0; i < size; i++) {
            if (first + i / 4 + 1 < count) {
                const quad next = children(self, work->squares[first + i / 4 + 1]);
                prefetch_leaves(self->nodes, children(self, next.child[i % 4]));
            }
            if (i % 4 == 0) {
                step_four_middles(self, work->squares[first + i / 4], generations, &leaves[i]);
            }
            searches[i] = intern_start_probe(view, hash_leaf(&leaves[i]));
        }
        for (int i = 0; i < size; i++) {
            intern_prefetch_item(view, LEAF_KIND, &searches[i]);
        }
        if (!intern_leaves(self, leaves, searches, size, &work->four_futures[4 * first])) {
            return false;
        }
    }
    return true;
}

OWN_FRAME bool make_four(leap_worker *self, const frame *work, int count) {
    const intern_view view = look_at_nodes(self);
    order orders[4 * WIDEST_BATCH];
    order *next = orders;
    for (int i = 0; i < count; i++) {
#pragma GCC unroll 4
        for (int corner = 0; corner < 4; corner++) {
            const node_id *piece = &work->nine_futures[9 * i + corner / 2 * 3 + corner % 2];
            next = place_order(view, next, (quad){{piece[0], piece[1], piece[3], piece[4]}},
                               &work->four[4 * i + corner]);
        }
    }
    return fill_orders(self, orders, next);
}

OWN_FRAME bool join_futures(leap_worker *self, const frame *work, int count) {
    const intern_view view = look_at_nodes(self);
    order orders[WIDEST_BATCH];
    order *next = orders;
    for (int i = 0; i < count; i++) {
        const node_id *piece = &work->four_futures[4 * i];
        next = place_order(view, next, (quad){{piece[NW], piece[NE], piece[SW], piece[SE]}},
                           &work->futures[i]);
    }
    return fill_orders(self, orders, next);
}

OWN_FRAME bool run_kernel(leap_worker *self, const frame *work, int count, int generations) {
    quad blocks[WIDEST_BATCH];
    for (int i = 0; i < count; i++) {
        blocks[i] = children(self, work->squares[i]);
    }
    return step_blocks(self, blocks, count, generations, work->futures);
}

OWN_FRAME bool make_stand_ins(leap_worker *self, node_id *squares, int count, unsigned number) {
    const intern_view view = look_at_nodes(self);
    order orders[9 * WIDEST_BATCH];
    order *next = orders;
    for (int i = 0; i < count; i++) {
        if (squares[i] != NODE_EMPTY) {
            next = place_order(view, next,
                               (quad){{squares[i], NODE_EMPTY, number << ID_NUMBER_BITS, ID_PAIR}},
                               &squares[i]);
        }
    }
    return fill_orders(self, orders, next);
}

OWN_FRAME bool make_pairs(leap_worker *self, const quad *pairs, node_id *const *places, int count) {
    const intern_view view = look_at_nodes(self);
    order orders[9 * WIDEST_BATCH];
    order *next = orders;
    for (int i = 0; i < count; i++) {
        next = place_order(view, next, pairs[i], places[i]);
    }
    if (!fill_orders(self, orders, next)) {
        return false;
    }
    for (const order *each = orders; each < next; each++) {
        *each->out |= ID_PAIR;
    }
    return true;
}
