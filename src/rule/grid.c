#include "rule/grid.h"

static int64_t modulo(int64_t value, int64_t side) {
    return side == 0 ? value : (value % side + side) % side;
}

static int64_t nearest_on_grid(int64_t value, int64_t side) {
    return value < 0 ? 0 : side - 1;
}

/* -1 before the grid, 1 after it and 0 on it. */
static int crossing(int64_t value, int64_t side) {
    return side == 0 ? 0 : (value >= side) - (value < 0);
}

/* The top edge is sewn to the left one, and the bottom edge to the right one. */
static void wrap_sphere(int64_t side, int64_t *u, int64_t *v) {
    const int64_t old_u = *u;
    *u = crossing(*v, side) != 0 ? nearest_on_grid(*v, side) : *v;
    *v = crossing(old_u, side) != 0 ? nearest_on_grid(old_u, side) : old_u;
}

bool grid_wrap(const grid *surface, int64_t *u, int64_t *v) {
    const int across = crossing(*u, surface->width);
    const int down = crossing(*v, surface->height);
    if (across == 0 && down == 0) {
        return true;
    }
    const grid_shape shape = surface->shape;
    if (shape == GRID_PLANE) {
        return false;
    }
    if ((shape == GRID_CROSS || shape == GRID_SPHERE) && across != 0 && down != 0) {
        *u = nearest_on_grid(*u, surface->width);
        *v = nearest_on_grid(*v, surface->height);
        return true;
    }
    if (shape == GRID_SPHERE) {
        wrap_sphere(surface->width, u, v);
        return true;
    }
    if (shape == GRID_TORUS) {
        *u += surface->shift_x * down;
        *v += surface->shift_y * across;
    }
    if (down != 0 && (shape == GRID_CROSS || (shape == GRID_KLEIN && surface->mirror_x))) {
        *u = surface->width - 1 - surface->shift_x - *u;
    }
    if (across != 0 && (shape == GRID_CROSS || (shape == GRID_KLEIN && !surface->mirror_x))) {
        *v = surface->height - 1 - surface->shift_y - *v;
    }
    *u = modulo(*u, surface->width);
    *v = modulo(*v, surface->height);
    return true;
}
