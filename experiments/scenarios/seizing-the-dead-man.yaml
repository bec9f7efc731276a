title: Seizing the Dead Man
description: >
  Landships! scenario 19.23, Verdun, 6 March 1916. The Germans ford the Meuse in a snowstorm, with an
  armoured train behind them, and must get ten platoons off the west edge. The map is a stand-in.
rules: landships
include: maps/dead-man.yaml
turns: 12 # LS-S23-1
house_rules:
  elevation: true # LS-S23-8
sides:
  german:
    moves_first: true
    artillery: # LS-S23-2
      corps: {modules: 15}
    caps: # LS-S23-2, LS-S23-10
      - {name: 4-6-5 infantry, of: infantry, min_fire: 4, at_most: 12}
      - {name: 4-9-5 MGs, of: [heavy-mgs, light-mgs], min_fire: 4, at_most: 3}
    units:
      storm-troops: {type: infantry-4-6-5, count: 12, deploy: east-bank}
      rifles: {type: infantry-3-6-4, count: 13, deploy: east-bank}
      heavy-mgs: {type: mg-4-9-5, count: 3, deploy: east-bank}
      light-mgs: {type: mg-3-6-3, count: 3, deploy: east-bank}
      observers: {type: observer, count: 2, deploy: east-bank}
      train: # LS-S23-3, LS-S23-6, LS-S23-11
        type: armoured-train
        cars: 4
        engine: 2
        protection: 2
        arrive: {turn: 2, zone: east-edge}
        returns_by: east-edge
      engine-crew: {type: crew, aboard: train}
      train-guns: {type: gun-77mm, count: 2, aboard: train, car: [1, 4]}
      train-mgs: {type: mg-4-9-5, count: 3, aboard: train, car: [1, 3, 4]}
    plans: # the first is played; `audit` tries them all
      weakest-point: {doctrine: balanced}
      north: {orders: [{deploy: north-bank}]}
      centre: {orders: [{deploy: centre-bank}]}
      south: {orders: [{deploy: south-bank}]}
  french:
    sets_up_first: true
    barrage_modifier: 1 # LS-S23-7: bad fuses
    artillery: # LS-S23-5
      division: {modules: 10, from_turn: 5}
    caps: # LS-S23-4
      - {name: fire value over 3 at the start, of: [line, line-mgs], min_fire: 4, at_most: 0}
      - {name: morale over 4 at the start, of: [line, line-mgs], min_morale: 5, at_most: 0}
    units:
      line: {type: infantry-3-6-4, count: 16, deploy: west-bank}
      line-mgs: {type: mg-3-6-3, count: 3, deploy: west-bank}
      reserves: {type: infantry-4-6-5, count: 8, arrive: {turn: 5, zone: french-rear}}
      reserve-mgs: {type: mg-4-9-5, count: 2, arrive: {turn: 5, zone: french-rear}}
      observers: {type: observer, count: 2, arrive: {turn: 5, zone: french-rear}}
    plans:
      intercept: {doctrine: balanced}
      hold-the-river: {orders: [{units: [line, line-mgs], stay: true}]}
events: # LS-S23-7
  - name: snow
    on: turn-start
    if: {until_turn: 10}
    clause: LS-S23-7
    do: [{effect: weather, spotting: -2}]
  - name: the snow stops
    on: turn-start
    if: {from_turn: 11}
    do: [{effect: weather, spotting: 0}]
victory: # LS-S23-9
  - name: ten platoons leave westward
    winner: german
    exited: 10
    by: west-edge
    of: platoon
    when: turn-end
    clause: LS-S23-9
  - {name: the line holds, winner: french, clause: LS-S23-9}
balance: {side: german}
clauses:
  [LS-S23-1, LS-S23-2, LS-S23-3, LS-S23-4, LS-S23-5, LS-S23-6, LS-S23-7, LS-S23-8, LS-S23-9,
   LS-S23-10, LS-S23-11, LS-S23-12]
