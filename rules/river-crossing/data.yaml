# Every combat number here is a stand-in (RC-FIRE-1, RC-MOVE-2, RC-VEH-2): the rulebook that the
# scenario sheet amends is not public. A scenario can change or add to any of it.
weapons:
  pistol: {range: 8}
  rifle: {range: 24}
  lmg: {range: 30, dice: 3}
  mmg: {range: 36, dice: 6}
  at-rifle: {range: 24, penetration: 3}
  mortar: {least_range: 12, range: 36, shell: true, penetration: 2, spotter: hq}
  tank-gun: {range: 36, shell: true, penetration: 4, smoke: true}
  big-gun:
    range: 36
    observed_range: 48
    shell: true
    penetration: 5
    smoke: true
    spotter: observer
    special_shells: true

unit_types:
  hq: {class: hq, figures: 5, small_arms: rifle, move: 6, run: 12, worth: 70}
  section: {class: section, figures: 10, small_arms: rifle, weapons: lmg, move: 6, run: 12, worth: 120}
  mmg: {class: support, figures: 3, weapons: mmg, run: 6, worth: 70}
  mortar: {class: support, figures: 3, weapons: mortar, run: 6, worth: 55}
  at-rifle: {class: anti-tank, figures: 2, weapons: at-rifle, move: 6, run: 12, worth: 35}
  big-gun: {class: gun, figures: 4, weapons: big-gun, run: 4, worth: 100, attendant: observer}
  observer: {class: observer, figures: 1, move: 6, run: 12, worth: 15}
  cavalry: {class: cavalry, figures: 6, small_arms: rifle, move: 9, run: 18, worth: 80}
  tank: {class: tank, weapons: [tank-gun, lmg], armour: 4, move: 6, run: 6, move_die: 6, worth: 170}
  smoke-tank: {like: tank, weapons: tank-gun, smoke_only: true, one_card: true, worth: 50}
  armoured-car: {class: armoured-car, weapons: mmg, armour: 3, move: 9, run: 9, move_die: 6, worth: 120}
  truck: {class: truck, armour: 0, move: 9, run: 9, move_die: 6, capacity: 12, worth: 25}

terrain_types:
  river: {look: water, surface: water}
  road: {look: road, surface: road}
  woods: {look: woods, cost: 2, cover: soft, sight: veils}
  hedge: {look: hedge, toll: 2, cover: soft, cover_reach: 2}
  building: {look: building, cover: hard, sight: blocks, admits: foot}
  bridge: {look: bridge, surface: road, crosses_water: true}
  ford: {look: ford, cost: 2, crosses_water: true}
