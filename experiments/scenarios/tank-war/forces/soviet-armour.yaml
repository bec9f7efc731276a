# A heavy tank and two mediums that signal by flag, with motor rifles.
nation: soviet
platoons:
  first: {selector: armoured, radio: none}
units:
  lead: {type: is-2, quality: regular, command: true}
  tanks: {type: t-34-76, quality: regular, count: 2}
  trucks: {type: truck, quality: regular, count: 2}
  squads: {type: rifle-squad, quality: regular, men: 8, tank_hunters: true, count: 2}
