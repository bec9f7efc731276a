# The same for both sides under a half turn.
title: Tank War mirror
rules: tank-war
turns: 6
board:
  size: [72, 48]
  terrain:
    lane: {type: road, line: [[0, 24], [72, 24]], width: 3}
    south-house: {type: building, rect: [27, 16, 31, 20]}
    north-house: {type: building, rect: [41, 28, 45, 32]}
    south-ruin: {type: ruins, rect: [37, 18, 42, 22]}
    north-ruin: {type: ruins, rect: [30, 26, 35, 30]}
    east-wood: {type: woods, circle: [56, 16, 4]}
    west-wood: {type: woods, circle: [16, 32, 4]}
    south-hedge: {type: hedge, line: [[10, 12], [22, 12]], width: 1}
    north-hedge: {type: hedge, line: [[62, 36], [50, 36]], width: 1}
zones:
  south: {rect: [0, 0, 72, 8]}
  north: {rect: [0, 40, 72, 48]}
  centre: {circle: [36, 24, 3]}
sides:
  blue:
    nation: german
    platoons:
      first: {selector: armoured, radio: network}
    units:
      lead: {type: panzer-iv, command: true, deploy: south}
      tanks: {type: panzer-iv, count: 2, deploy: south}
      half-tracks: {type: sdkfz-251, count: 2, deploy: south}
      squads: {type: rifle-squad, men: 8, lmgs: 1, panzerfausts: 1, count: 2, aboard: half-tracks}
  red:
    nation: german
    platoons:
      first: {selector: armoured, radio: network}
    units:
      lead: {type: panzer-iv, command: true, deploy: north}
      tanks: {type: panzer-iv, count: 2, deploy: north}
      half-tracks: {type: sdkfz-251, count: 2, deploy: north}
      squads: {type: rifle-squad, men: 8, lmgs: 1, panzerfausts: 1, count: 2, aboard: half-tracks}
victory_points:
  - {per: kill}
  - {per: zone-held, zone: centre, value: 3}
victory:
  - {winner: blue, lead: 1}
  - {winner: red, lead: 1}
