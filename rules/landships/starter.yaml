# A small Landships scenario: tanks and infantry must take a village from its garrison.
title: The village
rules: landships
turns: 8
board: # docs/hex-boards.md; hex 0309 is column 3, row 9
  legend: {w: woods, T: town, "=": trench} # "." is clear
  map: |
    . . . . . . . . . . . .
    . . . . . T T . . . . .
    . . . . . T T . . . w .
    . w w . . . . . . w w .
    . w . . = = = = . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . w . . . . w . . .
    . . w w . . . . w w . .
    . . . . . . . . . . . .
  terrain:
    lane: {type: road, path: ["0601", "0610"]}
zones:
  village: {with: town}
  defences: {rows: [1, 5]}
sides:
  attacker:
    moves_first: true
    artillery:
      brigade: {modules: 3} # each module fires once
    units: # `sandtable rules landships` lists the types
      tanks: {type: ft-17, count: 2, arrive: {turn: 1, zone: south-edge}}
      rifles: {type: infantry-4-6-5, count: 6, deploy: south-edge}
      observer: {type: observer, deploy: south-edge}
  defender:
    sets_up_first: true
    wire: 3
    wire_zone: defences
    units:
      rifles: {type: infantry-3-6-4, count: 5, fright: true, deploy: defences}
      mg: {type: mg-4-9-5, deploy: defences}
      gun: {type: at-gun-37mm, deploy: defences}
victory: # the first that holds after the last turn decides
  - {winner: attacker, holds: village}
  - {winner: defender}
balance: {side: attacker, band: [40, 60]}
