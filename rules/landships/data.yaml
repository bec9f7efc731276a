# Counters, weapons and terrain. A scenario changes or adds to any of them under the same keys.

weapons: # LS-FIRE-8, LS-AT-1, LS-AT-2, LS-AIR-3
  77mm: {range: 10, kills: [5, 4, 3, 2], shell: 10}
  37mm-at: {range: 8, kills: [4, 3, 2, 1], fire: 2}
  tank-37mm: {range: 6, kills: [3, 2]}
  aa-gun: {range: 12, anti_air: 2}
  at-rifle: {range: 5, kills: [2, 1], portable: true}
  flamethrower:
    {range: 1, kills: [3], fire: 8, flame: true, fuel_ends_on: 6, portable: true}

unit_types:
  # LS-GEN-3, LS-GEN-4: named for fire value, weapon range and morale
  infantry-4-6-5: {arm: infantry, fire: 4, range: 6, morale: 5, tags: [infantry, platoon]}
  infantry-3-6-4: {arm: infantry, fire: 3, range: 6, morale: 4, tags: [infantry, platoon]}
  mg-4-9-5: {arm: mg, fire: 4, range: 9, morale: 5, tags: [mg, platoon]}
  mg-3-6-3: {arm: mg, fire: 3, range: 6, morale: 3, tags: [mg, platoon]}
  cavalry: {arm: cavalry, fire: 2, range: 4, morale: 4, horses: true, tags: [platoon]}
  cavalry-mg: {arm: mg, fire: 3, range: 6, morale: 4, horses: true, tags: [platoon]}
  observer: {arm: observer}
  crew: {arm: crew}
  # LS-FIRE-8: each with its crew
  gun-77mm: {arm: gun, weapon: 77mm, tags: [gun]}
  at-gun-37mm: {arm: gun, weapon: 37mm-at, tags: [gun]}
  aa-gun: {arm: gun, weapon: aa-gun, tags: [gun]}
  # LS-AT-2: carried by a rail car. A platoon takes one as its `weapon`.
  car-at-rifle: {arm: fitting, weapon: at-rifle}
  car-flamethrower: {arm: fitting, weapon: flamethrower}
  # LS-TANK-1
  ft-17: {arm: tank, fire: 3, range: 6, move: 4, armour: 1, breakdown: 1, tags: [tank, vehicle]}
  ft-17-37mm: {like: ft-17, fire: 2, weapon: tank-37mm}
  # LS-TRAIN-15
  armoured-train: {arm: train, move: 12, tags: [vehicle]}
  # LS-AIR-2
  salamander: {arm: aircraft, fire: 4, bombs: 1}

terrain_types: # LS-MOVE-1, LS-MOVE-2, LS-TER-1, LS-TER-2, LS-SPOT-1, LS-SPOT-2
  slope: {look: slope, tracked: 2, mounted: 2}
  woods:
    {look: woods, cover: 1, covers_vehicles: true, conceals: true, opaque: true, tracked: 3, mounted: 3}
  town:
    {look: building, cover: 1, covers_vehicles: true, conceals: true, opaque: true, tracked: 2, mounted: 2}
  river: {look: water, cover: -1, foot: 2, tracked: 0, mounted: 4}
  trench: {look: works, cover: 1, conceals: true, tracked: 3, mounted: 3}
  strongpoint: {look: wall, cover: 2, conceals: true}
  wire: {look: hedge, wire: true, foot: 2, tracked: 2, mounted: 0}
  road: {look: road, along: true, mounted: 0.5}
  rail: {look: rail, track: true}
  # A road across a river hex carries traffic; this marks the place for the guns (LS-ART-1).
  bridge: {look: bridge, observed: true}
