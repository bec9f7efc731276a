title: Three Wells
description: >
  Red Army regulars and Basmachi raiders race for three desert wells, 400 points a side. An
  original scenario that has not been played on a table.
rules: east-ablaze
turns: 6
clauses: [EA-SCEN-1, EA-SCEN-2, EA-WELLS-1, EA-WELLS-2, EA-WELLS-3]
house_rules: {alternate_deployment: true}
board:
  size: [72, 48]
  terrain:
    west-house: {type: building, rect: [27, 24, 33, 30]}
    east-house: {type: building, rect: [39, 18, 45, 24]}
    west-grove: {type: woods, circle: [14, 32, 5]}
    east-grove: {type: woods, circle: [58, 16, 5]}
    south-scrub: {type: rough, circle: [22, 15, 6]}
    north-scrub: {type: rough, circle: [50, 33, 6]}
zones:
  south: {rect: [0, 0, 72, 8]}
  north: {rect: [0, 40, 72, 48]}
  west-well: {circle: [14, 24, 4]}
  middle-well: {circle: [36, 24, 4]}
  east-well: {circle: [58, 24, 4]}
sides:
  reds:
    units:
      commander: {type: commanding-officer, leadership: 1, options: [commissar], deploy: south}
      line: {type: infantry, count: 2, figures: 10, class: 4, morale: 4,
             figure_options: {nco: 1, lmg: 1}, deploy: south}
      sailors: {type: infantry, figures: 10, class: 3, morale: 3, options: [stubborn, bombs],
                deploy: south}
      tachanka: {type: hmg, class: 4, morale: 4, options: [carriage], deploy: south}
      gun: {type: field-gun, class: 4, morale: 4, options: [field-artillery, shield], deploy: south}
      medic: {type: medic, deploy: south}
      sniper: {type: sniper, deploy: south}
  basmachi:
    units:
      chief: {type: commanding-officer, leadership: 2, options: [lucky], deploy: north}
      mullah: {type: staff-officer, leadership: 0, options: [rabble-rouser], deploy: north}
      horsemen: {type: cavalry, count: 2, figures: 10, class: 4, morale: 4,
                 options: [irregular, ferocious, carbine, lance], deploy: north}
      riflemen: {type: infantry, count: 2, figures: 12, class: 4, morale: 4,
                 options: [irregular, ill-equipped], figure_options: {marksman: 1}, deploy: north}
      swordsmen: {type: infantry, figures: 12, class: 5, morale: 3,
                  options: [irregular, warriors, hand-weapons], deploy: north}
      gun: {type: field-gun, class: 5, morale: 4, options: [mountain-artillery, obsolete],
            deploy: north}
      jingal: {type: sniper, class: 4, morale: 4, options: [jingal], deploy: north}
victory_points:
  - {per: zone-held, zone: [west-well, middle-well, east-well], value: 100}
  - {per: cost}
victory:
  - {winner: reds, lead: 50, clause: EA-SCEN-2}
  - {winner: basmachi, lead: 50, clause: EA-SCEN-2}
