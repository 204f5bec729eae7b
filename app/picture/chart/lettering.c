/* A glyph is a list of strokes with spaces between them. A stroke is a list of points, each a digit
 * for x and a digit for y. Capitals run from y = 0 down to the baseline at 7, small letters start
 * at 2, and tails end at 9. A point after '~' pulls the stroke into a curve without lying on it;
 * between two such points, the stroke passes through the middle. */
#include "picture/chart/lettering.h"

enum { BASELINE = 7, CURVE_PIECES = 6, LETTER_GAP = 2, SPACE_WIDTH = 1 };

/* One step of x and of y, as shares of the size. */
static const point STEP = {0.092, 0.1};

// clang-format off
static const char *const GLYPHS[128] = {
    ['0'] = "20~40~47~07~0020",         ['1'] = "112027 0747",
    ['2'] = "01~1020~4042~43340747",    ['3'] = "01~1020~40~4323~43~4727~1706",
    ['4'] = "37300545",                 ['5'] = "40000323~43~4727~1706",
    ['6'] = "30~0005~07~47~43~0305",    ['7'] = "004017",
    ['8'] = "23~03~00~40~4323~03~07~47~4323", ['9'] = "17~4742~40~00~04~4442",

    ['A'] = "073067 1555",              ['B'] = "030030~50~5333~53~5737070333",
    ['C'] = "51~4030~00~0737~4756",     ['D'] = "0020~50~57270700",
    ['E'] = "40000747 0333",            ['F'] = "400007 0333",
    ['G'] = "51~4030~00~0737~57555434", ['H'] = "0007 5057 0353",
    ['I'] = "0007",                     ['J'] = "3035~3717~0706",
    ['K'] = "0007 5004 2357",           ['L'] = "000747",
    ['M'] = "0700356067",               ['N'] = "07005750",
    ['O'] = "30~60~67~07~0030",         ['P'] = "070030~50~543404",
    ['Q'] = "30~60~67~07~0030 4568",    ['R'] = "070030~50~543404 3457",
    ['S'] = "51~4030~00~03~54~5727~1706", ['T'] = "0060 3037",
    ['U'] = "0004~07~575450",           ['V'] = "003760",
    ['W'] = "0027416780",               ['X'] = "0057 5007",
    ['Y'] = "003460 3437",              ['Z'] = "00500757",

    ['a'] = "1222~424447 4424~04~0727~3746", ['b'] = "0007 03~1222~42~4727~1706",
    ['c'] = "43~3222~02~0727~3746",     ['d'] = "4047 43~3222~02~0727~3746",
    ['e'] = "0444~4222~02~0727~3746",   ['f'] = "30~101217 0232",
    ['g'] = "4247~492919 43~3222~02~0727~3746", ['h'] = "0007 03~1222~424447",
    ['i'] = "0207 0000",                ['j'] = "1218~1909 1010",
    ['k'] = "0007 4205 2447",           ['l'] = "0007",
    ['m'] = "0207 03~12~323437 34~32~626467", ['n'] = "0207 03~1222~424447",
    ['o'] = "22~42~47~07~0222",         ['p'] = "0209 03~1222~42~4727~1706",
    ['q'] = "4249 43~3222~02~0727~3746", ['r'] = "0207 04~0222",
    ['s'] = "43~3222~02~04~45~4727~1706", ['t'] = "1015~1737 0232",
    ['u'] = "0205~0727~3746 4247",      ['v'] = "022742",
    ['w'] = "0217335762",               ['x'] = "0247 4207",
    ['y'] = "0227 4227~1909",           ['z'] = "02420747",

    [' '] = "",                         ['!'] = "0005 0707",
    ['"'] = "0002 2022",                ['#'] = "2017 4037 0252 0555",
    ['$'] = "4121~01~03~44~462606 2027", ['%'] = "5017 10~20~23~03~0010 54~64~67~47~4454",
    ['&'] = "57~12~10~40~42~04~07~4754", ['\''] = "0002",
    ['('] = "20~02~0628",               [')'] = "00~22~2608",
    ['*'] = "2024 0143 4103",           ['+'] = "2226 0444",
    [','] = "1608",                     ['-'] = "0424",
    ['.'] = "0707",                     ['/'] = "3008",
    [':'] = "0303 0707",                [';'] = "1313 1608",
    ['<'] = "420446",                   ['='] = "0343 0545",
    ['>'] = "024406",                   ['?'] = "01~1020~40~42~2325 2727",
    ['@'] = "4246~6664~60~00~0848 43~22~2645", ['['] = "20000828",
    ['\\'] = "0038",                    [']'] = "00202808",
    ['^'] = "032043",                   ['_'] = "0848",
    ['`'] = "0011",                     ['{'] = "20~10~1404~14~1828",
    ['|'] = "0008",                     ['}'] = "00~10~1424~14~1808",
    ['~'] = "04~12~3644",
};
// clang-format on

typedef struct {
    point corner; /* where the glyph's (0, 0) lies */
    double size;
    segment_visitor *visit;
    void *user;
    point at;
} pen;

/* Takes one UTF-8 character from `*text`. */
static const char *next_glyph(const char **text) {
    const unsigned char first = (unsigned char)*(*text)++;
    while ((**text & 0xC0) == 0x80) {
        ++*text;
    }
    return first < sizeof GLYPHS / sizeof *GLYPHS && GLYPHS[first] != NULL ? GLYPHS[first]
                                                                           : GLYPHS['?'];
}

static double glyph_advance(const char *glyph, double size) {
    int width = *glyph == '\0' ? SPACE_WIDTH : 0;
    for (; *glyph != '\0'; glyph += 2) {
        glyph += *glyph == ' ' || *glyph == '~';
        width = *glyph - '0' > width ? *glyph - '0' : width;
    }
    return (width + LETTER_GAP) * STEP.x * size;
}

static point read_point(const pen *nib, const char *digits) {
    return (point){nib->corner.x + (digits[0] - '0') * STEP.x * nib->size,
                   nib->corner.y + (digits[1] - '0') * STEP.y * nib->size};
}

static point between(point from, point to, double share) {
    return (point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static void line_to(pen *nib, point to) {
    nib->visit(nib->user, nib->at, to);
    nib->at = to;
}

static void curve_to(pen *nib, point pull, point to) {
    const point from = nib->at;
    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        const double share = (double)piece / CURVE_PIECES;
        line_to(nib, between(between(from, pull, share), between(pull, to, share), share));
    }
}

static void trace_glyph(pen *nib, const char *glyph) {
    for (const char *next = glyph; *next != '\0';) {
        if (next == glyph || *next == ' ') {
            next += *next == ' ';
            nib->at = read_point(nib, next);
        } else if (*next == '~') {
            const point pull = read_point(nib, ++next);
            curve_to(nib, pull,
                     next[2] == '~' ? between(pull, read_point(nib, next + 3), 0.5)
                                    : read_point(nib, next + 2));
        } else {
            line_to(nib, read_point(nib, next));
        }
        next += 2;
    }
}

double lettering_width(const char *text, double size) {
    double width = 0;
    while (*text != '\0') {
        width += glyph_advance(next_glyph(&text), size);
    }
    return width;
}

void trace_lettering(const char *text, point start, double size, segment_visitor *visit,
                     void *user) {
    pen nib = {
        .corner = {start.x + LETTER_GAP * STEP.x * size / 2, start.y - BASELINE * STEP.y * size},
        .size = size,
        .visit = visit,
        .user = user};
    while (*text != '\0') {
        const char *glyph = next_glyph(&text);
        trace_glyph(&nib, glyph);
        nib.corner.x += glyph_advance(glyph, size);
    }
}
