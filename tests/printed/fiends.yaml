# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
astral_deva:
  {hp: 102, initiative: 8, ac: 29, touch: 14, flat_footed: 25, grapple: 18, fort: 14, ref: 12, will: 12, challenge_rating: '14',
   attacks: [disruption +21 1d8+12, slam +18 1d8+9], full_attacks: [[disruption +21 1d8+12, disruption +16 1d8+12, disruption
         +11 1d8+12]], misprints: {flat_footed: {derived: 29, why: Its uncanny dodge keeps the Dexterity bonus.}}}
planetar:
  {hp: 133, initiative: 8, ac: 32, touch: 13, flat_footed: 28, grapple: 25, fort: 14, ref: 13, will: 15, challenge_rating: '16',
   attacks: [greatsword +23 3d6+13, slam +20 2d8+10], full_attacks: [[greatsword +23 3d6+13, greatsword +18 3d6+13, greatsword
         +13 3d6+13]]}
solar:
  {hp: 209, initiative: 9, ac: 35, touch: 14, flat_footed: 30, grapple: 35, fort: 18, ref: 18, will: 20, challenge_rating: '23',
   attacks: [greatsword +35 3d6+18, longbow +28 2d6+7, slam +30 2d8+13], full_attacks: [[greatsword +35 3d6+18, greatsword
         +30 3d6+18, greatsword +25 3d6+18, greatsword +20 3d6+18], [longbow +28 2d6+7, longbow +23 2d6+7, longbow +18
         2d6+7, longbow +13 2d6+7]]}
lantern_archon:
  {hp: 4, initiative: 4, ac: 15, touch: 11, flat_footed: 15, grapple: -8, fort: 2, ref: 2, will: 2, challenge_rating: '2',
   attacks: [ray +2 1d6], full_attacks: [[rays +2 1d6, rays +2 1d6]]}
hound_archon:
  {hp: 33, initiative: 4, ac: 19, touch: 10, flat_footed: 19, grapple: 8, fort: 6, ref: 5, will: 6, challenge_rating: '4',
   attacks: [bite +8 1d8+2, greatsword +8 2d6+3], full_attacks: [[bite +8 1d8+2, slam +3 1d4+1], [greatsword +8 2d6+3,
       greatsword +3 2d6+3, bite +3 1d8+1]]}
hound_archon_hero:
  {hp: 143, initiative: 4, ac: 30, touch: 10, flat_footed: 30, grapple: 22, fort: 18, ref: 11, will: 13, challenge_rating: '16',
   attacks: [greatsword +25 2d6+9, bite +22 1d8+5], full_attacks: [[greatsword +25 2d6+9, greatsword +20 2d6+9, greatsword
         +15 2d6+9, greatsword +10 2d6+9, bite +17 1d8+2], [bite +22 1d8+5, slam +17 1d4+2]], misprints: {hp: {derived: 138,
       why: The average of its dice is 138. The print counts the first paladin die whole.}}}
trumpet_archon:
  {hp: 126, initiative: 7, ac: 27, touch: 13, flat_footed: 24, grapple: 17, fort: 14, ref: 11, will: 11, challenge_rating: '14',
   attacks: [greatsword +21 2d6+11], full_attacks: [[greatsword +21 2d6+11, greatsword +16 2d6+11, greatsword +11 2d6+11]]}
babau:
  {hp: 66, initiative: 1, ac: 19, touch: 11, flat_footed: 18, grapple: 12, fort: 10, ref: 6, will: 6, challenge_rating: '6',
   attacks: [claw +12 1d6+5], full_attacks: [[claws +12 1d6+5, claws +12 1d6+5, bite +7 1d6+2]], misprints: {full_attacks: {
       derived: [[claw +12 1d6+5, claw +12 1d6+5, bite +10 1d6+2]], why: The bite leaves out its Multiattack.}}}
balor:
  {hp: 290, initiative: 11, ac: 35, touch: 16, flat_footed: 28, grapple: 36, fort: 22, ref: 19, will: 19, challenge_rating: '20',
   attacks: [longsword +33 2d6+8], full_attacks: [[longsword +31 2d6+8, longsword +26 2d6+8, longsword +21 2d6+8, longsword
         +16 2d6+8, whip +30 1d4+4, whip +25 1d4+4], [slams +31 1d10+7, slams +31 1d10+7]], misprints: {attacks: {derived: [
         longsword +33 2d6+13], why: 'The damage is for a Strength of 25. Its score of 35, which the attack bonus uses,
         gives +12.'}, full_attacks: {derived: [[longsword +31 2d6+13, longsword +26 2d6+13, longsword +21 2d6+13, longsword
             +16 2d6+13, whip +30 1d4+7, whip +25 1d4+7], [slam +31 1d10+12, slam +31 1d10+12]], why: The same.}}}
bebilith:
  {hp: 150, initiative: 5, ac: 22, touch: 9, flat_footed: 21, grapple: 29, fort: 16, ref: 9, will: 9, challenge_rating: '10',
   attacks: [bite +19 2d6+9], full_attacks: [[bite +19 2d6+9, claws +14 2d4+4, claws +14 2d4+4]], misprints: {grapple: {
       derived: 33, why: It leaves out Improved Grapple.}}}
dretch:
  {hp: 13, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: -1, fort: 5, ref: 3, will: 3, challenge_rating: '2',
   attacks: [claw +4 1d6+1], full_attacks: [[claws +4 1d6+1, claws +4 1d6+1, bite +2 1d4]]}
glabrezu:
  {hp: 174, initiative: 0, ac: 27, touch: 8, flat_footed: 27, grapple: 30, fort: 18, ref: 8, will: 11, challenge_rating: '13',
   attacks: [pincers +20 2d8+10], full_attacks: [[pincers +20 2d8+10, pincers +20 2d8+10, claws +18 1d6+5, claws +18 1d6+5,
       bite +18 1d8+5]]}
hezrou:
  {hp: 138, initiative: 0, ac: 23, touch: 9, flat_footed: 23, grapple: 19, fort: 16, ref: 7, will: 9, challenge_rating: '11',
   attacks: [bite +14 4d4+5], full_attacks: [[bite +14 4d4+5, claws +9 1d8+2, claws +9 1d8+2]]}
marilith:
  {hp: 216, initiative: 4, ac: 29, touch: 13, flat_footed: 25, grapple: 29, fort: 19, ref: 14, will: 14, challenge_rating: '17',
   attacks: [longsword +25 2d6+9, slam +24 1d8+9, slap +24 4d6+9], full_attacks: [[longsword +25 2d6+9, longsword +20 2d6+9,
       longsword +15 2d6+9, longsword +10 2d6+9, longswords +25 2d6+4, longswords +25 2d6+4, longswords +25 2d6+4, longswords
         +25 2d6+4, longswords +25 2d6+4, slap +22 4d6+4], [slams +24 1d8+9, slams +24 1d8+9, slams +24 1d8+9, slams +24
         1d8+9, slams +24 1d8+9, slams +24 1d8+9, slap +22 4d6+4]]}
nalfeshnee:
  {hp: 175, initiative: 1, ac: 27, touch: 9, flat_footed: 26, grapple: 29, fort: 17, ref: 10, will: 15, challenge_rating: '14',
   attacks: [bite +20 2d8+7], full_attacks: [[bite +20 2d8+7, claws +17 1d8+3, claws +17 1d8+3]]}
quasit:
  {hp: 13, initiative: 7, ac: 18, touch: 15, flat_footed: 15, grapple: -6, fort: 3, ref: 6, will: 4, challenge_rating: '2',
   attacks: [claw +8 1d3-1], full_attacks: [[claws +8 1d3-1, claws +8 1d3-1, bite +3 1d4-1]]}
succubus:
  {hp: 33, initiative: 1, ac: 20, touch: 11, flat_footed: 19, grapple: 7, fort: 6, ref: 6, will: 7, challenge_rating: '7',
   attacks: [claw +7 1d6+1], full_attacks: [[claws +7 1d6+1, claws +7 1d6+1]]}
vrock:
  {hp: 115, initiative: 2, ac: 22, touch: 11, flat_footed: 20, grapple: 20, fort: 14, ref: 9, will: 10, challenge_rating: '9',
   attacks: [claw +15 2d6+6], full_attacks: [[claws +15 2d6+6, claws +15 2d6+6, bite +13 1d8+3, talons +13 1d6+3, talons
         +13 1d6+3]]}
barbed_devil:
  {hp: 126, initiative: 6, ac: 29, touch: 16, flat_footed: 23, grapple: 22, fort: 14, ref: 14, will: 12, challenge_rating: '11',
   attacks: [claw +18 2d8+6], full_attacks: [[claws +18 2d8+6, claws +18 2d8+6]]}
bearded_devil:
  {hp: 45, initiative: 6, ac: 19, touch: 12, flat_footed: 17, grapple: 8, fort: 8, ref: 7, will: 5, challenge_rating: '5',
   attacks: [glaive +9 1d10+3, claw +8 1d6+2], full_attacks: [[glaive +9 1d10+3, glaive +4 1d10+3], [claws +8 1d6+2, claws
         +8 1d6+2]]}
bone_devil:
  {hp: 95, initiative: 9, ac: 25, touch: 14, flat_footed: 20, grapple: 19, fort: 12, ref: 12, will: 11, challenge_rating: '9',
   attacks: [bite +14 1d8+5], full_attacks: [[bite +14 1d8+5, claws +12 1d4+2, claws +12 1d4+2, sting +12 3d4+2]]}
chain_devil:
  {hp: 52, initiative: 6, ac: 20, touch: 12, flat_footed: 18, grapple: 10, fort: 8, ref: 8, will: 6, challenge_rating: '6',
   attacks: [chain +10 2d4+2], full_attacks: [[chains +10 2d4+2, chains +10 2d4+2]]}
erinyes:
  {hp: 85, initiative: 5, ac: 23, touch: 15, flat_footed: 18, grapple: 14, fort: 11, ref: 11, will: 10, challenge_rating: '8',
   attacks: [longsword +14 1d8+5, longbow +15 1d8+6], full_attacks: [[longsword +14 1d8+5, longsword +9 1d8+5], [longbow
         +15 1d8+6, longbow +10 1d8+6]], misprints: {full_attacks: {derived: [[longsword +14 1d8+5, longsword +9 1d8+5],
         [longbow +13 1d8+6, longbow +13 1d8+6, longbow +8 1d8+6]], why: The bow's line leaves out Rapid Shot.}}}
hellcat:
  {hp: 60, initiative: 9, ac: 21, touch: 14, flat_footed: 16, grapple: 18, fort: 9, ref: 11, will: 8, challenge_rating: '7',
   attacks: [claw +13 1d8+6], full_attacks: [[claws +13 1d8+6, claws +13 1d8+6, bite +8 2d8+3]]}
horned_devil:
  {hp: 172, initiative: 7, ac: 35, touch: 16, flat_footed: 28, grapple: 29, fort: 16, ref: 16, will: 15, challenge_rating: '16',
   attacks: [chain +25 2d6+15, claw +24 2d6+10, tail +24 2d6+10], full_attacks: [[chain +25 2d6+15, chain +20 2d6+15, chain
         +15 2d6+15, bite +22 2d8+5, tail +22 2d6+5], [claw +24 2d6+10, claw +24 2d6+10, bite +22 2d8+5, tail +22 2d6+5]]}
ice_devil:
  {hp: 147, initiative: 5, ac: 32, touch: 14, flat_footed: 27, grapple: 24, fort: 15, ref: 14, will: 15, challenge_rating: '13',
   attacks: [spear +20 2d6+9, claw +19 1d10+6], full_attacks: [[spear +20 2d6+9, spear +15 2d6+9, spear +10 2d6+9, bite
         +14 2d6+3, tail +14 3d6+3], [claws +19 1d10+6, claws +19 1d10+6, bite +14 2d6+3, tail +14 3d6+3]]}
imp:
  {hp: 13, initiative: 3, ac: 20, touch: 15, flat_footed: 17, grapple: -5, fort: 3, ref: 6, will: 4, challenge_rating: '2',
   attacks: [sting +8 1d4]}
lemure:
  {hp: 9, initiative: 0, ac: 14, touch: 10, flat_footed: 14, grapple: 2, fort: 3, ref: 3, will: 3, challenge_rating: '1',
   attacks: [claw +2 1d4], full_attacks: [[claws +2 1d4, claws +2 1d4]]}
pit_fiend:
  {hp: 225, initiative: 12, ac: 40, touch: 17, flat_footed: 32, grapple: 35, fort: 19, ref: 19, will: 21, challenge_rating: '20',
   attacks: [claw +30 2d8+13], full_attacks: [[claws +30 2d8+13, claws +30 2d8+13, wings +28 2d6+6, wings +28 2d6+6, bite
         +28 4d6+6, slap +28 2d8+6]]}
