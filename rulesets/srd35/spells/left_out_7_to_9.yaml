# Open Game Content: see ../LICENSE.md.
spells:
  antipathy: {left_out: it has no bearing on a fight}
  astral_projection: {left_out: it has no bearing on a fight}
  binding: {left_out: it has no bearing on a fight}
  clenched_fist: {left_out: the engine has no cover that follows one foe and can be attacked}
  clone: {left_out: it has no bearing on a fight}
  control_weather: {left_out: it has no bearing on a fight}
  create_greater_undead: {left_out: it has no bearing on a fight}
  crushing_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  demand: {left_out: it has no bearing on a fight}
  dimensional_lock: {left_out: the engine cannot bar teleporting into an area}
  discern_location: {left_out: it has no bearing on a fight}
  elemental_swarm: {left_out: it has no bearing on a fight}
  freedom: {left_out: the engine has no effect that ends a grapple or reaches one who is untouchable}
  gate: {left_out: "the engine has no called creature, which can teleport, summon and die as a summoned one cannot"}
  grasping_hand: {left_out: the engine has no cover that follows one foe and can be attacked}
  greater_arcane_sight: {left_out: it has no bearing on a fight}
  greater_planar_ally: {left_out: it has no bearing on a fight}
  greater_planar_binding: {left_out: it has no bearing on a fight}
  greater_prying_eyes: {left_out: it has no bearing on a fight}
  greater_restoration: {left_out: it has no bearing on a fight}
  greater_scrying: {left_out: it has no bearing on a fight}
  greater_shadow_conjuration: {left_out: the engine has no save to disbelieve another spell and no share of its effect}
  greater_shadow_evocation: {left_out: the engine has no save to disbelieve another spell and no share of its effect}
  instant_summons: {left_out: it has no bearing on a fight}
  iron_body: {left_out: "the engine cannot halve damage that a save has halved, or change the dice of an unarmed strike"}
  limited_wish: {left_out: it has no bearing on a fight}
  mages_disjunction: {left_out: the engine cannot take the magic from an item}
  mages_magnificent_mansion: {left_out: it has no bearing on a fight}
  mages_sword: {left_out: the engine cannot make directing a summoned weapon take a standard action}
  miracle: {left_out: it has no bearing on a fight}
  phase_door: {left_out: it has no bearing on a fight}
  prismatic_sphere: {left_out: the engine has no barrier of layers that other spells take down in order}
  prismatic_wall: {left_out: the engine has no barrier of layers that other spells take down in order}
  project_image: {left_out: the engine cannot cast a spell from another place than its caster}
  refuge: {left_out: it has no bearing on a fight}
  regenerate: {left_out: the engine has no casting time of three rounds}
  repel_metal_or_stone: {left_out: the engine has no zone that pushes along a fixed line}
  resurrection: {left_out: it has no bearing on a fight}
  screen: {left_out: it has no bearing on a fight}
  sequester: {left_out: it has no bearing on a fight}
  shades: {left_out: the engine has no save to disbelieve another spell and no share of its effect}
  shapechange: {left_out: the engine cannot give a form's special abilities}
  simulacrum: {left_out: it has no bearing on a fight}
  soul_bind: {left_out: it has no bearing on a fight}
  spell_turning: {left_out: the engine cannot turn a spell back on its caster}
  storm_of_vengeance: {left_out: the engine has no zone that changes from round to round}
  symbol_of_death: {left_out: it has no bearing on a fight}
  symbol_of_insanity: {left_out: it has no bearing on a fight}
  symbol_of_stunning: {left_out: it has no bearing on a fight}
  symbol_of_weakness: {left_out: it has no bearing on a fight}
  sympathy: {left_out: it has no bearing on a fight}
  telekinetic_sphere: {left_out: the engine cannot carry a creature about from afar}
  teleport_object: {left_out: it has no bearing on a fight}
  teleportation_circle: {left_out: it has no bearing on a fight}
  time_stop: {left_out: the engine has no extra turns}
  transmute_metal_to_wood: {left_out: the engine cannot weaken one weapon or one suit of armor}
  true_resurrection: {left_out: it has no bearing on a fight}
  vision: {left_out: it has no bearing on a fight}
  whirlwind: {left_out: the engine has no zone that moves and carries creatures}
  wish: {left_out: it has no bearing on a fight}
