/* Stopping a batch by signal. The first lets the games in hand end; a second ends the program. */
#pragma once

/* Catches SIGINT and SIGTERM, and SIGHUP unless it is ignored. */
void signals_catch(void);
/* The first signal that came, or 0. */
int signals_received(void);
