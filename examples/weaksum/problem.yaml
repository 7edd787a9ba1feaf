# Its tests are weak on purpose: run `grundy audit` on it.
problem_format_version: 2025-09
name: Sum
limits:
  time_limit: 1
