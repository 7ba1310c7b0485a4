# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
belker:
  {hp: 38, initiative: 5, ac: 22, touch: 14, flat_footed: 17, grapple: 11, fort: 3, ref: 10, will: 2, challenge_rating: '6',
   attacks: [wing +9 1d6+2], full_attacks: [[wings +9 1d6+2, wings +9 1d6+2, bite +4 1d4+1, claws +4 1d3+1, claws +4 1d3+1]],
   misprints: {full_attacks: {derived: [[wing +9 1d6+2, wing +9 1d6+2, bite +7 1d4+1, claw +7 1d3+1, claw +7 1d3+1]], why: 'With
         its Multiattack, secondary attacks are at -2.'}}}
deinonychus:
  {hp: 34, initiative: 2, ac: 16, touch: 11, flat_footed: 14, grapple: 11, fort: 8, ref: 6, will: 2, challenge_rating: '3',
   attacks: [talons +6 2d6+4], full_attacks: [[talons +6 2d6+4, foreclaws +1 1d3+2, foreclaws +1 1d3+2, bite +1 2d4+2]]}
elasmosaurus:
  {hp: 111, initiative: 2, ac: 13, touch: 10, flat_footed: 11, grapple: 23, fort: 15, ref: 9, will: 4, challenge_rating: '7',
   attacks: [bite +13 2d8+12]}
megaraptor:
  {hp: 79, initiative: 2, ac: 16, touch: 10, flat_footed: 14, grapple: 19, fort: 10, ref: 8, will: 4, challenge_rating: '6',
   attacks: [talons +9 2d8+5], full_attacks: [[talons +9 2d8+5, foreclaws +4 1d4+2, foreclaws +4 1d4+2, bite +4 2d6+2]]}
triceratops:
  {hp: 196, initiative: -1, ac: 18, touch: 7, flat_footed: 18, grapple: 30, fort: 19, ref: 9, will: 6, challenge_rating: '9',
   attacks: [gore +20 2d8+15]}
tyrannosaurus:
  {hp: 180, initiative: 1, ac: 14, touch: 9, flat_footed: 13, grapple: 30, fort: 16, ref: 12, will: 8, challenge_rating: '8',
   attacks: [bite +20 3d6+13]}
dire_ape:
  {hp: 35, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 13, fort: 6, ref: 6, will: 5, challenge_rating: '3',
   attacks: [claw +8 1d6+6], full_attacks: [[claws +8 1d6+6, claws +8 1d6+6, bite +3 1d8+3]]}
dire_badger:
  {hp: 28, initiative: 3, ac: 16, touch: 13, flat_footed: 13, grapple: 4, fort: 7, ref: 6, will: 4, challenge_rating: '2',
   attacks: [claw +4 1d4+2], full_attacks: [[claws +4 1d4+2, claws +4 1d4+2, bite -1 1d6+1]]}
dire_bat:
  {hp: 30, initiative: 6, ac: 20, touch: 15, flat_footed: 14, grapple: 10, fort: 7, ref: 10, will: 6, challenge_rating: '2',
   attacks: [bite +5 1d8+4]}
dire_bear:
  {hp: 105, initiative: 1, ac: 17, touch: 10, flat_footed: 16, grapple: 23, fort: 12, ref: 9, will: 9, challenge_rating: '7',
   attacks: [claw +19 2d4+10], full_attacks: [[claws +19 2d4+10, claws +19 2d4+10, bite +13 2d8+5]]}
dire_boar:
  {hp: 52, initiative: 0, ac: 15, touch: 9, flat_footed: 15, grapple: 17, fort: 8, ref: 5, will: 8, challenge_rating: '4',
   attacks: [gore +12 1d8+12]}
dire_lion:
  {hp: 60, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 17, fort: 9, ref: 8, will: 7, challenge_rating: '5',
   attacks: [claw +13 1d6+7], full_attacks: [[claws +13 1d6+7, claws +13 1d6+7, bite +7 1d8+3]]}
dire_rat:
  {hp: 5, initiative: 3, ac: 15, touch: 14, flat_footed: 12, grapple: -4, fort: 3, ref: 5, will: 3, challenge_rating: 1/3,
   attacks: [bite +4 1d4]}
dire_shark:
  {hp: 147, initiative: 2, ac: 17, touch: 10, flat_footed: 15, grapple: 27, fort: 14, ref: 13, will: 12, challenge_rating: '9',
   attacks: [bite +18 2d8+9]}
dire_tiger:
  {hp: 120, initiative: 2, ac: 17, touch: 11, flat_footed: 15, grapple: 24, fort: 13, ref: 12, will: 11, challenge_rating: '8',
   attacks: [claw +20 2d4+8], full_attacks: [[claws +20 2d4+8, claws +20 2d4+8, bite +14 2d6+4]]}
dire_weasel:
  {hp: 13, initiative: 4, ac: 16, touch: 14, flat_footed: 12, grapple: 4, fort: 3, ref: 7, will: 4, challenge_rating: '2',
   attacks: [bite +6 1d6+3]}
dire_wolf:
  {hp: 45, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 15, fort: 8, ref: 7, will: 6, challenge_rating: '3',
   attacks: [bite +11 1d8+10]}
dire_wolverine:
  {hp: 45, initiative: 3, ac: 16, touch: 12, flat_footed: 13, grapple: 13, fort: 8, ref: 7, will: 5, challenge_rating: '4',
   attacks: [claw +8 1d6+6], full_attacks: [[claws +8 1d6+6, claws +8 1d6+6, bite +3 1d8+3]]}
small_air_elemental:
  {hp: 9, initiative: 7, ac: 17, touch: 14, flat_footed: 14, grapple: -3, fort: 0, ref: 6, will: 0, challenge_rating: '1',
   attacks: [slam +5 1d4]}
medium_air_elemental:
  {hp: 26, initiative: 9, ac: 18, touch: 15, flat_footed: 13, grapple: 4, fort: 3, ref: 9, will: 1, challenge_rating: '3',
   attacks: [slam +8 1d6+1]}
large_air_elemental:
  {hp: 60, initiative: 11, ac: 20, touch: 16, flat_footed: 13, grapple: 12, fort: 5, ref: 13, will: 2, challenge_rating: '5',
   attacks: [slam +12 2d6+2], full_attacks: [[slams +12 2d6+2, slams +12 2d6+2]]}
huge_air_elemental:
  {hp: 136, initiative: 13, ac: 21, touch: 17, flat_footed: 12, grapple: 24, fort: 9, ref: 19, will: 5, challenge_rating: '7',
   attacks: [slam +19 2d8+4], full_attacks: [[slams +19 2d8+4, slams +19 2d8+4]]}
greater_air_elemental:
  {hp: 178, initiative: 14, ac: 26, touch: 18, flat_footed: 16, grapple: 28, fort: 11, ref: 22, will: 9, challenge_rating: '9',
   attacks: [slam +23 2d8+5], full_attacks: [[slams +23 2d8+5, slams +23 2d8+5]]}
elder_air_elemental:
  {hp: 204, initiative: 15, ac: 27, touch: 19, flat_footed: 16, grapple: 32, fort: 12, ref: 25, will: 10, challenge_rating: '11',
   attacks: [slam +27 2d8+6], full_attacks: [[slams +27 2d8+6, slams +27 2d8+6]]}
small_earth_elemental:
  {hp: 11, initiative: -1, ac: 17, touch: 10, flat_footed: 17, grapple: 0, fort: 4, ref: -1, will: 0, challenge_rating: '1',
   attacks: [slam +5 1d6+4]}
medium_earth_elemental:
  {hp: 30, initiative: -1, ac: 18, touch: 9, flat_footed: 18, grapple: 8, fort: 7, ref: 0, will: 1, challenge_rating: '3',
   attacks: [slam +8 1d8+7]}
large_earth_elemental:
  {hp: 68, initiative: -1, ac: 18, touch: 8, flat_footed: 18, grapple: 17, fort: 10, ref: 1, will: 2, challenge_rating: '5',
   attacks: [slam +12 2d8+7], full_attacks: [[slams +12 2d8+7, slams +12 2d8+7]]}
huge_earth_elemental:
  {hp: 152, initiative: -1, ac: 18, touch: 7, flat_footed: 18, grapple: 29, fort: 15, ref: 4, will: 7, challenge_rating: '7',
   attacks: [slam +19 2d10+9], full_attacks: [[slams +19 2d10+9, slams +19 2d10+9]]}
greater_earth_elemental:
  {hp: 199, initiative: -1, ac: 20, touch: 7, flat_footed: 20, grapple: 33, fort: 17, ref: 6, will: 9, challenge_rating: '9',
   attacks: [slam +23 2d10+10], full_attacks: [[slams +23 2d10+10, slams +23 2d10+10]]}
elder_earth_elemental:
  {hp: 228, initiative: -1, ac: 22, touch: 7, flat_footed: 22, grapple: 37, fort: 19, ref: 7, will: 10, challenge_rating: '11',
   attacks: [slam +27 2d10+11]}
small_fire_elemental:
  {hp: 9, initiative: 5, ac: 15, touch: 12, flat_footed: 14, grapple: -3, fort: 0, ref: 4, will: 0, challenge_rating: '1',
   attacks: [slam +3 1d4]}
medium_fire_elemental:
  {hp: 26, initiative: 7, ac: 16, touch: 13, flat_footed: 13, grapple: 4, fort: 3, ref: 7, will: 1, challenge_rating: '3',
   attacks: [slam +6 1d6+1]}
large_fire_elemental:
  {hp: 60, initiative: 9, ac: 18, touch: 14, flat_footed: 13, grapple: 12, fort: 5, ref: 11, will: 2, challenge_rating: '5',
   attacks: [slam +10 2d6+2], full_attacks: [[slams +10 2d6+2, slams +10 2d6+2]]}
huge_fire_elemental:
  {hp: 136, initiative: 11, ac: 19, touch: 15, flat_footed: 12, grapple: 24, fort: 9, ref: 17, will: 7, challenge_rating: '7',
   attacks: [slam +17 2d8+4], full_attacks: [[slams +17 2d8+4, slams +17 2d8+4]]}
greater_fire_elemental:
  {hp: 178, initiative: 12, ac: 24, touch: 16, flat_footed: 16, grapple: 28, fort: 11, ref: 20, will: 9, challenge_rating: '9',
   attacks: [slam +22 2d8+5], full_attacks: [[slams +22 2d8+5, slams +22 2d8+5]]}
elder_fire_elemental:
  {hp: 204, initiative: 13, ac: 25, touch: 17, flat_footed: 16, grapple: 32, fort: 14, ref: 23, will: 10, challenge_rating: '11',
   attacks: [slam +26 2d8+6], full_attacks: [[slams +26 2d8+6, slams +26 2d8+6]]}
small_water_elemental:
  {hp: 11, initiative: 0, ac: 17, touch: 11, flat_footed: 17, grapple: -1, fort: 4, ref: 0, will: 0, challenge_rating: '1',
   attacks: [slam +4 1d6+3]}
medium_water_elemental:
  {hp: 30, initiative: 1, ac: 19, touch: 11, flat_footed: 18, grapple: 6, fort: 7, ref: 2, will: 1, challenge_rating: '3',
   attacks: [slam +6 1d8+4]}
large_water_elemental:
  {hp: 68, initiative: 2, ac: 20, touch: 11, flat_footed: 18, grapple: 15, fort: 10, ref: 4, will: 2, challenge_rating: '5',
   attacks: [slam +10 2d8+5], full_attacks: [[slams +10 2d8+5, slams +10 2d8+5]]}
huge_water_elemental:
  {hp: 152, initiative: 4, ac: 21, touch: 12, flat_footed: 17, grapple: 27, fort: 15, ref: 9, will: 7, challenge_rating: '7',
   attacks: [slam +17 2d10+7], full_attacks: [[slams +17 2d10+7, slams +17 2d10+7]]}
greater_water_elemental:
  {hp: 199, initiative: 5, ac: 22, touch: 13, flat_footed: 17, grapple: 31, fort: 17, ref: 14, will: 9, challenge_rating: '9',
   attacks: [slam +21 2d10+8], full_attacks: [[slams +21 2d10+8, slams +21 2d10+8]]}
elder_water_elemental:
  {hp: 228, initiative: 6, ac: 23, touch: 14, flat_footed: 17, grapple: 35, fort: 19, ref: 16, will: 10, challenge_rating: '11',
   attacks: [slam +25 2d10+9], full_attacks: [[slams +25 2d10+9, slams +25 2d10+9]]}
invisible_stalker:
  {hp: 52, initiative: 8, ac: 17, touch: 13, flat_footed: 13, grapple: 14, fort: 4, ref: 10, will: 4, challenge_rating: '7',
   attacks: [slam +10 2d6+4], full_attacks: [[slams +10 2d6+4, slams +10 2d6+4]]}
magmin:
  {hp: 11, initiative: 0, ac: 17, touch: 11, flat_footed: 17, grapple: -1, fort: 3, ref: 3, will: 0, challenge_rating: '3',
   attacks: [touch +4 1d8, slam +4 1d3+3]}
roc:
  {hp: 207, initiative: 2, ac: 17, touch: 8, flat_footed: 15, grapple: 37, fort: 18, ref: 13, will: 9, challenge_rating: '9',
   attacks: [talon +21 2d6+12], full_attacks: [[talons +21 2d6+12, talons +21 2d6+12, bite +19 2d8+6]]}
bat_swarm:
  {hp: 13, initiative: 2, ac: 16, touch: 14, flat_footed: 12, grapple: null, fort: 3, ref: 7, will: 3, challenge_rating: '2',
   attacks: [], misprints: {flat_footed: {derived: 14, why: AC 16 without its +2 Dex is 14.}, touch: {derived: 16, why: '10,
         +4 for size and +2 Dex is 16.'}}}
centipede_swarm:
  {hp: 31, initiative: 4, ac: 18, touch: 18, flat_footed: 14, grapple: null, fort: 5, ref: 7, will: 3, challenge_rating: '4',
   attacks: []}
locust_swarm:
  {hp: 21, initiative: 4, ac: 18, touch: 18, flat_footed: 14, grapple: null, fort: 4, ref: 6, will: 2, challenge_rating: '3',
   attacks: []}
rat_swarm:
  {hp: 13, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: null, fort: 4, ref: 6, will: 2, challenge_rating: '2',
   attacks: []}
spider_swarm:
  {hp: 9, initiative: 3, ac: 17, touch: 17, flat_footed: 14, grapple: null, fort: 3, ref: 3, will: 0, challenge_rating: '1',
   attacks: []}
thoqqua:
  {hp: 16, initiative: 1, ac: 18, touch: 11, flat_footed: 17, grapple: 4, fort: 4, ref: 2, will: 2, challenge_rating: '2',
   attacks: [slam +4 1d6+3]}
ape:
  {hp: 29, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 12, fort: 6, ref: 6, will: 2, challenge_rating: '2',
   attacks: [claws +7 1d6+5], full_attacks: [[claws +7 1d6+5, claws +7 1d6+5, bite +2 1d6+2]]}
baboon:
  {hp: 5, initiative: 2, ac: 13, touch: 12, flat_footed: 11, grapple: 2, fort: 3, ref: 4, will: 1, challenge_rating: 1/2,
   attacks: [bite +2 1d6+3]}
badger:
  {hp: 6, initiative: 3, ac: 15, touch: 14, flat_footed: 12, grapple: -5, fort: 4, ref: 5, will: 1, challenge_rating: 1/2,
   attacks: [claw +4 1d2-1], full_attacks: [[claws +4 1d2-1, claws +4 1d2-1, bite -1 1d3-1]]}
bat:
  {hp: 1, initiative: 2, ac: 16, touch: 16, flat_footed: 14, grapple: -17, fort: 2, ref: 4, will: 2, challenge_rating: 1/10,
   attacks: []}
black_bear:
  {hp: 19, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 6, fort: 5, ref: 4, will: 2, challenge_rating: '2',
   attacks: [claw +6 1d4+4], full_attacks: [[claws +6 1d4+4, claws +6 1d4+4, bite +1 1d6+2]]}
brown_bear:
  {hp: 51, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 16, fort: 9, ref: 6, will: 3, challenge_rating: '4',
   attacks: [claw +11 1d8+8], full_attacks: [[claws +11 1d8+8, claws +11 1d8+8, bite +6 2d6+4]]}
polar_bear:
  {hp: 68, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 18, fort: 10, ref: 7, will: 3, challenge_rating: '4',
   attacks: [], full_attacks: [[claws +13 1d8+8, claws +13 1d8+8, bite +8 2d6+4]]}
bison:
  {hp: 37, initiative: 0, ac: 13, touch: 9, flat_footed: 13, grapple: 13, fort: 7, ref: 4, will: 1, challenge_rating: '2',
   attacks: [gore +8 1d8+9]}
boar:
  {hp: 25, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 4, fort: 6, ref: 3, will: 2, challenge_rating: '2',
   attacks: [gore +4 1d8+3]}
camel:
  {hp: 19, initiative: 3, ac: 13, touch: 12, flat_footed: 10, grapple: 10, fort: 5, ref: 6, will: 1, challenge_rating: '1',
   attacks: [bite +0 1d4+2]}
cat:
  {hp: 2, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -12, fort: 2, ref: 4, will: 1, challenge_rating: 1/4,
   attacks: [claw +4 1d2-4], full_attacks: [[claws +4 1d2-4, claws +4 1d2-4, bite -1 1d3-4]]}
cheetah:
  {hp: 19, initiative: 4, ac: 15, touch: 14, flat_footed: 11, grapple: 5, fort: 5, ref: 7, will: 2, challenge_rating: '2',
   attacks: [bite +6 1d6+3], full_attacks: [[bite +6 1d6+3, claws +1 1d2+1, claws +1 1d2+1]]}
crocodile:
  {hp: 22, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 6, fort: 6, ref: 4, will: 2, challenge_rating: '2',
   attacks: [bite +6 1d8+6, slap +6 1d12+6]}
giant_crocodile:
  {hp: 59, initiative: 1, ac: 16, touch: 9, flat_footed: 15, grapple: 21, fort: 9, ref: 6, will: 3, challenge_rating: '4',
   attacks: [bite +11 2d8+12, slap +11 1d12+12]}
dog:
  {hp: 6, initiative: 3, ac: 15, touch: 14, flat_footed: 12, grapple: -3, fort: 4, ref: 5, will: 1, challenge_rating: 1/3,
   attacks: [bite +2 1d4+1]}
riding_dog:
  {hp: 13, initiative: 2, ac: 16, touch: 12, flat_footed: 14, grapple: 3, fort: 5, ref: 5, will: 1, challenge_rating: '1',
   attacks: [bite +3 1d6+3]}
donkey:
  {hp: 11, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 1, fort: 4, ref: 4, will: 0, challenge_rating: 1/6,
   attacks: [bite +1 1d2]}
eagle:
  {hp: 5, initiative: 2, ac: 14, touch: 13, flat_footed: 12, grapple: -4, fort: 3, ref: 4, will: 2, challenge_rating: 1/2,
   attacks: [talons +3 1d4], full_attacks: [[talons +3 1d4, talons +3 1d4, bite -2 1d4]]}
elephant:
  {hp: 104, initiative: 0, ac: 15, touch: 8, flat_footed: 15, grapple: 26, fort: 12, ref: 7, will: 6, challenge_rating: '7',
   attacks: [gore +16 2d8+15], full_attacks: [[slam +16 2d6+10, stamps +11 2d6+5, stamps +11 2d6+5]]}
hawk:
  {hp: 4, initiative: 3, ac: 17, touch: 15, flat_footed: 14, grapple: -10, fort: 2, ref: 5, will: 2, challenge_rating: 1/3,
   attacks: [talons +5 1d4-2]}
heavy_horse:
  {hp: 19, initiative: 1, ac: 13, touch: 10, flat_footed: 12, grapple: 9, fort: 5, ref: 4, will: 2, challenge_rating: '1',
   attacks: [hoof -1 1d6+1], full_attacks: [[hooves -1 1d6+1, hooves -1 1d6+1]]}
light_horse:
  {hp: 19, initiative: 1, ac: 13, touch: 10, flat_footed: 12, grapple: 8, fort: 5, ref: 4, will: 2, challenge_rating: '1',
   attacks: [hoof -2 1d4+1], full_attacks: [[hooves -2 1d4+1, hooves -2 1d4+1]]}
heavy_warhorse:
  {hp: 30, initiative: 1, ac: 14, touch: 10, flat_footed: 13, grapple: 11, fort: 7, ref: 5, will: 2, challenge_rating: '2',
   attacks: [hoof +6 1d6+4], full_attacks: [[hooves +6 1d6+4, hooves +6 1d6+4, bite +1 1d4+2]]}
light_warhorse:
  {hp: 22, initiative: 1, ac: 14, touch: 10, flat_footed: 13, grapple: 9, fort: 6, ref: 4, will: 2, challenge_rating: '1',
   attacks: [hoof +4 1d4+3], full_attacks: [[hooves +4 1d4+3, hooves +4 1d4+3, bite -1 1d3+1]]}
hyena:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 3, fort: 5, ref: 5, will: 1, challenge_rating: '1',
   attacks: [bite +3 1d6+3]}
leopard:
  {hp: 19, initiative: 4, ac: 15, touch: 14, flat_footed: 11, grapple: 5, fort: 5, ref: 7, will: 2, challenge_rating: '2',
   attacks: [bite +6 1d6+3], full_attacks: [[bite +6 1d6+3, claws +1 1d3+1, claws +1 1d3+1]]}
lion:
  {hp: 32, initiative: 3, ac: 15, touch: 12, flat_footed: 12, grapple: 12, fort: 6, ref: 7, will: 2, challenge_rating: '3',
   attacks: [claw +7 1d4+5], full_attacks: [[claws +7 1d4+5, claws +7 1d4+5, bite +2 1d8+2]]}
lizard:
  {hp: 2, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -12, fort: 2, ref: 4, will: 1, challenge_rating: 1/6,
   attacks: [bite +4 1d4-4]}
monitor_lizard:
  {hp: 22, initiative: 2, ac: 15, touch: 12, flat_footed: 13, grapple: 5, fort: 8, ref: 5, will: 2, challenge_rating: '2',
   attacks: [bite +5 1d8+4]}
manta_ray:
  {hp: 18, initiative: 0, ac: 12, touch: 9, flat_footed: 12, grapple: 9, fort: 4, ref: 4, will: 2, challenge_rating: '1',
   attacks: [ram -1 1d6+1]}
monkey:
  {hp: 4, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -12, fort: 2, ref: 4, will: 1, challenge_rating: 1/6,
   attacks: [bite +4 1d3-4]}
mule:
  {hp: 22, initiative: 1, ac: 13, touch: 10, flat_footed: 12, grapple: 9, fort: 6, ref: 4, will: 1, challenge_rating: '1',
   attacks: [hoof +4 1d4+3], full_attacks: [[hooves +4 1d4+3, hooves +4 1d4+3]]}
octopus:
  {hp: 9, initiative: 3, ac: 16, touch: 14, flat_footed: 13, grapple: 2, fort: 3, ref: 6, will: 1, challenge_rating: '1',
   attacks: [arm +5 none], full_attacks: [[arm +5 none, bite +0 1d3]]}
giant_octopus:
  {hp: 47, initiative: 2, ac: 18, touch: 11, flat_footed: 16, grapple: 15, fort: 7, ref: 8, will: 3, challenge_rating: '8',
   attacks: [tentacle +10 1d4+5], full_attacks: [[tentacles +10 1d4+5, tentacles +10 1d4+5, tentacles +10 1d4+5, tentacles
         +10 1d4+5, tentacles +10 1d4+5, tentacles +10 1d4+5, tentacles +10 1d4+5, tentacles +10 1d4+5, bite +5 1d8+2]]}
owl:
  {hp: 4, initiative: 3, ac: 17, touch: 15, flat_footed: 14, grapple: -11, fort: 2, ref: 5, will: 2, challenge_rating: 1/4,
   attacks: [talons +5 1d4-3]}
pony:
  {hp: 11, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 2, fort: 4, ref: 4, will: 0, challenge_rating: 1/4,
   attacks: [hoof -3 1d3], full_attacks: [[hooves -3 1d3, hooves -3 1d3]]}
war_pony:
  {hp: 13, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 3, fort: 5, ref: 4, will: 0, challenge_rating: 1/2,
   attacks: [hoof +3 1d3+2], full_attacks: [[hooves +3 1d3+2, hooves +3 1d3+2]]}
porpoise:
  {hp: 11, initiative: 3, ac: 15, touch: 13, flat_footed: 12, grapple: 1, fort: 4, ref: 6, will: 1, challenge_rating: 1/2,
   attacks: [slam +4 2d4]}
rat:
  {hp: 1, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -12, fort: 2, ref: 4, will: 1, challenge_rating: 1/8,
   attacks: [bite +4 1d3-4]}
raven:
  {hp: 1, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -13, fort: 2, ref: 4, will: 2, challenge_rating: 1/6,
   attacks: [claws +4 1d2-5]}
rhinoceros:
  {hp: 76, initiative: 0, ac: 16, touch: 9, flat_footed: 16, grapple: 18, fort: 11, ref: 6, will: 3, challenge_rating: '4',
   attacks: [gore +13 2d6+12]}
medium_shark:
  {hp: 16, initiative: 2, ac: 15, touch: 12, flat_footed: 13, grapple: 3, fort: 4, ref: 5, will: 2, challenge_rating: '1',
   attacks: [bite +4 1d6+1]}
large_shark:
  {hp: 38, initiative: 6, ac: 15, touch: 11, flat_footed: 13, grapple: 12, fort: 8, ref: 7, will: 3, challenge_rating: '2',
   attacks: [bite +7 1d8+4]}
huge_shark:
  {hp: 65, initiative: 6, ac: 15, touch: 10, flat_footed: 13, grapple: 20, fort: 11, ref: 9, will: 4, challenge_rating: '4',
   attacks: [bite +10 2d6+7]}
constrictor_snake:
  {hp: 19, initiative: 3, ac: 15, touch: 13, flat_footed: 12, grapple: 5, fort: 4, ref: 6, will: 2, challenge_rating: '2',
   attacks: [bite +5 1d3+4]}
giant_constrictor_snake:
  {hp: 63, initiative: 3, ac: 15, touch: 11, flat_footed: 12, grapple: 23, fort: 8, ref: 10, will: 4, challenge_rating: '5',
   attacks: [bite +13 1d8+10]}
tiny_viper:
  {hp: 1, initiative: 3, ac: 17, touch: 15, flat_footed: 14, grapple: -11, fort: 2, ref: 5, will: 1, challenge_rating: 1/3,
   attacks: [bite +5 1]}
small_viper:
  {hp: 4, initiative: 3, ac: 17, touch: 14, flat_footed: 14, grapple: -6, fort: 2, ref: 5, will: 1, challenge_rating: 1/2,
   attacks: [bite +4 1d2-2]}
medium_viper:
  {hp: 9, initiative: 3, ac: 16, touch: 13, flat_footed: 13, grapple: 0, fort: 3, ref: 6, will: 1, challenge_rating: '1',
   attacks: [bite +4 1d4-1]}
large_viper:
  {hp: 13, initiative: 7, ac: 15, touch: 12, flat_footed: 12, grapple: 6, fort: 3, ref: 6, will: 2, challenge_rating: '2',
   attacks: [bite +4 1d4]}
huge_viper:
  {hp: 33, initiative: 6, ac: 15, touch: 10, flat_footed: 15, grapple: 15, fort: 6, ref: 7, will: 3, challenge_rating: '3',
   attacks: [bite +6 1d6+4], misprints: {flat_footed: {derived: 13, why: AC 15 without its +2 Dex is 13.}}}
squid:
  {hp: 13, initiative: 3, ac: 16, touch: 13, flat_footed: 13, grapple: 8, fort: 3, ref: 6, will: 2, challenge_rating: '1',
   attacks: [arm +4 none], full_attacks: [[arm +4 none, bite -1 1d6+1]]}
giant_squid:
  {hp: 72, initiative: 3, ac: 17, touch: 11, flat_footed: 14, grapple: 29, fort: 9, ref: 11, will: 5, challenge_rating: '9',
   attacks: [tentacle +15 1d6+8], full_attacks: [[tentacles +15 1d6+8, tentacles +15 1d6+8, tentacles +15 1d6+8, tentacles
         +15 1d6+8, tentacles +15 1d6+8, tentacles +15 1d6+8, tentacles +15 1d6+8, tentacles +15 1d6+8, tentacles +15 1d6+8,
       tentacles +15 1d6+8, bite +10 2d8+4]]}
tiger:
  {hp: 45, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 14, fort: 8, ref: 7, will: 3, challenge_rating: '4',
   attacks: [claw +9 1d8+6], full_attacks: [[claws +9 1d8+6, claws +9 1d8+6, bite +4 2d6+3]]}
toad:
  {hp: 1, initiative: 1, ac: 15, touch: 15, flat_footed: 14, grapple: -17, fort: 2, ref: 3, will: 2, challenge_rating: 1/10,
   attacks: []}
weasel:
  {hp: 2, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -12, fort: 2, ref: 4, will: 1, challenge_rating: 1/4,
   attacks: [bite +4 1d3-4]}
baleen_whale:
  {hp: 132, initiative: 1, ac: 16, touch: 7, flat_footed: 15, grapple: 33, fort: 14, ref: 9, will: 5, challenge_rating: '6',
   attacks: [slap +17 1d8+18]}
cachalot_whale:
  {hp: 141, initiative: 1, ac: 16, touch: 7, flat_footed: 15, grapple: 33, fort: 15, ref: 9, will: 6, challenge_rating: '7',
   attacks: [bite +17 4d6+12], full_attacks: [[bite +17 4d6+12, slap +12 1d8+6]]}
orca:
  {hp: 88, initiative: 2, ac: 16, touch: 10, flat_footed: 14, grapple: 22, fort: 11, ref: 8, will: 5, challenge_rating: '5',
   attacks: [bite +12 2d6+12]}
wolf:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 2, fort: 5, ref: 5, will: 1, challenge_rating: '1',
   attacks: [bite +3 1d6+1]}
wolverine:
  {hp: 28, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 4, fort: 7, ref: 5, will: 2, challenge_rating: '2',
   attacks: [claw +4 1d4+2], full_attacks: [[claws +4 1d4+2, claws +4 1d4+2, bite -1 1d6+1]]}
giant_ant_worker:
  {hp: 9, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 1, fort: 3, ref: 0, will: 0, challenge_rating: '1',
   attacks: [bite +1 1d6]}
giant_ant_soldier:
  {hp: 11, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 3, fort: 4, ref: 0, will: 1, challenge_rating: '2',
   attacks: [bite +3 2d4+3]}
giant_ant_queen:
  {hp: 22, initiative: -1, ac: 17, touch: 8, flat_footed: 17, grapple: 10, fort: 5, ref: 0, will: 2, challenge_rating: '2',
   attacks: [bite +5 2d6+4]}
giant_bee:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 2, fort: 3, ref: 3, will: 2, challenge_rating: '1',
   attacks: [sting +2 1d4]}
giant_bombardier_beetle:
  {hp: 13, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 2, fort: 5, ref: 0, will: 0, challenge_rating: '2',
   attacks: [bite +2 1d4+1]}
giant_fire_beetle:
  {hp: 4, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: -4, fort: 2, ref: 0, will: 0, challenge_rating: 1/3,
   attacks: [bite +1 2d4]}
giant_stag_beetle:
  {hp: 52, initiative: 0, ac: 19, touch: 9, flat_footed: 19, grapple: 15, fort: 8, ref: 2, will: 2, challenge_rating: '4',
   attacks: [bite +10 4d6+9]}
giant_praying_mantis:
  {hp: 26, initiative: -1, ac: 14, touch: 8, flat_footed: 14, grapple: 11, fort: 6, ref: 0, will: 3, challenge_rating: '3',
   attacks: [claws +6 1d8+4], full_attacks: [[claws +6 1d8+4, bite +1 1d6+2]]}
giant_wasp:
  {hp: 32, initiative: 1, ac: 14, touch: 10, flat_footed: 13, grapple: 11, fort: 6, ref: 2, will: 2, challenge_rating: '3',
   attacks: [sting +6 1d3+6]}
tiny_monstrous_centipede:
  {hp: 1, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -13, fort: 2, ref: 2, will: 0, challenge_rating: 1/8,
   attacks: [bite +4 1d3-5]}
small_monstrous_centipede:
  {hp: 2, initiative: 2, ac: 14, touch: 13, flat_footed: 12, grapple: -7, fort: 2, ref: 2, will: 0, challenge_rating: 1/4,
   attacks: [bite +3 1d4-3]}
medium_monstrous_centipede:
  {hp: 4, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: -1, fort: 2, ref: 2, will: 0, challenge_rating: 1/2,
   attacks: [bite +2 1d6-1]}
large_monstrous_centipede:
  {hp: 13, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 7, fort: 3, ref: 3, will: 1, challenge_rating: '1',
   attacks: [bite +3 1d8+1]}
huge_monstrous_centipede:
  {hp: 33, initiative: 2, ac: 16, touch: 10, flat_footed: 14, grapple: 15, fort: 6, ref: 4, will: 2, challenge_rating: '2',
   attacks: [bite +5 2d6+4]}
gargantuan_monstrous_centipede:
  {hp: 66, initiative: 2, ac: 18, touch: 8, flat_footed: 16, grapple: 27, fort: 9, ref: 6, will: 4, challenge_rating: '6',
   attacks: [bite +11 2d8+9]}
colossal_monstrous_centipede:
  {hp: 132, initiative: 1, ac: 20, touch: 4, flat_footed: 18, grapple: 42, fort: 15, ref: 9, will: 8, challenge_rating: '9',
   attacks: [bite +18 4d6+12], misprints: {ac: {derived: 19, why: 'Its Dexterity of 13 gives +1, as in its initiative and
         Reflex save, and not +2.'}, touch: {derived: 3, why: Its Dexterity of 13 gives +1.}}}
tiny_monstrous_scorpion:
  {hp: 4, initiative: 0, ac: 14, touch: 12, flat_footed: 14, grapple: -8, fort: 4, ref: 0, will: 0, challenge_rating: 1/4,
   attacks: [claw +2 1d2-4], full_attacks: [[claws +2 1d2-4, claws +2 1d2-4, sting -3 1d2-4]]}
small_monstrous_scorpion:
  {hp: 6, initiative: 0, ac: 14, touch: 11, flat_footed: 14, grapple: -4, fort: 4, ref: 0, will: 0, challenge_rating: 1/2,
   attacks: [claw +1 1d3-1], full_attacks: [[claws +1 1d3-1, claws +1 1d3-1, sting -4 1d3-1]]}
medium_monstrous_scorpion:
  {hp: 13, initiative: 0, ac: 14, touch: 10, flat_footed: 14, grapple: 2, fort: 5, ref: 0, will: 0, challenge_rating: '1',
   attacks: [claw +2 1d4+1], full_attacks: [[claws +2 1d4+1, claws +2 1d4+1, sting -3 1d4]]}
large_monstrous_scorpion:
  {hp: 32, initiative: 0, ac: 16, touch: 9, flat_footed: 16, grapple: 11, fort: 6, ref: 1, will: 1, challenge_rating: '3',
   attacks: [claw +6 1d6+4], full_attacks: [[claws +6 1d6+4, claws +6 1d6+4, sting +1 1d6+2]]}
huge_monstrous_scorpion:
  {hp: 75, initiative: 0, ac: 20, touch: 8, flat_footed: 20, grapple: 21, fort: 10, ref: 3, will: 3, challenge_rating: '7',
   attacks: [claw +11 1d8+6], full_attacks: [[claws +11 1d8+6, claws +11 1d8+6, sting +6 2d4+3]]}
gargantuan_monstrous_scorpion:
  {hp: 150, initiative: 0, ac: 24, touch: 6, flat_footed: 24, grapple: 37, fort: 15, ref: 6, will: 6, challenge_rating: '10',
   attacks: [claw +21 2d6+10], full_attacks: [[claws +21 2d6+10, claws +21 2d6+10, sting +16 2d6+5]]}
colossal_monstrous_scorpion:
  {hp: 300, initiative: -1, ac: 26, touch: 1, flat_footed: 26, grapple: 58, fort: 25, ref: 12, will: 13, challenge_rating: '12',
   attacks: [claw +34 2d8+12], full_attacks: [[claws +34 2d8+12, claws +34 2d8+12, sting +29 2d8+6]]}
tiny_monstrous_spider:
  {hp: 2, initiative: 3, ac: 15, touch: 15, flat_footed: 12, grapple: -12, fort: 2, ref: 3, will: 0, challenge_rating: 1/4,
   attacks: [bite +5 1d3-4]}
small_monstrous_spider:
  {hp: 4, initiative: 3, ac: 14, touch: 14, flat_footed: 11, grapple: -6, fort: 2, ref: 3, will: 0, challenge_rating: 1/2,
   attacks: [bite +4 1d4-2]}
medium_monstrous_spider:
  {hp: 11, initiative: 3, ac: 14, touch: 13, flat_footed: 11, grapple: 1, fort: 4, ref: 3, will: 0, challenge_rating: '1',
   attacks: [bite +4 1d6]}
large_monstrous_spider:
  {hp: 22, initiative: 3, ac: 14, touch: 12, flat_footed: 11, grapple: 9, fort: 5, ref: 4, will: 1, challenge_rating: '2',
   attacks: [bite +4 1d8+3]}
huge_monstrous_spider:
  {hp: 52, initiative: 3, ac: 16, touch: 11, flat_footed: 13, grapple: 18, fort: 8, ref: 5, will: 2, challenge_rating: '5',
   attacks: [bite +9 2d6+6], misprints: {attacks: {derived: [bite +8 2d6+6], why: 6 base +4 Str -2 size is 8.}}}
gargantuan_monstrous_spider:
  {hp: 104, initiative: 3, ac: 19, touch: 9, flat_footed: 16, grapple: 31, fort: 12, ref: 8, will: 5, challenge_rating: '8',
   attacks: [bite +15 2d8+10]}
colossal_monstrous_spider:
  {hp: 208, initiative: 2, ac: 22, touch: 4, flat_footed: 20, grapple: 50, fort: 20, ref: 12, will: 10, challenge_rating: '11',
   attacks: [bite +26 4d6+15]}
