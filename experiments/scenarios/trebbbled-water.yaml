title: Bridge over Trebbbled Water
description: >-
  Hereford, 1938. Six Anglican platoons cross the Wye by boat and pontoon against four Government
  platoons, most of which have yet to arrive. The river and the special rules are those of the
  club's 2018 big game; the map, the numbers of platoons and the victory conditions are assumed.
rules: river-crossing
clauses: [RC-SCEN-1, RC-SCEN-2, RC-SCEN-3, RC-SCEN-4, RC-SCEN-5, RC-SCEN-6]
turns: 12
board:
  size: [144, 96]
  terrain:
    wye: {type: river, rect: [0, 36, 144, 60]}
    west-south-road: {type: road, rect: [22, 0, 26, 36]}
    west-north-road: {type: road, rect: [22, 60, 26, 96]}
    west-left-hedge: {type: hedge, rect: [0, 65.5, 22, 66.5]}
    west-right-hedge: {type: hedge, rect: [26, 65.5, 48, 66.5]}
    west-farm: {type: building, rect: [8, 74, 16, 82]}
    west-north-wood: {type: woods, circle: [38, 76, 5]}
    west-south-wood: {type: woods, circle: [10, 24, 5]}
    centre-south-road: {type: road, rect: [70, 0, 74, 36]}
    centre-north-road: {type: road, rect: [70, 60, 74, 96]}
    centre-left-hedge: {type: hedge, rect: [48, 65.5, 70, 66.5]}
    centre-right-hedge: {type: hedge, rect: [74, 65.5, 96, 66.5]}
    centre-farm: {type: building, rect: [56, 74, 64, 82]}
    centre-north-wood: {type: woods, circle: [86, 76, 5]}
    centre-south-wood: {type: woods, circle: [58, 24, 5]}
    east-south-road: {type: road, rect: [118, 0, 122, 36]}
    east-north-road: {type: road, rect: [118, 60, 122, 96]}
    east-left-hedge: {type: hedge, rect: [96, 65.5, 118, 66.5]}
    east-right-hedge: {type: hedge, rect: [122, 65.5, 144, 66.5]}
    east-farm: {type: building, rect: [104, 74, 112, 82]}
    east-north-wood: {type: woods, circle: [134, 76, 5]}
    east-south-wood: {type: woods, circle: [106, 24, 5]}
zones:
  west: {circle: [24, 78, 6]}
  centre: {circle: [72, 78, 6]}
  east: {circle: [120, 78, 6]}
  west-assembly: {rect: [0, 0, 48, 12]}
  centre-assembly: {rect: [48, 0, 96, 12]}
  east-assembly: {rect: [96, 0, 144, 12]}
  west-posts: {rect: [0, 84, 48, 96]}
  centre-posts: {rect: [48, 84, 96, 96]}
  east-posts: {rect: [96, 84, 144, 96]}
sides:
  anglicans:
    role: attacker
    platoons:
      a: {player: west-attack}
      b: {player: west-attack}
      c: {player: centre-attack}
      d: {player: centre-attack}
      e: {player: east-attack}
      f: {player: east-attack}
    units:
      a-hq: {type: hq, platoon: a, deploy: west-assembly}
      a-at: {type: at-rifle, platoon: a, deploy: west-assembly}
      a-mmg: {type: mmg, platoon: a, deploy: west-assembly}
      a-section: {type: section, count: 3, platoon: a, deploy: west-assembly}
      a-tank: {type: tank, platoon: a, deploy: west-assembly}
      a-gun: {type: big-gun, platoon: a, deploy: west-assembly}
      b-hq: {type: hq, platoon: b, deploy: west-assembly}
      b-at: {type: at-rifle, platoon: b, deploy: west-assembly}
      b-mortar: {type: mortar, platoon: b, deploy: west-assembly}
      b-section: {type: section, count: 3, platoon: b, deploy: west-assembly}
      b-tank: {type: tank, platoon: b, deploy: west-assembly}
      b-gun: {type: big-gun, platoon: b, deploy: west-assembly}
      c-hq: {type: hq, platoon: c, deploy: centre-assembly}
      c-at: {type: at-rifle, platoon: c, deploy: centre-assembly}
      c-mmg: {type: mmg, platoon: c, deploy: centre-assembly}
      c-section: {type: section, count: 3, platoon: c, deploy: centre-assembly}
      c-tank: {type: tank, platoon: c, deploy: centre-assembly}
      c-gun: {type: big-gun, platoon: c, deploy: centre-assembly}
      d-hq: {type: hq, platoon: d, deploy: centre-assembly}
      d-at: {type: at-rifle, platoon: d, deploy: centre-assembly}
      d-mortar: {type: mortar, platoon: d, deploy: centre-assembly}
      d-section: {type: section, count: 3, platoon: d, deploy: centre-assembly}
      d-tank: {type: tank, platoon: d, deploy: centre-assembly}
      d-gun: {type: big-gun, platoon: d, deploy: centre-assembly}
      e-hq: {type: hq, platoon: e, deploy: east-assembly}
      e-at: {type: at-rifle, platoon: e, deploy: east-assembly}
      e-mmg: {type: mmg, platoon: e, deploy: east-assembly}
      e-section: {type: section, count: 3, platoon: e, deploy: east-assembly}
      e-tank: {type: tank, platoon: e, deploy: east-assembly}
      e-gun: {type: big-gun, platoon: e, deploy: east-assembly}
      f-hq: {type: hq, platoon: f, deploy: east-assembly}
      f-at: {type: at-rifle, platoon: f, deploy: east-assembly}
      f-mortar: {type: mortar, platoon: f, deploy: east-assembly}
      f-section: {type: section, count: 3, platoon: f, deploy: east-assembly}
      f-tank: {type: tank, platoon: f, deploy: east-assembly}
      f-gun: {type: big-gun, platoon: f, deploy: east-assembly}
      smoke: {type: smoke-tank, count: 3, platoon: c, deploy: centre-assembly}
  government:
    role: defender
    platoons:
      w: {player: west-defence}
      x: {player: west-defence}
      y: {player: east-defence}
      z: {player: east-defence}
    units:
      w-hq: {type: hq, platoon: w, deploy: west-posts}
      w-at: {type: at-rifle, platoon: w, deploy: west-posts}
      w-gun: {type: big-gun, platoon: w, deploy: west-posts}
      w-mmg: {type: mmg, platoon: w, arrive: {zone: north-edge}}
      w-section: {type: section, count: 3, platoon: w, arrive: {zone: north-edge}}
      w-tank: {type: tank, platoon: w, arrive: {zone: north-edge}}
      x-hq: {type: hq, platoon: x, deploy: centre-posts}
      x-at: {type: at-rifle, platoon: x, deploy: centre-posts}
      x-gun: {type: big-gun, platoon: x, deploy: centre-posts}
      x-mortar: {type: mortar, platoon: x, arrive: {zone: north-edge}}
      x-section: {type: section, count: 3, platoon: x, arrive: {zone: north-edge}}
      x-tank: {type: tank, platoon: x, arrive: {zone: north-edge}}
      y-hq: {type: hq, platoon: y, deploy: centre-posts}
      y-at: {type: at-rifle, platoon: y, deploy: centre-posts}
      y-gun: {type: big-gun, platoon: y, deploy: centre-posts}
      y-mortar: {type: mortar, platoon: y, arrive: {zone: north-edge}}
      y-section: {type: section, count: 3, platoon: y, arrive: {zone: north-edge}}
      y-tank: {type: tank, platoon: y, arrive: {zone: north-edge}}
      z-hq: {type: hq, platoon: z, deploy: east-posts}
      z-at: {type: at-rifle, platoon: z, deploy: east-posts}
      z-gun: {type: big-gun, platoon: z, deploy: east-posts}
      z-mmg: {type: mmg, platoon: z, arrive: {zone: north-edge}}
      z-section: {type: section, count: 3, platoon: z, arrive: {zone: north-edge}}
      z-tank: {type: tank, platoon: z, arrive: {zone: north-edge}}
# The umpires' surprises (RC-UMP-2) are off. Switch one on with --set events.second-wave.times=1.
events:
  - name: second-wave
    on: turn-end
    times: 0
    if: {from_turn: 6, until_turn: 6, measure: units_across, at_most: 0}
    do: [{effect: return-sections, side: anglicans}]
  - name: alarm
    on: turn-end
    times: 0
    if: {from_turn: 6, until_turn: 6, measure: units_across, at_least: 6}
    do: [{effect: free-arrivals, side: government, count: 2}]
victory:
  - name: two objectives and a bridge
    winner: anglicans
    holds: [west, centre, east]
    holds_at_least: 2
    measure: bridges_intact
    at_least: 1
  - {name: every objective held, winner: government, holds: [west, centre, east]}
balance: {side: anglicans}
