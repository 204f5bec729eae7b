/* Questions about a tree's distinct leaves: how many there are, and which states they hold. */
#include "tree/tree.h"
#include "tree/walk.h"

typedef struct {
    walk pass;
    int lowest_level; /* of the squares that are counted: leaves, unless said otherwise */
    double distinct_leaves;
    uint64_t *counts; /* of each state in the distinct leaves; NULL if not wanted */
} survey;

/* Gives the number of non-empty leaves in the square, repeats included. */
static life_status survey_square(survey *job, node_id id, int level, double *occupied) {
    *occupied = 0;
    if (id == NODE_EMPTY || walk_recall_real(&job->pass, id, occupied)) {
        return LIFE_OK;
    }
    if (level == LEAF_LEVEL || level <= job->lowest_level) {
        *occupied = 1;
        job->distinct_leaves++;
        if (job->counts != NULL) {
            leaf_tally(job->pass.nodes, id, 1, job->counts);
        }
    } else {
        const quad quarters = store_children(job->pass.nodes, id);
        for (int i = NW; i <= SE; i++) {
            double part = 0;
            TRY(survey_square(job, quarters.child[i], level - 1, &part));
            *occupied += part;
        }
    }
    return walk_remember_real(&job->pass, id, *occupied);
}

life_status tree_measure_size(store *nodes, tree cells, tree_size *out) {
    survey job = {.pass = walk_begin(nodes)};
    const life_status status = survey_square(&job, cells.root, cells.level, &out->occupied_leaves);
    out->distinct_leaves = job.distinct_leaves;
    walk_end(&job.pass);
    return status;
}

life_status tree_count_squares(store *nodes, tree cells, int level, double *out) {
    survey job = {.pass = walk_begin(nodes), .lowest_level = level};
    const life_status status = survey_square(&job, cells.root, cells.level, out);
    walk_end(&job.pass);
    return status;
}

life_status tree_states(store *nodes, tree cells, bool occurs[MAX_STATES]) {
    uint64_t counts[MAX_STATES] = {0};
    survey job = {.pass = walk_begin(nodes), .counts = counts};
    double occupied = 0;
    const life_status status = survey_square(&job, cells.root, cells.level, &occupied);
    walk_end(&job.pass);
    for (int state = 0; state < MAX_STATES; state++) {
        occurs[state] = counts[state] > 0;
    }
    return status;
}
