# The mission Maximum Attrition (TW-SCN-7), without its sides or its verdict.
rules: tank-war
turns: 6
clauses: [TW-SCN-7]
victory_points:
  - {per: kill}
