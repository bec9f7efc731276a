title: River Bridge
description: >
  Whites with a tank and off-table artillery meet Reds with an armoured car and a gunboat, for a
  bridge and a village on either bank, 600 points a side. An original scenario that has not been
  played on a table.
rules: east-ablaze
turns: 8
clauses: [EA-SCEN-1, EA-SCEN-2, EA-RIVER-1, EA-RIVER-2, EA-RIVER-3]
house_rules: {alternate_deployment: true}
board:
  size: [72, 48]
  terrain:
    river: {type: river, rect: [33, 0, 39, 48]}
    bridge: {type: bridge, rect: [33, 22, 39, 26]}
    south-ford: {type: ford, rect: [33, 8, 39, 12]}
    north-ford: {type: ford, rect: [33, 36, 39, 40]}
    west-house: {type: building, rect: [13, 26, 19, 32]}
    east-house: {type: building, rect: [53, 16, 59, 22]}
    west-wood: {type: woods, circle: [24, 16, 5]}
    east-wood: {type: woods, circle: [48, 32, 5]}
    west-scrub: {type: rough, circle: [8, 14, 6]}
    east-scrub: {type: rough, circle: [64, 34, 6]}
zones:
  south: {rect: [0, 0, 72, 8]}
  north: {rect: [0, 40, 72, 48]}
  upstream: {rect: [34, 41, 38, 48]}
  west-village: {circle: [16, 24, 4]}
  crossing: {circle: [36, 24, 4]}
  east-village: {circle: [56, 24, 4]}
sides:
  whites:
    units:
      commander: {type: commanding-officer, leadership: 1, deploy: south}
      observer: {type: observer, ability: 0, deploy: south}
      battery: {type: off-table-gun, class: 3, options: [radius-3]}
      tank: {type: tank, class: 4, morale: 4,
             options: [move-1d6+2, field-artillery, fixed-mg, fixed-mg], deploy: south}
      officers: {type: infantry, figures: 10, class: 2, morale: 3, options: [bombs], deploy: south}
      line: {type: infantry, count: 2, figures: 10, class: 4, morale: 4,
             figure_options: {nco: 1, lmg: 1}, deploy: south}
      cossacks: {type: cavalry, figures: 10, class: 3, morale: 4, options: [cossacks, lance],
                 deploy: south}
      maxim: {type: hmg, class: 3, morale: 3, options: [stubborn], deploy: south}
  reds:
    units:
      commander: {type: commanding-officer, leadership: 1, options: [commissar], deploy: north}
      armoured-car: {type: armed-wheeled-vehicle, class: 3, morale: 4,
                     options: [move-3d6, full-armour, turreted-mg, turreted-mg], deploy: north}
      gunboat: {type: boat, class: 4, morale: 4,
                options: [medium, armour-except-top, field-artillery, turreted-mg], deploy: upstream}
      sailors: {type: infantry, figures: 10, class: 3, morale: 3, options: [stubborn, bombs],
                aboard: gunboat}
      line: {type: infantry, count: 3, figures: 10, class: 4, morale: 4,
             figure_options: {nco: 1, lmg: 1}, deploy: north}
      gun: {type: field-gun, class: 4, morale: 4,
            options: [field-artillery, quick-fire, shield, limber], deploy: north}
      medic: {type: medic, options: [lucky], deploy: north}
victory_points:
  - {per: zone-held, zone: [west-village, crossing, east-village], value: 100}
  - {per: cost}
victory:
  - {winner: whites, lead: 50, clause: EA-SCEN-2}
  - {winner: reds, lead: 50, clause: EA-SCEN-2}
