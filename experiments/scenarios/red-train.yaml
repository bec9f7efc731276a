title: The Red Train
description: >
  Landships! scenario 19.24, southern Russia, 21 March 1919. Worn-out FT-17s and White troops cross a
  trench line to take Al Rami, where an armoured train lies hidden. The map is a stand-in.
rules: landships
include: maps/al-rami.yaml
turns: 12 # LS-S24-1
unit_types:
  ft-17: {breakdown: 0, shaky_crew: true} # LS-S24-9
sides:
  allies:
    moves_first: true
    group_spacing: 5 # LS-S24-2
    artillery: # LS-S24-3, LS-S24-12
      early: {modules: 3, until_turn: 5}
      late: {modules: 3, from_turn: 5}
    caps:
      - {name: 37mm tanks, of: ft-17-37mm, at_most: 3}
    units:
      left-tanks: {type: ft-17, count: 4, group: 1, arrive: &south {turn: 1, zone: south-edge}}
      left-gun-tank: {type: ft-17-37mm, group: 1, arrive: *south}
      centre-tanks: {type: ft-17, count: 4, group: 2, arrive: *south}
      centre-gun-tank: {type: ft-17-37mm, group: 2, arrive: *south}
      right-tanks: {type: ft-17, count: 4, group: 3, arrive: *south}
      right-gun-tank: {type: ft-17-37mm, group: 3, arrive: *south}
      horse: {type: cavalry, count: 6, arrive: *south}
      rifles: {type: infantry-4-6-5, count: 18, arrive: *south}
      observer: {type: observer, arrive: *south}
      salamander: {type: salamander}
  bolsheviks:
    sets_up_first: true
    setup_stacking: 1 # LS-S24-4
    wire: 10
    wire_zone: map-6
    artillery:
      division: {modules: 3}
    caps:
      - {name: fire value 4 or more, of: [guards, militia], min_fire: 4, at_most: 5}
    units:
      guards: {type: infantry-4-6-5, count: 5, fright: true, deploy: trench-line}
      militia: {type: infantry-3-6-4, count: 10, fright: true, deploy: trench-line}
      mgs: {type: mg-4-9-5, count: 3, fright: true, deploy: trench-line}
      observer: {type: observer, deploy: map-6}
      train: # LS-S24-5, LS-S24-8, LS-S24-13
        type: armoured-train
        cars: 5
        engine: 3
        protection: 3
        deploy: al-rami
        hidden: true
        spurs: [west-spur, east-spur]
      engine-crew: {type: crew, aboard: train}
      field-gun: {type: gun-77mm, aboard: train, car: 1}
      at-gun: {type: at-gun-37mm, aboard: train, car: 5}
      train-mgs: {type: mg-4-9-5, count: 3, fright: true, aboard: train, car: [1, 2, 5]}
      train-guards: {type: infantry-4-6-5, count: 2, fright: true, aboard: train, car: [2, 4]}
      horse: {type: cavalry, count: 5, arrive: &east {turn: 3, zone: east-of-map-6}} # LS-S24-6
      horse-mg: {type: cavalry-mg, arrive: *east}
    plans: # the first is played; `audit` tries them all
      delay:
        orders: [{units: &line [guards, militia, mgs], stay: true, if: {until_turn: 3}}]
      hold-the-trench:
        orders: [{units: *line, stay: true}]
      fall-back: {doctrine: balanced}
victory: # LS-S24-10, LS-S24-11. To count the whole map, remove `in` from the last two.
  - {name: the Allies alone hold Al Rami, winner: allies, holds: al-rami, clause: LS-S24-10}
  - {name: the Bolsheviks alone hold Al Rami, winner: bolsheviks, holds: al-rami, clause: LS-S24-10}
  - name: the Allies lead by two
    winner: allies
    unit_lead: 2
    in: al-rami
    of: [platoon, vehicle]
    ignore_passengers: true
    clause: LS-S24-11
  - name: the Bolsheviks lead by two
    winner: bolsheviks
    unit_lead: 2
    in: al-rami
    of: [platoon, vehicle]
    ignore_passengers: true
    clause: LS-S24-11
balance: {side: allies}
clauses:
  [LS-S24-1, LS-S24-2, LS-S24-3, LS-S24-4, LS-S24-5, LS-S24-6, LS-S24-7, LS-S24-8, LS-S24-9,
   LS-S24-10, LS-S24-11, LS-S24-12, LS-S24-13, LS-S24-14, LS-S24-15]
