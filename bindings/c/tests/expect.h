// The tests' one assertion. Unlike assert(), it goes on, and no flag turns it off.
#include <stdio.h>

static int failures;

#define EXPECT(condition)                                                                          \
    ((condition) ? (void)0                                                                         \
                 : (void)(failures++, fprintf(stderr, "%s:%d: %s (last error: %s)\n", __FILE__,    \
                                              __LINE__, #condition, camarade_last_error())))
