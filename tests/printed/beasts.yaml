# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
worg:
  {hp: 30, initiative: 2, ac: 14, touch: 12, flat_footed: 12, grapple: 7, fort: 6, ref: 6, will: 3, challenge_rating: '2',
   attacks: [bite +7 1d6+4]}
hippogriff:
  {hp: 25, initiative: 2, ac: 15, touch: 11, flat_footed: 13, grapple: 11, fort: 6, ref: 5, will: 2, challenge_rating: '2',
   attacks: [claw +6 1d4+4], full_attacks: [[claws +6 1d4+4, claws +6 1d4+4, bite +1 1d8+2]]}
cockatrice:
  {hp: 27, initiative: 3, ac: 14, touch: 14, flat_footed: 11, grapple: -1, fort: 4, ref: 7, will: 2, challenge_rating: '3',
   attacks: [bite +9 1d4-2]}
owlbear:
  {hp: 52, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 14, fort: 9, ref: 5, will: 2, challenge_rating: '4',
   attacks: [claw +9 1d6+5], full_attacks: [[claws +9 1d6+5, claws +9 1d6+5, bite +4 1d8+2]]}
griffon:
  {hp: 59, initiative: 2, ac: 17, touch: 11, flat_footed: 15, grapple: 15, fort: 8, ref: 7, will: 5, challenge_rating: '4',
   attacks: [bite +11 2d6+4], full_attacks: [[bite +11 2d6+4, claws +8 1d4+2, claws +8 1d4+2]]}
manticore:
  {hp: 57, initiative: 2, ac: 17, touch: 11, flat_footed: 15, grapple: 15, fort: 9, ref: 7, will: 3, challenge_rating: '5',
   attacks: [claw +10 2d4+5, spikes +8 1d8+2], full_attacks: [[claws +10 2d4+5, claws +10 2d4+5, bite +8 1d8+2], [spikes
         +8 1d8+2, spikes +8 1d8+2, spikes +8 1d8+2, spikes +8 1d8+2, spikes +8 1d8+2, spikes +8 1d8+2]]}
winter_wolf:
  {hp: 51, initiative: 5, ac: 15, touch: 10, flat_footed: 14, grapple: 14, fort: 8, ref: 6, will: 3, challenge_rating: '5',
   attacks: [bite +9 1d8+6]}
girallon:
  {hp: 58, initiative: 3, ac: 16, touch: 12, flat_footed: 15, grapple: 17, fort: 7, ref: 8, will: 5, challenge_rating: '6',
   attacks: [claw +12 1d4+6], full_attacks: [[claws +12 1d4+6, claws +12 1d4+6, claws +12 1d4+6, claws +12 1d4+6, bite
         +7 1d8+3]], misprints: {flat_footed: {derived: 13, why: AC 16 without its +3 Dex is 13.}}}
chimera:
  {hp: 76, initiative: 1, ac: 19, touch: 10, flat_footed: 18, grapple: 17, fort: 9, ref: 7, will: 6, challenge_rating: '7',
   attacks: [bite +12 2d6+4], full_attacks: [[bite +12 2d6+4, bite +12 1d8+4, gore +12 1d8+4, claws +10 1d6+2, claws +10
         1d6+2]]}
rust_monster:
  {hp: 27, initiative: 3, ac: 18, touch: 13, flat_footed: 15, grapple: 3, fort: 2, ref: 4, will: 5, challenge_rating: '3',
   attacks: [touch +3 none], full_attacks: [[touch +3 none, bite -2 1d3]]}
five_headed_hydra:
  {hp: 55, initiative: 1, ac: 15, touch: 9, flat_footed: 14, grapple: 16, fort: 9, ref: 5, will: 3, challenge_rating: '4',
   attacks: [bites +6 1d10+3], full_attacks: [[bites +6 1d10+3, bites +6 1d10+3, bites +6 1d10+3, bites +6 1d10+3, bites
         +6 1d10+3]]}
bulette:
  {hp: 94, initiative: 2, ac: 22, touch: 10, flat_footed: 20, grapple: 25, fort: 11, ref: 8, will: 6, challenge_rating: '7',
   attacks: [bite +16 2d8+8], full_attacks: [[bite +16 2d8+8, claws +10 2d6+4, claws +10 2d6+4]]}
purple_worm:
  {hp: 200, initiative: -2, ac: 19, touch: 4, flat_footed: 19, grapple: 40, fort: 17, ref: 8, will: 4, challenge_rating: '12',
   attacks: [bite +25 2d8+12], full_attacks: [[bite +25 2d8+12, sting +20 2d6+6]]}
otyugh:
  {hp: 36, initiative: 0, ac: 17, touch: 9, flat_footed: 17, grapple: 8, fort: 3, ref: 2, will: 6, challenge_rating: '4',
   attacks: [tentacle +4 1d6], full_attacks: [[tentacles +4 1d6, tentacles +4 1d6, bite -2 1d4]]}
krenshar:
  {hp: 11, initiative: 2, ac: 15, touch: 12, flat_footed: 13, grapple: 2, fort: 3, ref: 5, will: 1, challenge_rating: '1',
   attacks: [bite +2 1d6], full_attacks: [[bite +2 1d6, claws +0 1d4, claws +0 1d4]]}
blink_dog:
  {hp: 22, initiative: 3, ac: 16, touch: 13, flat_footed: 13, grapple: 4, fort: 4, ref: 7, will: 4, challenge_rating: '2',
   attacks: [bite +4 1d6]}
ethereal_marauder:
  {hp: 11, initiative: 5, ac: 14, touch: 11, flat_footed: 13, grapple: 4, fort: 3, ref: 4, will: 1, challenge_rating: '3',
   attacks: [bite +4 1d6+3]}
unicorn:
  {hp: 42, initiative: 3, ac: 18, touch: 12, flat_footed: 15, grapple: 13, fort: 9, ref: 7, will: 6, challenge_rating: '3',
   attacks: [horn +11 1d8+8], full_attacks: [[horn +11 1d8+8, hooves +3 1d4+2, hooves +3 1d4+2]]}
aranea:
  {hp: 22, initiative: 6, ac: 13, touch: 12, flat_footed: 11, grapple: 3, fort: 5, ref: 5, will: 4, challenge_rating: '4',
   attacks: [bite +5 1d6, web +5 none]}
phase_spider:
  {hp: 42, initiative: 7, ac: 15, touch: 12, flat_footed: 12, grapple: 12, fort: 7, ref: 7, will: 2, challenge_rating: '5',
   attacks: [bite +7 1d6+4]}
lamia:
  {hp: 58, initiative: 2, ac: 18, touch: 11, flat_footed: 16, grapple: 17, fort: 7, ref: 8, will: 7, challenge_rating: '6',
   attacks: [touch +12 none, dagger +12 1d6+4, claw +12 1d4+4], full_attacks: [[dagger +12 1d6+4, dagger +7 1d6+4, claws
         +7 1d4+2, claws +7 1d4+2]]}
dragonne:
  {hp: 76, initiative: 6, ac: 18, touch: 11, flat_footed: 16, grapple: 17, fort: 9, ref: 8, will: 4, challenge_rating: '7',
   attacks: [bite +12 2d6+4], full_attacks: [[bite +12 2d6+4, claws +7 2d4+2, claws +7 2d4+2]]}
gynosphinx:
  {hp: 52, initiative: 5, ac: 21, touch: 10, flat_footed: 20, grapple: 16, fort: 7, ref: 7, will: 8, challenge_rating: '8',
   attacks: [claw +11 1d6+4], full_attacks: [[claws +11 1d6+4, claws +11 1d6+4]]}
lammasu:
  {hp: 59, initiative: 1, ac: 20, touch: 10, flat_footed: 19, grapple: 17, fort: 8, ref: 8, will: 7, challenge_rating: '8',
   attacks: [claw +12 1d6+6], full_attacks: [[claws +12 1d6+6, claws +12 1d6+6]]}
androsphinx:
  {hp: 114, initiative: 0, ac: 22, touch: 9, flat_footed: 22, grapple: 23, fort: 12, ref: 8, will: 7, challenge_rating: '9',
   attacks: [claw +18 2d4+7], full_attacks: [[claws +18 2d4+7, claws +18 2d4+7]]}
celestial_charger:
  {hp: 155, initiative: 4, ac: 24, touch: 13, flat_footed: 20, grapple: 24, fort: 16, ref: 12, will: 15, challenge_rating: '13',
   attacks: [horn +22 1d8+10], full_attacks: [[horn +22 1d8+10, hooves +14 1d4+3, hooves +14 1d4+3]], misprints: {hp: {
       derived: 150, why: 8d10+7d8+75 averages 150.5.}}}
stirge:
  {hp: 5, initiative: 4, ac: 16, touch: 16, flat_footed: 12, grapple: -11, fort: 2, ref: 6, will: 1, challenge_rating: 1/2,
   attacks: [touch +7 none]}
darkmantle:
  {hp: 6, initiative: 4, ac: 17, touch: 11, flat_footed: 17, grapple: 0, fort: 3, ref: 2, will: 0, challenge_rating: '1',
   attacks: [slam +5 1d4+4]}
shocker_lizard:
  {hp: 13, initiative: 6, ac: 16, touch: 13, flat_footed: 14, grapple: -2, fort: 4, ref: 5, will: 1, challenge_rating: '2',
   attacks: [bite +3 1d4]}
ankheg:
  {hp: 28, initiative: 0, ac: 18, touch: 9, flat_footed: 18, grapple: 12, fort: 6, ref: 3, will: 2, challenge_rating: '3',
   attacks: [bite +7 2d6+7]}
giant_eagle:
  {hp: 26, initiative: 3, ac: 15, touch: 12, flat_footed: 12, grapple: 12, fort: 5, ref: 7, will: 3, challenge_rating: '3',
   attacks: [claw +7 1d6+4], full_attacks: [[claws +7 1d6+4, claws +7 1d6+4, bite +2 1d8+2]]}
giant_owl:
  {hp: 26, initiative: 3, ac: 15, touch: 12, flat_footed: 12, grapple: 12, fort: 5, ref: 7, will: 3, challenge_rating: '3',
   attacks: [claw +7 1d6+4], full_attacks: [[claws +7 1d6+4, claws +7 1d6+4, bite +2 1d8+2]]}
pegasus:
  {hp: 34, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 12, fort: 7, ref: 6, will: 4, challenge_rating: '3',
   attacks: [hoof +7 1d6+4], full_attacks: [[hooves +7 1d6+4, hooves +7 1d6+4, bite +2 1d3+2]]}
sea_cat:
  {hp: 51, initiative: 1, ac: 18, touch: 10, flat_footed: 17, grapple: 14, fort: 8, ref: 6, will: 5, challenge_rating: '4',
   attacks: [claw +9 1d6+4], full_attacks: [[claws +9 1d6+4, claws +9 1d6+4, bite +4 1d8+2]]}
basilisk:
  {hp: 45, initiative: -1, ac: 16, touch: 9, flat_footed: 16, grapple: 8, fort: 9, ref: 4, will: 3, challenge_rating: '5',
   attacks: [bite +8 1d8+3]}
hieracosphinx:
  {hp: 67, initiative: 2, ac: 19, touch: 11, flat_footed: 17, grapple: 18, fort: 8, ref: 8, will: 5, challenge_rating: '5',
   attacks: [bite +13 1d10+5], full_attacks: [[bite +13 1d10+5, claws +8 1d6+2, claws +8 1d6+2]]}
spider_eater:
  {hp: 42, initiative: 1, ac: 14, touch: 10, flat_footed: 13, grapple: 13, fort: 9, ref: 5, will: 2, challenge_rating: '5',
   attacks: [sting +8 1d8+5], full_attacks: [[sting +8 1d8+5, bite +3 1d8+2]]}
digester:
  {hp: 68, initiative: 6, ac: 17, touch: 12, flat_footed: 15, grapple: 11, fort: 9, ref: 10, will: 3, challenge_rating: '6',
   attacks: [claw +11 1d8+4]}
criosphinx:
  {hp: 85, initiative: 0, ac: 20, touch: 9, flat_footed: 20, grapple: 20, fort: 10, ref: 7, will: 3, challenge_rating: '7',
   attacks: [gore +15 2d6+6], full_attacks: [[gore +15 2d6+6, claws +10 1d6+3, claws +10 1d6+3]]}
remorhaz:
  {hp: 73, initiative: 1, ac: 20, touch: 9, flat_footed: 19, grapple: 23, fort: 10, ref: 6, will: 3, challenge_rating: '7',
   attacks: [bite +13 2d8+12]}
behir:
  {hp: 94, initiative: 1, ac: 20, touch: 9, flat_footed: 19, grapple: 25, fort: 11, ref: 7, will: 5, challenge_rating: '8',
   attacks: [bite +15 2d4+12]}
gorgon:
  {hp: 85, initiative: 4, ac: 20, touch: 9, flat_footed: 20, grapple: 17, fort: 11, ref: 6, will: 5, challenge_rating: '8',
   attacks: [gore +12 1d8+7], misprints: {hp: {derived: 84, why: 8d10+40 averages 84.}}}
gray_render:
  {hp: 125, initiative: 0, ac: 19, touch: 9, flat_footed: 19, grapple: 20, fort: 14, ref: 7, will: 4, challenge_rating: '8',
   attacks: [bite +15 2d6+6], full_attacks: [[bite +15 2d6+6, claws +10 1d6+3, claws +10 1d6+3]]}
yrthak:
  {hp: 102, initiative: 6, ac: 18, touch: 10, flat_footed: 16, grapple: 25, fort: 11, ref: 10, will: 5, challenge_rating: '9',
   attacks: [bite +15 2d8+5], full_attacks: [[bite +15 2d8+5, claws +13 1d6+2, claws +13 1d6+2]]}
frost_worm:
  {hp: 147, initiative: 4, ac: 18, touch: 8, flat_footed: 18, grapple: 30, fort: 14, ref: 9, will: 6, challenge_rating: '12',
   attacks: [bite +21 2d8+12]}
kraken:
  {hp: 290, initiative: 4, ac: 20, touch: 6, flat_footed: 20, grapple: 44, fort: 21, ref: 12, will: 13, challenge_rating: '12',
   attacks: [tentacle +28 2d8+12], full_attacks: [[tentacles +28 2d8+12, tentacles +28 2d8+12, arms +23 1d6+6, arms +23
         1d6+6, arms +23 1d6+6, arms +23 1d6+6, arms +23 1d6+6, arms +23 1d6+6, bite +23 4d6+6]]}
roper:
  {hp: 85, initiative: 5, ac: 24, touch: 10, flat_footed: 23, grapple: 18, fort: 10, ref: 8, will: 8, challenge_rating: '12',
   attacks: [strand +11 none, bite +13 2d6+6], full_attacks: [[strands +11 none, strands +11 none, strands +11 none, strands
         +11 none, strands +11 none, strands +11 none, bite +13 2d6+6]]}
tarrasque:
  {hp: 858, initiative: 7, ac: 35, touch: 5, flat_footed: 32, grapple: 81, fort: 38, ref: 29, will: 20, challenge_rating: '20',
   attacks: [bite +57 4d8+17], full_attacks: [[bite +57 4d8+17, horns +52 1d10+8, horns +52 1d10+8, claws +52 1d12+8, claws
         +52 1d12+8, slap +52 3d8+8]]}
choker:
  {hp: 16, initiative: 6, ac: 17, touch: 13, flat_footed: 15, grapple: 5, fort: 2, ref: 5, will: 4, challenge_rating: '2',
   attacks: [tentacle +6 1d3+3], full_attacks: [[tentacles +6 1d3+3, tentacles +6 1d3+3]]}
skum:
  {hp: 11, initiative: 1, ac: 13, touch: 11, flat_footed: 12, grapple: 5, fort: 1, ref: 1, will: 3, challenge_rating: '2',
   attacks: [bite +5 2d6+4], full_attacks: [[bite +5 2d6+4, claws +0 1d4+2, claws +0 1d4+2]]}
ethereal_filcher:
  {hp: 22, initiative: 8, ac: 17, touch: 14, flat_footed: 13, grapple: 3, fort: 1, ref: 5, will: 5, challenge_rating: '3',
   attacks: [bite +3 1d4]}
ettercap:
  {hp: 27, initiative: 3, ac: 14, touch: 13, flat_footed: 11, grapple: 5, fort: 4, ref: 4, will: 6, challenge_rating: '3',
   attacks: [bite +5 1d8+2], full_attacks: [[bite +5 1d8+2, claws +3 1d3+1, claws +3 1d3+1]]}
grick:
  {hp: 9, initiative: 2, ac: 16, touch: 12, flat_footed: 14, grapple: 3, fort: 0, ref: 2, will: 5, challenge_rating: '3',
   attacks: [tentacle +3 1d4+2], full_attacks: [[tentacles +3 1d4+2, tentacles +3 1d4+2, tentacles +3 1d4+2, tentacles
         +3 1d4+2, bite -2 1d3+1]]}
mimic:
  {hp: 52, initiative: 1, ac: 15, touch: 10, flat_footed: 15, grapple: 13, fort: 5, ref: 5, will: 6, challenge_rating: '4',
   attacks: [slam +9 1d8+4], full_attacks: [[slams +9 1d8+4, slams +9 1d8+4]], misprints: {flat_footed: {derived: 14, why: AC
         15 without its +1 Dex is 14.}}}
cloaker:
  {hp: 45, initiative: 7, ac: 19, touch: 12, flat_footed: 16, grapple: 13, fort: 5, ref: 5, will: 7, challenge_rating: '5',
   attacks: [slap +8 1d6+5], full_attacks: [[slap +8 1d6+5, bite +3 1d4+2]]}
gibbering_mouther:
  {hp: 42, initiative: 1, ac: 19, touch: 11, flat_footed: 18, grapple: 3, fort: 7, ref: 4, will: 5, challenge_rating: '5',
   attacks: [bite +4 1], full_attacks: [[bite +4 1, bite +4 1, bite +4 1, bite +4 1, bite +4 1, bite +4 1]]}
will_o_wisp:
  {hp: 40, initiative: 13, ac: 29, touch: 29, flat_footed: 20, grapple: -3, fort: 3, ref: 12, will: 9, challenge_rating: '6',
   attacks: [shock +16 2d8]}
aboleth:
  {hp: 76, initiative: 1, ac: 16, touch: 9, flat_footed: 15, grapple: 22, fort: 7, ref: 3, will: 11, challenge_rating: '7',
   attacks: [tentacle +12 1d6+8], full_attacks: [[tentacles +12 1d6+8, tentacles +12 1d6+8, tentacles +12 1d6+8, tentacles
         +12 1d6+8]]}
chuul:
  {hp: 93, initiative: 7, ac: 22, touch: 12, flat_footed: 19, grapple: 17, fort: 7, ref: 6, will: 9, challenge_rating: '7',
   attacks: [claw +12 2d6+5], full_attacks: [[claws +12 2d6+5, claws +12 2d6+5]]}
drider:
  {hp: 45, initiative: 2, ac: 17, touch: 11, flat_footed: 15, grapple: 10, fort: 5, ref: 4, will: 8, challenge_rating: '7',
   attacks: [dagger +5 1d6+2, bite +6 1d4+1, shortbow +5 1d8], full_attacks: [[dagger +3 1d6+2, dagger +3 1d6+1, bite +1
         1d4+1]]}
phasm:
  {hp: 97, initiative: 6, ac: 17, touch: 12, flat_footed: 15, grapple: 12, fort: 11, ref: 11, will: 11, challenge_rating: '7',
   attacks: [slam +12 1d3+1]}
water_naga:
  {hp: 59, initiative: 1, ac: 15, touch: 10, flat_footed: 14, grapple: 12, fort: 6, ref: 5, will: 8, challenge_rating: '7',
   attacks: [bite +7 2d6+4]}
athach:
  {hp: 133, initiative: 1, ac: 20, touch: 9, flat_footed: 19, grapple: 26, fort: 9, ref: 5, will: 10, challenge_rating: '8',
   attacks: [morningstar +16 3d6+8, rock +9 2d6+8], full_attacks: [[morningstar +12 3d6+8, morningstar +7 3d6+8, morningstars
         +12 3d6+4, morningstars +12 3d6+4, bite +12 2d8+4], [rock +5 2d6+8, rocks +5 2d6+4, rocks +5 2d6+4]]}
dark_naga:
  {hp: 58, initiative: 2, ac: 14, touch: 11, flat_footed: 12, grapple: 12, fort: 5, ref: 7, will: 8, challenge_rating: '8',
   attacks: [sting +7 2d4+2], full_attacks: [[sting +7 2d4+2, bite +2 1d4+1]]}
destrachan:
  {hp: 60, initiative: 5, ac: 18, touch: 10, flat_footed: 17, grapple: 14, fort: 5, ref: 5, will: 10, challenge_rating: '8',
   attacks: [claw +9 1d6+4], full_attacks: [[claws +9 1d6+4, claws +9 1d6+4]]}
delver:
  {hp: 145, initiative: 5, ac: 24, touch: 9, flat_footed: 23, grapple: 27, fort: 12, ref: 6, will: 11, challenge_rating: '9',
   attacks: [slam +17 1d6+8], full_attacks: [[slams +17 1d6+8, slams +17 1d6+8]]}
spirit_naga:
  {hp: 76, initiative: 1, ac: 16, touch: 10, flat_footed: 15, grapple: 14, fort: 7, ref: 6, will: 9, challenge_rating: '9',
   attacks: [bite +9 2d6+6]}
guardian_naga:
  {hp: 93, initiative: 2, ac: 18, touch: 11, flat_footed: 16, grapple: 17, fort: 7, ref: 7, will: 11, challenge_rating: '10',
   attacks: [bite +12 2d6+7, spit +9 none]}
aboleth_mage:
  {hp: 177, initiative: 7, ac: 18, touch: 11, flat_footed: 15, grapple: 28, fort: 15, ref: 10, will: 15, challenge_rating: '17',
   attacks: [tentacle +18 1d6+9], full_attacks: [[tentacles +18 1d6+9, tentacles +18 1d6+9, tentacles +18 1d6+9, tentacles
         +18 1d6+9]], misprints: {hp: {derived: 187, why: 8d8+56 plus 10d4+70 averages 187.}}}
pseudodragon:
  {hp: 15, initiative: 2, ac: 18, touch: 14, flat_footed: 16, grapple: -8, fort: 4, ref: 5, will: 4, challenge_rating: '1',
   attacks: [sting +4 1d3-2], full_attacks: [[sting +4 1d3-2, bite -1 1]], misprints: {attacks: {derived: [sting +6 1d3-2],
       why: 'Base +2, size +2 and Dex +2 by Weapon Finesse make +6.'}, full_attacks: {derived: [[sting +6 1d3-2, bite +1
             1]], why: 'Base +2, size +2 and Dex +2 by Weapon Finesse make +6.'}}}
wyvern:
  {hp: 59, initiative: 1, ac: 18, touch: 10, flat_footed: 17, grapple: 15, fort: 7, ref: 6, will: 6, challenge_rating: '6',
   attacks: [sting +10 1d6+4, talon +10 2d6+4, bite +10 2d8+4], full_attacks: [[sting +10 1d6+4, bite +8 2d8+4, wings +8
         1d8+2, wings +8 1d8+2, talons +8 2d6+4, talons +8 2d6+4]], misprints: {full_attacks: {derived: [[sting +10 1d6+4,
           bite +8 2d8+4, wing +8 1d8+2, wing +8 1d8+2]], why: 'Its text allows the talons only in a flyby attack, which
         is never a full attack.'}}}
dragon_turtle:
  {hp: 138, initiative: 0, ac: 25, touch: 8, flat_footed: 25, grapple: 28, fort: 13, ref: 8, will: 9, challenge_rating: '9',
   attacks: [bite +18 4d6+8], full_attacks: [[bite +18 4d6+8, claws +13 2d8+4, claws +13 2d8+4]]}
golden_protector:
  {hp: 125, initiative: 3, ac: 29, touch: 13, flat_footed: 26, grapple: 23, fort: 13, ref: 12, will: 10, challenge_rating: '13',
   attacks: [claw +19 1d6+9], full_attacks: [[claw +19 1d6+9, bite +13 1d8+4]]}
six_headed_hydra:
  {hp: 66, initiative: 1, ac: 16, touch: 9, flat_footed: 15, grapple: 17, fort: 10, ref: 6, will: 4, challenge_rating: '5',
   attacks: [bites +8 1d10+3], full_attacks: [[bites +8 1d10+3, bites +8 1d10+3, bites +8 1d10+3, bites +8 1d10+3, bites
         +8 1d10+3, bites +8 1d10+3]]}
seven_headed_hydra:
  {hp: 77, initiative: 1, ac: 17, touch: 9, flat_footed: 16, grapple: 19, fort: 10, ref: 6, will: 4, challenge_rating: '6',
   attacks: [bites +10 1d10+4], full_attacks: [[bites +10 1d10+4, bites +10 1d10+4, bites +10 1d10+4, bites +10 1d10+4,
       bites +10 1d10+4, bites +10 1d10+4, bites +10 1d10+4]], misprints: {hp: {derived: 76, why: '7d10+38 averages 76.5,
         which rounds down.'}}}
eight_headed_hydra:
  {hp: 87, initiative: 1, ac: 18, touch: 9, flat_footed: 17, grapple: 20, fort: 11, ref: 7, will: 4, challenge_rating: '7',
   attacks: [bites +11 1d10+4], full_attacks: [[bites +11 1d10+4, bites +11 1d10+4, bites +11 1d10+4, bites +11 1d10+4,
       bites +11 1d10+4, bites +11 1d10+4, bites +11 1d10+4, bites +11 1d10+4]]}
nine_headed_hydra:
  {hp: 97, initiative: 1, ac: 19, touch: 9, flat_footed: 18, grapple: 22, fort: 11, ref: 7, will: 5, challenge_rating: '8',
   attacks: [bites +13 1d10+5], full_attacks: [[bites +13 1d10+5, bites +13 1d10+5, bites +13 1d10+5, bites +13 1d10+5,
       bites +13 1d10+5, bites +13 1d10+5, bites +13 1d10+5, bites +13 1d10+5, bites +13 1d10+5]]}
ten_headed_hydra:
  {hp: 108, initiative: 1, ac: 20, touch: 9, flat_footed: 19, grapple: 23, fort: 12, ref: 8, will: 3, challenge_rating: '9',
   attacks: [bites +14 1d10+5], full_attacks: [[bites +14 1d10+5, bites +14 1d10+5, bites +14 1d10+5, bites +14 1d10+5,
       bites +14 1d10+5, bites +14 1d10+5, bites +14 1d10+5, bites +14 1d10+5, bites +14 1d10+5, bites +14 1d10+5]]}
eleven_headed_hydra:
  {hp: 118, initiative: 1, ac: 21, touch: 9, flat_footed: 20, grapple: 25, fort: 12, ref: 8, will: 5, challenge_rating: '10',
   attacks: [bites +16 1d10+6], full_attacks: [[bites +16 1d10+6, bites +16 1d10+6, bites +16 1d10+6, bites +16 1d10+6,
       bites +16 1d10+6, bites +16 1d10+6, bites +16 1d10+6, bites +16 1d10+6, bites +16 1d10+6, bites +16 1d10+6, bites
         +16 1d10+6]]}
twelve_headed_hydra:
  {hp: 129, initiative: 1, ac: 22, touch: 9, flat_footed: 21, grapple: 26, fort: 13, ref: 9, will: 6, challenge_rating: '11',
   attacks: [bites +17 2d8+6], full_attacks: [[bites +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6, bites
         +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6, bites +17 2d8+6,
       bites +17 2d8+6]]}
hellwasp_swarm:
  {hp: 93, initiative: 10, ac: 20, touch: 20, flat_footed: 14, grapple: null, fort: 10, ref: 14, will: 7, challenge_rating: '8',
   attacks: []}
