# A meeting at two fords and an island, the same for both sides under a half turn.
title: River crossing mirror
rules: river-crossing
turns: 8
board:
  size: [72, 72]
  terrain:
    west-reach: {type: river, rect: [0, 33, 22, 39]}
    east-reach: {type: river, rect: [50, 33, 72, 39]}
    west-ford: {type: ford, rect: [8, 32, 14, 40]}
    east-ford: {type: ford, rect: [58, 32, 64, 40]}
    lane: {type: road, rect: [34, 0, 38, 72]}
    south-wood: {type: woods, circle: [24, 24, 4]}
    north-wood: {type: woods, circle: [48, 48, 4]}
    south-hedge: {type: hedge, rect: [40, 27, 56, 28]}
    north-hedge: {type: hedge, rect: [16, 44, 32, 45]}
zones:
  south: {rect: [12, 0, 60, 10]}
  north: {rect: [12, 62, 60, 72]}
  neck: {circle: [36, 36, 6]}
sides:
  blue:
    units:
      hq: {type: hq, deploy: south}
      at: {type: at-rifle, deploy: south}
      mmg: {type: mmg, deploy: south}
      sections: {type: section, count: 3, deploy: south}
      tank: {type: tank, deploy: south}
      gun: {type: big-gun, deploy: south}
  red:
    units:
      hq: {type: hq, deploy: north}
      at: {type: at-rifle, deploy: north}
      mmg: {type: mmg, deploy: north}
      sections: {type: section, count: 3, deploy: north}
      tank: {type: tank, deploy: north}
      gun: {type: big-gun, deploy: north}
victory:
  - {winner: blue, holds: neck}
  - {winner: red, holds: neck}
