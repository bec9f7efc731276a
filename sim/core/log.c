#include <stdarg.h>
#include <stdio.h>

#include "sim/core/unit.h"

void log_write(Play *play, LogKind kind, int clause, int unit, int secret, const Point *points,
               int point_count, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    LogEntry entry = {kind,
                      clause,
                      unit,
                      secret - 1,
                      text,
                      points,
                      point_count,
                      play->dice.rolled,
                      play->dice.rolled_count};
    if (unit != NONE && !play->units[unit].known && entry.secret == NONE)
        entry.secret = unit_side(play, unit);
    play->log->entry(play->log, play, &entry);
    play->dice.rolled_count = 0;
}
