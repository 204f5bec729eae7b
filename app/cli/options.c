#include "cli/options.h"

#include <stddef.h>

#include "picture/theme.h"
#include "support/language.h"

const option OPTIONS[OPTION_TABLE_SIZE] = {
    /* The program */
    [OPTION_HELP] = {"help", NULL, .help = N_("Show the help"), .letter = 'h'},
    [OPTION_VERSION] = {"version", NULL, .help = N_("Show the version and the kernel in use")},
    [OPTION_GENERATE] = {"generate", "WHAT",
                         .help = N_("Print the manual page, or completions for a shell"),
                         .choices = "man bash zsh fish"},

    /* Opening a pattern */
    [OPTION_RULE] = {"rule", "RULE",
                     .help = N_("Replace the rule: B36/S23, HighLife, Life:T40,30, my.rule"),
                     .complete = COMPLETE_RULE, .letter = 'r'},
    [OPTION_RULES] = {"rules", "DIR", .help = N_("Also look for rule files in DIR"),
                      .complete = COMPLETE_FILE, .repeats = true},
    [OPTION_SIZE] = {"size", "WxH", .help = N_("Use a bounded board with dead edges")},
    [OPTION_WRAP] = {"wrap", NULL, .help = N_("Join the board's edges into a torus")},
    [OPTION_SEED] = {"seed", "TEXT", .help = N_("The seed for random:WxH (default: a new one)")},
    [OPTION_DENSITY] = {"density", "D",
                        .help = N_("The share of random:WxH that is alive (default: 0.5)")},
    [OPTION_SYMMETRY] = {"symmetry", "S",
                         .help = N_("The symmetry or shape of soup:ID: D8_1, 8x32 (default: C1)")},

    /* Running */
    [OPTION_GENS] = {"gens", "N", .help = N_("Generations to advance: 1000, 1e6, 2^40"),
                     .letter = 'g'},
    [OPTION_ENGINE] = {"engine", "ENGINE", .help = N_("How to compute (default: auto)"),
                       .choices = "auto dense tiles patches hashlife ranges reference"},
    [OPTION_THREADS] = {"threads", "N", .help = N_("Threads to use (default: one for each core)")},
    [OPTION_MEMORY] = {"memory", "SIZE",
                       .help = N_("Hard budget, as 32M or 4G (default: half of what is allowed)")},
    [OPTION_DELAY] = {"delay", "MS", .help = N_("Milliseconds between generations (default: 500)")},
    [OPTION_SPEED] = {"speed", "N", .help = N_("Generations a second, or hyper (default: 16)")},
    [OPTION_EVERY] = {"every", "K", .help = N_("Print the population every K generations, as CSV")},
    [OPTION_CHECKPOINT] = {"checkpoint", "FILE",
                           .help = N_("Save progress in FILE, and resume from it if it exists"),
                           .complete = COMPLETE_FILE},
    [OPTION_CHECKPOINT_EVERY] = {"checkpoint-every", "TIME",
                                 .help =
                                     N_("Time between checkpoints: 30s, 5m, 2h (default: 60s)")},

    /* Analysis */
    [OPTION_MAX_GENS] = {"max-gens", "N",
                         .help = N_("Examine up to N generations (default: a few seconds' worth)")},
    [OPTION_PERIOD] = {"period", "N",
                       .help = N_("Only test whether it recurs after N generations, at any size")},
    [OPTION_NAMES] = {"names", "DIR",
                      .help = N_("Learn the names of objects from the pattern files in DIR"),
                      .complete = COMPLETE_FILE},
    [OPTION_COUNT] = {"count", "N", .help = N_("How many soups to run (default: 10,000)")},
    [OPTION_START] = {"start", "K", .help = N_("The number of the first soup (default: 0)")},
    [OPTION_MERGE] = {"merge", NULL, .help = N_("Add up the CENSUS files instead of searching")},
    [OPTION_FROM_STREAM] = {"from", "FILE",
                            .help = N_("Count the RLE patterns in FILE or -, in place of soups"),
                            .complete = COMPLETE_FILE},

    /* Output */
    [OPTION_JSON] = {"json", NULL, .help = N_("Print the result as JSON")},
    [OPTION_OUTPUT] = {"output", "FILE",
                       .help = N_("Save the result; - is standard output, and .gz compresses"),
                       .complete = COMPLETE_FILE, .letter = 'o'},
    [OPTION_FORMAT] = {"format", "FORMAT",
                       .help = N_("The format to save in (default: by extension, else rle)"),
                       .choices = "rle cells life105 life106 mc apgcode csv pbm"},

    /* Pictures */
    [OPTION_THEME] = {"theme", "THEME", .help = N_("The colours (default: dark)"),
                      .choices = THEME_NAMES},
    [OPTION_CELL] = {"cell", "PIXELS",
                     .help = N_("The side of a cell (default: to fit, up to 24)")},
    [OPTION_FIT] = {"fit", "WxH",
                    .help = N_("Pixels to fit in (default: 1024x1024; a GIF, 800x800)")},
    [OPTION_GRID] = {"grid", NULL,
                     .help = N_("Draw grid lines (default: for cells of 6 pixels up)")},
    [OPTION_NO_GRID] = {"no-grid", NULL, .help = N_("Draw no grid lines")},
    [OPTION_MARGIN] = {"margin", "CELLS", .help = N_("Empty cells on each side of the pattern")},
    [OPTION_VIEW] = {"view", "X,Y,W,H", .help = N_("Show the W by H cells whose top-left is X,Y")},
    [OPTION_FROM] = {"from", "N", .help = N_("Start a GIF or a sheet after N generations")},
    [OPTION_FRAMES] = {"frames", "N",
                       .help = N_("Frames in a GIF, or generations side by side on a sheet")},
    [OPTION_STEP] = {"step", "K", .help = N_("Generations from one frame to the next")},
    [OPTION_FPS] = {"fps", "N",
                    .help = N_("Frames a second, up to 50 (default: to suit the length)")},
    [OPTION_TITLE] = {"title", "TEXT", .help = N_("Write this on the picture")},
    [OPTION_COUNTER] = {"counter", NULL,
                        .help = N_("Show the generation below each frame of a GIF")},
    [OPTION_COLUMNS] = {"columns", "N", .help = N_("Boards in each row of a sheet")},
    [OPTION_COORDINATES] = {"coordinates", NULL, .help = N_("Number the rows and columns")},
    [OPTION_EXPLAIN] = {"explain", NULL,
                        .help = N_("Show each cell's count, and the rule that applies")},
    [OPTION_ANSWERS] =
        {"answers", "FILE",
         .help = N_("Make an exercise: leave the later boards empty, and draw them in FILE")},
    [OPTION_LOG] = {"log", NULL, .help = N_("Make both scales logarithmic")},
    [OPTION_LOG_X] = {"log-x", NULL, .help = N_("Make the scale of generations logarithmic")},
    [OPTION_LOG_Y] = {"log-y", NULL, .help = N_("Make the scale of population logarithmic")},

    /* Editing */
    [OPTION_ROTATE] = {"rotate", "DEGREES", .help = N_("Turn clockwise"),
                       .choices = "90 180 270 -90 cw ccw", .repeats = true},
    [OPTION_FLIP] = {"flip", "AXIS", .help = N_("Mirror: x swaps left and right, y top and bottom"),
                     .choices = "x y horizontal vertical", .repeats = true},
    [OPTION_SHIFT] = {"shift", "DX,DY", .help = N_("Move right by DX and down by DY"),
                      .repeats = true},
    [OPTION_CROP] = {"crop", "X,Y,W,H", .help = N_("Keep the W by H cells whose top-left is X,Y"),
                     .repeats = true},
    [OPTION_PASTE] = {"paste", "PATTERN@X,Y", .help = N_("Add a pattern, with its top-left at X,Y"),
                      .complete = COMPLETE_PATTERN, .repeats = true},
    [OPTION_REWIND] = {"rewind", "N", .help = N_("Move each separate object N generations back"),
                       .repeats = true},
    [OPTION_GENERATION] = {"generation", "N", .help = N_("Set the generation count"),
                           .repeats = true},
};
