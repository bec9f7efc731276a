# Setting the East Ablaze, with house rules. Prices are the house rules' own; ranges, dice and
# rates of movement are assumed. A scenario changes any entry under the same keys.

# EA-WPN-1, EA-WPN-2
weapons:
  pistol: {short: 3, long: 6}
  shotgun: {short: 4, long: 8, dice: 2}
  trench-broom: {short: 6, long: 12, dice: 3}
  carbine: {short: 9, long: 18}
  rifle: {short: 12, long: 24}
  anti-tank-rifle: {short: 12, long: 24, shot: piercing}
  obsolete-rifle: {short: 9, long: 18, to_hit: -1}
  sniper-rifle: {short: 18, long: 36, sniping: full}
  jingal: {short: 18, long: 36, sniping: jingal}
  lmg: {short: 12, long: 24, dice: 3}
  hmg: {short: 18, long: 36, dice: 6}
  vehicle-mg: {short: 18, long: 36, dice: 4}
  flamethrower: {short: 6, long: 6, dice: 3, shot: flame}
  hand-weapons: {short: 0, long: 0, dice: 0}
  rifle-grenade: {short: 6, long: 12, radius: 1, shot: shell}
  light-mortar: {short: 12, long: 24, least: 6, radius: 1, shot: lobbed}
  trench-mortar: {short: 12, long: 24, least: 6, radius: 2, shot: lobbed}
  heavy-mortar: {short: 18, long: 36, least: 6, radius: 2, shot: lobbed}
  mountain-artillery: {short: 18, long: 36, radius: 2, shot: shell}
  mountain-howitzer: {short: 18, long: 36, least: 6, radius: 2, shot: lobbed}
  field-artillery: {short: 24, long: 48, radius: 2, shot: shell}

# EA-MOVE-1, EA-VEH-1, EA-OPT-2, EA-OPT-5
gaits:
  foot: {dice: 2, difficult_dice: 1}
  horse: {dice: 3, difficult_dice: 1}
  nimble: {dice: 3, difficult_dice: 2}
  manhandled: {dice: 1}
  pack: {dice: 1, bonus: 2, difficult_dice: 1}
  limbered: {dice: 2, difficult_dice: 1}
  motor-1d6+2: {dice: 1, bonus: 2}
  motor-2d6: {dice: 2}
  motor-2d6+2: {dice: 2, bonus: 2}
  motor-3d6: {dice: 3}

# What each option does. What it costs, and who may buy it, is under `unit_types`.
options:
  lucky: {adds: [lucky]}
  commissar: {adds: [commissar]}
  rabble-rouser: {adds: [rabble-rouser]}

  irregular: {adds: [irregular], cavalry_gait: nimble}
  unpredictable: {adds: [unpredictable]}
  close-order: {adds: [close-order]}
  warriors: {adds: [warriors], needs: irregular, gait: nimble}
  ferocious: {adds: [ferocious]}
  stubborn: {adds: [stubborn]}
  bombs: {adds: [bombs]}
  ill-equipped: {adds: [ill-equipped]}
  cossacks: {adds: [cossacks], cavalry_gait: nimble}

  nco: {adds: [nco]}
  marksman: {adds: [marksman]}
  engineer: {adds: [engineer]}
  lance: {adds: [lance]}
  rifle-grenades: {adds: [rifle-grenades]}

  pistol: {weapon: pistol}
  rifle: {weapon: rifle}
  hand-weapons: {weapon: hand-weapons}
  obsolete-rifle: {weapon: obsolete-rifle}
  single-shot-rifle: {weapon: obsolete-rifle}
  carbine: {weapon: carbine}
  shotgun: {weapon: shotgun}
  trench-broom: {weapon: trench-broom}
  lmg: {weapon: lmg}
  anti-tank-rifle: {weapon: anti-tank-rifle}
  flamethrower: {weapon: flamethrower}
  sniper-rifle: {weapon: sniper-rifle}
  jingal: {weapon: jingal}

  field-artillery: {weapon: field-artillery}
  mountain-artillery: {weapon: mountain-artillery, gun_gait: pack}
  mountain-howitzer: {weapon: mountain-howitzer, gun_gait: pack}
  light-mortar: {weapon: light-mortar, gun_gait: pack}
  heavy-mortar: {weapon: heavy-mortar, gun_gait: pack}
  trench-mortar: {weapon: trench-mortar, gun_gait: pack}
  carriage: {adds: [horse-drawn], gait: horse}
  limber: {group: transport, limbered_gait: limbered}
  horse-artillery: {group: transport, adds: [horse-drawn], gait: horse}
  aa: {adds: [aa]}
  obsolete: {adds: [obsolete]}
  quick-fire: {adds: [quick-fire]}
  smoke: {adds: [smoke]}
  shield: {adds: [shield]}
  105mm: {group: calibre, for_weapons: [field-artillery, mountain-artillery, mountain-howitzer]}
  150mm: {like: 105mm, radius: 3}
  radius-3: {group: calibre, radius: 3}
  radius-4: {group: calibre, radius: 4}

  move-1d6+2: {group: speed, gait: motor-1d6+2}
  move-2d6: {group: speed, gait: motor-2d6}
  move-2d6+2: {group: speed, gait: motor-2d6+2}
  move-3d6: {group: speed, gait: motor-3d6}
  pre-1918: {adds: [pre-1918]}
  unarmoured-sides: {removes: [side-armour]}
  unarmoured-top: {removes: [top-armour]}
  partially-invulnerable: {adds: [thick-front]}
  full-armour: {group: armour, adds: [front-armour, side-armour, top-armour]}
  armour-except-top: {group: armour, adds: [front-armour, side-armour]}
  turreted-mg: {weapon: vehicle-mg, turret: true}
  fixed-mg: {weapon: vehicle-mg}
  half-track: {adds: [tracked]}
  carry-5: {group: load, capacity: 5}
  carry-10: {group: load, capacity: 10, adds: [tows]}
  small: {group: size, crew: 2, capacity: 10, gait: motor-3d6}
  medium: {group: size, crew: 5, capacity: 20, gait: motor-2d6, spare_hulls: 1}
  large: {group: size, crew: 8, capacity: 40, gait: motor-2d6, spare_hulls: 2}

unit_types:
  # EA-PTS-2 to EA-PTS-5
  commanding-officer:
    role: commander
    class: 1
    morale: 2
    cost: 0
    rating_cost: 20
    ratings: [-2, 2]
    weapon: pistol
    gait: nimble
    traits: [bombs]
    figure_prices: {pistol: 0, rifle: 0, shotgun: 0, trench-broom: 0, lucky: 5, commissar: 0,
                    rabble-rouser: 5, lmg: 8, anti-tank-rifle: 8, light-mortar: 8, flamethrower: 8,
                    sniper-rifle: 20}
  staff-officer: {like: commanding-officer, role: staff, cost: 50, rating_cost: 10, ratings: [-2, 1]}
  observer:
    role: observer
    class: 1
    morale: 2
    cost: 50
    rating_cost: 10
    ratings: [-1, 1]
    weapon: pistol
    gait: foot
    traits: [bombs]
    figure_prices: {pistol: 0, rifle: 0, shotgun: 0, trench-broom: 0, lucky: 5}
  character:
    role: character
    class: 1
    cost: 50
    weapon: pistol
    gait: foot
    traits: [bombs]
    figure_prices: {pistol: 0, rifle: 0, lucky: 5, commissar: 0, rabble-rouser: 5, lmg: 8,
                    anti-tank-rifle: 8, light-mortar: 8, flamethrower: 8, sniper-rifle: 20}
  sniper: {role: sniper, cost: 20, weapon: sniper-rifle, gait: foot, figure_prices: {jingal: -10}}
  medic: {role: medic, cost: 20, weapon: pistol, gait: nimble, figure_prices: {lucky: 5}}

  # EA-PTS-6 to EA-PTS-8
  infantry:
    role: infantry
    figures: 10
    cost: 4
    weapon: rifle
    grenade: rifle-grenade
    gait: foot
    unit_prices: {irregular: -1, unpredictable: -1, close-order: 1, warriors: 2, ferocious: 1,
                  stubborn: 1, bombs: 0.5, ill-equipped: -1}
    figure_prices: {rifle: 0, pistol: -3, nco: 5, marksman: 2, engineer: 2, hand-weapons: -3,
                    rifle-grenades: 4, obsolete-rifle: -2, single-shot-rifle: -2, carbine: -1,
                    shotgun: 0, trench-broom: 2, lmg: 8, anti-tank-rifle: 8, light-mortar: 8,
                    flamethrower: 8}
  cavalry:
    role: cavalry
    figures: 10
    cost: 4
    weapon: rifle
    grenade: rifle-grenade
    gait: horse
    traits: [close-order]
    unit_prices: {irregular: -1, cossacks: 0, close-order: 0, ferocious: 1, stubborn: 1,
                  bombs: 0.5, ill-equipped: -1}
    figure_prices: {rifle: 0, pistol: -2, lance: 1, nco: 5, marksman: 2, engineer: 2,
                    hand-weapons: -3, rifle-grenades: 4, obsolete-rifle: -2, single-shot-rifle: -2,
                    carbine: -1, shotgun: 0, trench-broom: 2, lmg: 8, anti-tank-rifle: 8,
                    light-mortar: 8, flamethrower: 8}

  # EA-PTS-9, EA-PTS-10, EA-PTS-17
  hmg:
    role: hmg
    crew: 2
    priced_as: infantry
    price_multiple: 8
    bulk: 5
    weapon: hmg
    sidearm: pistol
    gait: foot
    unit_prices: {stubborn: 1}
    once_prices: {carriage: 10, aa: 10}
  field-gun:
    role: gun
    crew: 3
    priced_as: infantry
    price_multiple: 6
    bulk: 10
    weapon: field-artillery
    sidearm: pistol
    gait: manhandled
    unit_prices: {stubborn: 1}
    once_prices: {field-artillery: 0, mountain-artillery: 0, mountain-howitzer: 0, light-mortar: 0,
                  heavy-mortar: 0, trench-mortar: 0, obsolete: -10, limber: 10, horse-artillery: 20,
                  aa: 10, quick-fire: 15, smoke: 10, shield: 5, 105mm: 0, 150mm: 15}
  off-table-gun:
    role: off-table
    priced_as: infantry
    price_multiple: 6
    radius: 2
    once_prices: {smoke: 35, radius-3: 15, radius-4: 30}

  # EA-PTS-11 to EA-PTS-16
  tank:
    role: vehicle
    crew: 3
    cost: 60
    upgrade_multiple: 8
    sidearm: pistol
    gait: motor-2d6
    traits: [tracked, front-armour, side-armour, top-armour]
    once_prices: {move-1d6+2: -20, move-2d6: 0, move-2d6+2: 5, pre-1918: -20, unarmoured-sides: -10,
                  unarmoured-top: -5, field-artillery: 20, light-mortar: 10, heavy-mortar: 20,
                  turreted-mg: 10, fixed-mg: 5, partially-invulnerable: 5}
  armed-wheeled-vehicle:
    role: vehicle
    crew: 2
    cost: 30
    upgrade_multiple: 8
    sidearm: pistol
    gait: motor-3d6
    once_prices: {move-2d6: -10, move-3d6: 0, full-armour: 10, armour-except-top: 5,
                  field-artillery: 20, heavy-mortar: 20, turreted-mg: 10, fixed-mg: 5,
                  half-track: 5, carry-5: 0, carry-10: 10}
  unarmoured-wheeled-vehicle:
    role: vehicle
    crew: 1
    cost: 5
    upgrade_multiple: 4
    capacity: 5
    sidearm: pistol
    gait: motor-3d6
    once_prices: {half-track: 5, carry-5: 0, carry-10: 10}
  boat:
    role: boat
    crew: 2
    cost: 30
    upgrade_multiple: 8
    capacity: 10
    sidearm: pistol
    gait: motor-3d6
    once_prices: {small: 0, medium: 10, large: 20, full-armour: 10, armour-except-top: 5,
                  field-artillery: 20, heavy-mortar: 20, turreted-mg: 10, fixed-mg: 5}

  # EA-PTS-18
  aircraft: {role: unpriced}
  armoured-train: {role: unpriced}

# EA-TERR-1, EA-TERR-2
terrain_types:
  rough: {look: rough, rough: true}
  woods: {look: woods, going: difficult, cover: light, sight: veiled}
  building: {look: building, going: building, cover: hard, sight: blocked}
  river: {look: water, going: water}
  lake: {like: river}
  road: {look: road, going: road}
  ford: {look: ford, going: ford}
  bridge: {look: bridge, going: bridge}
