#include "analysis/failure.h"

#include <stdarg.h>
#include <stdio.h>

bool fail(Failure *failure, int status, const char *format, ...) {
    if (failure->status != STATUS_DONE) return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure->text, sizeof failure->text, format, arguments);
    va_end(arguments);
    failure->status = status;
    return false;
}
