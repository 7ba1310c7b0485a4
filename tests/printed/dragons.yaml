# Open Game Content: see ../../rulesets/srd35/LICENSE.md.
wyrmling_black_dragon:
  {hp: 30, initiative: 0, ac: 15, touch: 12, flat_footed: 15, grapple: -4, fort: 5, ref: 4, will: 4, challenge_rating: '3'}
very_young_black_dragon:
  {hp: 52, initiative: 0, ac: 17, touch: 11, flat_footed: 17, grapple: 4, fort: 6, ref: 5, will: 5, challenge_rating: '4'}
young_black_dragon:
  {hp: 85, initiative: 0, ac: 19, touch: 10, flat_footed: 19, grapple: 12, fort: 9, ref: 7, will: 7, challenge_rating: '5'}
juvenile_black_dragon:
  {hp: 110, initiative: 0, ac: 22, touch: 10, flat_footed: 22, grapple: 16, fort: 10, ref: 8, will: 8, challenge_rating: '7'}
young_adult_black_dragon:
  {hp: 152, initiative: 0, ac: 24, touch: 9, flat_footed: 24, grapple: 24, fort: 13, ref: 10, will: 11, challenge_rating: '9'}
adult_black_dragon:
  {hp: 199, initiative: 0, ac: 27, touch: 9, flat_footed: 27, grapple: 29, fort: 15, ref: 11, will: 12, challenge_rating: '11'}
mature_adult_black_dragon:
  {hp: 253, initiative: 0, ac: 29, touch: 8, flat_footed: 29, grapple: 38, fort: 18, ref: 13, will: 15, challenge_rating: '14'}
old_black_dragon:
  {hp: 287, initiative: 0, ac: 32, touch: 8, flat_footed: 32, grapple: 42, fort: 19, ref: 14, will: 16, challenge_rating: '16'}
very_old_black_dragon:
  {hp: 350, initiative: 0, ac: 35, touch: 8, flat_footed: 35, grapple: 46, fort: 22, ref: 16, will: 19, challenge_rating: '18'}
ancient_black_dragon:
  {hp: 387, initiative: 0, ac: 38, touch: 8, flat_footed: 38, grapple: 50, fort: 23, ref: 17, will: 20, challenge_rating: '19'}
wyrm_black_dragon:
  {hp: 459, initiative: 0, ac: 39, touch: 6, flat_footed: 39, grapple: 58, fort: 26, ref: 19, will: 23, challenge_rating: '20'}
great_wyrm_black_dragon:
  {hp: 536, initiative: 0, ac: 42, touch: 6, flat_footed: 42, grapple: 62, fort: 28, ref: 20, will: 25, challenge_rating: '22'}
wyrmling_blue_dragon:
  {hp: 45, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: 3, fort: 6, ref: 5, will: 5, challenge_rating: '3'}
very_young_blue_dragon:
  {hp: 76, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 11, fort: 8, ref: 6, will: 6, challenge_rating: '4'}
young_blue_dragon:
  {hp: 102, initiative: 0, ac: 21, touch: 10, flat_footed: 21, grapple: 15, fort: 10, ref: 8, will: 9, challenge_rating: '6'}
juvenile_blue_dragon:
  {hp: 142, initiative: 0, ac: 23, touch: 9, flat_footed: 23, grapple: 23, fort: 12, ref: 9, will: 11, challenge_rating: '8'}
young_adult_blue_dragon:
  {hp: 189, initiative: 0, ac: 26, touch: 9, flat_footed: 26, grapple: 28, fort: 15, ref: 11, will: 13, challenge_rating: '11'}
adult_blue_dragon:
  {hp: 241, initiative: 0, ac: 28, touch: 8, flat_footed: 28, grapple: 37, fort: 17, ref: 12, will: 15, challenge_rating: '14'}
mature_adult_blue_dragon:
  {hp: 276, initiative: 0, ac: 31, touch: 8, flat_footed: 31, grapple: 41, fort: 19, ref: 14, will: 17, challenge_rating: '16'}
old_blue_dragon:
  {hp: 337, initiative: 0, ac: 34, touch: 8, flat_footed: 34, grapple: 45, fort: 21, ref: 15, will: 19, challenge_rating: '18'}
very_old_blue_dragon:
  {hp: 375, initiative: 0, ac: 37, touch: 8, flat_footed: 37, grapple: 49, fort: 23, ref: 17, will: 21, challenge_rating: '19'}
ancient_blue_dragon:
  {hp: 445, initiative: 0, ac: 38, touch: 6, flat_footed: 38, grapple: 57, fort: 25, ref: 18, will: 23, challenge_rating: '21'}
wyrm_blue_dragon:
  {hp: 522, initiative: 0, ac: 41, touch: 6, flat_footed: 41, grapple: 61, fort: 28, ref: 20, will: 25, challenge_rating: '23'}
great_wyrm_blue_dragon:
  {hp: 565, initiative: 0, ac: 44, touch: 6, flat_footed: 44, grapple: 65, fort: 29, ref: 21, will: 27, challenge_rating: '25'}
wyrmling_green_dragon:
  {hp: 37, initiative: 0, ac: 15, touch: 11, flat_footed: 15, grapple: 2, fort: 5, ref: 4, will: 4, challenge_rating: '3'}
very_young_green_dragon:
  {hp: 68, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 10, fort: 8, ref: 6, will: 6, challenge_rating: '4'}
young_green_dragon:
  {hp: 93, initiative: 0, ac: 20, touch: 10, flat_footed: 20, grapple: 14, fort: 9, ref: 7, will: 8, challenge_rating: '5'}
juvenile_green_dragon:
  {hp: 133, initiative: 0, ac: 22, touch: 9, flat_footed: 22, grapple: 22, fort: 12, ref: 9, will: 11, challenge_rating: '8'}
young_adult_green_dragon:
  {hp: 178, initiative: 0, ac: 25, touch: 9, flat_footed: 25, grapple: 27, fort: 14, ref: 10, will: 12, challenge_rating: '11'}
adult_green_dragon:
  {hp: 230, initiative: 0, ac: 27, touch: 8, flat_footed: 27, grapple: 36, fort: 17, ref: 12, will: 15, challenge_rating: '13'}
mature_adult_green_dragon:
  {hp: 264, initiative: 0, ac: 30, touch: 8, flat_footed: 30, grapple: 40, fort: 18, ref: 13, will: 16, challenge_rating: '16'}
old_green_dragon:
  {hp: 325, initiative: 0, ac: 33, touch: 8, flat_footed: 33, grapple: 44, fort: 21, ref: 15, will: 19, challenge_rating: '18'}
very_old_green_dragon:
  {hp: 362, initiative: 0, ac: 36, touch: 8, flat_footed: 36, grapple: 48, fort: 22, ref: 16, will: 20, challenge_rating: '19'}
ancient_green_dragon:
  {hp: 432, initiative: 0, ac: 37, touch: 6, flat_footed: 37, grapple: 56, fort: 25, ref: 18, will: 23, challenge_rating: '21'}
wyrm_green_dragon:
  {hp: 507, initiative: 0, ac: 40, touch: 6, flat_footed: 40, grapple: 60, fort: 27, ref: 19, will: 24, challenge_rating: '22'}
great_wyrm_green_dragon:
  {hp: 551, initiative: 0, ac: 43, touch: 6, flat_footed: 43, grapple: 64, fort: 29, ref: 21, will: 27, challenge_rating: '24'}
wyrmling_red_dragon:
  {hp: 59, initiative: 0, ac: 16, touch: 10, flat_footed: 16, grapple: 10, fort: 7, ref: 5, will: 5, challenge_rating: '4'}
very_young_red_dragon:
  {hp: 95, initiative: 0, ac: 18, touch: 9, flat_footed: 18, grapple: 19, fort: 10, ref: 7, will: 8, challenge_rating: '5'}
young_red_dragon:
  {hp: 123, initiative: 0, ac: 21, touch: 9, flat_footed: 21, grapple: 24, fort: 11, ref: 8, will: 9, challenge_rating: '7'}
juvenile_red_dragon:
  {hp: 168, initiative: 0, ac: 24, touch: 9, flat_footed: 24, grapple: 29, fort: 14, ref: 10, will: 12, challenge_rating: '10'}
young_adult_red_dragon:
  {hp: 218, initiative: 0, ac: 26, touch: 8, flat_footed: 26, grapple: 37, fort: 16, ref: 11, will: 13, challenge_rating: '13'}
adult_red_dragon:
  {hp: 253, initiative: 0, ac: 29, touch: 8, flat_footed: 29, grapple: 41, fort: 18, ref: 13, will: 17, challenge_rating: '15'}
mature_adult_red_dragon:
  {hp: 312, initiative: 0, ac: 32, touch: 8, flat_footed: 32, grapple: 44, fort: 20, ref: 14, will: 18, challenge_rating: '18'}
old_red_dragon:
  {hp: 378, initiative: 0, ac: 33, touch: 6, flat_footed: 33, grapple: 52, fort: 23, ref: 16, will: 21, challenge_rating: '20'}
very_old_red_dragon:
  {hp: 449, initiative: 0, ac: 36, touch: 6, flat_footed: 36, grapple: 56, fort: 25, ref: 17, will: 23, challenge_rating: '21'}
ancient_red_dragon:
  {hp: 527, initiative: 0, ac: 39, touch: 6, flat_footed: 39, grapple: 60, fort: 28, ref: 19, will: 26, challenge_rating: '23'}
wyrm_red_dragon:
  {hp: 610, initiative: 0, ac: 42, touch: 6, flat_footed: 42, grapple: 64, fort: 30, ref: 20, will: 27, challenge_rating: '24'}
great_wyrm_red_dragon:
  {hp: 660, initiative: 0, ac: 41, touch: 2, flat_footed: 41, grapple: 73, fort: 32, ref: 22, will: 30, challenge_rating: '26'}
wyrmling_white_dragon:
  {hp: 22, initiative: 0, ac: 14, touch: 12, flat_footed: 14, grapple: -5, fort: 4, ref: 3, will: 3, challenge_rating: '2'}
very_young_white_dragon:
  {hp: 45, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: 3, fort: 6, ref: 5, will: 5, challenge_rating: '3'}
young_white_dragon:
  {hp: 76, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 11, fort: 8, ref: 6, will: 6, challenge_rating: '4'}
juvenile_white_dragon:
  {hp: 102, initiative: 0, ac: 21, touch: 10, flat_footed: 21, grapple: 15, fort: 10, ref: 8, will: 8, challenge_rating: '6'}
young_adult_white_dragon:
  {hp: 142, initiative: 0, ac: 23, touch: 9, flat_footed: 23, grapple: 23, fort: 12, ref: 9, will: 9, challenge_rating: '8'}
adult_white_dragon:
  {hp: 189, initiative: 0, ac: 26, touch: 9, flat_footed: 26, grapple: 28, fort: 15, ref: 11, will: 11, challenge_rating: '10'}
mature_adult_white_dragon:
  {hp: 241, initiative: 0, ac: 28, touch: 8, flat_footed: 28, grapple: 37, fort: 17, ref: 12, will: 13, challenge_rating: '12'}
old_white_dragon:
  {hp: 276, initiative: 0, ac: 31, touch: 8, flat_footed: 31, grapple: 41, fort: 19, ref: 14, will: 15, challenge_rating: '15'}
very_old_white_dragon:
  {hp: 337, initiative: 0, ac: 34, touch: 8, flat_footed: 34, grapple: 45, fort: 21, ref: 15, will: 17, challenge_rating: '17'}
ancient_white_dragon:
  {hp: 375, initiative: 0, ac: 37, touch: 8, flat_footed: 37, grapple: 49, fort: 23, ref: 17, will: 19, challenge_rating: '18'}
wyrm_white_dragon:
  {hp: 445, initiative: 0, ac: 38, touch: 6, flat_footed: 38, grapple: 57, fort: 25, ref: 18, will: 20, challenge_rating: '19'}
great_wyrm_white_dragon:
  {hp: 522, initiative: 0, ac: 41, touch: 6, flat_footed: 41, grapple: 61, fort: 28, ref: 20, will: 24, challenge_rating: '21'}
wyrmling_brass_dragon:
  {hp: 30, initiative: 0, ac: 15, touch: 12, flat_footed: 15, grapple: -4, fort: 5, ref: 4, will: 4, challenge_rating: '3'}
very_young_brass_dragon:
  {hp: 52, initiative: 0, ac: 17, touch: 11, flat_footed: 17, grapple: 4, fort: 6, ref: 5, will: 5, challenge_rating: '4'}
young_brass_dragon:
  {hp: 85, initiative: 0, ac: 19, touch: 10, flat_footed: 19, grapple: 12, fort: 9, ref: 7, will: 8, challenge_rating: '6'}
juvenile_brass_dragon:
  {hp: 110, initiative: 0, ac: 22, touch: 10, flat_footed: 22, grapple: 16, fort: 10, ref: 8, will: 9, challenge_rating: '8'}
young_adult_brass_dragon:
  {hp: 152, initiative: 0, ac: 24, touch: 9, flat_footed: 24, grapple: 24, fort: 13, ref: 10, will: 12, challenge_rating: '10'}
adult_brass_dragon:
  {hp: 199, initiative: 0, ac: 27, touch: 9, flat_footed: 27, grapple: 29, fort: 15, ref: 11, will: 13, challenge_rating: '12'}
mature_adult_brass_dragon:
  {hp: 253, initiative: 0, ac: 29, touch: 8, flat_footed: 29, grapple: 38, fort: 18, ref: 13, will: 16, challenge_rating: '15'}
old_brass_dragon:
  {hp: 287, initiative: 0, ac: 32, touch: 8, flat_footed: 32, grapple: 42, fort: 19, ref: 14, will: 17, challenge_rating: '17'}
very_old_brass_dragon:
  {hp: 350, initiative: 0, ac: 35, touch: 8, flat_footed: 35, grapple: 46, fort: 22, ref: 16, will: 20, challenge_rating: '19'}
ancient_brass_dragon:
  {hp: 387, initiative: 0, ac: 38, touch: 8, flat_footed: 38, grapple: 50, fort: 23, ref: 17, will: 21, challenge_rating: '20'}
wyrm_brass_dragon:
  {hp: 459, initiative: 0, ac: 39, touch: 6, flat_footed: 39, grapple: 58, fort: 26, ref: 19, will: 24, challenge_rating: '21'}
great_wyrm_brass_dragon:
  {hp: 536, initiative: 0, ac: 42, touch: 6, flat_footed: 42, grapple: 62, fort: 28, ref: 20, will: 25, challenge_rating: '23'}
wyrmling_bronze_dragon:
  {hp: 45, initiative: 0, ac: 16, touch: 11, flat_footed: 16, grapple: 3, fort: 6, ref: 5, will: 7, challenge_rating: '3'}
very_young_bronze_dragon:
  {hp: 76, initiative: 0, ac: 18, touch: 10, flat_footed: 18, grapple: 11, fort: 8, ref: 6, will: 8, challenge_rating: '5'}
young_bronze_dragon:
  {hp: 102, initiative: 0, ac: 21, touch: 10, flat_footed: 21, grapple: 15, fort: 10, ref: 8, will: 11, challenge_rating: '7'}
juvenile_bronze_dragon:
  {hp: 142, initiative: 0, ac: 23, touch: 9, flat_footed: 23, grapple: 23, fort: 12, ref: 9, will: 13, challenge_rating: '9'}
young_adult_bronze_dragon:
  {hp: 189, initiative: 0, ac: 26, touch: 9, flat_footed: 26, grapple: 28, fort: 15, ref: 11, will: 15, challenge_rating: '12'}
adult_bronze_dragon:
  {hp: 241, initiative: 0, ac: 28, touch: 8, flat_footed: 28, grapple: 37, fort: 17, ref: 12, will: 17, challenge_rating: '15'}
mature_adult_bronze_dragon:
  {hp: 276, initiative: 0, ac: 31, touch: 8, flat_footed: 31, grapple: 41, fort: 19, ref: 14, will: 19, challenge_rating: '17'}
old_bronze_dragon:
  {hp: 337, initiative: 0, ac: 34, touch: 8, flat_footed: 34, grapple: 45, fort: 21, ref: 15, will: 21, challenge_rating: '19'}
very_old_bronze_dragon:
  {hp: 375, initiative: 0, ac: 37, touch: 8, flat_footed: 37, grapple: 49, fort: 23, ref: 17, will: 23, challenge_rating: '20'}
ancient_bronze_dragon:
  {hp: 445, initiative: 0, ac: 38, touch: 6, flat_footed: 38, grapple: 57, fort: 25, ref: 18, will: 25, challenge_rating: '22'}
wyrm_bronze_dragon:
  {hp: 522, initiative: 0, ac: 41, touch: 6, flat_footed: 41, grapple: 61, fort: 28, ref: 20, will: 28, challenge_rating: '23'}
great_wyrm_bronze_dragon:
  {hp: 565, initiative: 0, ac: 44, touch: 6, flat_footed: 44, grapple: 65, fort: 29, ref: 21, will: 29, challenge_rating: '25'}
wyrmling_copper_dragon:
  {hp: 37, initiative: 0, ac: 16, touch: 12, flat_footed: 16, grapple: -3, fort: 5, ref: 4, will: 5, challenge_rating: '3'}
very_young_copper_dragon:
  {hp: 60, initiative: 0, ac: 18, touch: 11, flat_footed: 18, grapple: 5, fort: 7, ref: 6, will: 7, challenge_rating: '5'}
young_copper_dragon:
  {hp: 93, initiative: 0, ac: 20, touch: 10, flat_footed: 20, grapple: 13, fort: 9, ref: 7, will: 9, challenge_rating: '7'}
juvenile_copper_dragon:
  {hp: 119, initiative: 0, ac: 23, touch: 10, flat_footed: 23, grapple: 17, fort: 11, ref: 9, will: 11, challenge_rating: '9'}
young_adult_copper_dragon:
  {hp: 161, initiative: 0, ac: 25, touch: 9, flat_footed: 25, grapple: 25, fort: 13, ref: 10, will: 13, challenge_rating: '11'}
adult_copper_dragon:
  {hp: 210, initiative: 0, ac: 28, touch: 9, flat_footed: 28, grapple: 30, fort: 16, ref: 12, will: 15, challenge_rating: '14'}
mature_adult_copper_dragon:
  {hp: 264, initiative: 0, ac: 30, touch: 8, flat_footed: 30, grapple: 39, fort: 18, ref: 13, will: 17, challenge_rating: '16'}
old_copper_dragon:
  {hp: 299, initiative: 0, ac: 33, touch: 8, flat_footed: 33, grapple: 43, fort: 20, ref: 15, will: 19, challenge_rating: '19'}
very_old_copper_dragon:
  {hp: 362, initiative: 0, ac: 36, touch: 8, flat_footed: 36, grapple: 47, fort: 22, ref: 16, will: 21, challenge_rating: '20'}
ancient_copper_dragon:
  {hp: 400, initiative: 0, ac: 39, touch: 8, flat_footed: 39, grapple: 51, fort: 24, ref: 18, will: 23, challenge_rating: '22'}
wyrm_copper_dragon:
  {hp: 472, initiative: 0, ac: 40, touch: 6, flat_footed: 40, grapple: 59, fort: 26, ref: 19, will: 25, challenge_rating: '23'}
great_wyrm_copper_dragon:
  {hp: 551, initiative: 0, ac: 43, touch: 6, flat_footed: 43, grapple: 63, fort: 29, ref: 21, will: 27, challenge_rating: '25'}
wyrmling_gold_dragon:
  {hp: 68, initiative: 0, ac: 17, touch: 10, flat_footed: 17, grapple: 11, fort: 8, ref: 6, will: 8, challenge_rating: '5'}
very_young_gold_dragon:
  {hp: 104, initiative: 0, ac: 19, touch: 9, flat_footed: 19, grapple: 20, fort: 10, ref: 7, will: 10, challenge_rating: '7'}
young_gold_dragon:
  {hp: 133, initiative: 0, ac: 22, touch: 9, flat_footed: 22, grapple: 25, fort: 12, ref: 9, will: 12, challenge_rating: '9'}
juvenile_gold_dragon:
  {hp: 178, initiative: 0, ac: 25, touch: 9, flat_footed: 25, grapple: 30, fort: 14, ref: 10, will: 14, challenge_rating: '11'}
young_adult_gold_dragon:
  {hp: 230, initiative: 0, ac: 27, touch: 8, flat_footed: 27, grapple: 38, fort: 17, ref: 12, will: 16, challenge_rating: '14'}
adult_gold_dragon:
  {hp: 264, initiative: 0, ac: 30, touch: 8, flat_footed: 30, grapple: 42, fort: 18, ref: 13, will: 18, challenge_rating: '16'}
mature_adult_gold_dragon:
  {hp: 325, initiative: 0, ac: 33, touch: 8, flat_footed: 33, grapple: 46, fort: 21, ref: 15, will: 20, challenge_rating: '19'}
old_gold_dragon:
  {hp: 391, initiative: 0, ac: 34, touch: 6, flat_footed: 34, grapple: 55, fort: 23, ref: 16, will: 23, challenge_rating: '21'}
very_old_gold_dragon:
  {hp: 464, initiative: 0, ac: 37, touch: 6, flat_footed: 37, grapple: 59, fort: 26, ref: 18, will: 26, challenge_rating: '22'}
ancient_gold_dragon:
  {hp: 542, initiative: 0, ac: 40, touch: 6, flat_footed: 40, grapple: 63, fort: 28, ref: 19, will: 28, challenge_rating: '24'}
wyrm_gold_dragon:
  {hp: 627, initiative: 0, ac: 39, touch: 2, flat_footed: 39, grapple: 71, fort: 31, ref: 21, will: 31, challenge_rating: '25'}
great_wyrm_gold_dragon:
  {hp: 717, initiative: 0, ac: 42, touch: 2, flat_footed: 42, grapple: 75, fort: 33, ref: 22, will: 33, challenge_rating: '27'}
wyrmling_silver_dragon:
  {hp: 52, initiative: 0, ac: 17, touch: 11, flat_footed: 17, grapple: 4, fort: 6, ref: 5, will: 7, challenge_rating: '4'}
very_young_silver_dragon:
  {hp: 85, initiative: 0, ac: 19, touch: 10, flat_footed: 19, grapple: 12, fort: 9, ref: 7, will: 9, challenge_rating: '5'}
young_silver_dragon:
  {hp: 110, initiative: 0, ac: 22, touch: 10, flat_footed: 22, grapple: 16, fort: 10, ref: 8, will: 11, challenge_rating: '7'}
juvenile_silver_dragon:
  {hp: 152, initiative: 0, ac: 24, touch: 9, flat_footed: 24, grapple: 24, fort: 13, ref: 10, will: 14, challenge_rating: '10'}
young_adult_silver_dragon:
  {hp: 199, initiative: 0, ac: 27, touch: 9, flat_footed: 27, grapple: 29, fort: 15, ref: 11, will: 15, challenge_rating: '13'}
adult_silver_dragon:
  {hp: 253, initiative: 0, ac: 29, touch: 8, flat_footed: 29, grapple: 38, fort: 18, ref: 13, will: 18, challenge_rating: '15'}
mature_adult_silver_dragon:
  {hp: 287, initiative: 0, ac: 32, touch: 8, flat_footed: 32, grapple: 42, fort: 19, ref: 14, will: 19, challenge_rating: '18'}
old_silver_dragon:
  {hp: 350, initiative: 0, ac: 35, touch: 8, flat_footed: 35, grapple: 46, fort: 22, ref: 16, will: 22, challenge_rating: '20'}
very_old_silver_dragon:
  {hp: 387, initiative: 0, ac: 38, touch: 8, flat_footed: 38, grapple: 50, fort: 23, ref: 17, will: 24, challenge_rating: '21'}
ancient_silver_dragon:
  {hp: 459, initiative: 0, ac: 39, touch: 6, flat_footed: 39, grapple: 58, fort: 26, ref: 19, will: 27, challenge_rating: '23'}
wyrm_silver_dragon:
  {hp: 573, initiative: 0, ac: 42, touch: 6, flat_footed: 42, grapple: 63, fort: 29, ref: 20, will: 29, challenge_rating: '24'}
great_wyrm_silver_dragon:
  {hp: 660, initiative: 0, ac: 41, touch: 2, flat_footed: 41, grapple: 72, fort: 32, ref: 22, will: 32, challenge_rating: '26'}
