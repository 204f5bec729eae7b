/* Turns truth tables into three-input gates.
 *
 * A signal "separates" a function if it has one value wherever the function is on, and the other
 * wherever it is off. Which way round does not matter, since the gate that reads it can invert it
 * for nothing. To separate a function, look for a signal that already does, then for three that one
 * gate could combine. Failing that, split the cases on a variable, separate one half, then whatever
 * is still mixed, and join the two with a gate. This builds a decision diagram whose parts are
 * shared, and each part has many cases that do not matter, which makes a match more likely. The
 * size depends on the order of the splits, so that is improved by trial. */
#include "rule/circuit_parts.h"

enum {
    /* Splitting alone needs at most 127 gates for a function of nine variables. */
    MAX_STAGE_GATES = CIRCUIT_MAX_GATES / 2,
    MAX_SIGNALS = MAX_VARIABLES + MAX_STAGE_GATES,
    /* Trying every three signals is affordable only among this many. */
    FEW_SIGNALS = 12,
    /* The search for an order stops once it has built this many gates in all. */
    EFFORT = 1500,
    NOT_FOUND = -1
};

/* The first signals are the variables, and the rest are the outputs of gates. */
typedef struct {
    int variables;
    int words;
    int order[MAX_VARIABLES];
    int count;
    bool overflowed;
    case_set signals[MAX_SIGNALS];
    wired_gate gates[MAX_SIGNALS];
    int results[CIRCUIT_MAX_PLANES];
} network;

static bool is_mixed(const network *net, const truth_table *function) {
    uint64_t on = 0, off = 0;
    for (int w = 0; w < net->words; w++) {
        on |= function->on.words[w];
        off |= function->off.words[w];
    }
    return on != 0 && off != 0;
}

/* The function in just those cases where a signal has the given value. */
static truth_table where(const network *net, truth_table function, int signal, bool value) {
    for (int w = 0; w < net->words; w++) {
        const uint64_t kept = net->signals[signal].words[w] ^ (value ? 0 : UINT64_MAX);
        function.on.words[w] &= kept;
        function.off.words[w] &= kept;
    }
    return function;
}

static bool separates(const network *net, int signal, const truth_table *function) {
    uint64_t agrees = 0, differs = 0;
    for (int w = 0; w < net->words && (agrees == 0 || differs == 0); w++) {
        const uint64_t set = net->signals[signal].words[w];
        agrees |= (function->on.words[w] & set) | (function->off.words[w] & ~set);
        differs |= (function->on.words[w] & ~set) | (function->off.words[w] & set);
    }
    return agrees == 0 || differs == 0;
}

/* The cases of one word in which three signals select a given entry of a gate's table. */
static uint64_t entry_cases(const network *net, const wire inputs[3], int entry, int w) {
    uint64_t cases = UINT64_MAX;
    for (int i = 0; i < 3; i++) {
        cases &= net->signals[inputs[i]].words[w] ^ (entry & 4 >> i ? 0 : UINT64_MAX);
    }
    return cases;
}

/* Adds a gate on three signals that separates the function, if there is one. */
static int try_gate(network *net, int a, int b, int c, const truth_table *function) {
    wired_gate made = {0, {(wire)a, (wire)b, (wire)c}};
    for (int entry = 0; entry < 8; entry++) {
        uint64_t on = 0, off = 0;
        for (int w = 0; w < net->words; w++) {
            const uint64_t cases = entry_cases(net, made.inputs, entry, w);
            on |= cases & function->on.words[w];
            off |= cases & function->off.words[w];
            if (on != 0 && off != 0) {
                return NOT_FOUND;
            }
        }
        made.table |= (uint8_t)((on != 0) << entry);
    }
    if (net->count == net->variables + MAX_STAGE_GATES) {
        net->overflowed = true;
        return 0;
    }
    made.table = (uint8_t)(made.table & 1 ? ~made.table : made.table);
    case_set output = {0};
    for (int entry = 0; entry < 8; entry++) {
        for (int w = 0; w < net->words && (made.table >> entry & 1); w++) {
            output.words[w] |= entry_cases(net, made.inputs, entry, w);
        }
    }
    net->signals[net->count] = output;
    net->gates[net->count] = made;
    return net->count++;
}

static int try_any_gate(network *net, const truth_table *function) {
    for (int a = net->count - 1; a >= 2; a--) {
        for (int b = a - 1; b >= 1; b--) {
            for (int c = b - 1; c >= 0; c--) {
                const int found = try_gate(net, a, b, c, function);
                if (found != NOT_FOUND) {
                    return found;
                }
            }
        }
    }
    return NOT_FOUND;
}

static int separate(network *net, const truth_table *function, int level);

/* Finds the third input of a gate, given that all is settled where `pivot` is not `side`. */
static int complete_gate(network *net, const truth_table *function, int level, bool side,
                         int second) {
    const int pivot = net->order[level];
    const truth_table half = where(net, *function, pivot, side);
    const truth_table clear = where(net, half, second, false);
    const truth_table set = where(net, half, second, true);
    const bool clear_is_mixed = is_mixed(net, &clear), set_is_mixed = is_mixed(net, &set);
    if (!clear_is_mixed && !set_is_mixed) {
        return try_gate(net, second, pivot, pivot, function);
    }
    if (clear_is_mixed != set_is_mixed) {
        const int third = separate(net, set_is_mixed ? &set : &clear, level + 1);
        return try_gate(net, third, second, pivot, function);
    }
    for (int third = net->count - 1; third >= 0; third--) {
        if (separates(net, third, &clear) && separates(net, third, &set)) {
            return try_gate(net, third, second, pivot, function);
        }
    }
    return try_gate(net, separate(net, &half, level + 1), second, pivot, function);
}

static int split(network *net, const truth_table *function, int level) {
    const truth_table clear = where(net, *function, net->order[level], false);
    const truth_table set = where(net, *function, net->order[level], true);
    const bool clear_is_mixed = is_mixed(net, &clear);
    if (!clear_is_mixed || !is_mixed(net, &set)) {
        /* One half needs no signal, which leaves an input free for the next variable. */
        return complete_gate(net, function, level, !clear_is_mixed, net->order[level + 1]);
    }
    const int second = separate(net, &clear, level + 1);
    return separates(net, second, function) ? second
                                            : complete_gate(net, function, level, true, second);
}

static bool varies(const network *net, const truth_table *function, int signal) {
    uint64_t set = 0, clear = 0;
    for (int w = 0; w < net->words; w++) {
        const uint64_t cases = function->on.words[w] | function->off.words[w];
        set |= cases & net->signals[signal].words[w];
        clear |= cases & ~net->signals[signal].words[w];
    }
    return set != 0 && clear != 0;
}

/* The variables before `level` in the order are the same in all of the function's cases. */
static int separate(network *net, const truth_table *function, int level) {
    for (int signal = net->count - 1; signal >= 0; signal--) {
        if (separates(net, signal, function)) {
            return signal;
        }
    }
    while (level < net->variables - 3 && !varies(net, function, net->order[level])) {
        level++;
    }
    const int *last = net->order + net->variables - 3;
    int found = try_gate(net, last[0], last[1], last[2], function);
    if (found == NOT_FOUND && net->count <= FEW_SIGNALS && net->words == 1) {
        found = try_any_gate(net, function);
    }
    found = found == NOT_FOUND ? split(net, function, level) : found;
    return net->overflowed ? 0 : found;
}

/* Builds the network afresh in its present order, and gives its size. */
static int build(network *net, const logic_problem *problem) {
    net->count = net->variables;
    net->overflowed = false;
    for (int i = 0; i < problem->function_count; i++) {
        /* All signals are 0 in case 0, as is the function, so none comes out inverted. */
        const truth_table *function = &problem->functions[i];
        int result = is_mixed(net, function) ? separate(net, function, 0) : 0;
        const bool is_last_gate = result >= net->variables && result == net->count - 1;
        if (!is_mixed(net, function) || (problem->function_count == 1 && !is_last_gate)) {
            result = try_gate(net, result, 0, 0, function);
        }
        net->results[i] = result;
    }
    return net->count - net->variables + net->overflowed;
}

static void swap_places(int *order, int i, int j) {
    const int kept = order[i];
    order[i] = order[j];
    order[j] = kept;
}

/* Exchanges pairs of variables for as long as that helps. */
static void improve_order(network *net, const logic_problem *problem) {
    int best = build(net, problem);
    int effort = best;
    for (bool improved = true; improved;) {
        improved = false;
        for (int i = 0; i < net->variables - 3; i++) {
            for (int j = net->variables - 1; j > i && effort < EFFORT; j--) {
                swap_places(net->order, i, j);
                const int size = build(net, problem);
                effort += size;
                improved |= size < best;
                if (size > best) {
                    swap_places(net->order, i, j);
                } else {
                    best = size;
                }
            }
        }
    }
    build(net, problem);
}

void synthesise(const logic_problem *problem, netlist *out, wire *results) {
    network net = {.variables = problem->variable_count,
                   .words = ((1 << problem->variable_count) + 63) / 64};
    wire wires[MAX_SIGNALS];
    for (int v = 0; v < net.variables; v++) {
        net.order[v] = net.variables - 1 - v;
        wires[v] = problem->variables[v];
        for (int index = 0; index < 1 << net.variables; index++) {
            net.signals[v].words[index / 64] |= (uint64_t)(index >> v & 1) << index % 64;
        }
    }
    improve_order(&net, problem);
    for (int signal = net.variables; signal < net.count; signal++) {
        const wired_gate *made = &net.gates[signal];
        wires[signal] = (wire)(SLOT_FIRST_FREE + out->count);
        out->gates[out->count++] = (wired_gate){
            made->table, {wires[made->inputs[0]], wires[made->inputs[1]], wires[made->inputs[2]]}};
    }
    for (int i = 0; i < problem->function_count; i++) {
        results[i] = wires[net.results[i]];
    }
}
