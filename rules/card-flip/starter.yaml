# A small card-flip scenario to start from. Distances are inches from the south-west corner.
title: The farm
rules: card-flip
turns: 8

board:
  size: [48, 48]
  terrain:
    farmhouse: {type: building, rect: [22, 28, 26, 32]}
    orchard: {type: woods, circle: [12, 20, 5]}
    track: {type: road, line: [[30, 0], [30, 48]], width: 3}

# Named places: where each side sets up, and what they fight over.
zones:
  south: {rect: [0, 0, 48, 8]}
  north: {rect: [0, 32, 48, 48]}
  yard: {circle: [24, 28, 6]}

sides:
  british:
    nation: british
    units:
      rifles: {type: infantry, support: light-mg, count: 4, deploy: south}
      tank: {type: light-tank, deploy: south}
  german:
    nation: german
    posture: defend
    units:
      rifles: {type: infantry, support: light-mg, count: 2, deploy: north}
      gun: {type: light-gun, deploy: north}

# The first line that holds after the last turn decides; otherwise it is a draw.
victory:
  - {winner: british, holds: yard}
  - {winner: german, holds: yard}

# The scenario counts as fair if this side scores 40 to 60%.
balance: {side: british, band: [40, 60]}
