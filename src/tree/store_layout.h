/* The inside of the store, for its own files and for HashLife's inner loop. */
#ifndef LIFELINE_TREE_STORE_LAYOUT_H
#define LIFELINE_TREE_STORE_LAYOUT_H

#include "base/hash.h"
#include "base/map.h"
#include "tree/intern_table.h"
#include "tree/store.h"

/* An id's top bits say what it names, so a leaf is never mistaken for a node. A leaf with more than
 * one plane is a stack: a node whose children are planes 0, 1 and 2, and a leaf of the rest. A
 * pair is a node that only HashLife sees; see its layered_tree.h. */
#define ID_LEAF ((node_id)1 << 31)
#define ID_STACK ((node_id)3 << 30)
#define ID_PAIR ((node_id)1 << 30)
#define ID_NUMBER (((node_id)1 << ID_NUMBER_BITS) - 1)
enum { ID_NUMBER_BITS = 30, PLANES_PER_STACK = 3 };

/* A node's memo holds HashLife's result in its low half, and in its high half the key of the step
 * that gave it, or 0. */
#define MEMO_RESULT ((uint64_t)UINT32_MAX)
#define MEMO_REUSED ((uint64_t)1 << 63) /* since the last collection */

typedef struct {
    quad quarters;
    _Atomic uint64_t memo;
} node;

struct store {
    intern_table nodes;
    intern_table leaves;
    life_context *context;
    held_tree holders;         /* the head of a ring */
    map populations;           /* of squares, from earlier counts; a collection empties it */
    size_t bytes_made;         /* outside HashLife, since the last collection */
    uint64_t collections;      /* so far */
    uint64_t memo_rule;        /* the hash of the rule that the memos belong to */
    unsigned collect_interval; /* for tests: HashLife collects after this many results */
    int forced_axis;           /* for tests: 1 + the axis of HashLife's layers, or -1 for none */
};

static inline uint32_t hash_quad(const void *key) {
    uint64_t half[2];
    memcpy(half, key, sizeof half);
    return (uint32_t)((half[0] * 0xBB67AE859E3779B1U + half[1] * 0xA54FF53A6A09E667U) >> 32);
}

/* Sums the products of pairs of rows, each offset by a constant (the NH hash). */
static inline uint32_t hash_leaf(const void *key) {
    static const uint32_t OFFSETS[LEAF_SIDE] = {
        0xE43170F1, 0x64CD9478, 0xEE9B6FF7, 0xFF2B9FE0, 0xFEEE089F, 0xE3F5855F, 0xBFC52B9E,
        0x16FD9A40, 0x423CDE8E, 0xC370A794, 0x2BA9DACA, 0x4E95022B, 0x2B4986FE, 0xA378BE0B,
        0x144F4FB1, 0x5965DCBE, 0x95E992EA, 0x413EAEBB, 0xA0F89010, 0x003203DA, 0x6BDD1866,
        0x73678F5C, 0xCA3FC189, 0x68723151, 0xEE85EDB1, 0x173C5FF0, 0x3E0798F3, 0x96EE9711,
        0xC2BEE7BA, 0xC3A41FA7, 0xF657CB36, 0xB460F740};
    const uint32_t *row = key;
    uint64_t sum = 0;
    for (int i = 0; i < LEAF_SIDE / 2; i++) {
        const int j = i + LEAF_SIDE / 2;
        sum += (uint64_t)(row[i] + OFFSETS[i]) * (row[j] + OFFSETS[j]);
    }
    return (uint32_t)mix_hash(sum);
}

static inline bool same_quad(const void *key, const void *other) {
    uint64_t a[2], b[2]; /* not every compiler would inline memcmp() */
    memcpy(a, key, sizeof a);
    memcpy(b, other, sizeof b);
    return ((a[0] ^ b[0]) | (a[1] ^ b[1])) == 0;
}

static inline bool same_leaf(const void *key, const void *other) {
    const uint32_t *a = key;
    const uint32_t *b = other;
    uint32_t difference = 0;
    for (int i = 0; i < LEAF_SIDE; i++) {
        difference |= a[i] ^ b[i];
    }
    return difference == 0;
}

static const intern_kind NODE_KIND = {sizeof(node), sizeof(quad), hash_quad, same_quad};
static const intern_kind LEAF_KIND = {sizeof(leaf_bits), sizeof(leaf_bits), hash_leaf, same_leaf};

static inline bool is_stack(node_id id) {
    return id >= ID_STACK;
}

static inline bool is_pair(node_id id) {
    return (id & ID_STACK) == ID_PAIR;
}

static inline bool is_single_leaf(node_id id) {
    return (id & ID_STACK) == ID_LEAF;
}

/* Item 0 of each table is all zeros, so these serve for NODE_EMPTY too. */
static inline node *node_at(const store *nodes, node_id id) {
    return (node *)nodes->nodes.items.start + (id & ID_NUMBER);
}

static inline const leaf_bits *leaf_at(const store *nodes, node_id id) {
    return (const leaf_bits *)nodes->leaves.items.start + (id & ID_NUMBER);
}

static inline bool quad_is_empty(quad quarters) {
    uint64_t half[2];
    memcpy(half, &quarters, sizeof half);
    return (half[0] | half[1]) == 0;
}

static inline bool leaf_is_empty(const leaf_bits *bits) {
    static const leaf_bits EMPTY;
    return same_leaf(bits, &EMPTY);
}

/* One of several threads' shares of the two tables. */
typedef struct {
    reservation nodes, leaves;
} store_room;

/* Like store_make_leaf(), but gives NODE_FAILED with no error when a table is full. `room` is NULL
 * when no other thread is at work. */
node_id store_intern_leaf(store *nodes, store_room *room, const leaf_bits *planes, int count);

/* Enlarges each table that is nearly full, leaving `spare` bytes of the budget. */
life_status store_grow(store *nodes, size_t spare);

/* Rebuilds the indexes where needed. Can be cancelled, and then carries on at the next call. */
life_status store_prepare(store *nodes);

/* Whether marking memos as reused is worth its cost. */
bool store_may_collect_soon(const store *nodes);

typedef struct {
    const node_id *ids;
    size_t count;
} pinned_nodes;

/* Frees room for HashLife, by growing or else by collecting. `pinned` is its work in progress,
 * which is kept but not renumbered. Fails with LIFE_ERROR_MEMORY if that leaves too little. */
life_status store_make_room(store *nodes, pinned_nodes pinned);

#endif
