"""How much text the parts of a page hold, in characters, and how far apart they stand, in pixels."""

STEPPER = 12
"""A minus, a figure and a plus."""
FEW_WORDS = 20
"""A verb and its object, such as "Remove item"."""
CHIP = 25
"""A tip's amount or "Sign in", with a word beside it."""
STEP_NAME = 30
"""One entry in a row of steps."""
MENU_ENTRY = 40
"""An entry of a menu or a list, or a price with its unit. Anything longer is a product's name or a sentence."""
LINK = 60
"""A link or a button that leads somewhere, and may name the place."""
BUTTON = 70
"""A button that acts, and may name the goods and their price."""
WORDY_BUTTON = 90
"""A button that orders or cancels, and may spell out what follows."""
FIGURE_WITH_WORDS = 100
"""A count in a box of its own, with the words around it."""
BILL_LINE = 110
"""A label, a note in brackets and an amount."""
SENTENCE = 120
"""A refusal may be a whole sentence, and so may a line with a price or a countdown."""
TOAST = 160
"""A passing notice."""
LABEL = 200
"""A label or a status, with its note."""
TIMER_LINE = 220
"""A banner's sentence and the countdown in it."""
BESIDE = 250
"""What is read as standing right by a button."""
ROW = 300
"""One line of a form or a list, with its price and its note."""
OPTION = 400
"""A choice or a link, with its description."""
CARD = 700
"""A product's or a plan's card, with its list of features."""
QUESTION = 900
"""An offer and its answers."""
PANEL = 1500
"""A product's buying panel, or a calendar of two months."""
SECTION = 2000
"""A part of a page under one heading."""
STEP = 2500
"""A whole step of a booking, whose price may be far from its button."""
MAIN = 4000
"""The main part of a page."""

LEVEL_PX = 10
"""Boxes whose tops differ by less stand in one row."""
OVERLAP_PX, GAP_PX = 5, 40
"""A field's own button may overlap its border, or stand a margin away."""
PHOTO_PX = 100
"""Narrower pictures are icons and logos."""
HEADER_PX = 160
"""How far down a site's header reaches."""
BAR_PX = 60
"""How far down the first row of a header begins."""
DRAWER_PX = 250
"""Anything lower is a bar or a toast."""
