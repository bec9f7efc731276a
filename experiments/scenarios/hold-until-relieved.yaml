title: Hold Until Relieved
description: >-
  A squad and its half-track hold the middle of the village until the Shermans come up. Whoever
  has it at the end wins.
rules: tank-war
turns: 6
clauses: [TW-SCN-9]
board: {include: tank-war/boards/village.yaml}
zones:
  objective: {circle: [36, 24, 3], held_by: american}
  outpost: {circle: [36, 24, 6]}
  approach: {rect: [0, 42, 72, 48]}
sides:
  american:
    include: tank-war/forces/american-armour.yaml
    deploys_first: true
    units:
      first-squad: {deploy: outpost}
      half-track: {deploy: outpost}
      lead: {arrive: {turn: 1, zone: south-edge}}
      truck: {arrive: {turn: 1, zone: south-edge}}
      second-squad: {aboard: truck}
      tanks: {reserve: true, arrive: {zone: south-edge}}
      observer: {reserve: true, arrive: {zone: south-edge}}
  german:
    include: tank-war/forces/german-armour.yaml
    units:
      first-squad: {deploy: approach}
      second-squad: {deploy: approach}
      lead: {reserve: true, arrive: {zone: north-edge}}
      stug: {reserve: true, arrive: {zone: north-edge}}
      car: {reserve: true, arrive: {zone: north-edge}}
      half-track: {reserve: true, arrive: {zone: north-edge}}
      truck: {reserve: true, arrive: {zone: north-edge}}
victory:
  - {winner: american, holds: objective, clause: TW-SCN-9}
  - {winner: german, holds: objective, clause: TW-SCN-9}
