# Open Game Content: see ../rulesets/srd35/LICENSE.md.
#
# Each monster's figures as the SRD prints them, to hold the engine's derived numbers against.
# `attacks` is the Attack line, and `full_attacks` each routine of more than one swing. A figure that
# its own stat block contradicts stays as printed, and `misprints` gives the right one.
#
# The dragons' tables print one attack bonus, and dice by size. Their swings are those figures with
# the Strength that the dragons' rules add, and -2 on the secondary ones for Multiattack.

kobold:
  {hp: 4, initiative: 1, ac: 15, touch: 12, flat_footed: 14, grapple: -4, fort: 2, ref: 1, will: -1,
   attacks: [spear +1 1d6-1, sling +3 1d3],
   misprints:
     {attacks:
        {derived: [spear +1 1d6-1, sling +3 1d3-1],
         why: "A sling takes the Strength modifier, which at Str 9 is -1, as on its spear."}}}
goblin:
  {hp: 5, initiative: 1, ac: 15, touch: 12, flat_footed: 14, grapple: -3, fort: 3, ref: 1, will: -1,
   attacks: [morningstar +2 1d6, javelin +3 1d4]}
orc:
  {hp: 5, initiative: 0, ac: 13, touch: 10, flat_footed: 13, grapple: 4, fort: 3, ref: 0, will: -2,
   attacks: [falchion +4 2d4+4, javelin +1 1d6+3]}
hobgoblin:
  {hp: 6, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 2, fort: 4, ref: 1, will: -1,
   attacks: [longsword +2 1d8+1, javelin +2 1d6+1]}
elf_warrior:
  {hp: 4, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 2, fort: 2, ref: 1, will: -1,
   attacks: [longsword +2 1d8+1, longbow +3 1d8]}
gnoll:
  {hp: 11, initiative: 0, ac: 15, touch: 10, flat_footed: 15, grapple: 3, fort: 4, ref: 0, will: 0,
   attacks: [battleaxe +3 1d8+2, shortbow +1 1d6]}
lizardfolk:    # with its shield
  {hp: 11, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 2, fort: 1, ref: 3, will: 0,
   attacks: [claw +2 1d4+1, club +2 1d6+1, javelin +1 1d6+1],
   full_attacks: [[claw +2 1d4+1, claw +2 1d4+1, bite +0 1d4], [club +2 1d6+1, bite +0 1d4]]}
troglodyte:
  {hp: 13, initiative: -1, ac: 15, touch: 9, flat_footed: 15, grapple: 1, fort: 5, ref: -1, will: 0,
   attacks: [club +1 1d6, claw +1 1d4, javelin +1 1d6],
   full_attacks: [[club +1 1d6, claw -1 1d4, bite -1 1d4], [claw +1 1d4, claw +1 1d4, bite -1 1d4]]}
bugbear:
  {hp: 16, initiative: 1, ac: 17, touch: 11, flat_footed: 16, grapple: 4, fort: 2, ref: 4, will: 1,
   attacks: [morningstar +5 1d8+2, javelin +3 1d6+2]}
centaur:
  {hp: 26, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 12, fort: 3, ref: 6, will: 5,
   attacks: [longsword +7 2d6+6, composite_longbow +5 2d6+4],
   full_attacks: [[longsword +7 2d6+6, hoof +3 1d6+2, hoof +3 1d6+2]]}
gargoyle:
  {hp: 37, initiative: 2, ac: 16, touch: 12, flat_footed: 14, grapple: 6, fort: 5, ref: 6, will: 4,
   attacks: [claw +6 1d4+2],
   full_attacks: [[claw +6 1d4+2, claw +6 1d4+2, bite +4 1d6+1, gore +4 1d6+1]]}
minotaur:    # prints no flat-footed AC, since it never is; this is its AC
  {hp: 39, initiative: 0, ac: 14, touch: 9, flat_footed: 14, grapple: 14, fort: 6, ref: 5, will: 5,
   attacks: [greataxe +9 3d6+6, gore +9 1d8+4],
   full_attacks: [[greataxe +9 3d6+6, greataxe +4 3d6+6, gore +4 1d8+2]]}
medusa:
  {hp: 33, initiative: 2, ac: 15, touch: 12, flat_footed: 13, grapple: 6, fort: 3, ref: 7, will: 6,
   attacks: [shortbow +8 1d6, dagger +8 1d4, snakes +8 1d4],
   full_attacks: [[shortbow +8 1d6, shortbow +3 1d6], [dagger +8 1d4, dagger +3 1d4, snakes +3 1d4]]}
ogre:
  {hp: 29, initiative: -1, ac: 16, touch: 8, flat_footed: 16, grapple: 12, fort: 6, ref: 0, will: 1,
   attacks: [greatclub +8 2d8+7, javelin +1 1d8+5]}
troll:
  {hp: 63, initiative: 2, ac: 16, touch: 11, flat_footed: 14, grapple: 14, fort: 11, ref: 4, will: 3,
   attacks: [claw +9 1d6+6],
   full_attacks: [[claw +9 1d6+6, claw +9 1d6+6, bite +4 1d6+3]]}
hill_giant:
  {hp: 102, initiative: -1, ac: 20, touch: 8, flat_footed: 20, grapple: 20, fort: 12, ref: 3, will: 4,
   attacks: [greatclub +16 2d8+10, slam +15 1d4+7, rock +8 2d6+7],
   full_attacks: [[greatclub +16 2d8+10, greatclub +11 2d8+10], [slam +15 1d4+7, slam +15 1d4+7]]}
stone_giant:
  {hp: 119, initiative: 2, ac: 25, touch: 11, flat_footed: 23, grapple: 22, fort: 13, ref: 6, will: 7,
   attacks: [greatclub +17 2d8+12, slam +17 1d4+8, rock +11 2d8+12],
   full_attacks: [[greatclub +17 2d8+12, greatclub +12 2d8+12], [slam +17 1d4+8, slam +17 1d4+8]],
   misprints:
     {attacks:
        {derived: [greatclub +17 2d8+12, slam +17 1d4+8, rock +12 2d8+12],
         why: "The rock is 10 base +2 Dex -1 size +1 racial; the other giants do count the racial bonus."}}}
frost_giant:
  {hp: 133, initiative: -1, ac: 21, touch: 8, flat_footed: 21, grapple: 23, fort: 14, ref: 3, will: 6,
   attacks: [greataxe +18 3d6+13, slam +18 1d4+9, rock +9 2d6+9],
   full_attacks: [[greataxe +18 3d6+13, greataxe +13 3d6+13], [slam +18 1d4+9, slam +18 1d4+9]]}
fire_giant:
  {hp: 142, initiative: -1, ac: 23, touch: 8, flat_footed: 23, grapple: 25, fort: 14, ref: 4, will: 9,
   attacks: [greatsword +20 3d6+15, slam +20 1d4+10, rock +10 2d6+10],
   full_attacks:
     [[greatsword +20 3d6+15, greatsword +15 3d6+15, greatsword +10 3d6+15],
      [slam +20 1d4+10, slam +20 1d4+10]]}
cat:
  {hp: 2, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -12, fort: 2, ref: 4, will: 1,
   attacks: [claw +4 1d2-4],
   full_attacks: [[claw +4 1d2-4, claw +4 1d2-4, bite -1 1d3-4]]}
dire_rat:
  {hp: 5, initiative: 3, ac: 15, touch: 14, flat_footed: 12, grapple: -4, fort: 3, ref: 5, will: 3,
   attacks: [bite +4 1d4]}
eagle:
  {hp: 5, initiative: 2, ac: 14, touch: 13, flat_footed: 12, grapple: -4, fort: 3, ref: 4, will: 2,
   attacks: [talon +3 1d4],
   full_attacks: [[talon +3 1d4, talon +3 1d4, bite -2 1d4]]}
wolf:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 2, fort: 5, ref: 5, will: 1,
   attacks: [bite +3 1d6+1]}
medium_viper:
  {hp: 9, initiative: 3, ac: 16, touch: 13, flat_footed: 13, grapple: 0, fort: 3, ref: 6, will: 1,
   attacks: [bite +4 1d4-1]}
constrictor_snake:
  {hp: 19, initiative: 3, ac: 15, touch: 13, flat_footed: 12, grapple: 5, fort: 4, ref: 6, will: 2,
   attacks: [bite +5 1d3+4]}
dire_wolf:
  {hp: 45, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 15, fort: 8, ref: 7, will: 6,
   attacks: [bite +11 1d8+10]}
dire_ape:
  {hp: 35, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 13, fort: 6, ref: 6, will: 5,
   attacks: [claw +8 1d6+6],
   full_attacks: [[claw +8 1d6+6, claw +8 1d6+6, bite +3 1d8+3]]}
lion:
  {hp: 32, initiative: 3, ac: 15, touch: 12, flat_footed: 12, grapple: 12, fort: 6, ref: 7, will: 2,
   attacks: [claw +7 1d4+5],
   full_attacks: [[claw +7 1d4+5, claw +7 1d4+5, bite +2 1d8+2]]}
deinonychus:
  {hp: 34, initiative: 2, ac: 16, touch: 11, flat_footed: 14, grapple: 11, fort: 8, ref: 6, will: 2,
   attacks: [talon +6 2d6+4],
   full_attacks: [[talon +6 2d6+4, claw +1 1d3+2, claw +1 1d3+2, bite +1 2d4+2]]}
brown_bear:
  {hp: 51, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 16, fort: 9, ref: 6, will: 3,
   attacks: [claw +11 1d8+8],
   full_attacks: [[claw +11 1d8+8, claw +11 1d8+8, bite +6 2d6+4]]}
rhinoceros:
  {hp: 76, initiative: 0, ac: 16, touch: 9, flat_footed: 16, grapple: 18, fort: 11, ref: 6, will: 3,
   attacks: [gore +13 2d6+12]}
giant_constrictor_snake:
  {hp: 63, initiative: 3, ac: 15, touch: 11, flat_footed: 12, grapple: 23, fort: 8, ref: 10, will: 4,
   attacks: [bite +13 1d8+10]}
dire_lion:
  {hp: 60, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 17, fort: 9, ref: 8, will: 7,
   attacks: [claw +13 1d6+7],
   full_attacks: [[claw +13 1d6+7, claw +13 1d6+7, bite +7 1d8+3]]}
dire_bear:
  {hp: 105, initiative: 1, ac: 17, touch: 10, flat_footed: 16, grapple: 23, fort: 12, ref: 9, will: 9,
   attacks: [claw +19 2d4+10],
   full_attacks: [[claw +19 2d4+10, claw +19 2d4+10, bite +13 2d8+5]]}
medium_monstrous_spider:
  {hp: 11, initiative: 3, ac: 14, touch: 13, flat_footed: 11, grapple: 1, fort: 4, ref: 3, will: 0,
   attacks: [bite +4 1d6]}
huge_monstrous_centipede:
  {hp: 33, initiative: 2, ac: 16, touch: 10, flat_footed: 14, grapple: 15, fort: 6, ref: 4, will: 2,
   attacks: [bite +5 2d6+4]}
giant_wasp:
  {hp: 32, initiative: 1, ac: 14, touch: 10, flat_footed: 13, grapple: 11, fort: 6, ref: 2, will: 2,
   attacks: [sting +6 1d3+6]}
large_monstrous_scorpion:
  {hp: 32, initiative: 0, ac: 16, touch: 9, flat_footed: 16, grapple: 11, fort: 6, ref: 1, will: 1,
   attacks: [claw +6 1d6+4],
   full_attacks: [[claw +6 1d6+4, claw +6 1d6+4, sting +1 1d6+2]]}
worg:
  {hp: 30, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 7, fort: 6, ref: 6, will: 3,
   attacks: [bite +7 1d6+4]}
hippogriff:
  {hp: 25, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 11, fort: 6, ref: 5, will: 2,
   attacks: [claw +6 1d4+4],
   full_attacks: [[claw +6 1d4+4, claw +6 1d4+4, bite +1 1d8+2]]}
cockatrice:
  {hp: 27, initiative: 3, ac: 14, touch: 14, flat_footed: 11, grapple: -1, fort: 4, ref: 7, will: 2,
   attacks: [bite +9 1d4-2]}
owlbear:
  {hp: 52, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 14, fort: 9, ref: 5, will: 2,
   attacks: [claw +9 1d6+5],
   full_attacks: [[claw +9 1d6+5, claw +9 1d6+5, bite +4 1d8+2]]}
griffon:
  {hp: 59, initiative: 2, ac: 17, touch: 11, flat_footed: 15, grapple: 15, fort: 8, ref: 7, will: 5,
   attacks: [bite +11 2d6+4],
   full_attacks: [[bite +11 2d6+4, claw +8 1d4+2, claw +8 1d4+2]]}
winter_wolf:
  {hp: 51, initiative: 5, ac: 15, touch: 10, flat_footed: 14, grapple: 14, fort: 8, ref: 6, will: 3,
   attacks: [bite +9 1d8+6]}
girallon:
  {hp: 58, initiative: 3, ac: 16, touch: 12, flat_footed: 15, grapple: 17, fort: 7, ref: 8, will: 5,
   attacks: [claw +12 1d4+6],
   full_attacks: [[claw +12 1d4+6, claw +12 1d4+6, claw +12 1d4+6, claw +12 1d4+6, bite +7 1d8+3]],
   misprints:
     {flat_footed:
        {derived: 13,
         why: "AC 16 without its +3 Dex is 13."}}}
chimera:
  {hp: 76, initiative: 1, ac: 19, touch: 10, flat_footed: 18, grapple: 17, fort: 9, ref: 7, will: 6,
   attacks: [bite +12 2d6+4],
   full_attacks: [[bite +12 2d6+4, bite +12 1d8+4, gore +12 1d8+4, claw +10 1d6+2, claw +10 1d6+2]]}
skeleton:
  {hp: 6, initiative: 5, ac: 15, touch: 11, flat_footed: 14, grapple: 1, fort: 0, ref: 1, will: 2,
   attacks: [scimitar +1 1d6+1, claw +1 1d4+1],
   full_attacks: [[claw +1 1d4+1, claw +1 1d4+1]]}
zombie:
  {hp: 16, initiative: -1, ac: 11, touch: 9, flat_footed: 11, grapple: 2, fort: 0, ref: -1, will: 3,
   attacks: [slam +2 1d6+1, club +2 1d6+1]}
ghoul:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 2, fort: 0, ref: 2, will: 5,
   attacks: [bite +2 1d6+1],
   full_attacks: [[bite +2 1d6+1, claw +0 1d3, claw +0 1d3]]}
owlbear_skeleton:
  {hp: 32, initiative: 6, ac: 13, touch: 11, flat_footed: 11, grapple: 11, fort: 1, ref: 3, will: 4,
   attacks: [claw +6 1d6+5],
   full_attacks: [[claw +6 1d6+5, claw +6 1d6+5, bite +1 1d8+2]]}
ogre_zombie:
  {hp: 55, initiative: -2, ac: 15, touch: 7, flat_footed: 15, grapple: 14, fort: 2, ref: 0, will: 6,
   attacks: [greatclub +9 2d8+9, slam +9 1d8+9, javelin +1 1d8+6]}
ghast:
  {hp: 29, initiative: 3, ac: 17, touch: 12, flat_footed: 14, grapple: 5, fort: 1, ref: 4, will: 6,
   attacks: [bite +5 1d8+3],
   full_attacks: [[bite +5 1d8+3, claw +3 1d4+1, claw +3 1d4+1]],
   misprints:
     {touch:
        {derived: 13,
         why: "10 and its +3 Dex is 13."}}}
wight:
  {hp: 26, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 3, fort: 1, ref: 2, will: 5,
   attacks: [slam +3 1d4+1]}
mummy:
  {hp: 55, initiative: 0, ac: 20, touch: 10, flat_footed: 20, grapple: 11, fort: 4, ref: 2, will: 8,
   attacks: [slam +11 1d6+10]}
lemure:
  {hp: 9, initiative: 0, ac: 14, touch: 10, flat_footed: 14, grapple: 2, fort: 3, ref: 3, will: 3,
   attacks: [claw +2 1d4],
   full_attacks: [[claw +2 1d4, claw +2 1d4]]}
hell_hound:
  {hp: 22, initiative: 5, ac: 16, touch: 11, flat_footed: 15, grapple: 5, fort: 5, ref: 5, will: 4,
   attacks: [bite +5 1d8+1]}
otyugh:
  {hp: 36, initiative: 0, ac: 17, touch: 9, flat_footed: 17, grapple: 8, fort: 3, ref: 2, will: 6,
   attacks: [tentacle +4 1d6],
   full_attacks: [[tentacle +4 1d6, tentacle +4 1d6, bite -2 1d4]]}
large_earth_elemental:
  {hp: 68, initiative: -1, ac: 18, touch: 8, flat_footed: 18, grapple: 17, fort: 10, ref: 1, will: 2,
   attacks: [slam +12 2d8+7],
   full_attacks: [[slam +12 2d8+7, slam +12 2d8+7]]}
shambling_mound:
  {hp: 60, initiative: 0, ac: 20, touch: 9, flat_footed: 20, grapple: 15, fort: 9, ref: 2, will: 4,
   attacks: [slam +11 2d6+5],
   full_attacks: [[slam +11 2d6+5, slam +11 2d6+5]]}
flesh_golem:
  {hp: 79, initiative: -1, ac: 18, touch: 8, flat_footed: 18, grapple: 15, fort: 3, ref: 2, will: 3,
   attacks: [slam +10 2d8+5],
   full_attacks: [[slam +10 2d8+5, slam +10 2d8+5]]}
wyrmling_white_dragon:
  {hp: 22, initiative: 0, ac: 14, touch: 12, flat_footed: 14, grapple: -5, fort: 4, ref: 3, will: 3,
   attacks: [bite +5 1d4],
   full_attacks: [[bite +5 1d4, claw +3 1d3, claw +3 1d3]]}
wyrmling_red_dragon:
  {hp: 59, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 10, fort: 7, ref: 5, will: 5,
   attacks: [bite +10 1d8+3],
   full_attacks: [[bite +10 1d8+3, claw +8 1d6+1, claw +8 1d6+1, wing +8 1d4+1, wing +8 1d4+1]]}
young_white_dragon:
  {hp: 76, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 11, fort: 8, ref: 6, will: 6,
   attacks: [bite +11 1d8+2],
   full_attacks: [[bite +11 1d8+2, claw +9 1d6+1, claw +9 1d6+1, wing +9 1d4+1, wing +9 1d4+1]]}
young_black_dragon:
  {hp: 85, initiative: 0, ac: 19, touch: 10, flat_footed: 19, grapple: 12, fort: 9, ref: 7, will: 7,
   attacks: [bite +12 1d8+2],
   full_attacks: [[bite +12 1d8+2, claw +10 1d6+1, claw +10 1d6+1, wing +10 1d4+1, wing +10 1d4+1]]}
young_red_dragon:
  {hp: 123, initiative: 0, ac: 21, touch: 9, flat_footed: 21, grapple: 24, fort: 11, ref: 8, will: 9,
   attacks: [bite +19 2d6+7],
   full_attacks:
     [[bite +19 2d6+7, claw +17 1d8+3, claw +17 1d8+3, wing +17 1d6+3, wing +17 1d6+3,
       tail_slap +17 1d8+10]]}
juvenile_green_dragon:
  {hp: 133, initiative: 0, ac: 22, touch: 9, flat_footed: 22, grapple: 22, fort: 12, ref: 9, will: 11,
   attacks: [bite +17 2d6+4],
   full_attacks:
     [[bite +17 2d6+4, claw +15 1d8+2, claw +15 1d8+2, wing +15 1d6+2, wing +15 1d6+2,
       tail_slap +15 1d8+6]]}
juvenile_blue_dragon:
  {hp: 142, initiative: 0, ac: 23, touch: 9, flat_footed: 23, grapple: 23, fort: 12, ref: 9, will: 11,
   attacks: [bite +18 2d6+4],
   full_attacks:
     [[bite +18 2d6+4, claw +16 1d8+2, claw +16 1d8+2, wing +16 1d6+2, wing +16 1d6+2,
       tail_slap +16 1d8+6]]}
adult_white_dragon:
  {hp: 189, initiative: 0, ac: 26, touch: 9, flat_footed: 26, grapple: 28, fort: 15, ref: 11,
   will: 11,
   attacks: [bite +23 2d6+6],
   full_attacks:
     [[bite +23 2d6+6, claw +21 1d8+3, claw +21 1d8+3, wing +21 1d6+3, wing +21 1d6+3,
       tail_slap +21 1d8+9]]}
young_adult_red_dragon:
  {hp: 218, initiative: 0, ac: 26, touch: 8, flat_footed: 26, grapple: 37, fort: 16, ref: 11,
   will: 13,
   attacks: [bite +27 2d8+10],
   full_attacks:
     [[bite +27 2d8+10, claw +25 2d6+5, claw +25 2d6+5, wing +25 1d8+5, wing +25 1d8+5,
       tail_slap +25 2d6+15]]}
gelatinous_cube:
  {hp: 54, initiative: -5, ac: 3, touch: 3, flat_footed: 3, grapple: 11, fort: 9, ref: -4, will: -4,
   attacks: [slam +1 1d6]}
black_pudding:
  {hp: 115, initiative: -5, ac: 3, touch: 3, flat_footed: 3, grapple: 18, fort: 9, ref: -2, will: -2,
   attacks: [slam +8 2d6+4]}
hellwasp_swarm:    # it has no grapple bonus, and makes no attack roll
  {hp: 93, initiative: 10, ac: 20, touch: 20, flat_footed: 14, grapple: null, fort: 10, ref: 14, will: 7,
   attacks: []}
rust_monster:
  {hp: 27, initiative: 3, ac: 18, touch: 13, flat_footed: 15, grapple: 3, fort: 2, ref: 4, will: 5,
   attacks: [antennae +3 none],
   full_attacks: [[antennae +3 none, bite -2 1d3]]}
five_headed_hydra:
  {hp: 55, initiative: 1, ac: 15, touch: 9, flat_footed: 14, grapple: 16, fort: 9, ref: 5, will: 3,
   attacks: [bite +6 1d10+3],
   full_attacks: [[bite +6 1d10+3, bite +6 1d10+3, bite +6 1d10+3, bite +6 1d10+3, bite +6 1d10+3]]}
bulette:    # the second routine is its leap
  {hp: 94, initiative: 2, ac: 22, touch: 10, flat_footed: 20, grapple: 25, fort: 11, ref: 8, will: 6,
   attacks: [bite +16 2d8+8],
   full_attacks:
     [[bite +16 2d8+8, claw +10 2d6+4, claw +10 2d6+4],
      [claw +15 2d6+4, claw +15 2d6+4, claw +15 2d6+4, claw +15 2d6+4]]}
purple_worm:
  {hp: 200, initiative: -2, ac: 19, touch: 4, flat_footed: 19, grapple: 40, fort: 17, ref: 8, will: 4,
   attacks: [bite +25 2d8+12],
   full_attacks: [[bite +25 2d8+12, sting +20 2d6+6]]}
spectre:    # it has no grapple bonus
  {hp: 45, initiative: 7, ac: 15, touch: 15, flat_footed: 13, grapple: null, fort: 2, ref: 5, will: 7,
   attacks: [incorporeal_touch +6 1d8],
   misprints: {flat_footed: {derived: 12, why: "AC 15 without +3 for Dexterity is 12."}}}
bodak:
  {hp: 58, initiative: 6, ac: 20, touch: 12, flat_footed: 18, grapple: 5, fort: 3, ref: 5, will: 7,
   attacks: [slam +6 1d8+1]}
dretch:
  {hp: 13, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: -1, fort: 5, ref: 3, will: 3,
   attacks: [claw +4 1d6+1],
   full_attacks: [[claw +4 1d6+1, claw +4 1d6+1, bite +2 1d4]]}
vrock:
  {hp: 115, initiative: 2, ac: 22, touch: 11, flat_footed: 20, grapple: 20, fort: 14, ref: 9, will: 10,
   attacks: [claw +15 2d6+6],
   full_attacks: [[claw +15 2d6+6, claw +15 2d6+6, bite +13 1d8+3, talon +13 1d6+3, talon +13 1d6+3]]}
balor:
  {hp: 290, initiative: 11, ac: 35, touch: 16, flat_footed: 28, grapple: 36, fort: 22, ref: 19, will: 19,
   attacks: [longsword +33 2d6+8],
   full_attacks:
     [[longsword +31 2d6+8, longsword +26 2d6+8, longsword +21 2d6+8, longsword +16 2d6+8,
       whip +30 1d4+4, whip +25 1d4+4],
      [slam +31 1d10+7, slam +31 1d10+7]],
   misprints:
     {attacks:
        {derived: [longsword +33 2d6+13],
         why: "The damage is for a Strength of 25. Its score of 35, which the attack bonus uses, gives +12."},
      full_attacks:
        {derived:
           [[longsword +31 2d6+13, longsword +26 2d6+13, longsword +21 2d6+13, longsword +16 2d6+13,
             whip +30 1d4+7, whip +25 1d4+7],
            [slam +31 1d10+12, slam +31 1d10+12]],
         why: "The same."}}}
manticore:
  {hp: 57, initiative: 2, ac: 17, touch: 11, flat_footed: 15, grapple: 15, fort: 9, ref: 7, will: 3,
   attacks: [claw +10 2d4+5, spike +8 1d8+2],
   full_attacks: [[claw +10 2d4+5, claw +10 2d4+5, bite +8 1d8+2],
                  [spike +8 1d8+2, spike +8 1d8+2, spike +8 1d8+2, spike +8 1d8+2, spike +8 1d8+2, spike +8 1d8+2]]}
harpy:
  {hp: 31, initiative: 2, ac: 13, touch: 12, flat_footed: 11, grapple: 7, fort: 2, ref: 7, will: 6,
   attacks: [club +7 1d6],
   full_attacks: [[club +7 1d6, club +2 1d6, claw +2 1d3, claw +2 1d3]]}
elephant:
  {hp: 104, initiative: 0, ac: 15, touch: 8, flat_footed: 15, grapple: 26, fort: 12, ref: 7, will: 6,
   attacks: [gore +16 2d8+15],
   full_attacks: [[slam +16 2d6+10, stamp +11 2d6+5, stamp +11 2d6+5]]}

# A celestial or fiendish creature has the printed figures of its base creature: the templates change none of these.
celestial_dog:
  {hp: 6, initiative: 3, ac: 15, touch: 14, flat_footed: 12, grapple: -3, fort: 4, ref: 5, will: 1,
   attacks: [bite +2 1d4+1]}
fiendish_medium_centipede:
  {hp: 4, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: -1, fort: 2, ref: 2, will: 0,
   attacks: [bite +2 1d6-1]}
celestial_riding_dog:
  {hp: 13, initiative: 2, ac: 16, touch: 12, flat_footed: 14, grapple: 3, fort: 5, ref: 5, will: 1,
   attacks: [bite +3 1d6+3]}
celestial_black_bear:
  {hp: 19, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 6, fort: 5, ref: 4, will: 2,
   attacks: [claw +6 1d4+4],
   full_attacks: [[claw +6 1d4+4, claw +6 1d4+4, bite +1 1d6+2]]}
fiendish_ape:
  {hp: 29, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 12, fort: 6, ref: 6, will: 2,
   attacks: [claw +7 1d6+5],
   full_attacks: [[claw +7 1d6+5, claw +7 1d6+5, bite +2 1d6+2]]}
celestial_polar_bear:
  {hp: 68, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 18, fort: 10, ref: 7, will: 3,
   attacks: [claw +13 1d8+8],
   full_attacks: [[claw +13 1d8+8, claw +13 1d8+8, bite +8 2d6+4]]}
fiendish_huge_scorpion:
  {hp: 75, initiative: 0, ac: 20, touch: 8, flat_footed: 20, grapple: 21, fort: 10, ref: 3, will: 3,
   attacks: [claw +11 1d8+6],
   full_attacks: [[claw +11 1d8+6, claw +11 1d8+6, sting +6 2d4+3]]}
fiendish_gargantuan_scorpion:
  {hp: 150, initiative: 0, ac: 24, touch: 6, flat_footed: 24, grapple: 37, fort: 15, ref: 6, will: 6,
   attacks: [claw +21 2d6+10],
   full_attacks: [[claw +21 2d6+10, claw +21 2d6+10, sting +16 2d6+5]]}
fiendish_wolf:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 2, fort: 5, ref: 5, will: 1,
   attacks: [bite +3 1d6+1]}
fiendish_dire_wolf:
  {hp: 45, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 15, fort: 8, ref: 7, will: 6,
   attacks: [bite +11 1d8+10]}
fiendish_dire_ape:
  {hp: 35, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 13, fort: 6, ref: 6, will: 5,
   attacks: [claw +8 1d6+6],
   full_attacks: [[claw +8 1d6+6, claw +8 1d6+6, bite +3 1d8+3]]}
celestial_brown_bear:
  {hp: 51, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 16, fort: 9, ref: 6, will: 3,
   attacks: [claw +11 1d8+8],
   full_attacks: [[claw +11 1d8+8, claw +11 1d8+8, bite +6 2d6+4]]}
fiendish_rhinoceros:
  {hp: 76, initiative: 0, ac: 16, touch: 9, flat_footed: 16, grapple: 18, fort: 11, ref: 6, will: 3,
   attacks: [gore +13 2d6+12]}
fiendish_girallon:
  {hp: 58, initiative: 3, ac: 16, touch: 12, flat_footed: 15, grapple: 17, fort: 7, ref: 8, will: 5,
   attacks: [claw +12 1d4+6],
   full_attacks: [[claw +12 1d4+6, claw +12 1d4+6, claw +12 1d4+6, claw +12 1d4+6, bite +7 1d8+3]],
   misprints:
     {flat_footed:
        {derived: 13,
         why: "AC 16 without its +3 Dex is 13."}}}
celestial_dire_bear:
  {hp: 105, initiative: 1, ac: 17, touch: 10, flat_footed: 16, grapple: 23, fort: 12, ref: 9, will: 9,
   attacks: [claw +19 2d4+10],
   full_attacks: [[claw +19 2d4+10, claw +19 2d4+10, bite +13 2d8+5]]}
celestial_lion:
  {hp: 32, initiative: 3, ac: 15, touch: 12, flat_footed: 12, grapple: 12, fort: 6, ref: 7, will: 2,
   attacks: [claw +7 1d4+5],
   full_attacks: [[claw +7 1d4+5, claw +7 1d4+5, bite +2 1d8+2]]}
