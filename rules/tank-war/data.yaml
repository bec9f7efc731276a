# The catalogs of tank-war. A scenario changes or adds entries under the same keys.

shells:
  # TW-HE-2, TW-HE-3
  d2: {dice: 1, die: 2, pen: 1, pin_die: 1}
  d3: {dice: 1, die: 3, pen: 1, pin_die: 1}
  d6: {dice: 1, die: 6, pen: 2, pin_die: 2}
  2d6: {dice: 2, die: 6, pen: 3, pin_die: 3}
  3d6: {dice: 3, die: 6, pen: 4, pin_die: 6}
  # TW-ED2-4. The dice are for buildings; how many men a template covers is assumed.
  template-1: {covers: 2, dice: 1, die: 3, pen: 1, pin_die: 2}
  template-2: {covers: 3, dice: 1, die: 6, pen: 2, pin_die: 3}
  template-3: {covers: 5, dice: 2, die: 6, pen: 3, pin_die: 3}
  template-4: {covers: 7, dice: 3, die: 6, pen: 4, pin_die: 6}

weapons:
  # TW-WPN-1. Values ending in _2e are those of TW-ED2-3, TW-ED2-4 and TW-ED2-5.
  rifle: {range: 24, traits: [rifle]}
  automatic-rifle: {range: 30, shots: 2, traits: [rifle]}
  pistol: {range: 6, traits: [assault]}
  smg: {range: 12, shots: 2, traits: [assault]}
  assault-rifle: {range: 24, shots: 2, traits: [assault], range_2e: 18}
  # TW-WPN-2
  lmg: {range: 30, shots: 3, traits: [team, machine-gun], range_2e: 36, shots_2e: 4}
  at-rifle: {range: 36, pen: 2, traits: [team, at-rifle]}
  mmg: {range: 36, shots: 4, traits: [team, fixed, machine-gun], shots_2e: 5}
  hmg: {range: 36, shots: 3, pen: 1, traits: [team, fixed]}
  light-autocannon: {range: 48, shots: 2, pen: 2, he: d2, he_2e: template-1, traits: [team, fixed]}
  heavy-autocannon: {like: light-autocannon, range: 72, pen: 3}
  # TW-WPN-3
  piat: {range: 12, pen: 5, traits: [team, shaped]}
  bazooka: {range: 24, pen: 5, traits: [team, shaped]}
  panzerschreck: {range: 24, pen: 6, traits: [team, shaped]}
  panzerfaust: {range: 12, pen: 6, traits: [one-shot, shaped]}
  # TW-WPN-4
  light-at-gun: {range: 48, pen: 4, he: d2, he_2e: template-1, traits: [team, fixed]}
  medium-at-gun: {like: light-at-gun, range: 60, pen: 5}
  heavy-at-gun: {like: light-at-gun, range: 72, pen: 6, he: d3, he_2e: template-2}
  super-heavy-at-gun: {like: light-at-gun, range: 84, pen: 7, he: d3, he_2e: template-3}
  75mm-gun: {like: medium-at-gun, he: d6, he_2e: template-2}   # TW-UNT-5
  122mm-gun: {like: heavy-at-gun, he: 2d6, he_2e: template-3}  # TW-UNT-4
  # TW-WPN-5
  light-mortar: {indirect_min: 12, indirect_range: 24, he: d3, he_2e: template-1, traits: [team]}
  medium-mortar:
    {indirect_min: 18, indirect_range: 60, he: d6, traits: [team, fixed],
     indirect_min_2e: 12, he_2e: template-2}
  heavy-mortar:
    {like: medium-mortar, indirect_min: 16, indirect_range: 72, he: 2d6, he_2e: template-3}
  # TW-WPN-6
  light-howitzer:
    {range: 48, indirect_min: 24, indirect_range: 48, he: d6, traits: [team, fixed],
     indirect_range_2e: 60, he_2e: template-2}
  medium-howitzer:
    {like: light-howitzer, range: 60, indirect_range: 60, he: 2d6,
     indirect_min_2e: 30, indirect_range_2e: 72, he_2e: template-3}
  heavy-howitzer:
    {like: light-howitzer, range: 72, indirect_range: 72, he: 3d6,
     indirect_min_2e: 36, indirect_range_2e: 84, he_2e: template-4}
  # TW-WPN-8
  flamethrower: {range: 6, pen: 2, flame_dice: 1, traits: [team], pen_2e: 3}
  vehicle-flamethrower:
    {range: 18, pen: 3, flame_dice: 2, range_2e: 12, flame_dice_2e: 1, flame_extra_2e: 1}
  # TW-WPN-10
  sniper-rifle: {range: 36, traits: [team, sniper], min_range_2e: 12}

nations:
  # TW-UNT-8, TW-UNT-11, TW-SEL-6, TW-CMD-3
  german:
    {squad_men: [5, 10], lmgs: 1, bars: 0, panzerfausts: 4, platoon_size: 5,
     rules: [extra-machine-gun-shot, initiative]}
  american:
    {squad_men: [6, 12], lmgs: 0, bars: 2, panzerfausts: 0, platoon_size: 5, air_strikes: 2,
     rules: [rifles-fire-on-the-move]}
  soviet:
    {squad_men: [5, 12], lmgs: 1, bars: 0, panzerfausts: 0, platoon_size: 3,
     rules: [stubborn, free-squad, may-lack-radios]}
  us: {like: american}
  # These have no army list here, so their squads have no limits.
  british: {platoon_size: 3}
  italian: {platoon_size: 5}
  french: {platoon_size: 3, rules: [may-lack-radios]}
  japanese: {platoon_size: 5, rules: [may-lack-radios]}

terrain_types:
  # TW-MOV-3, TW-MOV-5
  woods: {look: woods, going: rough, cover: soft, blocks_sight: true}
  rough: {look: rough, going: rough}
  ruins: {look: works, going: rough, cover: hard}
  building: {look: building, going: building, cover: hard, blocks_sight: true}
  hedge: {look: hedge, going: obstacle, cover: soft}
  wall: {look: wall, going: obstacle, cover: hard}
  hill: {look: hill, blocks_sight: true}
  road: {look: road, going: road}
  bridge: {look: bridge, going: road}
  river: {look: water, going: impassable}

# Costs are inexperienced, regular, veteran; 0 is a quality that the entry does not offer.
unit_types:
  # TW-UNT-1
  tiger-i:
    {role: tank, army: german, cost: [0, 395, 474], damage_value: 10, platoon_size: 4,
     turret: super-heavy-at-gun, coaxial: mmg, hull: [mmg]}
  tiger-ii: {like: tiger-i, cost: [0, 555, 666], damage_value: 11}
  panther:
    {like: tiger-i, cost: [284, 355, 426], damage_value: 9, front_damage_value: 10, platoon_size: 5}
  # TW-UNT-2
  panzer-iii:
    {role: tank, army: german, cost: [0, 195, 234], damage_value: 9, skirts_cost: 10,
     turret: medium-at-gun, coaxial: mmg, hull: [mmg]}
  panzer-iv: {like: panzer-iii, cost: [188, 235, 282], turret: heavy-at-gun}
  # TW-UNT-3
  stug-iii:
    {role: assault-gun, army: german, cost: [184, 230, 276], damage_value: 9,
     hull: [heavy-at-gun], pintle: [mmg]}
  ferdinand:
    {role: tank-destroyer, army: german, cost: [400, 500, 600], damage_value: 11, platoon_size: 4,
     hull: [super-heavy-at-gun], traits: [slow, unreliable]}
  # TW-UNT-4
  t-34-76:
    {role: tank, army: soviet, cost: [156, 195, 234], damage_value: 9,
     turret: medium-at-gun, coaxial: mmg, hull: [mmg]}
  t-34-85: {like: t-34-76, cost: [188, 235, 282], turret: heavy-at-gun}
  kv-1:
    {like: t-34-76, cost: [280, 350, 420], damage_value: 10, rear: [mmg], platoon_size: 2,
     traits: [slow, armoured-all-round]}
  is-2:
    {like: t-34-76, cost: [256, 320, 384], damage_value: 10, turret: 122mm-gun, rear: [mmg],
     platoon_size: 2, traits: [slow-load]}
  # TW-UNT-5
  sherman-75:
    {role: tank, army: american, cost: [156, 195, 244], damage_value: 9,
     turret: 75mm-gun, coaxial: mmg, hull: [mmg], traits: [gyro, catches-fire]}
  sherman-76: {like: sherman-75, cost: [188, 235, 292], turret: heavy-at-gun, traits: [gyro]}
  pershing: {like: sherman-76, cost: [316, 395, 484], damage_value: 10, turret: super-heavy-at-gun}
  m10:
    {role: tank-destroyer, army: american, cost: [144, 180, 216], damage_value: 8, platoon_size: 4,
     turret: heavy-at-gun, traits: [open-topped]}
  # TW-UNT-6
  sdkfz-222:
    {role: armoured-car, army: german, cost: [76, 95, 114], damage_value: 7, drive: wheeled,
     turret: light-autocannon, coaxial: mmg, traits: [open-topped, recce]}
  sdkfz-251:
    {role: transport, army: german, cost: [71, 89, 107], damage_value: 7, drive: half-track,
     hull: [mmg], seats: 12, tows: heavy, traits: [open-topped]}
  m3-half-track:
    {role: transport, army: american, cost: [79, 99, 119], damage_value: 7, drive: half-track,
     pintle: [hmg], seats: 12, tows: heavy, traits: [open-topped, flak]}
  truck:
    {role: transport, cost: [31, 39, 47], damage_value: 6, drive: wheeled, seats: 12, tows: medium}
  # TW-UNT-7
  light-at-gun:
    {role: gun, cost: [40, 50, 60], min_men: 2, weapon: light-at-gun, weight: light,
     traits: [shield]}
  medium-at-gun:
    {like: light-at-gun, cost: [60, 75, 90], min_men: 3, weapon: medium-at-gun, weight: medium}
  heavy-at-gun:
    {like: light-at-gun, cost: [88, 110, 132], min_men: 4, weapon: heavy-at-gun, weight: heavy}
  # TW-UNT-8. The prices of inexperienced and veteran men are assumed.
  rifle-squad:
    {role: squad, cost: [35, 50, 65], man_cost: [7, 10, 13], min_men: 5, max_men: 12, men: 10,
     arms: rifle}
  # TW-UNT-9, TW-MOR-3
  second-lieutenant:
    {role: lieutenant, cost: [0, 50, 65], man_cost: [0, 10, 13], max_men: 3, arms: smg, bonus: 1}
  first-lieutenant: {like: second-lieutenant, cost: [0, 75, 90], bonus: 2}
  captain: {like: second-lieutenant, role: senior-officer, cost: [0, 110, 125], bonus: 3}
  major: {like: captain, cost: [0, 150, 165], bonus: 4}
  artillery-observer:
    {role: observer, cost: [0, 100, 115], man_cost: [0, 10, 13], max_men: 3, arms: rifle,
     calls: artillery}
  air-observer: {like: artillery-observer, cost: [0, 75, 90], calls: aircraft}
  medic: {role: medic, cost: [0, 0, 30], quality: veteran}
  # TW-UNT-10
  mmg-team: {role: machine-gun, cost: [35, 50, 65], min_men: 3, weapon: mmg}
  medium-mortar: {role: mortar, cost: [35, 50, 65], min_men: 3, weapon: medium-mortar}
  spotter: {role: spotter, cost: [0, 10, 10]}
  sniper: {role: sniper, cost: [0, 50, 65], min_men: 2, weapon: sniper-rifle, arms: rifle}
  flamethrower: {role: flamethrower, cost: [0, 50, 65], min_men: 2, weapon: flamethrower}
  bazooka: {role: anti-tank-team, cost: [42, 60, 78], min_men: 2, weapon: bazooka}
  panzerschreck: {role: anti-tank-team, cost: [56, 80, 104], min_men: 2, weapon: panzerschreck}
