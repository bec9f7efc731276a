title: Bridge over Trebbbled Water, one sector
description: >-
  A third of the big game's table: two Anglican platoons, one bridge and one smoke tank against one
  Government platoon.
rules: river-crossing
clauses: [RC-SCEN-1, RC-SCEN-3, RC-SCEN-4, RC-SCEN-6, RC-SCEN-8]
turns: 12
house_rules: {bridges: 1, special_shells: 2}
board:
  size: [48, 96]
  terrain:
    wye: {type: river, rect: [0, 36, 48, 60]}
    south-road: {type: road, rect: [22, 0, 26, 36]}
    north-road: {type: road, rect: [22, 60, 26, 96]}
    left-hedge: {type: hedge, rect: [0, 65.5, 22, 66.5]}
    right-hedge: {type: hedge, rect: [26, 65.5, 48, 66.5]}
    farm: {type: building, rect: [8, 74, 16, 82]}
    north-wood: {type: woods, circle: [38, 76, 5]}
    south-wood: {type: woods, circle: [10, 24, 5]}
zones:
  objective: {circle: [24, 78, 6]}
  assembly: {rect: [0, 0, 48, 12]}
  posts: {rect: [0, 84, 48, 96]}
sides:
  anglicans:
    role: attacker
    platoons: {a: {}, b: {}}
    units:
      a-hq: {type: hq, platoon: a, deploy: assembly}
      a-at: {type: at-rifle, platoon: a, deploy: assembly}
      a-mmg: {type: mmg, platoon: a, deploy: assembly}
      a-section: {type: section, count: 3, platoon: a, deploy: assembly}
      a-tank: {type: tank, platoon: a, deploy: assembly}
      a-gun: {type: big-gun, platoon: a, deploy: assembly}
      b-hq: {type: hq, platoon: b, deploy: assembly}
      b-at: {type: at-rifle, platoon: b, deploy: assembly}
      b-mortar: {type: mortar, platoon: b, deploy: assembly}
      b-section: {type: section, count: 3, platoon: b, deploy: assembly}
      b-tank: {type: tank, platoon: b, deploy: assembly}
      b-gun: {type: big-gun, platoon: b, deploy: assembly}
      smoke: {type: smoke-tank, platoon: a, deploy: assembly}
  government:
    role: defender
    platoons: {w: {}}
    units:
      w-hq: {type: hq, platoon: w, deploy: posts}
      w-at: {type: at-rifle, platoon: w, deploy: posts}
      w-gun: {type: big-gun, platoon: w, deploy: posts}
      w-mmg: {type: mmg, platoon: w, arrive: {zone: north-edge}}
      w-section: {type: section, count: 3, platoon: w, arrive: {zone: north-edge}}
      w-tank: {type: tank, platoon: w, arrive: {zone: north-edge}}
# The umpires' surprises (RC-UMP-2) are off. Switch one on with --set events.second-wave.times=1.
events:
  - name: second-wave
    on: turn-end
    times: 0
    if: {from_turn: 6, until_turn: 6, measure: units_across, at_most: 0}
    do: [{effect: return-sections, side: anglicans}]
  - name: alarm
    on: turn-end
    times: 0
    if: {from_turn: 6, until_turn: 6, measure: units_across, at_least: 6}
    do: [{effect: free-arrivals, side: government, count: 2}]
victory:
  - name: the objective and a bridge
    winner: anglicans
    holds: objective
    measure: bridges_intact
    at_least: 1
  - {name: the objective held, winner: government, holds: objective}
balance: {side: anglicans}
