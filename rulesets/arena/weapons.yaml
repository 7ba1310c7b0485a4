# Basic attacks. Each takes one action point, and a 20 on the die doubles its damage.
weapons:
  hammer: {damage: 1d6+2, type: steel}
  knives: {damage: 1d6+1, type: steel, threat: 19}
  bow: {damage: 1d6+1, type: steel, projectile: 30}
  # Rolled against ward, so armor is no help.
  staff: {damage: 1d4+1, type: untyped, projectile: 20, defence: ward}
  spanner: {damage: 1d6, type: steel}
  pincers: {damage: 1d4, type: steel, natural: true}
