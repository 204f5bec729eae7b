/* The one kernel source. Each instruction set includes it once; versions.h says how. */
#include <string.h>

/* Vectors in one plane of a block, and in its margin. */
enum { DEPTH = BLOCK_SIDE / LANES, MARGIN_VECTORS = TILE_MARGIN / LANES };

static const uint64_t LANE_NUMBERS[MAX_LANES] = {0, 1, 2, 3, 4, 5, 6, 7};

#include "kernel/template/formulas.h"
#include "kernel/template/logic.h"

#include "kernel/template/gates.h"

#include "kernel/template/clauses.h"

#include "kernel/template/bytes.h"
#include "kernel/template/look_up.h"

#include "kernel/template/lookup_block.h"
#include "kernel/template/lookup_quarters.h"
#include "kernel/template/lookup_rows.h"

#include "kernel/template/active_rows.h"

#include "kernel/template/block.h"
#include "kernel/template/count.h"
#include "kernel/template/packing.h"
#include "kernel/template/patches.h"
#include "kernel/template/rows.h"
#include "kernel/template/window.h"

const kernel KERNEL = {.name = KERNEL_NAME,
                       .lanes = LANES,
                       .step_block = step_block,
                       .step_tile = step_tile,
                       .gather_tile_block = gather_tile_block,
                       .step_tile_block = step_tile_block,
                       .step_window = step_window,
                       .step_patches = step_patches,
                       .count_patches = count_patches,
                       .step_quarters = step_quarters,
                       .step_small_quarters = step_small_quarters,
                       .step_rows = step_rows,
                       .seal_row = seal_row,
                       .pack_row = pack_row,
                       .unpack_row = unpack_row,
                       .spread_plane = spread_plane,
                       .count_bits = count_bits,
                       .count_occupied = count_occupied};
