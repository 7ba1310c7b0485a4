# Open Game Content: see ../LICENSE.md.
#
# Spells with several saves. Each marks its subjects, and the later saves come as its caster's turn ends.
conditions:
  marked_by_spell:
    description: Has more saves to make against a spell, as its caster's turn ends.
    switches: [no_standard_action]    # only so that an archetype sees the harm to come
    triggers: [{trigger: turn_start, effects: [remove: [marked_by_spell]]}]
  in_two_rays: {description: Is struck by a second prismatic ray.}
  in_red_ray: {description: Is struck by the red prismatic ray.}
  in_orange_ray: {description: Is struck by the orange prismatic ray.}
  in_yellow_ray: {description: Is struck by the yellow prismatic ray.}
  in_green_ray: {description: Is struck by the green prismatic ray.}
  in_blue_ray: {description: Is struck by the blue prismatic ray.}
  in_indigo_ray: {description: Is struck by the indigo prismatic ray.}
  in_violet_ray: {description: Is struck by the violet prismatic ray.}

spells:
  weird:
    description: Living creatures within 30 feet of each other who fail a Will save must make a Fortitude save or die. Those who make it are hurt, stunned and weakened.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [illusion, fear, mind_affecting]
    affects: target
    range: medium
    targets: 100
    apart: 30
    only: living
    save: {will: negates}
    spell_resistance: true
    effects:
      - &marks {condition: marked_by_spell, rounds: 3}
      - to_user: true
        rounds: 1
        helpful: false
        triggers:
          - <<: &on_marked {trigger: turn_end, affects: {aura: 1000}, only: [marked_by_spell]}
            tags: [illusion, fear, mind_affecting, spell]
            save: {fort: partial}
            effects:
              - condition: dead
              - {damage: 3d6, when: saved}
              - {condition: stunned, rounds: 1, instant: true, when: saved}
              - {ability_damage: {str: 1d4}, when: saved}
          - &unmarks {<<: *on_marked, effects: [remove: [marked_by_spell]]}

  meteor_swarm:
    description: Four spheres burst at one spot, each a 40-foot spread of 6d6 fire damage with a save of its own.
    level: 9
    classes: {sorcerer: 9, wizard: 9}
    tags: [evocation, fire]
    affects: {spread: 40}
    range: long
    save: {ref: half}
    spell_resistance: true
    effects:
      - &sphere {damage: 6d6, type: fire}
      - {<<: *marks, when: always}
      - to_user: true
        rounds: 1
        when: always
        triggers:
          - &next_sphere {<<: *on_marked, tags: [fire, spell], save: {ref: half}, effects: [*sphere]}
          - *next_sphere
          - *next_sphere
          - *unmarks

  prismatic_spray:
    description: A 60-foot cone that blinds the weak, and strikes each creature with one or two random rays that burn, poison, petrify, madden or banish.
    level: 7
    classes: {sorcerer: 7, wizard: 7}
    tags: [evocation]
    affects: {cone: 60}
    save: {ref: partial}    # gives its DC to the rays
    spell_resistance: true
    effects:
      - {condition: blinded, rounds: 2d4, instant: true, max_hit_dice: 8, when: always}
      - {<<: *marks, when: always}
      - {condition: in_two_rays, rounds: 1, chance: 12%, when: always}
      - to_user: true
        rounds: 1
        when: always
        triggers:
          - &picks_ray
            <<: *on_marked
            effects:
              - {condition: in_red_ray, rounds: 1, chance: 15%}
              - {condition: in_orange_ray, rounds: 1, chance: 14%}
              - {condition: in_yellow_ray, rounds: 1, chance: 14%}
              - {condition: in_green_ray, rounds: 1, chance: 14%}
              - {condition: in_blue_ray, rounds: 1, chance: 15%}
              - {condition: in_indigo_ray, rounds: 1, chance: 14%}
              - {condition: in_violet_ray, rounds: 1, chance: 14%}
          - &red {<<: *on_marked, only: [in_red_ray], tags: [fire, spell], save: {ref: half}, effects: [{damage: 20, type: fire}]}
          - &orange {<<: *on_marked, only: [in_orange_ray], tags: [acid, spell], save: {ref: half}, effects: [{damage: 40, type: acid}]}
          - &yellow {<<: *on_marked, only: [in_yellow_ray], tags: [electricity, spell], save: {ref: half}, effects: [{damage: 80, type: electricity}]}
          - &green {<<: *on_marked, only: [in_green_ray], tags: [poison, spell], save: {fort: partial}, effects: [condition: dead, {ability_damage: {con: 1d6}, when: saved}]}
          - &blue {<<: *on_marked, only: [in_blue_ray], tags: [petrification, spell], save: {fort: negates}, effects: [{condition: petrified, instant: true}]}
          - &indigo {<<: *on_marked, only: [in_indigo_ray], tags: [mind_affecting, spell], save: {will: negates}, effects: [{condition: confused, only: living, instant: true}]}
          - &violet {<<: *on_marked, only: [in_violet_ray], tags: [teleportation, spell], save: {will: negates}, effects: [{condition: banished, instant: true}]}
          - &clears_rays
            <<: *on_marked
            effects: [remove: [in_red_ray, in_orange_ray, in_yellow_ray, in_green_ray, in_blue_ray, in_indigo_ray, in_violet_ray]]
          - {<<: *picks_ray, only: [in_two_rays]}
          - *red
          - *orange
          - *yellow
          - *green
          - *blue
          - *indigo
          - *violet
          - *clears_rays
          - {<<: *on_marked, effects: [remove: [marked_by_spell, in_two_rays]]}
