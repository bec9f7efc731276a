/* What sweep, compare, balance, price and audit share on the command line. */
#pragma once

#include "cli/playing.h"
#include "cli/print.h"
#include "experiments/study/factor.h"
#include "experiments/study/study.h"

#define FLAG_SAVE_STUDY                                                                            \
    {                                                                                              \
        .name = "save-study", .value = "FILE.yaml",                                                \
        .help = "also write this study down, for `sandtable study`"                                \
    }

/* A study that chooses its games as it goes cannot be cut into shards beforehand. */
enum { FLAGS_ADAPTIVE = FLAGS_PLAYING & ~FLAGS_SHARD };

/* Each of these returns false, or NULL, after printing an error. */

/* The factors of --vary, no two of which overlap. */
Factor *studies_factors(const Args *args, const Match *base, int *count);
/* A flag's value as a position in `choices` ("a|b"); left alone if the flag was not given. */
bool studies_choice(const Args *args, const char *flag, const char *choices, int *choice);
/* Whether the file that a flag names, if given, can be written: a new one, unless with --force or
 * --resume, and never an input. */
bool studies_may_write(const Args *args, const char *flag, const Match *base);
/* Whether the base loads with some one of these lists of changes. */
bool studies_any_legal(const Args *args, const Match *base, const Texts *changes, int count);
/* Whether each side's plans fit in a matrix. */
bool studies_roster_fits(const Match *base);

/* These return an exit status, having printed any failure. */

/* Loads the first operand, with --set and --ai, for the length of `work`. */
int studies_with_base(const Args *args, int (*work)(const Args *args, const Match *base));
/* Writes a comment and some YAML to the file that a flag names, if it was given. */
int studies_write(const Args *args, const char *flag, const char *comment, const char *yaml);
/* playing_open, and then --save-study. */
int studies_open(Playing *playing, const Args *args, const Match *base);
/* The same for an adaptive study, which can resume only with the flags that it began with. */
int studies_begin(Playing *playing, const Args *args, const Match *base, Study *study);

/* Whether a flag says what is studied, rather than how it is run or where it is written. */
bool studies_flag_matters(const Flag *flag);

/* The title, the rules and the band. */
void studies_print_heading(const json_t *summary);
/* A paragraph, indented. */
void studies_print_text(int indent, const char *text);
/* "52.4%  51.1% to 53.7%  5,000 games  balanced" in columns, or the error; no newline. */
void studies_print_result(const json_t *result);
/* "+4.1 (+2.0 to +6.2)", in points. */
Figure figure_points(const json_t *value, const json_t *interval);
/* "PATH=VALUE PATH=VALUE", each after `prefix`, quoted for a shell where need be. */
void studies_print_sets(const json_t *set, const char *prefix);
