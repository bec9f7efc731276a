# Every kind of counter and special rule at once, in zones that overlap, for random play.
rules: landships
turns: 6
board:
  size: [14, 14]
  terrain:
    wood: {type: woods, around: ["0404", "1010"]}
    town: {type: town, around: "0707"}
    hill: {elevation: 1, around: "1203"}
    brook: {type: river, path: ["0111", "0611"]}
    fence: {type: wire, columns: [8, 11], rows: 5}
    lane: {type: road, path: ["0301", "0314"]}
    main: {type: rail, path: ["0107", "1407"]}
    branch: {type: rail, path: ["0102", "0902", "0907"]}
    yard: {type: rail, around: "1208"}
zones:
  north: {rows: [1, 8]}
  south: {rows: [7, 14]}
  siding: {columns: 5, rows: [7, 10]}
  loop: {columns: 7, rows: [2, 7]}
sides:
  blue:
    wire: 4
    wire_zone: south
    group_spacing: 4
    artillery: {guns: {modules: 6}}
    units:
      train: {type: armoured-train, cars: 4, deploy: south, hidden: true, spurs: [siding, loop],
              returns_by: west-edge, picks_up: true}
      crew: {type: crew, aboard: train}
      flak: {type: aa-gun, aboard: train}
      flame: {type: car-flamethrower, aboard: train}
      guards: {type: infantry-4-6-5, fright: true, aboard: train}
      rifles: {type: infantry-3-6-4, count: 4, weapon: flamethrower, deploy: south, hidden: true}
      horse: {type: cavalry, count: 2, dismounted: true, deploy: south}
      tanks: {type: ft-17-37mm, count: 2, shaky_crew: true, group: 1, arrive: {turn: 1, zone: south-edge}}
      more-tanks: {type: ft-17, count: 2, group: 2, arrive: {turn: 1, zone: south-edge}}
      avengers: {type: mg-3-6-3, count: 4, arrive: {zone: east-edge}}
      observer: {type: observer, deploy: south}
      plane: {type: salamander, from_turn: 2}
  red:
    artillery: {guns: {modules: 3}}
    units:
      train: {type: armoured-train, arrive: {turn: 2, at: "1407"}}
      crew: {type: crew, aboard: train}
      gun: {type: gun-77mm, aboard: train}
      rifles: {type: infantry-3-6-4, count: 6, weapon: at-rifle, fright: true, deploy: north}
      at-gun: {type: at-gun-37mm, deploy: north, hidden: true}
      horse: {type: cavalry-mg, count: 2, deploy: north}
      tank: {type: ft-17, at: "0101"}
      plane: {type: salamander}
events:
  - {name: revenge, on: unit-lost, side: blue, do: [{effect: arrive, units: avengers}]}
  - {name: panic, on: fired-on, side: red, chance: 20, do: [{effect: remove, units: red.horse}]}
  - {name: spies, on: turn-start, chance: 20, do: [{effect: reveal, units: blue.train}]}
victory:
  - {winner: red, exited: 4, by: west-edge, when: at-once}
  - {winner: blue, holds: north}
