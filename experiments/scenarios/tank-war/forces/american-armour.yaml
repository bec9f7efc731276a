# A networked platoon of Shermans with armoured infantry and air support.
nation: american
platoons:
  first: {selector: armoured, radio: network}
units:
  lead: {type: sherman-75, quality: regular, command: true}
  tanks: {type: sherman-75, quality: regular, count: 2}
  half-track: {type: m3-half-track, quality: regular}
  truck: {type: truck, quality: regular}
  first-squad: {type: rifle-squad, quality: regular, men: 8, bars: 1, smgs: 2}
  second-squad: {type: rifle-squad, quality: regular, men: 7, bars: 1, smgs: 2}
  observer: {type: air-observer, quality: regular}
