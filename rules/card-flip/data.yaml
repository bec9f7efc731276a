unit_types:
  infantry: {role: infantry, cost: 1}
  heavy-mg: {role: weapons, weapon: heavy-mg, cost: 2}
  heavy-mortar: {role: weapons, weapon: heavy-mortar, cost: 2, attendant: spotter}
  light-mortar: {role: weapons, weapon: light-mortar, cost: 2}
  light-gun: {role: gun, weapon: light-gun, cost: 2, attendant: spotter}
  heavy-gun: {role: gun, weapon: heavy-gun, cost: 3, attendant: spotter}
  light-tank: {role: tank, weapon: light-gun, armour: light, tracked: true, mg: true, cost: 2}
  medium-tank: {role: tank, weapon: heavy-gun, armour: heavy, tracked: true, mg: true, cost: 3}
  half-track: {role: transport, armour: light, tracked: true, mg: true, cost: 2}
  truck: {role: transport, cost: 1}
  spotter: {role: spotter, cost: 0}

terrain_types:
  woods: {look: woods, going: difficult, cover: light, sight: screens}
  jungle: {like: woods}
  rough: {look: rough, going: rough}
  road: {look: road, going: road}
  river: {look: water, going: river}
  stream: {look: ford, going: difficult}
  ford: {look: ford, going: ford}
  bridge: {look: bridge, going: bridge}
  building: {look: building, going: building, cover: heavy, sight: blocks}
  entrenchment: {look: works, cover: heavy}
  obstruction: {look: hedge, going: difficult}
  hedge: {look: hedge, going: difficult, cover: light}
  hill: {look: hill, sight: blocks}

nations:
  other: {}
  russian: {massed: true}
  soviet: {massed: true}
  japanese: {massed: true}
  american: {}
  us: {}
  australian: {}
  british: {}
  canadian: {}
  chinese: {}
  finnish: {}
  french: {}
  german: {}
  hungarian: {}
  indian: {}
  italian: {}
  polish: {}
  romanian: {}
