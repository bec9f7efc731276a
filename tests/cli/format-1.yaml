# Scenario format 1, as released. Never edit this file: later versions must open it as it is.
format: 1
title: Crossroads
rules: card-flip
turns: 8
board:
  size: [48, 48]
  terrain:
    west-wood: {type: woods, circle: [12, 20, 4]}
    east-wood: {type: woods, circle: [36, 28, 4]}
    lane: {type: road, line: [[0, 24], [48, 24]], width: 3}
zones:
  south: {rect: [0, 0, 48, 6]}
  north: {rect: [0, 42, 48, 48]}
  centre: {circle: [24, 24, 5]}
sides:
  blue:
    units:
      rifles: {type: infantry, nation: british, support: light-mg, count: 3, deploy: south}
      mg: {type: heavy-mg, deploy: south}
      tank: {type: light-tank, deploy: south}
  red:
    units:
      rifles: {type: infantry, nation: german, support: light-mg, count: 3, deploy: north}
      mg: {type: heavy-mg, deploy: north}
      tank: {type: light-tank, deploy: north}
victory:
  - {winner: blue, holds: centre}
  - {winner: red, holds: centre}
balance: {side: blue, band: [40, 60]}
