#include "play/draw/theme.h"

static const theme DARK = {
    .has_shades = true,
    .paper = 233,
    .chequer = 234,
    .outside = 232,
    .edge = 244,
    .selection = 24,
    .cursor = 51,
    .ghost = 120,
    .alive = 222,
    .ages = {230, 222, 215, 209, 204, 205, 171, 141},
    .trails = {238, 237, 236, 236, 235, 235, 234, 234},
    .densities = {69, 105, 135, 170, 205, 209, 215, 229},
    .dying = {209, 204, 168, 133, 97, 61, 60, 238},
    .history = {233, 222, 17, 231, 160, 120, 245},
    .birth = 84,
    .survival = 222,
    .underpopulation = 75,
    .overpopulation = 204,
    .count = 242,
    .text = {252, 235},
    .strong = {231, 235, .bold = true},
    .faint = {246, 235},
    .accent = {215, 235, .bold = true},
    .badge = {233, 215, .bold = true},
    .chosen = {231, 61, .bold = true},
    .news = {231, 60},
    .error = {231, 124, .bold = true},
};

static const theme LIGHT = {
    .has_shades = true,
    .paper = 231,
    .chequer = 255,
    .outside = 252,
    .edge = 242,
    .selection = 153,
    .cursor = 27,
    .ghost = 34,
    .alive = 54,
    .ages = {202, 197, 161, 126, 90, 55, 19, 24},
    .trails = {224, 224, 224, 254, 254, 255, 255, 255},
    .densities = {33, 27, 57, 92, 126, 161, 160, 52},
    .dying = {126, 162, 168, 204, 210, 216, 223, 224},
    .history = {231, 54, 189, 16, 203, 34, 244},
    .birth = 28,
    .survival = 94,
    .underpopulation = 26,
    .overpopulation = 161,
    .count = 246,
    .text = {236, 254},
    .strong = {16, 254, .bold = true},
    .faint = {241, 254},
    .accent = {125, 254, .bold = true},
    .badge = {231, 125, .bold = true},
    .chosen = {231, 61, .bold = true},
    .news = {231, 60},
    .error = {231, 160, .bold = true},
};

enum { OWN = COLOUR_DEFAULT, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

/* Only colours that show on both black and white. */
static const theme BASIC = {
    .paper = OWN,
    .chequer = OWN,
    .outside = OWN,
    .edge = OWN,
    .selection = OWN,
    .cursor = OWN,
    .ghost = CYAN,
    .alive = OWN,
    .ages = {GREEN, GREEN, GREEN, OWN, OWN, OWN, OWN, OWN},
    .trails = {MAGENTA, MAGENTA, MAGENTA, BLUE, BLUE, BLUE, BLUE, BLUE},
    .densities = {GREEN, GREEN, GREEN, GREEN, OWN, OWN, OWN, OWN},
    .dying = {RED, RED, RED, MAGENTA, MAGENTA, MAGENTA, BLUE, BLUE},
    .history = {OWN, GREEN, BLUE, OWN, RED, YELLOW, MAGENTA},
    .birth = GREEN,
    .survival = OWN,
    .underpopulation = CYAN,
    .overpopulation = RED,
    .count = OWN,
    .text = {OWN, OWN},
    .strong = {OWN, OWN, .bold = true},
    .faint = {OWN, OWN},
    .accent = {MAGENTA, OWN, .bold = true},
    .badge = {OWN, OWN, .reverse = true},
    .chosen = {OWN, OWN, .reverse = true},
    .news = {OWN, OWN, .reverse = true},
    .error = {RED, OWN, .bold = true, .reverse = true},
};

/* Without colour the basic theme still works, as its marks and emphasis say the same. */
const theme *choose_theme(int colours, bool light) {
    if (colours < 256) {
        return &BASIC;
    }
    return light ? &LIGHT : &DARK;
}
