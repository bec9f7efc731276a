include: tank-war/attrition.yaml
title: Maximum Attrition
description: >-
  Armour against armour, two networked platoons a side. Each kill scores a point, and it takes a
  lead of two to win.
board: {include: tank-war/boards/steppe.yaml}
sides:
  soviet:
    include: tank-war/forces/soviet-tank-company.yaml
    units:
      first-lead: {arrive: {turn: 1, zone: south-edge}}
      first-tanks: {arrive: {turn: 1, zone: south-edge}}
      second-lead: {reserve: true, arrive: {zone: south-edge}}
      second-tanks: {reserve: true, arrive: {zone: south-edge}}
  german:
    include: tank-war/forces/german-panzer-company.yaml
    units:
      first-lead: {arrive: {turn: 1, zone: north-edge}}
      first-tanks: {arrive: {turn: 1, zone: north-edge}}
      second-lead: {arrive: {turn: 1, zone: north-edge}}
      second-cars: {arrive: {turn: 1, zone: north-edge}}
victory:
  - {winner: soviet, lead: 2, clause: TW-SCN-7}
  - {winner: german, lead: 2, clause: TW-SCN-7}
