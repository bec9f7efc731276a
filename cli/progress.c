#include "cli/progress.h"

#include "cli/print.h"

enum { BAR_WIDTH = 20, MINUTE = 60, HOUR = 3600 };

static Figure duration(double seconds) {
    long long whole = llround(seconds);
    Figure figure;
    if (whole < MINUTE) {
        snprintf(figure.text, sizeof figure.text, "%lld s", whole);
    } else if (whole < HOUR) {
        snprintf(figure.text, sizeof figure.text, "%lld min %lld s", whole / MINUTE,
                 whole % MINUTE);
    } else {
        snprintf(figure.text, sizeof figure.text, "%lld h %lld min", whole / HOUR,
                 whole % HOUR / MINUTE);
    }
    return figure;
}

void progress_draw(const Progress *progress) {
    if (progress->over || progress->done == 0 || progress->seconds <= 0) {
        fputs("\r\033[K", stderr);
    } else {
        double share = (double)progress->done / (double)progress->total;
        double rate = (double)progress->done / progress->seconds;
        char bar[BAR_WIDTH + 1] = "";
        for (int i = 0; i < BAR_WIDTH; i++) bar[i] = i + 1 <= share * BAR_WIDTH ? '#' : '.';
        fprintf(stderr, "\r[%s] %3d%% of %s, %s games/s, %s left\033[K", bar, (int)(100 * share),
                figure_count(progress->total).text, figure_count(llround(rate)).text,
                duration((double)(progress->total - progress->done) / rate).text);
    }
    fflush(stderr);
}
