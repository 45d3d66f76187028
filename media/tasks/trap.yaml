# Clauselight as a solution for the trap harness. Copy this file beside your task's folder, run
# `clauselight task build` on that folder, and name it below. For a model, add `--model ID` to cmd.
name: clauselight
cmd: clauselight solve
profile:
  framework: clauselight
tasks:
  three-leases:
    source: three-leases
