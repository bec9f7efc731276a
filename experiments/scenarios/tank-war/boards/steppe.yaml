# Open tank country, the same under a half turn.
size: [72, 48]
terrain:
  track: {type: road, line: [[0, 24], [72, 24]], width: 3}
  south-rise: {type: hill, circle: [22, 17, 4]}
  north-rise: {type: hill, circle: [50, 31, 4]}
  south-copse: {type: woods, circle: [47, 14, 3.5]}
  north-copse: {type: woods, circle: [25, 34, 3.5]}
  west-wood: {type: woods, circle: [8, 30, 3]}
  east-wood: {type: woods, circle: [64, 18, 3]}
  west-barn: {type: building, rect: [30, 27, 34, 30]}
  east-barn: {type: building, rect: [38, 18, 42, 21]}
  south-ruin: {type: ruins, rect: [31, 8, 36, 11]}
  north-ruin: {type: ruins, rect: [36, 37, 41, 40]}
  west-wall: {type: wall, line: [[6, 11], [14, 11]], width: 1}
  east-wall: {type: wall, line: [[66, 37], [58, 37]], width: 1}
  south-scrub: {type: hedge, line: [[56, 9], [64, 9]], width: 1}
  north-scrub: {type: hedge, line: [[16, 39], [8, 39]], width: 1}
