/* The kernel test without cmocka, for instruction sets that have to be emulated. */
#include "twin.h"

int main(int count, char **arguments) {
    const kernel *version = kernel_choose(arguments[count - 1]);
    if (strcmp(version->name, arguments[count - 1]) != 0) {
        printf("Name a kernel that can run here, such as %s.\n", version->name);
        return 2;
    }
    if (!kernel_agrees(version, 20 * TWIN_RULE_KINDS)) {
        return 1;
    }
    printf("%s agrees with the plain twin\n", version->name);
    return 0;
}
