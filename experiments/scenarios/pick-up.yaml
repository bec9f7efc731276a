# The card-flip pick-up game. Each game rolls both budgets; the richer side attacks from an edge of
# its choice, and both buy their forces from the collection below.
title: Pick-up game
rules: card-flip
turns: 10
clauses: [CF-SET]
house_rules: {pick_up: true}

board:
  size: [72, 72]
  terrain:
    high-street: {type: road, line: [[0, 36], [72, 36]], width: 3}
    lane: {type: road, line: [[36, 0], [36, 72]], width: 3}
    church: {type: building, rect: [39, 39, 44, 44]}
    inn: {type: building, rect: [28, 28, 33, 33]}
    north-wood: {type: woods, circle: [24, 52, 6]}
    east-wood: {type: woods, circle: [52, 48, 5]}
    south-wood: {type: woods, circle: [48, 20, 6]}
    west-wood: {type: woods, circle: [20, 24, 5]}
    north-scrub: {type: rough, circle: [46, 62, 5]}
    south-scrub: {type: rough, circle: [26, 10, 5]}

zones:
  village: {circle: [36, 36, 8]}

sides:
  allies:
    nation: british
    units: &collection
      rifles: {type: infantry, support: light-mg, count: 10}
      mortar-rifles: {type: infantry, support: light-mortar, count: 4}
      tank-hunters: {type: infantry, special: bazooka, count: 4}
      marksmen: {type: infantry, special: sniper, count: 2}
      mgs: {type: heavy-mg, count: 3}
      mortars: {type: heavy-mortar, count: 2}
      light-guns: {type: light-gun, count: 2}
      heavy-guns: {type: heavy-gun, count: 2}
      light-tanks: {type: light-tank, count: 3}
      medium-tanks: {type: medium-tank, count: 3}
      half-tracks: {type: half-track, count: 3}
      trucks: {type: truck, count: 5}
  axis:
    nation: german
    units: *collection

victory:
  - {winner: allies, holds: village}
  - {winner: axis, holds: village}
