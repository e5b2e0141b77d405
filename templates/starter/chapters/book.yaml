format: 1
title: My solutions
# authors: [Your Name]

# Those whose claims the book checks. A claim names one with by=KEY.
sources:
  mersenne: {author: Marin Mersenne, title: Cogitata Physico-Mathematica, year: 1644}

# Every .md file in this folder is a chapter, in the order of their names.
# To choose the order yourself, list them:
# chapters: [mersenne.md]
