/* How many threads are worth running. */
#include <omp.h>

#include "analysis/memory.h"
#include "experiments/batch.h"

enum { LINE_ROOM = 4096 };

/* The first two numbers of a small file; 0 where there is none, or "max". */
static void read_numbers(const char *folder, const char *name, long long numbers[2]) {
    char *path = memory_printf("%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    free(path);
    char line[LINE_ROOM] = "";
    if (file && !fgets(line, sizeof line, file)) line[0] = '\0';
    if (file) fclose(file);
    char *rest = NULL;
    numbers[0] = strtoll(line, &rest, 10);
    numbers[1] = strtoll(rest, NULL, 10);
}

/* A group's own quota in cores, rounded up, under version 2 or 1; or 0. */
static int quota_at(const char *folder) {
    long long limit[2];
    read_numbers(folder, "cpu.max", limit);
    if (limit[0] <= 0) {
        long long period[2];
        read_numbers(folder, "cpu.cfs_quota_us", limit);
        read_numbers(folder, "cpu.cfs_period_us", period);
        limit[1] = period[0];
    }
    if (limit[0] <= 0 || limit[1] <= 0) return 0;
    long long cores = (limit[0] - 1) / limit[1] + 1;
    return cores < INT32_MAX ? (int)cores : 0;
}

static int tighter(int a, int b) { return a && (!b || a < b) ? a : b; }

/* A group is also bound by each group above it. */
static int quota_along(const char *root, const char *mount, char *group) {
    int cores = 0;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        char *folder = memory_printf("%s/sys/fs/cgroup/%s%s", root, mount, group);
        cores = tighter(cores, quota_at(folder));
        free(folder);
    }
    return cores;
}

int batch_cgroup_cores(const char *root) {
    char *path = memory_printf("%s/proc/self/cgroup", root);
    FILE *file = fopen(path, "r");
    free(path);
    if (!file) return 0;
    int cores = 0;
    /* Each line is ID:CONTROLLERS:GROUP. */
    for (char line[LINE_ROOM]; fgets(line, sizeof line, file);) {
        line[strcspn(line, "\n")] = '\0';
        char *controllers = strchr(line, ':');
        char *group = controllers ? strchr(++controllers, ':') : NULL;
        if (!group) continue;
        *group++ = '\0';
        cores = tighter(cores, quota_along(root, controllers, group));
    }
    fclose(file);
    return cores;
}

int batch_default_threads(void) {
    /* OpenMP's own default follows affinity, and OMP_NUM_THREADS. */
    int threads = omp_get_max_threads();
    return getenv("OMP_NUM_THREADS") ? threads : tighter(threads, batch_cgroup_cores(""));
}
