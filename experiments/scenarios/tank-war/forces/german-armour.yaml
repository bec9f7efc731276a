# A mixed platoon, which therefore has no network, with two squads of mounted grenadiers.
nation: german
platoons:
  first: {selector: armoured, radio: standard}
units:
  lead: {type: panzer-iv, quality: veteran, skirts: true, command: true}
  stug: {type: stug-iii, quality: regular}
  car: {type: sdkfz-222, quality: regular}
  half-track: {type: sdkfz-251, quality: regular}
  truck: {type: truck, quality: regular}
  first-squad: {type: rifle-squad, quality: regular, men: 9, lmgs: 1, panzerfausts: 2}
  second-squad: {type: rifle-squad, quality: regular, men: 8, lmgs: 1, panzerfausts: 2}
