problem_format_version: 2025-09
type: pass-fail
name: Pairs
uuid: 1274a2d6-7a35-48bf-8f70-4f5b1f0a9c44
limits:
  time_limit: 1
  memory: 1024
