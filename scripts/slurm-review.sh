#!/bin/bash
# Reviews a folder as Slurm job arrays, and merges the shards into review.json and review.xlsx.
# Run it in a workspace that every node can see. SBATCH_PARTITION, SBATCH_TIMELIMIT and the like
# reach sbatch as usual, and CLAUSELIGHT names the command where it is not on the PATH.
# Usage: slurm-review.sh SHARDS FOLDER [options of `clauselight review`]
set -u
clauselight=${CLAUSELIGHT:-clauselight}
MAX_RESTARTS=2

submit() {
  local step=$1 job
  shift
  job=$(sbatch --parsable --requeue --job-name "clauselight-$step" --open-mode append \
    --output ".clauselight/slurm/$step-%A_%a.log" "$@") || exit 2
  echo "${job%%;*}"
}

# Status 1 only says that a verdict is a fail. A task that was killed goes back into the queue,
# and carries on from the results that it had kept.
finish() {
  if (($1 > 128 && ${SLURM_RESTART_COUNT:-0} < MAX_RESTARTS)); then
    scontrol requeue "${SLURM_ARRAY_JOB_ID:+${SLURM_ARRAY_JOB_ID}_}${SLURM_ARRAY_TASK_ID:-$SLURM_JOB_ID}"
  fi
  exit $(($1 == 1 ? 0 : $1))
}

case ${1:-} in
  read)
    "$clauselight" families "$3" --shard "$SLURM_ARRAY_TASK_ID/$2"
    finish $?
    ;;
  review)
    "$clauselight" review "${@:3}" --shard "$SLURM_ARRAY_TASK_ID/$2" > /dev/null
    finish $?
    ;;
  merge)
    # It verifies every shard's results again, and runs only what is missing.
    "$clauselight" review "${@:3}" --json > review.json
    status=$?
    ((status > 128)) || "$clauselight" export "$3" --out review.xlsx || status=$?
    finish $status
    ;;
  *)
    if [[ ! ${1:-} =~ ^[1-9][0-9]*$ || ! -d ${2:-} ]]; then
      echo "Usage: $0 SHARDS FOLDER [options of clauselight review]" >&2
      exit 2
    fi
    mkdir -p -m 700 .clauselight && mkdir -p .clauselight/slurm || exit 2
    # Files are grouped by what they say, so all are read before any family is given to a shard.
    read=$(submit read --array "1-$1" "$0" read "$@") || exit 2
    review=$(submit review --array "1-$1" --dependency "afterany:$read" "$0" review "$@") || exit 2
    merge=$(submit merge --dependency "afterany:$review" "$0" merge "$@") || exit 2
    echo "Submitted jobs $read, $review and $merge. The logs are in .clauselight/slurm."
    ;;
esac
