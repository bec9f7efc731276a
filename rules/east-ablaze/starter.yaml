# A small East Ablaze scenario to start from. `sandtable check FILE` itemises the points, and
# `sandtable rules east-ablaze` lists every type, option and house rule.
title: The caravanserai
rules: east-ablaze
turns: 6

# Each of the fourteen house rules can be switched off, and every number changed.
house_rules:
  dash: true

board:
  size: [48, 48]                  # inches, from the south-west corner
  terrain:
    inn: {type: building, rect: [14, 21, 20, 27]}
    orchard: {type: woods, circle: [34, 24, 4]}
    scrub: {type: rough, circle: [24, 12, 5]}

zones:
  south: {rect: [0, 0, 48, 8]}
  north: {rect: [0, 40, 48, 48]}
  well: {circle: [24, 24, 4]}

sides:
  garrison:
    units:
      captain: {type: commanding-officer, leadership: 1, deploy: south}
      # Class and morale run from 5 (the default) to 2: lower is better.
      # `figure_options` says how many figures have each.
      rifles: {type: infantry, count: 2, figures: 10, class: 4, morale: 4,
               figure_options: {nco: 1}, deploy: south}
      maxim: {type: hmg, class: 4, morale: 4, deploy: south}
  raiders:
    units:
      khan: {type: commanding-officer, leadership: 1, options: [lucky], deploy: north}
      # `options` go to the whole unit.
      horsemen: {type: cavalry, figures: 10, class: 4, morale: 4,
                 options: [irregular, ferocious, carbine, lance], deploy: north}
      tribesmen: {type: infantry, count: 2, figures: 12, class: 4, morale: 4,
                  options: [irregular, ill-equipped], deploy: north}
      jingal: {type: sniper, options: [jingal], deploy: north}

victory_points:
  - {per: zone-held, zone: well, value: 100}   # held by unrouted infantry or cavalry
  - {per: cost}                                # enemy lost or routing; half if down to half

victory:                          # the first that holds decides; none is a draw
  - {winner: garrison, lead: 50}
  - {winner: raiders, lead: 50}
