title: Top Secret
description: >-
  Two Armoured Platoons race from reserve for a case of papers in the middle of the table. Infantry
  must pick it up, and carrying it off their own edge wins.
rules: tank-war
turns: 6
clauses: [TW-SCN-10]
house_rules: {reserve_turn: 1}
board: {include: tank-war/boards/steppe.yaml}
zones:
  papers: {circle: [36, 24, 1]}
sides:
  american:
    include: tank-war/forces/american-armour.yaml
    home: south-edge
    units:
      lead: {reserve: true, arrive: {zone: south-edge}}
      tanks: {reserve: true, arrive: {zone: south-edge}}
      half-track: {reserve: true, arrive: {zone: south-edge}}
      truck: {reserve: true, arrive: {zone: south-edge}}
      first-squad: {aboard: half-track}
      second-squad: {aboard: truck}
      observer: {reserve: true, arrive: {zone: south-edge}}
  german:
    include: tank-war/forces/german-armour.yaml
    home: north-edge
    units:
      lead: {reserve: true, arrive: {zone: north-edge}}
      stug: {reserve: true, arrive: {zone: north-edge}}
      car: {reserve: true, arrive: {zone: north-edge}}
      half-track: {reserve: true, arrive: {zone: north-edge}}
      truck: {reserve: true, arrive: {zone: north-edge}}
      first-squad: {aboard: half-track}
      second-squad: {aboard: truck}
events:
  - {name: crash, on: turn-start, do: [{effect: place-marker, zone: papers}]}
victory:
  - {name: american carries off the papers, winner: american, lead: 1, when: at-once}
  - {name: german carries off the papers, winner: german, lead: 1, when: at-once}
