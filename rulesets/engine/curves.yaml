# Named response curves, for `curve: NAME`. `skirmish show curve NAME` plots one.
curves:
  rising: {description: A straight line from 0 up to 1., type: linear}
  falling: {description: A straight line from 1 down to 0., type: linear, slope: -1, y_shift: 1}
  ease_in: {description: Rises slowly and then fast., type: polynomial, exponent: 2}
  ease_out:
    description: Rises fast and then slowly.
    type: polynomial
    slope: -1
    exponent: 2
    x_shift: 1
    y_shift: 1
  s_curve: {description: A soft step up at one half., type: logistic}
  falling_s_curve: {description: A soft step down at one half., type: logistic, slope: -1, y_shift: 1}
  bell: {description: Peaks at one half., type: normal}
  logit: {description: Steep at both ends and level between., type: logit}
  wave: {description: One period of a sine., type: sine}
