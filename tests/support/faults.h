/* Fails the first operation of one kind, then the second, and so on, until a run meets no fault. */
#ifndef LIFELINE_TESTS_FAULTS_H
#define LIFELINE_TESTS_FAULTS_H

#include "support/story.h"

/* Sets its scene in a fresh context, makes the call under test between arm_fault() and
 * disarm_fault(), checks what came of it, and frees what it made. */
typedef void fault_scene(life_context *context, const void *details);

void arm_fault(life_context *context);
/* Returns whether the call succeeded, which it may do by getting round the fault. Fails the test
 * if it failed without a fault, or with any error but the fault's own. */
bool disarm_fault(life_context *context, life_status status);

/* Plays the scene for each fault of this kind, once as a single failure and once as a lasting one.
 * Fails the test if memory or a file descriptor leaks. Returns how many faults struck. */
unsigned fail_each(fault_kind kind, size_t threads, fault_scene *scene, const void *details);

/* Like test_with_context(), and afterwards prints how many faults struck, or which one failed. */
#define test_with_faults(test) cmocka_unit_test_setup_teardown(test, set_up_context, report_faults)
int report_faults(void **state);

#endif
