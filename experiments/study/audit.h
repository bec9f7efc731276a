/* Whether a verdict survives other plans, stronger play and other assumed rules. */
#pragma once

#include "experiments/study/study.h"

/* The parts that cost games; the others come with the headline. */
typedef enum AuditPart {
    AUDIT_EXPLOITS,
    AUDIT_MATRIX,
    AUDIT_SKILL,
    AUDIT_ASSUMPTIONS,
    AUDIT_PARTS
} AuditPart;
#define AUDIT_PART_NAMES "exploits|matrix|skill|assumptions"

typedef struct AuditRequest {
    bool skip[AUDIT_PARTS];
    int search_budget; /* steps a decision */
} AuditRequest;

/* Returns the findings, all but `drama`. `*plans` receives the tuned plans as YAML, unless the
 * exploits were skipped. */
json_t *audit_run(Study *study, const AuditRequest *request, const char **plans);
