# The playtest printed with the card-flip rules. The forces and special rules are the article's;
# the map is a stand-in (CF-GLUB-7).
title: A Bridge Too Glub
description: >-
  A Japanese flying column races for a trestle bridge, unaware that the British are dug in along
  the far bank of a wide, swift river.
rules: card-flip
turns: 10
clauses: [CF-GLUB]
house_rules: {current: 3, current_bearing: 180}

board:
  size: [96, 60]
  terrain:
    river: {type: river, rect: [57, 0, 66, 60]}
    road: {type: road, line: [[0, 42], [38, 42], [38, 12], [96, 12]], width: 3}
    bridge: {type: bridge, rect: [57, 10.5, 66, 13.5]}
    trenches: {type: entrenchment, rect: [67, 1, 71, 36]}
    bush: {type: jungle, rect: [76, 9, 81, 15]}
    screen: {type: jungle, rect: [74, 20, 78, 34]}
    west-jungle: {type: jungle, circle: [16, 24, 7]}
    north-jungle: {type: jungle, circle: [47, 50, 6]}
    bend-jungle: {type: jungle, circle: [29, 9, 5]}
    bank-jungle: {type: jungle, circle: [49, 4, 3.5]}
    far-jungle: {type: jungle, circle: [84, 50, 7]}

zones:
  bridge: {rect: [54, 7.5, 69, 16.5]}
  bank: {rect: [67, 1, 71, 36]}
  clearing: {rect: [79, 22, 84, 32]}
  far-bank: {rect: [66.5, 1, 69, 4]}

sides:
  japanese:
    nation: japanese
    unaware: true
    units:
      light-tanks: {type: light-tank, count: 3, column: road, arrive: {turn: 1, at: [0, 42]}}
      medium-tanks: {type: medium-tank, count: 3, column: road, arrive: {turn: 1, at: [0, 42]}}
      trucks: {type: truck, count: 10, column: road, arrive: {turn: 1, at: [0, 42]}}
      gun: {type: light-gun, aboard: trucks}
      mg-infantry: {type: infantry, support: light-mg, count: 4, aboard: trucks}
      mortar-infantry: {type: infantry, support: light-mortar, count: 4, aboard: trucks}
      mortars: {type: light-mortar, aboard: trucks}
    plans:
      # The road jams under fire, so the infantry keeps more time in hand than it otherwise would.
      direct: {doctrine: {margin: 4}}
      # Half the infantry wades the river below the bridge, to take the trenches in the flank.
      ford:
        doctrine: {margin: 4}
        orders:
          - {units: mg-infantry, if: {from_turn: 3}, go: far-bank, task: ford}
  british:
    nation: british
    posture: defend
    units:
      tank: {type: medium-tank, at: [77, 12], facing: 270, hidden: true}
      heavy-guns: {type: heavy-gun, count: 2, deploy: bank, hidden: true}
      light-gun: {type: light-gun, deploy: bank, hidden: true}
      mg: {type: heavy-mg, deploy: bank, hidden: true}
      infantry: {type: infantry, support: light-mg, count: 7, deploy: bank, hidden: true}
      mortars:
        type: heavy-mortar
        deploy: clearing
        attendant: {type: spotter, deploy: bank, hidden: true}
    plans:
      ambush:
        orders:
          - {units: [mortars, mg], stay: true}
          - {if: {until_turn: 6}, stay: true}

events:
  - name: banzai
    on: choice
    secret: japanese
    clause: CF-GLUB-5
    do: [{effect: return-dead, behind: 12}]

victory:
  - {name: the Japanese hold the bridge, winner: japanese, holds: bridge, clause: CF-GLUB-6}
  - {name: the British keep the bridge, winner: british, clause: CF-GLUB-6}

balance: {side: japanese}
