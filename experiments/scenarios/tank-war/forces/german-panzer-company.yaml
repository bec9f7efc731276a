# A platoon of tanks under the company commander, and a networked platoon of armoured cars.
nation: german
platoons:
  first: {selector: armoured, radio: company}
  second: {selector: armoured, radio: network}
units:
  first-lead: {type: panzer-iii, quality: veteran, platoon: first, command: true}
  first-tanks: {type: panzer-iii, quality: veteran, platoon: first, count: 2}
  second-lead: {type: sdkfz-222, quality: inexperienced, platoon: second, command: true}
  second-cars: {type: sdkfz-222, quality: inexperienced, platoon: second, count: 2}
