# `1.0` could be meant as all, or as one in a hundred.
creatures: {shade: {extends: ogre, concealment: 1.0}}
map: 12x3
sides: {a: [{creature: orc, at: [0, 1]}], b: [{creature: shade, at: [9, 1]}]}
