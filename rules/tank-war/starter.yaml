# A small Tank War game to start from. Try: sandtable check FILE, then sandtable run FILE.
# `sandtable rules tank-war` lists the unit types, their fields and the house rules.
title: Meeting at the farm
rules: tank-war
turns: 6                      # and one more on a 4+
house_rules:
  edition: 1                  # or 2
board:
  size: [72, 48]              # inches, from the south-west corner
  terrain:
    west-wood: {type: woods, circle: [20, 22, 5]}
    east-wood: {type: woods, circle: [52, 26, 5]}
    yard: {type: ruins, rect: [33, 22, 39, 26]}
zones:
  south: {rect: [0, 0, 72, 8]}
  north: {rect: [0, 40, 72, 48]}
  farm: {circle: [36, 24, 3]} # only infantry and artillery can hold it
sides:
  soviet:
    nation: soviet
    platoons:                 # leave this out to field any force you like
      first: {selector: armoured, radio: network}
    units:
      lead: {type: t-34-76, quality: regular, platoon: first, command: true, deploy: south}
      tanks: {type: t-34-76, quality: regular, platoon: first, count: 2, deploy: south}
      truck: {type: truck, platoon: first, deploy: south}
      riders: {type: rifle-squad, men: 10, lmgs: 1, platoon: first, aboard: truck}
  german:
    nation: german
    platoons:
      first: {selector: reinforced}
    units:
      leutnant: {type: second-lieutenant, men: 2, deploy: north}
      grenadiers: {type: rifle-squad, men: 10, lmgs: 1, panzerfausts: 2, count: 2, deploy: north}
      pak: {type: heavy-at-gun, deploy: north}
      panzer: {type: panzer-iv, quality: veteran, deploy: north}
victory:                      # the first that holds decides; none is a draw
  - {winner: soviet, holds: farm}
  - {winner: german, holds: farm}
