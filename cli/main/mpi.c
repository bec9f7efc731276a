/* sandtable-mpi: every rank runs the same command line and plays its share of each stage into the
 * same folder of parts. Rank 0 alone speaks, and writes the results. */
#include <mpi.h>
#include <omp.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/print.h"

/* MPI's own waiting would keep a core busy. */
static void await(MPI_Request *request) {
    const struct timespec nap = {.tv_nsec = 2000000};
    for (int done = 0; MPI_Request_get_status(*request, &done, MPI_STATUS_IGNORE), !done;) {
        nanosleep(&nap, NULL);
    }
}

/* The greatest of the ranks' values, and the first rank that has it. */
typedef struct Greatest {
    int value, rank;
} Greatest;

static Greatest greatest(int value) {
    Greatest mine = {value, 0};
    Greatest result;
    MPI_Request request;
    MPI_Comm_rank(MPI_COMM_WORLD, &mine.rank);
    MPI_Iallreduce(&mine, &result, 1, MPI_2INT, MPI_MAXLOC, MPI_COMM_WORLD, &request);
    await(&request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    return result;
}

/* Says whether any rank is still at work. A failure of the machine outranks a signal. */
static bool meet(Failure *failure, bool working) {
    int weight = failure->status >= STATUS_SIGNAL ? 1 : failure->status ? 2 : 0;
    Greatest worst = greatest(weight);
    if (worst.value) MPI_Bcast(failure, sizeof *failure, MPI_BYTE, worst.rank, MPI_COMM_WORLD);
    return greatest(working).value;
}

static void agree(Failure *failure) { meet(failure, true); }

/* A rank that has left its command keeps meeting the others, so that none waits for ever. */
static int leave(int rank, int status) {
    Failure failure = {0};
    do {
        fail(&failure, status ? status : STATUS_INPUT,
             "sandtable-mpi: rank %d gave up early; check that every machine sees the same files",
             rank);
    } while (meet(&failure, false));
    MPI_Bcast(&status, 1, MPI_INT, 0, MPI_COMM_WORLD);
    return status;
}

static void check_binding(void) {
    MPI_Comm machine;
    int neighbours = 1;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &neighbours);
    MPI_Comm_free(&machine);
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    Greatest bound = greatest(omp_get_num_procs() == 1 && cores > neighbours);
    if (bound.value) {
        print_note(
            "sandtable-mpi: warning: rank %d is bound to one core, and others on its machine "
            "stand idle; use mpirun --bind-to none, or srun --cpus-per-task",
            bound.rank);
    }
    /* Unbound ranks on one machine share its cores. */
    if (!getenv("OMP_NUM_THREADS") && omp_get_num_procs() == cores) {
        omp_set_num_threads(int_max(batch_default_threads() / neighbours, 1));
    }
}

int main(int argc, char **argv) {
    int provided = 0;
    Cluster cluster = {.agree = agree};
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &cluster.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &cluster.size);
    if (cluster.rank > 0 &&
        !(freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))) {
        MPI_Abort(MPI_COMM_WORLD, STATUS_MACHINE);
    }
    check_binding();
    const Command *command = argc > 1 ? command_find(argv[1]) : NULL;
    int status =
        command && !(command->shared & FLAGS_SHARD)
            ? print_error("sandtable-mpi: is for run, sweep and compare; use sandtable for %s",
                          argv[1])
            : cli_main(argc, argv, &cluster);
    status = leave(cluster.rank, status);
    MPI_Finalize();
    return status;
}
