# Open Game Content: see LICENSE.md.
#
# The built-in archetypes. An action scores `base` plus its inputs, for its best option, and the
# highest score above 0 is taken. `skirmish list inputs` says what each input means.
archetypes:
  idle:
    description: Only ends its turn.

  mindless:
    description: Goes for the nearest foe. It does not flank, drink or avoid openings.
    actions:
      stand_up: {base: 200}
      use_special: {base: 110, requires: option.enemies_hit > 0 and not option.redundant}
      attack:
        base: 100
        inputs:
          nearest: &nearest {value: "min(target.distance, 500)", weight: -0.02}
          no_detour: {value: option.feet_moved, weight: -0.001}
          not_in_hand: {if: option.drops_weapon or option.using.ranged and self.wields.melee, then: -60}
      charge: {base: 80, inputs: {nearest: *nearest}}
      crush: {do: grapple, using: crush, base: 70}
      approach: {base: 60, inputs: {nearest: *nearest}}
      escape: {base: 20}
      punch: {do: attack, using: unarmed_strike, base: 10, requires: not self.wields.melee}

  # One scale runs through it: 20 for doing anything useful, and 2 more for each hit point that the
  # deed is worth. Moving up scores 10, so it is what is left when nothing is in reach.
  average:
    description: Fights with good sense, using whatever weapons, spells and items it has.
    reactions:
      avert_eyes: {base: 1}
    actions:
      stand_up: {base: 400}
      flee:
        inputs:
          afraid: {if: self.is_fleeing, then: 300}

      attack:
        base: 20
        styles: [plain, power_attack]
        inputs: &blows
          damage: {value: option.expected_damage, weight: 2}
          kill: {value: option.kill_chance, weight: 10}
          focus: {value: 1 - target.hp_fraction, weight: 3}
          flank: {if: option.flanks, then: 2}
          openings: &openings {value: option.incoming_damage, weight: -3}
          # An archer keeps its distance, and a fighter keeps its sword.
          range: &range {value: "(not self.wields.melee) * min(option.nearest_enemy, 35)", weight: 0.1}
          drops_weapon: {value: option.drops_weapon * (1 + 9 * option.using.ranged), weight: -5}
      charge:
        base: 17
        styles: [plain, power_attack]
        inputs: *blows
      trip:
        inputs:
          bigger: {if: self.size > target.size, then: 8}
          improved_trip: {if: self.feat.improved_trip, then: 16}
          odds: {value: option.success_chance, weight: 12}
          follow_up: {value: self.feat.improved_trip * option.expected_damage, weight: 2}
          openings: *openings
      grapple:
        using: grab
        requires: not target.is.grappling
        base: -10
        inputs:
          far_stronger: {if: self.str - target.str >= 6, then: 10}
          caster: {if: target.is_caster, then: 16}
          slow_to_kill: {value: "min(target.hp, 30)", weight: 0.5}
          odds: {value: option.success_chance, weight: 20}
          openings: *openings
      coup_de_grace:
        requires: not target.is_beaten
        base: 40
        inputs:
          damage: {value: option.expected_damage, weight: 2}
          openings: *openings

      cast:
        pick: {within: 10%}
        base: 20
        inputs: &powers
          damage: {value: option.expected_damage, weight: 2}
          kill: {value: option.kill_chance, weight: 10}
          control: {value: option.control, weight: 2}
          support: {value: option.support, weight: 2}
          healing: {value: option.healing, weight: 3}
          only_scratched: {if: option.healing > 0 and target.hp_fraction >= 50%, then: -100}
          # A creature that does not care about its allies sets this to null.
          spare_allies: {value: option.friendly_harm, weight: -4}
          pointless: {if: option.redundant, then: -100}
          openings: *openings
          range: *range
      use_special:
        except: gaze
        base: 20
        inputs:
          <<: *powers
          free: {if: option.is_free and not option.redundant, then: 100}
      use_item:
        except: healing
        base: 15
        inputs: *powers
      drink_potion:
        do: use_item
        using: healing
        inputs:
          hurt: {if: target.is_ally and target.hp_fraction < 50%, then: 30, else: -100}
          healed: {value: option.healing, weight: 1.5}
          openings: *openings

      # In a hold, whoever cannot do much harm there wants out.
      crush:
        do: grapple
        using: crush
        base: 20
        inputs:
          damage: {value: option.expected_damage, weight: 2}
      escape:
        base: 24
        inputs:
          caster: {if: self.is_caster, then: 10}

      pick_up:
        requires: not (self.wields.melee or self.wields.ranged)
        base: 22
      run:
        requires: self.nearest_enemy > 120 and not self.is_fleeing
        base: 11
        inputs: {nearest: &nearer {value: "min(target.distance, 900)", weight: -0.005}}
      approach:
        # Archers and casters who have had their shot stay where they are.
        requires: not self.is_fleeing and (turn.standard_left or self.wields.melee and not self.is_caster)
        base: 10
        inputs:
          nearest: *nearer
          opening: {if: option.provokes, then: -2}

      # With nothing better to do.
      stabilize: {base: 4, requires: not option.provokes}
      improvise: {do: attack, base: 3, requires: not option.provokes and option.expected_damage > 0}
      punch: {do: attack, using: unarmed_strike, base: 2, requires: not self.wields.melee}
      total_defense: {base: 1, requires: self.threatened_by > 0}

  dragon:
    extends: average
    description: Breathes where it catches most, and otherwise makes full attacks.
    actions:
      breathe:
        do: use_special
        using: breath
        requires: not option.redundant
        base: 100
        inputs:
          caught: {value: option.enemies_hit, weight: 100}
          spare_allies: {value: option.allies_harmed, weight: -150}
          damage: {value: option.expected_damage, weight: 0.1}
          openings: {value: option.incoming_damage, weight: -1}
      flee: {inputs: {afraid: {then: 5000}}}
      stand_up: {base: 6000}
      use_special: {except: [gaze, breath]}
      trip: null
      grapple: null

  berserker:
    extends: average
    description: Charges whenever it can, heeds no openings, and never stops for a potion.
    actions:
      attack: {inputs: {openings: null, range: null}}
      charge: {base: 30, inputs: {openings: null, range: null}}
      drink_potion: null
      use_item: null
    reactions:
      avert_eyes: null

  coward:
    extends: average
    description: Gives no openings, and runs once it is down to half its hit points.
    actions:
      attack: {inputs: {openings: {weight: -10}}}
      charge: null
      flee:
        inputs:
          hurt: {if: self.hp_fraction <= 50%, then: 100}

  skirmisher:
    extends: average
    description: Shoots or throws for as long as it can, and backs away rather than be surrounded.
    actions:
      attack:
        inputs:
          missiles: {if: option.using.ranged, then: 6}
          crowded: {value: option.threatened_by, weight: -2}
          drops_weapon: {value: option.drops_weapon}
      charge: null
      back_away:
        do: move
        requires: not turn.standard_left and self.nearest_enemy <= 30 and not option.provokes
        inputs:
          room: {value: "min(option.nearest_enemy, 45) - self.nearest_enemy", weight: 1.5}
