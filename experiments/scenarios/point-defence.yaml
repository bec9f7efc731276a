title: Point Defence
description: >-
  A rifle platoon attacks three objectives held by hidden grenadiers. Taking two wins, one draws,
  and none loses.
rules: tank-war
turns: 6
clauses: [TW-SCN-8]
board: {include: tank-war/boards/village.yaml}
zones:
  defence: {rect: [0, 36, 72, 48]}
  west: {circle: [12, 37, 3], held_by: german}
  centre: {circle: [36, 37, 3], held_by: german}
  east: {circle: [60, 37, 3], held_by: german}
sides:
  soviet:
    include: tank-war/forces/soviet-infantry.yaml
    home: south-edge
    units:
      lieutenant: {arrive: {turn: 1, zone: south-edge}}
      squads: {arrive: {turn: 1, zone: south-edge}}
      conscripts: {arrive: {turn: 1, zone: south-edge}}
      observer: {arrive: {turn: 1, zone: south-edge}}
      tank: {arrive: {turn: 1, zone: south-edge}}
      tow: {arrive: {turn: 1, zone: south-edge}}
      gun: {aboard: tow}
      truck: {outflank: true, arrive: {zone: east-edge}}
      assault-squad: {aboard: truck}
      flamethrower: {aboard: truck}
    plans:
      broad-front: {}
      right-hook:
        orders:
          - {units: [assault-squad, flamethrower, conscripts], go: east}
          - {units: [squads, lieutenant], go: centre}
  german: {include: tank-war/dug-in.yaml}
events:
  - {name: bombardment, on: turn-start, side: soviet, do: [{effect: preparatory-bombardment}]}
victory:
  - {winner: soviet, holds: [west, centre, east], holds_at_least: 2, clause: TW-SCN-8}
  - {winner: german, holds: [west, centre, east], clause: TW-SCN-8}
