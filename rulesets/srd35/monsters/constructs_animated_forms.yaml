# Open Game Content: see ../LICENSE.md.
#
# The forms of animated objects, as in `{extends: large_animated_object, templates: [iron_object, two_legged_object]}`.
specials:
  object_wrap:
    description: It grapples a foe of up to three sizes larger, and covers that one's head.
    affects: touch
    requires: target.size <= self.size + 3 and not self.is.grappling
    contest: {grapple: base_attack + str_mod}
    effects:
      - hold: true
      - triggers:
          - {trigger: while, affects: self, requires: self.is.grappling, effects: [condition: blinded]}
          - {trigger: turn_end, requires: not self.is.grappling, affects: self, effects: [remove: [object_wrap]]}
        helpful: false

templates:
  two_legged_object: {description: A statue or a ladder., add: {speed: 10}}
  many_legged_object: {description: A table or a chair., add: {speed: 20}, bonuses: {stability: 4, name: many legs}}
  wheeled_object: {description: A cart or a wagon., add: {speed: 40}}
  stone_object:
    description: It has a hardness of 8.
    replaces: [hardness_of_wood]
    hardness: {amount: 8, except: [adamantine]}
  iron_object:
    description: It has a hardness of 10, and tramples if it is Large or larger.
    replaces: [hardness_of_wood]
    hardness: {amount: 10, except: [adamantine]}
    by_size:
      large:
        specials:
          - trample: {max_size: small, effects: [{damage: 1d8, strength: 1.5, type: bludgeoning, physical: true}]}
      huge:
        specials:
          - trample: {max_size: medium, effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]}
      gargantuan:
        specials:
          - trample: {max_size: large, effects: [{damage: 2d8, strength: 1.5, type: bludgeoning, physical: true}]}
      colossal:
        specials:
          - trample: {max_size: huge, effects: [{damage: 4d6, strength: 1.5, type: bludgeoning, physical: true}]}
  rope_object:
    description: A rope or a vine, which climbs and constricts, and has no hardness.
    replaces: [hardness_of_wood]
    set: {climb: speed / 2}
    actions: {grab: {do: grapple, using: grab, base: 60}}
    by_size: &constricts
      tiny:
        specials:
          - constrict: {max_size: small, effects: [{damage: 1d3, strength: 1.5, type: bludgeoning, physical: true}]}
      small:
        specials:
          - constrict: {max_size: medium, effects: [{damage: 1d4, strength: 1.5, type: bludgeoning, physical: true}]}
      medium:
        specials:
          - constrict: {max_size: large, effects: [{damage: 1d6, strength: 1.5, type: bludgeoning, physical: true}]}
      large:
        specials:
          - constrict: {max_size: huge, effects: [{damage: 1d8, strength: 1.5, type: bludgeoning, physical: true}]}
        missing: [constricting several foes at once]
      huge:
        specials:
          - constrict: {max_size: gargantuan, effects: [{damage: 2d6, strength: 1.5, type: bludgeoning, physical: true}]}
        missing: [constricting several foes at once]
      gargantuan:
        specials:
          - constrict: {max_size: colossal, effects: [{damage: 2d8, strength: 1.5, type: bludgeoning, physical: true}]}
        missing: [constricting several foes at once]
      colossal:
        specials:
          - constrict: {max_size: colossal, effects: [{damage: 4d6, strength: 1.5, type: bludgeoning, physical: true}]}
        missing: [constricting several foes at once]
  sheet_object:
    description: A rug or a tapestry, which flies, blinds and constricts, and has no hardness.
    replaces: [hardness_of_wood]
    set: {fly: speed / 2}
    specials: [object_wrap]
    actions: {wrap: {do: use_special, using: object_wrap, base: 60}}
    by_size: *constricts
