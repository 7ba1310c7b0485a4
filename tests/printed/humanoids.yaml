# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
bugbear:
  {hp: 16, initiative: 1, ac: 17, touch: 11, flat_footed: 16, grapple: 4, fort: 2, ref: 4, will: 1, challenge_rating: '2',
   attacks: [morningstar +5 1d8+2, javelin +3 1d6+2]}
centaur:
  {hp: 26, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 12, fort: 3, ref: 6, will: 5, challenge_rating: '3',
   attacks: [longsword +7 2d6+6, longbow +5 2d6+4], full_attacks: [[longsword +7 2d6+6, hooves +3 1d6+2, hooves +3 1d6+2]]}
derro:
  {hp: 16, initiative: 6, ac: 19, touch: 13, flat_footed: 17, grapple: -1, fort: 2, ref: 5, will: 6, challenge_rating: '3',
   attacks: [sword +4 1d4, crossbow +6 1d6]}
doppelganger:
  {hp: 22, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 5, fort: 4, ref: 5, will: 6, challenge_rating: '3',
   attacks: [slam +5 1d6+1]}
dryad:
  {hp: 14, initiative: 4, ac: 17, touch: 14, flat_footed: 13, grapple: 2, fort: 3, ref: 8, will: 6, challenge_rating: '3',
   attacks: [dagger +6 1d4, longbow +7 1d8]}
dwarf_warrior:
  {hp: 6, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 2, fort: 4, ref: 0, will: -1, challenge_rating: 1/2,
   attacks: [waraxe +3 1d10+1, shortbow +1 1d6]}
duergar_warrior:
  {hp: 9, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 2, fort: 4, ref: 0, will: -1, challenge_rating: '1',
   attacks: [warhammer +2 1d8+1, crossbow +1 1d8]}
elf_warrior:
  {hp: 4, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 2, fort: 2, ref: 1, will: -1, challenge_rating: 1/2,
   attacks: [longsword +2 1d8+1, longbow +3 1d8]}
drow_warrior:
  {hp: 4, initiative: 1, ac: 16, touch: 11, flat_footed: 15, grapple: 2, fort: 2, ref: 1, will: -1, challenge_rating: '1',
   attacks: [rapier +3 1d6+1, crossbow +2 1d4]}
ettin:
  {hp: 65, initiative: 3, ac: 18, touch: 8, flat_footed: 18, grapple: 17, fort: 9, ref: 2, will: 5, challenge_rating: '6',
   attacks: [morningstar +12 2d6+6, javelin +5 1d8+6], full_attacks: [[morningstar +12 2d6+6, morningstar +7 2d6+6, morningstar
         +12 2d6+6, morningstar +7 2d6+6], [javelin +5 1d8+6, javelin +5 1d8+6]]}
gargoyle:
  {hp: 37, initiative: 2, ac: 16, touch: 12, flat_footed: 14, grapple: 6, fort: 5, ref: 6, will: 4, challenge_rating: '4',
   attacks: [claw +6 1d4+2], full_attacks: [[claws +6 1d4+2, claws +6 1d4+2, bite +4 1d6+1, gore +4 1d6+1]]}
cloud_giant:
  {hp: 178, initiative: 1, ac: 25, touch: 9, flat_footed: 24, grapple: 32, fort: 16, ref: 6, will: 10, challenge_rating: '11',
   attacks: [morningstar +22 4d6+18, slam +22 1d6+12, rock +12 2d8+12], full_attacks: [[morningstar +22 4d6+18, morningstar
         +17 4d6+18, morningstar +12 4d6+18], [slams +22 1d6+12, slams +22 1d6+12]]}
fire_giant:
  {hp: 142, initiative: -1, ac: 23, touch: 8, flat_footed: 23, grapple: 25, fort: 14, ref: 4, will: 9, challenge_rating: '10',
   attacks: [greatsword +20 3d6+15, slam +20 1d4+10, rock +10 2d6+10], full_attacks: [[greatsword +20 3d6+15, greatsword
         +15 3d6+15, greatsword +10 3d6+15], [slams +20 1d4+10, slams +20 1d4+10]]}
frost_giant:
  {hp: 133, initiative: -1, ac: 21, touch: 8, flat_footed: 21, grapple: 23, fort: 14, ref: 3, will: 6, challenge_rating: '9',
   attacks: [greataxe +18 3d6+13, slam +18 1d4+9, rock +9 2d6+9], full_attacks: [[greataxe +18 3d6+13, greataxe +13 3d6+13],
     [slams +18 1d4+9, slams +18 1d4+9]]}
frost_giant_jarl:
  {hp: 231, initiative: 5, ac: 29, touch: 10, flat_footed: 28, grapple: 33, fort: 25, ref: 13, will: 13, challenge_rating: '17',
   attacks: [greataxe +30 3d6+18, slam +28 1d4+11, rock +18 2d6+11], full_attacks: [[greataxe +30 3d6+18, greataxe +25
         3d6+18, greataxe +20 3d6+18, greataxe +15 3d6+18], [slams +28 1d4+11, slams +28 1d4+11]], misprints: {attacks: {
       derived: [greataxe +30 3d6+18, slam +28 1d4+11, rock +19 2d6+11], why: The rock is 18 base +1 Dex -1 size +1 racial.}}}
hill_giant:
  {hp: 102, initiative: -1, ac: 20, touch: 8, flat_footed: 20, grapple: 20, fort: 12, ref: 3, will: 4, challenge_rating: '7',
   attacks: [greatclub +16 2d8+10, slam +15 1d4+7, rock +8 2d6+7], full_attacks: [[greatclub +16 2d8+10, greatclub +11
         2d8+10], [slams +15 1d4+7, slams +15 1d4+7]]}
stone_giant:
  {hp: 119, initiative: 2, ac: 25, touch: 11, flat_footed: 23, grapple: 22, fort: 13, ref: 6, will: 7, challenge_rating: '8',
   attacks: [greatclub +17 2d8+12, slam +17 1d4+8, rock +11 2d8+12], full_attacks: [[greatclub +17 2d8+12, greatclub +12
         2d8+12], [slams +17 1d4+8, slams +17 1d4+8]], misprints: {attacks: {derived: [greatclub +17 2d8+12, slam +17 1d4+8,
         rock +12 2d8+12], why: The rock is 10 base +2 Dex -1 size +1 racial.}}}
storm_giant:
  {hp: 199, initiative: 2, ac: 27, touch: 10, flat_footed: 25, grapple: 36, fort: 17, ref: 8, will: 13, challenge_rating: '13',
   attacks: [greatsword +26 4d6+21, slam +26 1d6+14, longbow +14 3d6+14], full_attacks: [[greatsword +26 4d6+21, greatsword
         +21 4d6+21, greatsword +16 4d6+21], [slams +26 1d6+14, slams +26 1d6+14], [longbow +14 3d6+14, longbow +9 3d6+14,
       longbow +4 3d6+14]]}
gnoll:
  {hp: 11, initiative: 0, ac: 15, touch: 10, flat_footed: 15, grapple: 3, fort: 4, ref: 0, will: 0, challenge_rating: '1',
   attacks: [battleaxe +3 1d8+2, shortbow +1 1d6]}
gnome_warrior:
  {hp: 6, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: -3, fort: 4, ref: 0, will: -1, challenge_rating: 1/2,
   attacks: [longsword +2 1d6, crossbow +3 1d6]}
svirfneblin_warrior:
  {hp: 8, initiative: 1, ac: 23, touch: 16, flat_footed: 18, grapple: -3, fort: 5, ref: 3, will: 2, challenge_rating: '1',
   attacks: [pick +2 1d4, crossbow +3 1d6]}
goblin_warrior:
  {hp: 5, initiative: 1, ac: 15, touch: 12, flat_footed: 14, grapple: -3, fort: 3, ref: 1, will: -1, challenge_rating: 1/3,
   attacks: [morningstar +2 1d6, javelin +3 1d4]}
grimlock:
  {hp: 11, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 4, fort: 1, ref: 4, will: 2, challenge_rating: '1',
   attacks: [battleaxe +4 1d8+3]}
annis:
  {hp: 45, initiative: 1, ac: 20, touch: 10, flat_footed: 19, grapple: 18, fort: 6, ref: 6, will: 6, challenge_rating: '6',
   attacks: [claw +13 1d6+7], full_attacks: [[claws +13 1d6+7, claws +13 1d6+7, bite +8 1d6+3]]}
green_hag:
  {hp: 49, initiative: 1, ac: 22, touch: 11, flat_footed: 21, grapple: 13, fort: 6, ref: 7, will: 7, challenge_rating: '5',
   attacks: [claw +13 1d4+4], full_attacks: [[claws +13 1d4+4, claws +13 1d4+4]]}
sea_hag:
  {hp: 19, initiative: 1, ac: 14, touch: 11, flat_footed: 13, grapple: 7, fort: 2, ref: 4, will: 4, challenge_rating: '4',
   attacks: [claw +7 1d4+4], full_attacks: [[claws +7 1d4+4, claws +7 1d4+4]]}
halfling_warrior:
  {hp: 5, initiative: 1, ac: 16, touch: 12, flat_footed: 15, grapple: -3, fort: 4, ref: 2, will: 0, challenge_rating: 1/2,
   attacks: [longsword +3 1d6, crossbow +3 1d6]}
harpy:
  {hp: 31, initiative: 2, ac: 13, touch: 12, flat_footed: 11, grapple: 7, fort: 2, ref: 7, will: 6, challenge_rating: '4',
   attacks: [club +7 1d6], full_attacks: [[club +7 1d6, club +2 1d6, claws +2 1d3, claws +2 1d3]]}
harpy_archer:
  {hp: 103, initiative: 9, ac: 23, touch: 16, flat_footed: 18, grapple: 15, fort: 11, ref: 14, will: 11, challenge_rating: '11',
   attacks: [longbow +22 1d8+4, claw +15 1d3+1], full_attacks: [[longbow +22 1d8+4, longbow +17 1d8+4, longbow +12 1d8+4],
     [claws +15 1d3+1, claws +15 1d3+1]], misprints: {full_attacks: {derived: [[longbow +20 1d8+4, longbow +20 1d8+4, longbow
             +15 1d8+4, longbow +10 1d8+4], [claw +15 1d3+1, claw +15 1d3+1]], why: The printed full attack leaves out
         its Rapid Shot.}}}
hobgoblin_warrior:
  {hp: 6, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 2, fort: 4, ref: 1, will: -1, challenge_rating: 1/2,
   attacks: [longsword +2 1d8+1, javelin +2 1d6+1]}
kobold_warrior:
  {hp: 4, initiative: 1, ac: 15, touch: 12, flat_footed: 14, grapple: -4, fort: 2, ref: 1, will: -1, challenge_rating: 1/4,
   attacks: [spear +1 1d6-1, sling +3 1d3], misprints: {attacks: {derived: [spear +1 1d6-1, sling +3 1d3-1], why: 'A sling
         takes the Strength modifier, which at Str 9 is -1.'}}}
lizardfolk:
  {hp: 11, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 2, fort: 1, ref: 3, will: 0, challenge_rating: '1',
   attacks: [claw +2 1d4+1, club +2 1d6+1, javelin +1 1d6+1], full_attacks: [[claws +2 1d4+1, claws +2 1d4+1, bite +0 1d4],
     [club +2 1d6+1, bite +0 1d4]]}
locathah:
  {hp: 9, initiative: 1, ac: 14, touch: 11, flat_footed: 13, grapple: 1, fort: 3, ref: 1, will: 1, challenge_rating: 1/2,
   attacks: [longspear +2 1d8, crossbow +2 1d8]}
werebear_human:
  {hp: 62, initiative: 0, ac: 15, touch: 10, flat_footed: 15, grapple: 6, fort: 8, ref: 5, will: 4, challenge_rating: '5',
   attacks: [greataxe +6 1d12+1, axe +5 1d6+1]}
werebear_bear:
  {hp: 62, initiative: 1, ac: 17, touch: 10, flat_footed: 16, grapple: 18, fort: 12, ref: 6, will: 4, challenge_rating: '5',
   attacks: [claw +13 1d8+9], full_attacks: [[claws +13 1d8+9, claws +13 1d8+9, bite +11 2d6+4]]}
werebear_hybrid:
  {hp: 62, initiative: 1, ac: 17, touch: 10, flat_footed: 16, grapple: 18, fort: 12, ref: 6, will: 4, challenge_rating: '5',
   attacks: [greataxe +11 1d12+13, claw +13 1d6+9], full_attacks: [[claw +13 1d6+9, greataxe +9 1d12+4, bite +11 1d8+4],
     [claws +13 1d6+9, claws +13 1d6+9, bite +11 1d8+4]]}
wereboar_human:
  {hp: 34, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 4, fort: 6, ref: 3, will: 3, challenge_rating: '4',
   attacks: [battleaxe +4 1d8+1, javelin +3 1d6+1]}
wereboar_boar:
  {hp: 34, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 6, fort: 9, ref: 3, will: 3, challenge_rating: '4',
   attacks: [gore +6 1d8+4]}
wereboar_hybrid:
  {hp: 34, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 6, fort: 9, ref: 3, will: 3, challenge_rating: '4',
   attacks: [battleaxe +6 1d8+4, claw +6 1d4+3], full_attacks: [[battleaxe +6 1d8+4, gore +1 1d6+1], [claws +6 1d4+3, claws
         +6 1d4+3, gore +1 1d6+1]]}
wererat_human:
  {hp: 12, initiative: 0, ac: 15, touch: 10, flat_footed: 15, grapple: 2, fort: 5, ref: 2, will: 4, challenge_rating: '2',
   attacks: [rapier +2 1d6+1, crossbow +1 1d8]}
wererat_rat:
  {hp: 12, initiative: 3, ac: 17, touch: 14, flat_footed: 14, grapple: -2, fort: 6, ref: 5, will: 4, challenge_rating: '2',
   attacks: [bite +6 1d4+1], misprints: {attacks: {derived: [bite +5 1d4+1], why: It is 1 base +3 Dex +1 size.}}}
wererat_hybrid:
  {hp: 12, initiative: 3, ac: 16, touch: 13, flat_footed: 13, grapple: 2, fort: 6, ref: 5, will: 4, challenge_rating: '2',
   attacks: [rapier +5 1d6+1, crossbow +4 1d8], full_attacks: [[rapier +4 1d6+1, bite -1 1d6]], misprints: {attacks: {
       derived: [rapier +4 1d6+1, light_crossbow +4 1d8], why: 'The rapier is 1 base +3 Dex, as its full attack prints.'}}}
weretiger_human:
  {hp: 50, initiative: 4, ac: 17, touch: 10, flat_footed: 17, grapple: 6, fort: 8, ref: 5, will: 4, challenge_rating: '5',
   attacks: [glaive +6 1d10+1, longbow +5 1d8+1]}
weretiger_tiger:
  {hp: 50, initiative: 6, ac: 16, touch: 11, flat_footed: 14, grapple: 16, fort: 10, ref: 7, will: 4, challenge_rating: '5',
   attacks: [claw +11 1d8+7], full_attacks: [[claws +11 1d8+7, claws +11 1d8+7, bite +6 2d6+3]]}
weretiger_hybrid:
  {hp: 50, initiative: 6, ac: 16, touch: 11, flat_footed: 14, grapple: 16, fort: 10, ref: 7, will: 4, challenge_rating: '5',
   attacks: [claw +11 1d8+7], full_attacks: [[claws +11 1d8+7, claws +11 1d8+7, bite +6 2d6+3]]}
werewolf_human:
  {hp: 20, initiative: 4, ac: 17, touch: 10, flat_footed: 17, grapple: 3, fort: 6, ref: 3, will: 2, challenge_rating: '3',
   attacks: [longsword +3 1d8+1, crossbow +2 1d8]}
werewolf_wolf:
  {hp: 20, initiative: 6, ac: 16, touch: 12, flat_footed: 14, grapple: 4, fort: 8, ref: 5, will: 2, challenge_rating: '3',
   attacks: [bite +5 1d6+3]}
werewolf_hybrid:
  {hp: 20, initiative: 6, ac: 16, touch: 12, flat_footed: 14, grapple: 4, fort: 8, ref: 5, will: 2, challenge_rating: '3',
   attacks: [claw +4 1d4+2], full_attacks: [[claws +4 1d4+2, claws +4 1d4+2, bite +0 1d6+1]]}
werewolf_lord_human:
  {hp: 132, initiative: 2, ac: 26, touch: 12, flat_footed: 24, grapple: 18, fort: 16, ref: 12, will: 13, challenge_rating: '14',
   attacks: [sword +21 1d10+8], full_attacks: [[sword +21 1d10+8, sword +16 1d10+8, sword +11 1d10+8]]}
werewolf_lord_wolf:
  {hp: 132, initiative: 4, ac: 19, touch: 13, flat_footed: 15, grapple: 29, fort: 17, ref: 12, will: 11, challenge_rating: '14',
   attacks: [bite +25 2d6+16]}
werewolf_lord_hybrid:
  {hp: 132, initiative: 4, ac: 19, touch: 13, flat_footed: 15, grapple: 27, fort: 17, ref: 12, will: 11, challenge_rating: '14',
   attacks: [claw +24 1d6+11, bastard_sword +27 2d8+15], full_attacks: [[claws +24 1d6+11, claws +24 1d6+11, bite +20 2d6+5],
     [sword +27 2d8+15, sword +22 2d8+15, sword +17 2d8+15, bite +20 2d6+5]], misprints: {grapple: {derived: 29, why: 'It
         is 14 base +11 Str +4 size, as in its dire wolf form.'}}}
hill_giant_dire_wereboar_giant:
  {hp: 185, initiative: -1, ac: 22, touch: 8, flat_footed: 22, grapple: 25, fort: 17, ref: 8, will: 12, challenge_rating: '11',
   attacks: [greatclub +21 2d8+10, slam +20 1d4+7, rock +12 2d6+7], full_attacks: [[greatclub +21 2d8+10, greatclub +16
         2d8+10], [slams +20 1d4+7, slams +20 1d4+7]], misprints: {attacks: {derived: [greatclub +21 2d8+10, slam +20 1d4+7,
         rock +13 2d6+7], why: The rock is 14 base -1 Dex -1 size +1 racial.}, full_attacks: {derived: [[greatclub +21
             2d8+10, greatclub +16 2d8+10, greatclub +11 2d8+10], [slam +20 1d4+7, slam +20 1d4+7]], why: A base attack
         of +14 gives three swings.}}}
hill_giant_dire_wereboar_boar:
  {hp: 185, initiative: -1, ac: 16, touch: 8, flat_footed: 16, grapple: 33, fort: 20, ref: 8, will: 12, challenge_rating: '11',
   attacks: [gore +28 1d8+22]}
hill_giant_dire_wereboar_hybrid:
  {hp: 185, initiative: -1, ac: 19, touch: 8, flat_footed: 19, grapple: 33, fort: 20, ref: 8, will: 12, challenge_rating: '11',
   attacks: [greatclub +29 2d8+22, claw +28 1d6+15], full_attacks: [[greatclub +29 2d8+22, gore +23 1d8+7], [claws +28
         1d6+15, claws +28 1d6+15, gore +23 1d8+7]], misprints: {full_attacks: {derived: [[greatclub +29 2d8+22, greatclub
             +24 2d8+22, greatclub +19 2d8+22, gore +23 1d8+7], [claw +28 1d6+15, claw +28 1d6+15, gore +23 1d8+7]], why: A
         base attack of +14 gives three swings.}}}
medusa:
  {hp: 33, initiative: 2, ac: 15, touch: 12, flat_footed: 13, grapple: 6, fort: 3, ref: 7, will: 6, challenge_rating: '7',
   attacks: [shortbow +8 1d6, dagger +8 1d4, snakes +8 1d4], full_attacks: [[shortbow +8 1d6, shortbow +3 1d6], [dagger
         +8 1d4, dagger +3 1d4, snakes +3 1d4]]}
merfolk_warrior:
  {hp: 6, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 2, fort: 4, ref: 1, will: -1, challenge_rating: 1/2,
   attacks: [trident +2 1d8+1, crossbow +2 1d10]}
minotaur:
  {hp: 39, initiative: 0, ac: 14, touch: 9, flat_footed: 14, grapple: 14, fort: 6, ref: 5, will: 5, challenge_rating: '4',
   attacks: [greataxe +9 3d6+6, gore +9 1d8+4], full_attacks: [[greataxe +9 3d6+6, greataxe +4 3d6+6, gore +4 1d8+2]]}
nymph:
  {hp: 27, initiative: 3, ac: 17, touch: 17, flat_footed: 14, grapple: 3, fort: 7, ref: 12, will: 12, challenge_rating: '7',
   attacks: [dagger +6 1d4]}
ogre:
  {hp: 29, initiative: -1, ac: 16, touch: 8, flat_footed: 16, grapple: 12, fort: 6, ref: 0, will: 1, challenge_rating: '3',
   attacks: [greatclub +8 2d8+7, javelin +1 1d8+5]}
ogre_barbarian:
  {hp: 79, initiative: 0, ac: 19, touch: 10, flat_footed: 19, grapple: 19, fort: 12, ref: 2, will: 2, challenge_rating: '7',
   attacks: [greatclub +16 2d8+13, javelin +6 1d8+8], full_attacks: [[greatclub +16 2d8+13, greatclub +11 2d8+13]]}
ogre_mage:
  {hp: 37, initiative: 4, ac: 18, touch: 9, flat_footed: 18, grapple: 12, fort: 7, ref: 1, will: 3, challenge_rating: '8',
   attacks: [greatsword +7 3d6+7, longbow +2 2d6]}
orc_warrior:
  {hp: 5, initiative: 0, ac: 13, touch: 10, flat_footed: 13, grapple: 4, fort: 3, ref: 0, will: -2, challenge_rating: 1/2,
   attacks: [falchion +4 2d4+4, javelin +1 1d6+3]}
sahuagin:
  {hp: 11, initiative: 1, ac: 16, touch: 11, flat_footed: 15, grapple: 4, fort: 3, ref: 4, will: 4, challenge_rating: '2',
   attacks: [talon +4 1d4+2, trident +4 1d8+3, crossbow +3 1d10], full_attacks: [[trident +4 1d8+3, bite +2 1d4+1], [talons
         +4 1d4+2, talons +4 1d4+2, bite +2 1d4+1]]}
satyr:
  {hp: 22, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 2, fort: 2, ref: 5, will: 5, challenge_rating: '2',
   attacks: [butt +2 1d6, shortbow +3 1d6], full_attacks: [[butt +2 1d6, dagger -3 1d4]]}
grig:
  {hp: 2, initiative: 4, ac: 18, touch: 16, flat_footed: 16, grapple: -11, fort: 1, ref: 6, will: 3, challenge_rating: '1',
   attacks: [sword +6 1d3-3, longbow +6 1d4-3], misprints: {flat_footed: {derived: 14, why: It is AC 18 less +4 Dex.}}}
nixie:
  {hp: 3, initiative: 3, ac: 14, touch: 14, flat_footed: 11, grapple: -6, fort: 0, ref: 5, will: 3, challenge_rating: '1',
   attacks: [sword +4 1d4-2, crossbow +4 1d6]}
pixie:
  {hp: 3, initiative: 4, ac: 16, touch: 15, flat_footed: 12, grapple: -6, fort: 0, ref: 6, will: 4, challenge_rating: '4',
   attacks: [sword +5 1d4-2, longbow +5 1d6-2]}
troglodyte:
  {hp: 13, initiative: -1, ac: 15, touch: 9, flat_footed: 15, grapple: 1, fort: 5, ref: -1, will: 0, challenge_rating: '1',
   attacks: [club +1 1d6, claw +1 1d4, javelin +1 1d6], full_attacks: [[club +1 1d6, claw -1 1d4, bite -1 1d4], [claws
         +1 1d4, claws +1 1d4, bite -1 1d4]]}
troll:
  {hp: 63, initiative: 2, ac: 16, touch: 11, flat_footed: 14, grapple: 14, fort: 11, ref: 4, will: 3, challenge_rating: '5',
   attacks: [claw +9 1d6+6], full_attacks: [[claws +9 1d6+6, claws +9 1d6+6, bite +4 1d6+3]]}
troll_hunter:
  {hp: 130, initiative: 1, ac: 21, touch: 10, flat_footed: 20, grapple: 21, fort: 16, ref: 8, will: 8, challenge_rating: '11',
   attacks: [claw +16 1d6+7, battleaxe +17 2d6+8, javelin +10 1d8+7], full_attacks: [[claw +16 1d6+7, claw +16 1d6+7, bite
         +11 1d6+3], [battleaxe +17 2d6+8, battleaxe +12 2d6+8, claw +12 1d6+3, bite +12 1d6+3]], misprints: {full_attacks: {
       derived: [[claw +16 1d6+7, claw +16 1d6+7, bite +11 1d6+3], [battleaxe +17 2d6+8, battleaxe +12 2d6+8, claw +11
             1d6+3, bite +11 1d6+3]], why: 'A secondary natural weapon is +16 less 5, as its bite is beside the claws.'}}}
