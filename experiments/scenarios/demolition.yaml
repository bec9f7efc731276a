title: Demolition
description: >-
  Each Armoured Platoon has a base. An enemy touching it at the end of a turn destroys it and wins;
  if both go up together, or neither does, it is a draw.
rules: tank-war
turns: 6
clauses: [TW-SCN-11]
board: {include: tank-war/boards/steppe.yaml}
zones:
  south: {rect: [0, 0, 72, 12]}
  north: {rect: [0, 36, 72, 48]}
  soviet-base: {circle: [24, 6, 3]}
  german-base: {circle: [48, 42, 3]}
sides:
  soviet:
    include: tank-war/forces/soviet-armour.yaml
    units:
      lead: {deploy: south, tags: [raider]}
      tanks: {deploy: south, tags: [raider]}
      trucks: {deploy: south}
      squads: {aboard: trucks, tags: [raider]}
  german:
    include: tank-war/forces/german-armour.yaml
    units:
      lead: {deploy: north, tags: [raider]}
      stug: {deploy: north, tags: [raider]}
      car: {deploy: north, tags: [raider]}
      half-track: {deploy: north}
      truck: {deploy: north}
      first-squad: {aboard: half-track, tags: [raider]}
      second-squad: {aboard: truck, tags: [raider]}
# Passengers count where their transport stands; an empty transport is no raider.
events:
  - name: german-base-blown
    on: turn-end
    side: soviet
    if: {units: 1, of: raider, in: german-base}
    do: [{effect: score, side: soviet, points: 1}]
victory:
  - {name: both bases destroyed, winner: draw, side: german, units: 1, of: raider, in: soviet-base,
     after: german-base-blown, when: turn-end, clause: TW-SCN-11}
  - {name: german base destroyed, winner: soviet, units: 1, of: raider, in: german-base,
     when: turn-end, clause: TW-SCN-11}
  - {name: soviet base destroyed, winner: german, units: 1, of: raider, in: soviet-base,
     when: turn-end, clause: TW-SCN-11}
