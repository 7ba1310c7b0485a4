# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
human_warrior_skeleton:
  {hp: 6, initiative: 5, ac: 15, touch: 11, flat_footed: 14, grapple: 1, fort: 0, ref: 1, will: 2, challenge_rating: 1/3,
   attacks: [scimitar +1 1d6+1, claw +1 1d4+1], full_attacks: [[claws +1 1d4+1, claws +1 1d4+1]]}
wolf_skeleton:
  {hp: 13, initiative: 7, ac: 15, touch: 13, flat_footed: 12, grapple: 2, fort: 0, ref: 3, will: 3, challenge_rating: '1',
   attacks: [bite +2 1d6+1]}
owlbear_skeleton:
  {hp: 32, initiative: 6, ac: 13, touch: 11, flat_footed: 11, grapple: 11, fort: 1, ref: 3, will: 4, challenge_rating: '2',
   attacks: [claw +6 1d6+5], full_attacks: [[claws +6 1d6+5, claws +6 1d6+5, bite +1 1d8+2]]}
troll_skeleton:
  {hp: 39, initiative: 7, ac: 14, touch: 12, flat_footed: 11, grapple: 13, fort: 2, ref: 5, will: 5, challenge_rating: '3',
   attacks: [claw +8 1d6+6], full_attacks: [[claws +8 1d6+6, claws +8 1d6+6, bite +3 1d6+3]]}
chimera_skeleton:
  {hp: 58, initiative: 6, ac: 13, touch: 11, flat_footed: 11, grapple: 12, fort: 3, ref: 5, will: 6, challenge_rating: '4',
   attacks: [bite +7 2d6+4], full_attacks: [[bite +7 2d6+4, bite +7 1d8+4, gore +7 1d8+4, claws +2 1d6+2, claws +2 1d6+2]]}
ettin_skeleton:
  {hp: 65, initiative: 4, ac: 11, touch: 9, flat_footed: 11, grapple: 15, fort: 3, ref: 3, will: 7, challenge_rating: '5',
   attacks: [morningstar +10 2d6+6, claw +10 1d6+6, javelin +4 1d8+6], full_attacks: [[morningstars +10 2d6+6, morningstars
         +10 2d6+6], [claws +10 1d6+6, claws +10 1d6+6], [javelins +4 1d8+6, javelins +4 1d8+6]]}
advanced_megaraptor_skeleton:
  {hp: 78, initiative: 7, ac: 14, touch: 11, flat_footed: 11, grapple: 19, fort: 4, ref: 7, will: 8, challenge_rating: '6',
   attacks: [talons +9 2d8+5], full_attacks: [[talons +9 2d8+5, claws +4 1d8+2, claws +4 1d8+2, bite +4 2d6+2]]}
cloud_giant_skeleton:
  {hp: 110, initiative: 6, ac: 13, touch: 10, flat_footed: 11, grapple: 28, fort: 5, ref: 7, will: 10, challenge_rating: '7',
   attacks: [morningstar +18 4d6+18, claw +18 1d8+12, rock +8 2d8+12], full_attacks: [[morningstar +18 4d6+18, morningstar
         +13 4d6+18], [claws +18 1d8+12, claws +18 1d8+12]]}
young_adult_red_dragon_skeleton:
  {hp: 123, initiative: 5, ac: 12, touch: 9, flat_footed: 11, grapple: 27, fort: 6, ref: 7, will: 8, challenge_rating: '8',
   attacks: [bite +17 2d8+10], full_attacks: [[bite +17 2d8+10, claws +12 2d6+5, claws +12 2d6+5, wings +12 1d8+5, wings
         +12 1d8+5, slap +12 2d6+15]], misprints: {will: {derived: 11, why: Half of 19 Hit Dice and 2 is 11.}}}
human_commoner_zombie:
  {hp: 16, initiative: -1, ac: 11, touch: 9, flat_footed: 11, grapple: 2, fort: 0, ref: -1, will: 3, challenge_rating: 1/2,
   attacks: [slam +2 1d6+1, club +2 1d6+1]}
kobold_zombie:
  {hp: 16, initiative: 0, ac: 13, touch: 11, flat_footed: 13, grapple: -4, fort: 0, ref: 0, will: 3, challenge_rating: 1/2,
   attacks: [spear +0 1d6-1, slam +0 1d4-1, crossbow +1 1d6], misprints: {attacks: {derived: [spear +1 1d6-1,
         slam +1 1d4-1, crossbow +2 1d6], why: Small size adds 1 to each attack.}}}
troglodyte_zombie:
  {hp: 29, initiative: -2, ac: 16, touch: 8, flat_footed: 16, grapple: 3, fort: 1, ref: -1, will: 4, challenge_rating: '1',
   attacks: [greatclub +3 1d10+1, bite +3 1d4+1, slam +3 1d6+1, javelin +0 1d6+1]}
bugbear_zombie:
  {hp: 42, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 6, fort: 2, ref: 2, will: 5, challenge_rating: '2',
   attacks: [morningstar +6 1d8+3, slam +6 1d6+3, javelin +3 1d6+2], misprints: {attacks: {derived: [morningstar +6 1d8+3,
         slam +6 1d6+3, javelin +3 1d6+3], why: Strength 17 adds 3 to the javelin.}}}
ogre_zombie:
  {hp: 55, initiative: -2, ac: 15, touch: 7, flat_footed: 15, grapple: 14, fort: 2, ref: 0, will: 6, challenge_rating: '3',
   attacks: [greatclub +9 2d8+9, slam +9 1d8+9, javelin +1 1d8+6]}
minotaur_zombie:
  {hp: 81, initiative: -1, ac: 16, touch: 8, flat_footed: 16, grapple: 15, fort: 4, ref: 3, will: 8, challenge_rating: '4',
   attacks: [greataxe +10 3d6+7, gore +10 1d8+5, slam +10 1d8+5]}
wyvern_zombie:
  {hp: 94, initiative: 0, ac: 20, touch: 8, flat_footed: 20, grapple: 16, fort: 4, ref: 4, will: 9, challenge_rating: '4',
   attacks: [slam +11 2d6+7, talons +11 2d6+5], misprints: {ac: {derived: 21, why: 'It is Large, which is -1.'}, flat_footed: {
       derived: 21, why: 'It is Large, which is -1.'}, touch: {derived: 9, why: 'It is Large, which is -1.'}}}
gray_render_zombie:
  {hp: 133, initiative: -1, ac: 16, touch: 8, flat_footed: 16, grapple: 21, fort: 6, ref: 5, will: 12, challenge_rating: '6',
   attacks: [bite +16 2d6+7, slam +16 1d8+10]}
ghoul:
  {hp: 13, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 2, fort: 0, ref: 2, will: 5, challenge_rating: '1',
   attacks: [bite +2 1d6+1], full_attacks: [[bite +2 1d6+1, claws +0 1d3, claws +0 1d3]]}
ghast:
  {hp: 29, initiative: 3, ac: 17, touch: 12, flat_footed: 14, grapple: 5, fort: 1, ref: 4, will: 6, challenge_rating: '3',
   attacks: [bite +5 1d8+3], full_attacks: [[bite +5 1d8+3, claws +3 1d4+1, claws +3 1d4+1]], misprints: {touch: {derived: 13,
       why: 10 and its +3 Dex is 13.}}}
wight:
  {hp: 26, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 3, fort: 1, ref: 2, will: 5, challenge_rating: '3',
   attacks: [slam +3 1d4+1]}
vampire_spawn:
  {hp: 29, initiative: 6, ac: 15, touch: 12, flat_footed: 13, grapple: 5, fort: 1, ref: 5, will: 5, challenge_rating: '4',
   attacks: [slam +5 1d6+4]}
mummy:
  {hp: 55, initiative: 0, ac: 20, touch: 10, flat_footed: 20, grapple: 11, fort: 4, ref: 2, will: 8, challenge_rating: '5',
   attacks: [slam +11 1d6+10]}
bodak:
  {hp: 58, initiative: 6, ac: 20, touch: 12, flat_footed: 18, grapple: 5, fort: 3, ref: 5, will: 7, challenge_rating: '8',
   attacks: [slam +6 1d8+1]}
mohrg:
  {hp: 91, initiative: 9, ac: 23, touch: 14, flat_footed: 14, grapple: 12, fort: 4, ref: 10, will: 9, challenge_rating: '8',
   attacks: [slam +12 1d6+7, tongue +12 none], full_attacks: [[slam +12 1d6+7, tongue +12 none]], misprints: {flat_footed: {
       derived: 19, why: AC 23 without +4 for Dexterity is 19.}, initiative: {derived: 8, why: +4 for Dexterity and +4
         for Improved Initiative.}}}
devourer:
  {hp: 78, initiative: 4, ac: 24, touch: 9, flat_footed: 24, grapple: 19, fort: 4, ref: 4, will: 11, challenge_rating: '11',
   attacks: [claw +15 1d6+9], full_attacks: [[claws +15 1d6+9, claws +15 1d6+9]]}
mummy_lord:
  {hp: 97, initiative: 5, ac: 30, touch: 11, flat_footed: 29, grapple: 19, fort: 13, ref: 8, will: 20, challenge_rating: '15',
   attacks: [slam +20 1d6+12], misprints: {ac: {derived: 29, why: Half-plate allows no Dexterity bonus.}, touch: {derived: 10,
       why: Half-plate allows no Dexterity bonus.}}}
allip:
  {hp: 26, initiative: 5, ac: 15, touch: 15, flat_footed: 14, grapple: null, fort: 1, ref: 4, will: 4, challenge_rating: '3',
   attacks: [incorporeal_touch +3 none]}
shadow:
  {hp: 19, initiative: 2, ac: 13, touch: 13, flat_footed: 11, grapple: null, fort: 1, ref: 3, will: 4, challenge_rating: '3',
   attacks: [incorporeal_touch +3 none]}
wraith:
  {hp: 32, initiative: 7, ac: 15, touch: 15, flat_footed: 12, grapple: null, fort: 1, ref: 4, will: 6, challenge_rating: '5',
   attacks: [touch +5 1d4]}
spectre:
  {hp: 45, initiative: 7, ac: 15, touch: 15, flat_footed: 13, grapple: null, fort: 2, ref: 5, will: 7, challenge_rating: '7',
   attacks: [touch +6 1d8], misprints: {flat_footed: {derived: 12, why: AC 15 without +3 for Dexterity is 12.}}}
greater_shadow:
  {hp: 58, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: null, fort: 3, ref: 5, will: 7, challenge_rating: '8',
   attacks: [incorporeal_touch +6 none]}
dread_wraith:
  {hp: 104, initiative: 13, ac: 25, touch: 25, flat_footed: 16, grapple: null, fort: 5, ref: 14, will: 14, challenge_rating: '11',
   attacks: [touch +16 2d6]}
nightwing:
  {hp: 144, initiative: 8, ac: 30, touch: 12, flat_footed: 26, grapple: 28, fort: 9, ref: 11, will: 17, challenge_rating: '14',
   attacks: [bite +18 2d6+17]}
nightwalker:
  {hp: 178, initiative: 6, ac: 32, touch: 10, flat_footed: 30, grapple: 34, fort: 11, ref: 11, will: 19, challenge_rating: '16',
   attacks: [slam +24 2d6+16], full_attacks: [[slams +24 2d6+16, slams +24 2d6+16]]}
nightcrawler:
  {hp: 212, initiative: 4, ac: 35, touch: 6, flat_footed: 35, grapple: 45, fort: 12, ref: 10, will: 23, challenge_rating: '18',
   attacks: [bite +29 4d6+21], full_attacks: [[bite +29 4d6+21, sting +24 2d8+11]]}
tiny_animated_object:
  {hp: 2, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -9, fort: 0, ref: 2, will: -5, challenge_rating: 1/2,
   attacks: [slam +1 1d3-1]}
small_animated_object:
  {hp: 15, initiative: 1, ac: 14, touch: 12, flat_footed: 13, grapple: -4, fort: 0, ref: 1, will: -5, challenge_rating: '1',
   attacks: [slam +1 1d4]}
medium_animated_object:
  {hp: 31, initiative: 0, ac: 14, touch: 10, flat_footed: 14, grapple: 2, fort: 0, ref: 0, will: -5, challenge_rating: '2',
   attacks: [slam +2 1d6+1]}
large_animated_object:
  {hp: 52, initiative: 0, ac: 14, touch: 9, flat_footed: 14, grapple: 10, fort: 1, ref: 1, will: -4, challenge_rating: '3',
   attacks: [slam +5 1d8+4]}
huge_animated_object:
  {hp: 84, initiative: -1, ac: 13, touch: 7, flat_footed: 13, grapple: 19, fort: 2, ref: 1, will: -3, challenge_rating: '5',
   attacks: [slam +9 2d6+7]}
gargantuan_animated_object:
  {hp: 148, initiative: -2, ac: 12, touch: 4, flat_footed: 12, grapple: 31, fort: 5, ref: 3, will: 0, challenge_rating: '7',
   attacks: [slam +15 2d8+10]}
colossal_animated_object:
  {hp: 256, initiative: -3, ac: 11, touch: -1, flat_footed: 11, grapple: 49, fort: 10, ref: 7, will: 5, challenge_rating: '10',
   attacks: [slam +25 4d6+13]}
homunculus:
  {hp: 11, initiative: 2, ac: 14, touch: 14, flat_footed: 12, grapple: -8, fort: 0, ref: 4, will: 1, challenge_rating: '1',
   attacks: [bite +2 1d4-1]}
shield_guardian:
  {hp: 112, initiative: 0, ac: 24, touch: 9, flat_footed: 24, grapple: 21, fort: 5, ref: 5, will: 5, challenge_rating: '8',
   attacks: [slam +16 1d8+6], full_attacks: [[slams +16 1d8+6, slams +16 1d8+6]]}
retriever:
  {hp: 135, initiative: 3, ac: 21, touch: 11, flat_footed: 18, grapple: 25, fort: 3, ref: 6, will: 3, challenge_rating: '11',
   attacks: [claw +15 2d6+10], full_attacks: [[claw +15 2d6+10, claw +15 2d6+10, claw +15 2d6+10, claw +15 2d6+10, bite
         +10 1d8+5]]}
flesh_golem:
  {hp: 79, initiative: -1, ac: 18, touch: 8, flat_footed: 18, grapple: 15, fort: 3, ref: 2, will: 3, challenge_rating: '7',
   attacks: [slam +10 2d8+5], full_attacks: [[slams +10 2d8+5, slams +10 2d8+5]]}
clay_golem:
  {hp: 90, initiative: -1, ac: 22, touch: 8, flat_footed: 22, grapple: 19, fort: 3, ref: 2, will: 3, challenge_rating: '10',
   attacks: [slam +14 2d10+7], full_attacks: [[slams +14 2d10+7, slams +14 2d10+7]]}
stone_golem:
  {hp: 107, initiative: -1, ac: 26, touch: 8, flat_footed: 26, grapple: 23, fort: 4, ref: 3, will: 4, challenge_rating: '11',
   attacks: [slam +18 2d10+9], full_attacks: [[slams +18 2d10+9, slams +18 2d10+9]]}
iron_golem:
  {hp: 129, initiative: -1, ac: 30, touch: 8, flat_footed: 30, grapple: 28, fort: 6, ref: 5, will: 6, challenge_rating: '13',
   attacks: [slam +23 2d10+11], full_attacks: [[slams +23 2d10+11, slams +23 2d10+11]]}
greater_stone_golem:
  {hp: 271, initiative: -2, ac: 27, touch: 6, flat_footed: 27, grapple: 52, fort: 14, ref: 12, will: 14, challenge_rating: '16',
   attacks: [slam +42 4d8+13], full_attacks: [[slams +42 4d8+13, slams +42 4d8+13]]}
zelekhut:
  {hp: 74, initiative: 0, ac: 27, touch: 9, flat_footed: 27, grapple: 15, fort: 4, ref: 2, will: 5, challenge_rating: '9',
   attacks: [chain +10 2d6+5], full_attacks: [[chains +10 2d6+5, chains +10 2d6+5]]}
kolyarut:
  {hp: 91, initiative: 1, ac: 27, touch: 11, flat_footed: 26, grapple: 11, fort: 6, ref: 7, will: 7, challenge_rating: '12',
   attacks: [touch +11 none, longsword +13 1d8+5, slam +11 1d6+3], full_attacks: [[touch +11 none, touch +6 none], [longsword
         +13 1d8+5, longsword +8 1d8+5], [slam +11 1d6+3, slam +6 1d6+3]]}
marut:
  {hp: 112, initiative: 1, ac: 34, touch: 10, flat_footed: 33, grapple: 27, fort: 7, ref: 6, will: 8, challenge_rating: '15',
   attacks: [slam +22 2d6+12], full_attacks: [[slams +22 2d6+12, slams +22 2d6+12]]}
gelatinous_cube:
  {hp: 54, initiative: -5, ac: 3, touch: 3, flat_footed: 3, grapple: 11, fort: 9, ref: -4, will: -4, challenge_rating: '3',
   attacks: [slam +1 1d6]}
gray_ooze:
  {hp: 31, initiative: -5, ac: 5, touch: 5, flat_footed: 5, grapple: 3, fort: 6, ref: -4, will: -4, challenge_rating: '4',
   attacks: [slam +3 1d6+1]}
ochre_jelly:
  {hp: 69, initiative: -5, ac: 4, touch: 4, flat_footed: 4, grapple: 10, fort: 8, ref: -3, will: -3, challenge_rating: '5',
   attacks: [slam +5 2d4+3]}
black_pudding:
  {hp: 115, initiative: -5, ac: 3, touch: 3, flat_footed: 3, grapple: 18, fort: 9, ref: -2, will: -2, challenge_rating: '7',
   attacks: [slam +8 2d6+4]}
elder_black_pudding:
  {hp: 290, initiative: -5, ac: 1, touch: 1, flat_footed: 1, grapple: 35, fort: 15, ref: 1, will: 1, challenge_rating: '12',
   attacks: [slam +19 3d6+12]}
shrieker:
  {hp: 11, initiative: -5, ac: 8, touch: 5, flat_footed: 8, grapple: -4, fort: 4, ref: -100, will: -4, challenge_rating: '1',
   attacks: []}
violet_fungus:
  {hp: 15, initiative: -1, ac: 13, touch: 9, flat_footed: 13, grapple: 3, fort: 6, ref: -1, will: 0, challenge_rating: '3',
   attacks: [tentacle +3 1d6+2], full_attacks: [[tentacles +3 1d6+2, tentacles +3 1d6+2, tentacles +3 1d6+2, tentacles
         +3 1d6+2]]}
phantom_fungus:
  {hp: 15, initiative: 0, ac: 14, touch: 10, flat_footed: 14, grapple: 3, fort: 6, ref: 0, will: 0, challenge_rating: '3',
   attacks: [bite +3 1d6+3]}
assassin_vine:
  {hp: 30, initiative: 0, ac: 15, touch: 9, flat_footed: 15, grapple: 12, fort: 7, ref: 1, will: 2, challenge_rating: '3',
   attacks: [slam +7 1d6+7]}
shambling_mound:
  {hp: 60, initiative: 0, ac: 20, touch: 9, flat_footed: 20, grapple: 15, fort: 9, ref: 2, will: 4, challenge_rating: '6',
   attacks: [slam +11 2d6+5], full_attacks: [[slams +11 2d6+5, slams +11 2d6+5]]}
tendriculos:
  {hp: 94, initiative: -1, ac: 16, touch: 7, flat_footed: 16, grapple: 23, fort: 12, ref: 2, will: 4, challenge_rating: '6',
   attacks: [bite +13 2d8+9], full_attacks: [[bite +13 2d8+9, tendrils +8 1d6+4, tendrils +8 1d6+4]]}
treant:
  {hp: 66, initiative: -1, ac: 20, touch: 7, flat_footed: 20, grapple: 22, fort: 10, ref: 1, will: 7, challenge_rating: '8',
   attacks: [slam +12 2d6+9], full_attacks: [[slams +12 2d6+9, slams +12 2d6+9]]}
