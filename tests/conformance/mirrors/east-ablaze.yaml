# The same for both sides under a half turn.
title: East Ablaze mirror
rules: east-ablaze
turns: 6
board:
  size: [72, 48]
  terrain:
    west-house: {type: building, rect: [27, 24, 33, 30]}
    east-house: {type: building, rect: [39, 18, 45, 24]}
    west-grove: {type: woods, circle: [14, 32, 5]}
    east-grove: {type: woods, circle: [58, 16, 5]}
    south-scrub: {type: rough, circle: [22, 15, 6]}
    north-scrub: {type: rough, circle: [50, 33, 6]}
zones:
  south: {rect: [0, 0, 72, 8]}
  north: {rect: [0, 40, 72, 48]}
  west-well: {circle: [14, 24, 4]}
  middle-well: {circle: [36, 24, 4]}
  east-well: {circle: [58, 24, 4]}
sides:
  blue:
    units:
      commander: {type: commanding-officer, leadership: 1, deploy: south}
      line: {type: infantry, count: 2, figures: 10, class: 4, morale: 4,
             figure_options: {nco: 1, lmg: 1}, deploy: south}
      guards: {type: infantry, figures: 9, class: 2, morale: 3, options: [bombs], deploy: south}
      horse: {type: cavalry, figures: 8, class: 4, morale: 4, options: [lance], deploy: south}
      maxim: {type: hmg, class: 4, morale: 4, deploy: south}
      gun: {type: field-gun, class: 4, morale: 4, options: [shield], deploy: south}
      medic: {type: medic, deploy: south}
  red:
    units:
      commander: {type: commanding-officer, leadership: 1, deploy: north}
      line: {type: infantry, count: 2, figures: 10, class: 4, morale: 4,
             figure_options: {nco: 1, lmg: 1}, deploy: north}
      guards: {type: infantry, figures: 9, class: 2, morale: 3, options: [bombs], deploy: north}
      horse: {type: cavalry, figures: 8, class: 4, morale: 4, options: [lance], deploy: north}
      maxim: {type: hmg, class: 4, morale: 4, deploy: north}
      gun: {type: field-gun, class: 4, morale: 4, options: [shield], deploy: north}
      medic: {type: medic, deploy: north}
victory_points:
  - {per: zone-held, zone: [west-well, middle-well, east-well], value: 100}
  - {per: cost}
victory:
  - {winner: blue, lead: 50}
  - {winner: red, lead: 50}
