# The same for both sides under a half turn, with every arm of the rules on the table.
title: Card-flip mirror
rules: card-flip
turns: 8
board:
  size: [60, 60]
  terrain:
    west-wood: {type: woods, circle: [18, 24, 4]}
    east-wood: {type: woods, circle: [42, 36, 4]}
    south-barn: {type: building, rect: [34, 18, 38, 22]}
    north-barn: {type: building, rect: [22, 38, 26, 42]}
    lane: {type: road, line: [[0, 30], [60, 30]], width: 3}
zones:
  south: {rect: [10, 0, 50, 8]}
  north: {rect: [10, 52, 50, 60]}
  centre: {circle: [30, 30, 6]}
sides:
  blue:
    units:
      rifles: {type: infantry, count: 2, deploy: south}
      hunters: {type: infantry, support: light-mortar, special: bazooka, deploy: south}
      gun: {type: light-gun, deploy: south}
      tank: {type: light-tank, deploy: south}
      carrier: {type: half-track, deploy: south}
      riders: {type: infantry, aboard: carrier}
  red:
    units:
      rifles: {type: infantry, count: 2, deploy: north}
      hunters: {type: infantry, support: light-mortar, special: bazooka, deploy: north}
      gun: {type: light-gun, deploy: north}
      tank: {type: light-tank, deploy: north}
      carrier: {type: half-track, deploy: north}
      riders: {type: infantry, aboard: carrier}
victory:
  - {winner: blue, holds: centre}
  - {winner: red, holds: centre}
