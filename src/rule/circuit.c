/* States a rule as truth tables, in two stages: whether the centre lives, and then, if there are
 * more than two states, the planes of its next state. */
#include <string.h>

#include "rule/circuit_parts.h"
#include "rule/neighbours.h"

enum { HISTORY_WALL = 6 };

/* The neighbourhood with the given centre and total, or -1 if there is none. */
static int with_total(bool centre, int total) {
    const int neighbours = total - centre;
    if (neighbours < 0 || neighbours > 8) {
        return -1;
    }
    const int lowest = (1 << neighbours) - 1;
    return (lowest & 0x0F) | (lowest & 0xF0) << 1 | (centre ? CELL_CENTRE : 0);
}

static bool only_counts(const uint8_t table[NEIGHBOURHOODS]) {
    for (int cells = 0; cells < NEIGHBOURHOODS; cells++) {
        if (table[cells] != table[with_total(cells & CELL_CENTRE, count_cells(cells))]) {
            return false;
        }
    }
    return true;
}

static wire add_survival(const uint8_t table[NEIGHBOURHOODS], bool counts, netlist *net) {
    logic_problem problem = {.variable_count = counts ? SLOT_CENTRE + 1 : 9, .function_count = 1};
    for (int v = 0; v < problem.variable_count; v++) {
        problem.variables[v] = (wire)(SLOT_NEIGHBOURS + v);
    }
    for (int index = 0; index < 1 << problem.variable_count; index++) {
        const int total = (index & 1) + (index & 2) + (index & 4) / 2 + (index & 8) / 2;
        const int cells = counts ? with_total(index & CELL_CENTRE, total) : index;
        if (cells >= 0) {
            truth_set(&problem.functions[0], index, table[cells]);
        }
    }
    wire lives;
    synthesise(&problem, net, &lives);
    return lives;
}

static int next_generations_state(int state, bool lives, int states) {
    if (state <= 1 && lives) {
        return 1;
    }
    return state == 0 ? 0 : (state + 1) % states;
}

static int next_history_state(int state, bool lives, bool near_wall) {
    if (state % 2 == 1) {
        const int remembered = state == 1 ? 2 : 4;
        return lives && !near_wall ? state : remembered;
    }
    if (!lives || state == HISTORY_WALL) {
        return state;
    }
    return state == 4 ? 3 : 1;
}

static void add_states(const rule *source, wire lives, netlist *net, wire *results) {
    const int planes = rule_planes(source);
    const bool history = source->family == RULE_HISTORY;
    logic_problem problem = {.function_count = planes};
    problem.variables[problem.variable_count++] = lives;
    for (int p = 0; p < planes; p++) {
        problem.variables[problem.variable_count++] = (wire)(SLOT_STATE + p);
    }
    if (history) {
        problem.variables[problem.variable_count++] = SLOT_NEAR_WALL;
    }
    for (int index = 0; index < 1 << problem.variable_count; index++) {
        const int state = index >> 1 & ((1 << planes) - 1);
        const int next = history ? next_history_state(state, index & 1, index >> (planes + 1))
                                 : next_generations_state(state, index & 1, source->states);
        for (int p = 0; p < planes && state < source->states; p++) {
            truth_set(&problem.functions[p], index, next >> p & 1);
        }
    }
    synthesise(&problem, net, results);
}

static void compile_phase(const rule *source, bool odd, circuit *out) {
    uint8_t table[NEIGHBOURHOODS];
    rule_stored_table(source, odd, table);
    *out = (circuit){
        .counts = only_counts(table), .family = source->family, .planes = rule_planes(source)};
    const rule life = rule_life();
    out->is_life = out->planes == 1 && memcmp(table, life.next, sizeof table) == 0;
    netlist net = {0};
    wire results[CIRCUIT_MAX_PLANES] = {add_survival(table, out->counts, &net)};
    if (out->planes > 1) {
        add_states(source, results[0], &net, results);
    }
    assign_slots(&net, results, out);
}

void rule_compile(const rule *source, compiled_rule *out) {
    out->planes = rule_planes(source);
    out->alternates = rule_alternates(source);
    compile_phase(source, false, &out->phase[0]);
    if (out->alternates) {
        compile_phase(source, true, &out->phase[1]);
    } else {
        out->phase[1] = out->phase[0];
    }
}
