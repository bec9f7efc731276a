# Everything that the shipped scenarios leave out: an exit, transports, arrivals, events and smoke.
title: Convoy
rules: east-ablaze
turns: 8
board:
  size: [48, 60]
  terrain:
    canal: {type: river, rect: [0, 26, 48, 31]}
    bridge: {type: bridge, rect: [20, 26, 26, 31]}
    track: {type: road, line: [[23, 0], [23, 60]], width: 4}
    thicket: {type: woods, rect: [14, 38, 32, 44]}
    hut: {type: building, circle: [34, 20, 3]}
zones:
  south: {rect: [0, 0, 48, 8]}
  north: {rect: [0, 48, 48, 60]}
sides:
  column:
    units:
      colonel: {type: commanding-officer, leadership: -1, options: [lucky], attached: escort}
      hero: {type: character, options: [rabble-rouser, flamethrower], deploy: south}
      lorry: {type: unarmoured-wheeled-vehicle, options: [carry-10], count: 2, deploy: south}
      escort: {type: infantry, class: 3, morale: 3, options: [bombs], figure_options: {engineer: 2},
               aboard: lorry-1}
      gun: {type: field-gun, options: [mountain-howitzer, smoke], aboard: lorry-2}
      horde: {type: infantry, figures: 30, options: [unpredictable, close-order], deploy: south}
      horse: {type: cavalry, class: 4, options: [cossacks], arrive: {turn: 2, zone: south}}
      battery: {type: off-table-gun, options: [smoke], planned_point: [24, 40], planned_turns: [1],
                planned_smoke: true}
  ambush:
    units:
      khan: {type: commanding-officer, leadership: 2, options: [commissar], deploy: north}
      launch: {type: boat, options: [fixed-mg], at: [4, 28]}
      pirates: {type: infantry, figures: 8, options: [shotgun], aboard: launch}
      doctor: {type: medic, aboard: launch}
      picket: {type: infantry, figures: 6, class: 4, figure_options: {rifle-grenades: 2},
               at: [34, 20]}
      gun: {type: field-gun, options: [limber, aa], limbered: true, deploy: north}
      reserve: {type: cavalry, figures: 6, arrive: {zone: north}}
events:
  - {name: raid, on: turn-end, side: column, times: 3, do: [{effect: air-raid}]}
  - {name: alarm, on: fired-on, side: ambush, do: [{effect: arrive, units: reserve}]}
  - {name: flight, on: unit-lost, side: ambush, chance: 30, do: [{effect: remove, units: khan}]}
victory:
  - {winner: column, exited: 3, by: north-edge, when: at-once}
  - {winner: ambush}
