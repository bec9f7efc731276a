/* Output to the terminal. Control characters other than newline, and bytes that are not UTF-8, are
 * shown as \xNN, so that no name in a user's file can drive the terminal. */
#pragma once

#include <jansson.h>
#include <stdio.h>

#include "analysis/failure.h"

/* printf, for results. */
void print(const char *format, ...) PRINTF_LIKE(1, 2);
/* One line on standard error. */
void print_note(const char *format, ...) PRINTF_LIKE(1, 2);
/* The same, returning STATUS_INPUT. */
int print_error(const char *format, ...) PRINTF_LIKE(1, 2);
/* Prints a failure, and returns its status. */
int print_failure(const Failure *failure);
/* A paragraph from column `at`, where the cursor stands, wrapped with later lines at `indent`. */
void print_wrapped(int at, int indent, const char *text);
/* Text padded to a width in characters: on the right, or on the left for a negative width. */
void print_cell(const char *text, int width);
/* How many characters `print` shows for a text. */
int print_width(const char *text);
/* The output of --json. Releases `json`, and returns STATUS_DONE. */
int print_json(json_t *json);

typedef struct Figure {
    char text[48];
} Figure;

/* "100,000" */
Figure figure_count(int64_t count);
/* "52.4%" from a fraction; what is not quite none or all never shows as 0.0% or 100.0%. */
Figure figure_percent(double fraction);
/* "51.1% to 53.7%" from [low, high]. */
Figure figure_interval(const json_t *interval);
