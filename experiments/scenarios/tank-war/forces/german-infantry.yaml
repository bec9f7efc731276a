# A Reinforced Platoon of grenadiers, well supplied against tanks.
nation: german
platoons:
  first: {selector: reinforced}
units:
  lieutenant: {type: second-lieutenant, quality: regular, men: 2}
  squads: {type: rifle-squad, quality: regular, men: 8, lmgs: 1, panzerfausts: 2, count: 3}
  medic: {type: medic, quality: veteran}
  machine-gun: {type: mmg-team, quality: regular}
  mortar: {type: medium-mortar, quality: regular, attendant: spotter}
  sniper: {type: sniper, quality: regular}
  panzerschreck: {type: panzerschreck, quality: regular}
  pak: {type: heavy-at-gun, quality: regular}
  stug: {type: stug-iii, quality: regular}
