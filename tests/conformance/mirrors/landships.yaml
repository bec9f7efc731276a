# The same for both sides under a half turn. Each game tosses for the first player.
title: Landships mirror
rules: landships
turns: 8
board:
  legend: {w: woods, T: town}
  map: |
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . w w . . . . . . . . . .
    . . . . . . . . . . w . . .
    . . . . . . . . . . . . . .
    . . . . . . T T . . . . . .
    . . . . . . T T . . . . . .
    . . . . . . . . . . . . . .
    . . . w . . . . . . . . . .
    . . . . . . . . . . w w . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
    . . . . . . . . . . . . . .
zones:
  north: {rows: [1, 2]}
  south: {rows: [13, 14]}
  village: {with: town}
sides:
  blue:
    artillery: {guns: {modules: 2}}
    units:
      rifles: {type: infantry-4-6-5, count: 5, deploy: south}
      mg: {type: mg-4-9-5, deploy: south}
      horse: {type: cavalry, deploy: south}
      tank: {type: ft-17-37mm, deploy: south}
      observer: {type: observer, deploy: south}
  red:
    artillery: {guns: {modules: 2}}
    units:
      rifles: {type: infantry-4-6-5, count: 5, deploy: north}
      mg: {type: mg-4-9-5, deploy: north}
      horse: {type: cavalry, deploy: north}
      tank: {type: ft-17-37mm, deploy: north}
      observer: {type: observer, deploy: north}
victory:
  - {winner: blue, holds: village}
  - {winner: red, holds: village}
