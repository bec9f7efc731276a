# Two networked platoons of T-34s with green crews.
nation: soviet
platoons:
  first: {selector: armoured, radio: network}
  second: {selector: armoured, radio: network}
units:
  first-lead: {type: t-34-76, quality: inexperienced, platoon: first, command: true}
  first-tanks: {type: t-34-76, quality: inexperienced, platoon: first, count: 2}
  second-lead: {type: t-34-76, quality: inexperienced, platoon: second, command: true}
  second-tanks: {type: t-34-76, quality: inexperienced, platoon: second, count: 2}
