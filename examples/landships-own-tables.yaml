# How an owner of Landships! replaces the stand-in tables and map of a shipped scenario.
# Every number here is made up to show the form: put in those of your rulebook and mapsheets.
title: Seizing the Dead Man, with tables and a map of one's own
include: seizing-the-dead-man
house_rules:
  combat_die: 10
  small_arms_strengths: [1, 4, 8, 16, 24] # the least fire strength of each column
  small_arms_hits: [2, 3, 5, 6, 8] # the highest roll that hits there
  barrage_strengths: [10, 20, 30]
  barrage_kills: [1, 2, 4]
  barrage_hits: [5, 7, 9]
  anti_tank_ranges: [1, 4, 8] # the least range of each column
weapons:
  77mm: {kills: [8, 6, 4]}
terrain_types:
  woods: {cover: 2}
board:
  map: |
    ^ / . . . . . ~ . . . .
    ^ / . . . . . ~ . w . .
    ^ / . . . . . B . . . .
    H / . . w . . ~ . . . .
    ^ / . . w . . ~ . . . .
    ^ / . . . T . ~ . . . .
    ^ / . . . T . ~ . . . .
    ^ / . . . . . B . . . .
    ^ / . . S . . ~ . . T .
    ^ / . . . . . ~ . . . .
  terrain: # these replace the stand-in's features of the same names; null removes one
    north-road: {path: ["0103", "0703"]}
    south-road: {path: ["0108", "0708"]}
    middle-road: null
    north-line: {path: ["0903", "1203"]}
    south-line: {path: ["0908", "1208"]}
    middle-line: null
zones:
  east-bank: {columns: [9, 12]}
  north-bank: {columns: [9, 12], rows: [1, 4]}
  centre-bank: {columns: [9, 12], rows: [4, 7]}
  south-bank: {columns: [9, 12], rows: [7, 10]}
  west-bank: {columns: [4, 7]}
  french-rear: {columns: 1, plus: [{rows: 10, columns: [1, 7]}]}
