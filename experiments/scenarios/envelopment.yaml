title: Envelopment
description: >-
  An Armoured Platoon must get through or past a hidden infantry platoon. It scores 1 a kill, 2 a
  unit in the defender's zone and 3 a unit off his edge; he scores 2 a kill. A lead of two wins.
rules: tank-war
turns: 6
clauses: [TW-SCN-6]
board: {include: tank-war/boards/village.yaml}
zones:
  defence: {rect: [0, 36, 72, 48]}
sides:
  american:
    include: tank-war/forces/american-armour.yaml
    units:
      lead: {arrive: {turn: 1, zone: south-edge}}
      tanks: {arrive: {turn: 1, zone: south-edge}}
      half-track: {arrive: {turn: 1, zone: south-edge}}
      truck: {arrive: {turn: 1, zone: south-edge}}
      first-squad: {aboard: half-track}
      second-squad: {aboard: truck}
      observer: {arrive: {turn: 1, zone: south-edge}}
  german: {include: tank-war/dug-in.yaml}
events:
  - {name: bombardment, on: turn-start, side: american, do: [{effect: preparatory-bombardment}]}
victory_points:
  - {side: american, per: kill}
  - {side: american, per: unit-in, zone: defence, value: 2}
  - {side: american, per: exit, zone: north-edge, value: 3}
  - {side: german, per: kill, value: 2}
victory:
  - {winner: american, lead: 2, clause: TW-SCN-6}
  - {winner: german, lead: 2, clause: TW-SCN-6}
