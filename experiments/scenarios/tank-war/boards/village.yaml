# A hamlet among hedged fields, the same under a half turn.
size: [72, 48]
terrain:
  lane: {type: road, line: [[0, 24], [72, 24]], width: 3}
  south-house: {type: building, rect: [28, 17, 32, 21]}
  north-house: {type: building, rect: [40, 27, 44, 31]}
  south-ruin: {type: ruins, rect: [40, 16, 45, 20]}
  north-ruin: {type: ruins, rect: [27, 28, 32, 32]}
  south-orchard: {type: woods, circle: [14, 10, 4]}
  north-orchard: {type: woods, circle: [58, 38, 4]}
  east-wood: {type: woods, circle: [57, 16, 4]}
  west-wood: {type: woods, circle: [15, 32, 4]}
  south-wall: {type: wall, line: [[31, 10], [41, 10]], width: 1}
  north-wall: {type: wall, line: [[41, 38], [31, 38]], width: 1}
  south-hedge: {type: hedge, line: [[52, 8], [64, 8]], width: 1}
  north-hedge: {type: hedge, line: [[20, 40], [8, 40]], width: 1}
  west-hedge: {type: hedge, line: [[4, 20], [16, 20]], width: 1}
  east-hedge: {type: hedge, line: [[68, 28], [56, 28]], width: 1}
