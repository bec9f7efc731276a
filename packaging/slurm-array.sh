#!/bin/bash
# Plays one run as a Slurm array, a shard a task. Submit it, and the merge to follow it:
#
#   job=$(sbatch --parsable slurm-array.sh bridge-too-glub --games 100000000)
#   sbatch --dependency="afterok:$job" --wrap 'sandtable merge shards/*.h5 --out all.h5'
#
# A task that is requeued, or the whole array submitted again, goes on where it stopped.
#
#SBATCH --job-name=sandtable
#SBATCH --array=0-15
#SBATCH --cpus-per-task=8
#SBATCH --mem=1G
#SBATCH --time=01:00:00
#SBATCH --requeue
#SBATCH --signal=B:TERM@60
set -euo pipefail

# Set SHARDS to the first array's size when submitting only some of its tasks again.
shards=${SHARDS:-$SLURM_ARRAY_TASK_COUNT}
mkdir -p shards
exec sandtable run "$@" --shard "$SLURM_ARRAY_TASK_ID/$shards" \
    --threads "${SLURM_CPUS_PER_TASK:-1}" --out "shards/$SLURM_ARRAY_TASK_ID.h5" --resume
