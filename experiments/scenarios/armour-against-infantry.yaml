include: tank-war/attrition.yaml
title: Armour against infantry
description: >-
  Maximum Attrition between an Armoured Platoon and a Reinforced Platoon of the same cost, on
  ground that favours neither edge.
board: {include: tank-war/boards/village.yaml}
sides:
  armour:
    include: tank-war/forces/american-armour.yaml
    units:
      lead: {arrive: {turn: 1, zone: south-edge}}
      tanks: {arrive: {turn: 1, zone: south-edge}}
      half-track: {arrive: {turn: 1, zone: south-edge}}
      truck: {arrive: {turn: 1, zone: south-edge}}
      first-squad: {aboard: half-track}
      second-squad: {aboard: truck}
      observer: {arrive: {turn: 1, zone: south-edge}}
  infantry:
    include: tank-war/forces/german-infantry.yaml
    units:
      lieutenant: {arrive: {turn: 1, zone: north-edge}}
      squads: {arrive: {turn: 1, zone: north-edge}}
      medic: {arrive: {turn: 1, zone: north-edge}}
      machine-gun: {arrive: {turn: 1, zone: north-edge}}
      mortar: {arrive: {turn: 1, zone: north-edge}}
      sniper: {arrive: {turn: 1, zone: north-edge}}
      panzerschreck: {arrive: {turn: 1, zone: north-edge}}
      pak: {arrive: {turn: 1, zone: north-edge}}
      stug: {arrive: {turn: 1, zone: north-edge}}
victory:
  - {winner: armour, lead: 2, clause: TW-SCN-7}
  - {winner: infantry, lead: 2, clause: TW-SCN-7}
