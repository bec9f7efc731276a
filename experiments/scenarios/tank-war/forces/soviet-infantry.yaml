# A Reinforced Platoon of riflemen, with its free squad, a tank and artillery on call.
nation: soviet
platoons:
  first: {selector: reinforced}
units:
  lieutenant: {type: second-lieutenant, quality: regular, men: 2}
  squads: {type: rifle-squad, quality: regular, men: 10, lmgs: 1, count: 2}
  assault-squad: {type: rifle-squad, quality: regular, men: 10, smgs: 10, tank_hunters: true}
  conscripts: {type: rifle-squad, quality: inexperienced, men: 12, free: true}
  flamethrower: {type: flamethrower, quality: regular}
  observer: {type: artillery-observer, quality: regular}
  gun: {type: medium-at-gun, quality: regular}
  tow: {type: truck, quality: regular}
  truck: {type: truck, quality: veteran}
  tank: {type: t-34-85, quality: regular}
