# A river crossing to start from. Lengths are inches from the south-west corner.
# `sandtable rules river-crossing` lists the unit types, terrain types and house rules.
title: The mill reach
rules: river-crossing
turns: 9
house_rules:
  bridges: 1          # pontoon bridges that the attackers can have at once
  special_shells: 0
  lunch_after: 5      # the wind is rolled again after this turn
board:
  size: [72, 48]
  terrain:
    # Any shape, running any way. A bridge spans at most 24".
    mill-stream: {type: river, line: [[28, -8], [34, 24], [30, 56]], width: 14}
    mill: {type: building, rect: [50, 34, 56, 40]}
    copse: {type: woods, circle: [52, 10, 4]}
    hedge: {type: hedge, line: [[47, 14], [47, 32]], width: 1}
zones:
  assembly: {rect: [0, 0, 12, 48]}
  posts: {rect: [60, 0, 72, 48]}
  green: {circle: [56, 24, 6]}
sides:
  anglicans:
    role: attacker    # has the boats (five a platoon) and the pontoons
    units:            # with no `platoons`, a side is one platoon under one player
      hq: {type: hq, deploy: assembly}
      at: {type: at-rifle, deploy: assembly}
      sections: {type: section, count: 4, deploy: assembly}
      tank: {type: tank, grade: regular, deploy: assembly}   # other grades are rolled each game
      smoke: {type: smoke-tank, deploy: assembly}
  government:
    role: defender    # deploys first, and holds an objective on a tie
    units:
      hq: {type: hq, deploy: posts}
      at: {type: at-rifle, deploy: posts}
      gun: {type: big-gun, deploy: posts}                    # its observer comes with it
      # An arrival with no turn is diced for at the end of each turn.
      mmg: {type: mmg, arrive: {zone: east-edge}}
      sections: {type: section, count: 2, arrive: {zone: east-edge}}
victory:
  - {winner: anglicans, holds: green, measure: bridges_intact, at_least: 1}
  - {winner: government, holds: green}
balance: {side: anglicans}
