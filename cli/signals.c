#include "cli/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "analysis/failure.h"
#include "analysis/journal.h"

/* One request can arrive twice: `timeout` signals its child and then its group, and a closing
 * terminal is reported by both the shell and the kernel. */
enum { ECHO_MILLISECONDS = 250 };

/* A signal handler has no other way to speak. */
static atomic_int first_signal;
static atomic_llong first_milliseconds;

static void say(const char *line) {
    /* Ctrl-C also ends whatever reads a pipe from us, and the games are yet to be saved. */
    signal(SIGPIPE, SIG_IGN);
    const char *text = line + !isatty(STDERR_FILENO); /* a terminal has ^C or the bar on its line */
    ssize_t written = write(STDERR_FILENO, text, strlen(text));
    (void)written;
}

/* Every file takes its name only once it is whole, so it is safe to leave at any moment. */
static void on_signal(int number) {
    int cause = errno;
    long long now = (long long)(1000 * clock_seconds()) + 1;
    long long first = 0;
    if (atomic_compare_exchange_strong(&first_milliseconds, &first, now)) {
        atomic_store(&first_signal, number);
        say("\nStopping once the games in hand are over. Ctrl-C or a signal again ends it at once; "
            "--resume goes on after either.\n");
    } else if (now - first >= ECHO_MILLISECONDS) {
        _exit(STATUS_SIGNAL + number);
    }
    errno = cause;
}

void signals_catch(void) {
    /* Not deferred, so that a second signal gets through even if standard error is blocked. */
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
    struct sigaction hangup;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
}

int signals_received(void) { return atomic_load(&first_signal); }
