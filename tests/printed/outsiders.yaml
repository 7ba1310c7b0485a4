# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
hell_hound:
  {hp: 22, initiative: 5, ac: 16, touch: 11, flat_footed: 15, grapple: 5, fort: 5, ref: 5, will: 4, challenge_rating: '3',
   attacks: [bite +5 1d8+1]}
formian_worker:
  {hp: 5, initiative: 2, ac: 17, touch: 13, flat_footed: 15, grapple: -2, fort: 3, ref: 4, will: 2, challenge_rating: 1/2,
   attacks: [bite +3 1d4+1]}
formian_warrior:
  {hp: 26, initiative: 3, ac: 18, touch: 13, flat_footed: 15, grapple: 7, fort: 6, ref: 7, will: 5, challenge_rating: '3',
   attacks: [sting +7 2d4+3], full_attacks: [[sting +7 2d4+3, claws +5 1d6+1, claws +5 1d6+1, bite +5 1d4+1]]}
formian_taskmaster:
  {hp: 39, initiative: 7, ac: 19, touch: 13, flat_footed: 16, grapple: 10, fort: 7, ref: 8, will: 8, challenge_rating: '7',
   attacks: [sting +10 2d4+4], full_attacks: [[sting +10 2d4+4, claws +8 1d6+2, claws +8 1d6+2]]}
formian_myrmarch:
  {hp: 102, initiative: 8, ac: 28, touch: 13, flat_footed: 24, grapple: 20, fort: 12, ref: 12, will: 11, challenge_rating: '10',
   attacks: [sting +15 2d4+4, javelin +15 1d6+4], full_attacks: [[sting +15 2d4+4, bite +13 2d6+2], [javelin +15 1d6+4,
       javelin +10 1d6+4]]}
formian_queen:
  {hp: 190, initiative: -5, ac: 23, touch: 9, flat_footed: 23, grapple: 24, fort: 19, ref: -100, will: 19, challenge_rating: '17',
   attacks: []}
janni:
  {hp: 33, initiative: 6, ac: 18, touch: 12, flat_footed: 16, grapple: 9, fort: 6, ref: 7, will: 7, challenge_rating: '4',
   attacks: [scimitar +9 1d6+4, longbow +8 1d8], full_attacks: [[scimitar +9 1d6+4, scimitar +4 1d6+4], [longbow +8 1d8,
       longbow +3 1d8]]}
djinni:
  {hp: 45, initiative: 8, ac: 16, touch: 13, flat_footed: 12, grapple: 15, fort: 7, ref: 9, will: 7, challenge_rating: '5',
   attacks: [slam +10 1d8+4], full_attacks: [[slams +10 1d8+4, slams +10 1d8+4]]}
efreeti:
  {hp: 65, initiative: 7, ac: 18, touch: 12, flat_footed: 15, grapple: 20, fort: 9, ref: 10, will: 9, challenge_rating: '8',
   attacks: [slam +15 1d8+6], full_attacks: [[slams +15 1d8+6, slams +15 1d8+6]]}
air_mephit:
  {hp: 13, initiative: 7, ac: 17, touch: 14, flat_footed: 14, grapple: -1, fort: 3, ref: 6, will: 3, challenge_rating: '3',
   attacks: [claw +4 1d3], full_attacks: [[claws +4 1d3, claws +4 1d3]]}
dust_mephit:
  {hp: 13, initiative: 7, ac: 17, touch: 14, flat_footed: 14, grapple: -1, fort: 3, ref: 6, will: 3, challenge_rating: '3',
   attacks: [claw +4 1d3], full_attacks: [[claws +4 1d3, claws +4 1d3]]}
earth_mephit:
  {hp: 19, initiative: -1, ac: 16, touch: 10, flat_footed: 16, grapple: 2, fort: 4, ref: 2, will: 3, challenge_rating: '3',
   attacks: [claw +7 1d3+3], full_attacks: [[claws +7 1d3+3, claws +7 1d3+3]]}
fire_mephit:
  {hp: 13, initiative: 5, ac: 16, touch: 12, flat_footed: 15, grapple: -1, fort: 3, ref: 4, will: 3, challenge_rating: '3',
   attacks: [claw +4 1d3], full_attacks: [[claws +4 1d3, claws +4 1d3]]}
ice_mephit:
  {hp: 13, initiative: 7, ac: 18, touch: 14, flat_footed: 15, grapple: -1, fort: 3, ref: 6, will: 3, challenge_rating: '3',
   attacks: [claw +4 1d3], full_attacks: [[claws +4 1d3, claws +4 1d3]]}
magma_mephit:
  {hp: 13, initiative: 5, ac: 16, touch: 12, flat_footed: 15, grapple: -1, fort: 3, ref: 4, will: 3, challenge_rating: '3',
   attacks: [claw +4 1d3], full_attacks: [[claws +4 1d3, claws +4 1d3]]}
ooze_mephit:
  {hp: 19, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: 1, fort: 4, ref: 3, will: 3, challenge_rating: '3',
   attacks: [claw +6 1d3+2], full_attacks: [[claws +6 1d3+2, claws +6 1d3+2]]}
salt_mephit:
  {hp: 19, initiative: -1, ac: 16, touch: 10, flat_footed: 16, grapple: 2, fort: 4, ref: 2, will: 3, challenge_rating: '3',
   attacks: [claw +7 1d3+3], full_attacks: [[claws +7 1d3+3, claws +7 1d3+3]]}
steam_mephit:
  {hp: 13, initiative: 5, ac: 16, touch: 12, flat_footed: 15, grapple: -1, fort: 3, ref: 4, will: 3, challenge_rating: '3',
   attacks: [claw +4 1d3], full_attacks: [[claws +4 1d3, claws +4 1d3]]}
water_mephit:
  {hp: 19, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: 1, fort: 4, ref: 3, will: 3, challenge_rating: '3',
   attacks: [claw +6 1d3+2], full_attacks: [[claws +6 1d3+2, claws +6 1d3+2]]}
ravid:
  {hp: 16, initiative: 4, ac: 25, touch: 10, flat_footed: 25, grapple: 4, fort: 4, ref: 3, will: 4, challenge_rating: '5',
   attacks: [slap +4 1d6+1, touch +4 none], full_attacks: [[slap +4 1d6+1, claw +2 1d4], [touch +4 none, touch +2 none]]}
chaos_beast:
  {hp: 44, initiative: 5, ac: 16, touch: 11, flat_footed: 15, grapple: 10, fort: 7, ref: 7, will: 6, challenge_rating: '7',
   attacks: [claw +10 1d3+2], full_attacks: [[claws +10 1d3+2, claws +10 1d3+2]]}
titan:
  {hp: 370, initiative: 1, ac: 38, touch: 8, flat_footed: 38, grapple: 44, fort: 26, ref: 13, will: 21, challenge_rating: '21',
   attacks: [warhammer +37 4d6+27, javelin +22 2d6+19], full_attacks: [[warhammer +37 4d6+27, warhammer +32 4d6+27, warhammer
         +27 4d6+27, warhammer +22 4d6+27]]}
juvenile_arrowhawk:
  {hp: 16, initiative: 5, ac: 20, touch: 16, flat_footed: 15, grapple: 0, fort: 4, ref: 8, will: 4, challenge_rating: '3',
   attacks: [ray +9 2d6, bite +9 1d6+1]}
adult_arrowhawk:
  {hp: 38, initiative: 5, ac: 21, touch: 15, flat_footed: 16, grapple: 9, fort: 6, ref: 10, will: 6, challenge_rating: '5',
   attacks: [ray +12 2d8, bite +12 1d8+3]}
elder_arrowhawk:
  {hp: 112, initiative: 5, ac: 22, touch: 14, flat_footed: 17, grapple: 25, fort: 12, ref: 14, will: 10, challenge_rating: '8',
   attacks: [ray +19 2d8, bite +21 2d6+9]}
azer:
  {hp: 11, initiative: 1, ac: 23, touch: 11, flat_footed: 22, grapple: 3, fort: 4, ref: 4, will: 4, challenge_rating: '2',
   attacks: [warhammer +3 1d8+1, shortspear +3 1d6+1]}
rast:
  {hp: 25, initiative: 5, ac: 15, touch: 11, flat_footed: 14, grapple: 6, fort: 5, ref: 5, will: 5, challenge_rating: '5',
   attacks: [claw +6 1d4+2, bite +6 1d8+3], full_attacks: [[claws +6 1d4+2, claws +6 1d4+2, claws +6 1d4+2, claws +6 1d4+2]]}
flamebrother_salamander:
  {hp: 26, initiative: 1, ac: 19, touch: 12, flat_footed: 18, grapple: 1, fort: 6, ref: 5, will: 6, challenge_rating: '3',
   attacks: [spear +6 1d6+1], full_attacks: [[spear +6 1d6+1, slap +4 1d4]]}
average_salamander:
  {hp: 58, initiative: 1, ac: 18, touch: 11, flat_footed: 17, grapple: 11, fort: 8, ref: 7, will: 8, challenge_rating: '6',
   attacks: [spear +11 1d8+3], full_attacks: [[spear +11 1d8+3, spear +6 1d8+3, slap +9 2d6+1]]}
noble_salamander:
  {hp: 112, initiative: 1, ac: 18, touch: 10, flat_footed: 17, grapple: 25, fort: 12, ref: 10, will: 11, challenge_rating: '10',
   attacks: [longspear +23 1d8+9], full_attacks: [[longspear +23 1d8+9, longspear +18 1d8+9, longspear +13 1d8+9, slap
         +18 2d8+3]], misprints: {attacks: {derived: [longspear +23 2d6+12], why: 'A Large longspear deals 2d6, and Strength
         22 in two hands adds 9 before the 3 of its enhancement.'}, full_attacks: {derived: [[longspear +23 2d6+12, longspear
             +18 2d6+12, longspear +13 2d6+12, slap +18 2d8+3]], why: As for the single attack.}}}
juvenile_tojanida:
  {hp: 19, initiative: 1, ac: 22, touch: 12, flat_footed: 21, grapple: 1, fort: 5, ref: 4, will: 4, challenge_rating: '3',
   attacks: [bite +6 2d6+2], full_attacks: [[bite +6 2d6+2, claws +1 1d4+1, claws +1 1d4+1]]}
adult_tojanida:
  {hp: 45, initiative: 1, ac: 23, touch: 11, flat_footed: 22, grapple: 10, fort: 7, ref: 6, will: 6, challenge_rating: '5',
   attacks: [bite +10 2d8+3], full_attacks: [[bite +10 2d8+3, claws +5 1d6+1, claws +5 1d6+1]]}
elder_tojanida:
  {hp: 127, initiative: 1, ac: 24, touch: 10, flat_footed: 23, grapple: 25, fort: 13, ref: 10, will: 10, challenge_rating: '9',
   attacks: [bite +20 4d6+6], full_attacks: [[bite +20 4d6+6, claws +15 1d8+3, claws +15 1d8+3]]}
triton:
  {hp: 16, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 4, fort: 4, ref: 3, will: 4, challenge_rating: '2',
   attacks: [trident +4 1d8+1, crossbow +3 1d10]}
minor_xorn:
  {hp: 22, initiative: 0, ac: 23, touch: 11, flat_footed: 23, grapple: 1, fort: 5, ref: 3, will: 3, challenge_rating: '3',
   attacks: [bite +6 2d8+2], full_attacks: [[bite +6 2d8+2, claws +4 1d3+1, claws +4 1d3+1, claws +4 1d3+1]]}
average_xorn:
  {hp: 48, initiative: 0, ac: 24, touch: 10, flat_footed: 24, grapple: 10, fort: 7, ref: 5, will: 5, challenge_rating: '6',
   attacks: [bite +10 4d6+3], full_attacks: [[bite +10 4d6+3, claws +8 1d4+1, claws +8 1d4+1, claws +8 1d4+1]]}
elder_xorn:
  {hp: 130, initiative: 0, ac: 25, touch: 9, flat_footed: 25, grapple: 26, fort: 13, ref: 9, will: 9, challenge_rating: '8',
   attacks: [bite +21 4d8+7], full_attacks: [[bite +21 4d8+7, claws +19 1d6+3, claws +19 1d6+3, claws +19 1d6+3]]}
tiefling_warrior:
  {hp: 5, initiative: 1, ac: 15, touch: 11, flat_footed: 14, grapple: 2, fort: 3, ref: 1, will: -1, challenge_rating: 1/2,
   attacks: [rapier +3 1d6+1, crossbow +2 1d8]}
vargouille:
  {hp: 5, initiative: 1, ac: 12, touch: 11, flat_footed: 11, grapple: -3, fort: 3, ref: 3, will: 3, challenge_rating: '2',
   attacks: [bite +3 1d4], misprints: {touch: {derived: 12, why: Its size and its Dexterity both count against a touch.}}}
howler:
  {hp: 39, initiative: 7, ac: 17, touch: 12, flat_footed: 14, grapple: 15, fort: 7, ref: 8, will: 7, challenge_rating: '3',
   attacks: [bite +10 2d8+5], full_attacks: [[bite +10 2d8+5, quills +5 1d6+2]]}
yeth_hound:
  {hp: 19, initiative: 6, ac: 20, touch: 12, flat_footed: 18, grapple: 6, fort: 5, ref: 5, will: 5, challenge_rating: '3',
   attacks: [bite +6 1d8+4]}
barghest:
  {hp: 33, initiative: 6, ac: 18, touch: 12, flat_footed: 16, grapple: 9, fort: 6, ref: 7, will: 7, challenge_rating: '4',
   attacks: [bite +9 1d6+3], full_attacks: [[bite +9 1d6+3, claws +4 1d4+1, claws +4 1d4+1]]}
greater_barghest:
  {hp: 67, initiative: 6, ac: 20, touch: 11, flat_footed: 18, grapple: 18, fort: 9, ref: 8, will: 10, challenge_rating: '5',
   attacks: [bite +13 1d8+5], full_attacks: [[bite +13 1d8+5, claws +8 1d6+2, claws +8 1d6+2]]}
nightmare:
  {hp: 45, initiative: 6, ac: 24, touch: 11, flat_footed: 22, grapple: 14, fort: 8, ref: 7, will: 6, challenge_rating: '5',
   attacks: [hoof +9 1d8+4], full_attacks: [[hooves +9 1d8+4, hooves +9 1d8+4, bite +4 1d8+2]]}
shadow_mastiff:
  {hp: 30, initiative: 5, ac: 14, touch: 11, flat_footed: 13, grapple: 7, fort: 7, ref: 5, will: 5, challenge_rating: '5',
   attacks: [bite +7 1d6+4]}
xill:
  {hp: 32, initiative: 7, ac: 20, touch: 13, flat_footed: 17, grapple: 7, fort: 6, ref: 7, will: 5, challenge_rating: '6',
   attacks: [sword +7 1d6+2, claw +7 1d4+2, longbow +8 1d8], full_attacks: [[sword +5 1d6+2, sword +5 1d6+1, claw +5 1d4+1,
       claw +5 1d4+1], [claw +5 1d4+2, claw +5 1d4+1, claw +5 1d4+1, claw +5 1d4+1], [longbow +4 1d8, longbow +4 1d8]]}
night_hag:
  {hp: 68, initiative: 1, ac: 22, touch: 11, flat_footed: 21, grapple: 12, fort: 12, ref: 9, will: 10, challenge_rating: '9',
   attacks: [bite +12 2d6+6]}
nessian_warhound:
  {hp: 114, initiative: 6, ac: 24, touch: 11, flat_footed: 22, grapple: 24, fort: 13, ref: 10, will: 9, challenge_rating: '9',
   attacks: [bite +20 2d6+12]}
rakshasa:
  {hp: 52, initiative: 2, ac: 21, touch: 12, flat_footed: 19, grapple: 8, fort: 8, ref: 7, will: 6, challenge_rating: '10',
   attacks: [claw +8 1d4+1], full_attacks: [[claws +8 1d4+1, claws +8 1d4+1, bite +3 1d6]]}
cauchemar:
  {hp: 172, initiative: 6, ac: 26, touch: 10, flat_footed: 24, grapple: 33, fort: 16, ref: 11, will: 10, challenge_rating: '11',
   attacks: [hoof +23 2d6+10], full_attacks: [[hooves +23 2d6+10, hooves +23 2d6+10, bite +18 2d6+5]]}
abyssal_greater_basilisk:
  {hp: 189, initiative: -1, ac: 17, touch: 8, flat_footed: 17, grapple: 29, fort: 18, ref: 12, will: 8, challenge_rating: '12',
   attacks: [bite +25 2d8+10]}
achaierai:
  {hp: 39, initiative: 1, ac: 20, touch: 10, flat_footed: 19, grapple: 14, fort: 7, ref: 6, will: 7, challenge_rating: '5',
   attacks: [claw +9 2d6+4], full_attacks: [[claws +9 2d6+4, claws +9 2d6+4, bite +4 4d6+2]]}
aasimar_warrior:
  {hp: 5, initiative: 4, ac: 16, touch: 10, flat_footed: 16, grapple: 2, fort: 3, ref: 0, will: 0, challenge_rating: 1/2,
   attacks: [longsword +2 1d8+1, crossbow +1 1d8]}
bralani:
  {hp: 45, initiative: 8, ac: 20, touch: 14, flat_footed: 16, grapple: 10, fort: 8, ref: 9, will: 7, challenge_rating: '6',
   attacks: [scimitar +11 1d6+4, longbow +11 1d8+5], full_attacks: [[scimitar +11 1d6+4, scimitar +6 1d6+4], [longbow +11
         1d8+5, longbow +6 1d8+5]], misprints: {attacks: {derived: [scimitar +11 1d6+5, longbow +11 1d8+5], why: The damage
         leaves out the scimitar's enhancement.}, full_attacks: {derived: [[scimitar +11 1d6+5, scimitar +6 1d6+5], [longbow
             +11 1d8+5, longbow +6 1d8+5]], why: As for the single attack.}}}
lillend:
  {hp: 45, initiative: 3, ac: 17, touch: 12, flat_footed: 14, grapple: 16, fort: 7, ref: 10, will: 8, challenge_rating: '7',
   attacks: [sword +11 1d8+5], full_attacks: [[sword +11 1d8+5, sword +6 1d8+5, slap +6 2d6+2]]}
avoral:
  {hp: 66, initiative: 6, ac: 24, touch: 16, flat_footed: 18, grapple: 9, fort: 10, ref: 11, will: 8, challenge_rating: '9',
   attacks: [claw +13 2d6+2, wing +13 2d8+2], full_attacks: [[claws +13 2d6+2, claws +13 2d6+2], [wings +13 2d8+2, wings
         +13 2d8+2]]}
couatl:
  {hp: 58, initiative: 7, ac: 21, touch: 12, flat_footed: 18, grapple: 17, fort: 8, ref: 9, will: 10, challenge_rating: '10',
   attacks: [bite +12 1d3+6]}
leonal:
  {hp: 114, initiative: 3, ac: 27, touch: 13, flat_footed: 24, grapple: 20, fort: 13, ref: 11, will: 10, challenge_rating: '12',
   attacks: [claw +20 1d6+8], full_attacks: [[claws +20 1d6+8, claws +20 1d6+8, bite +15 1d8+4]]}
ghaele:
  {hp: 65, initiative: 5, ac: 25, touch: 11, flat_footed: 24, grapple: 17, fort: 9, ref: 8, will: 10, challenge_rating: '13',
   attacks: [greatsword +21 2d6+14], full_attacks: [[greatsword +21 2d6+14, greatsword +16 2d6+14]]}
