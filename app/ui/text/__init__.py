"""Text that Roboto alone cannot show: other scripts, right-to-left names, emoji and flags.

Pillow draws it, with HarfBuzz for shaping and FriBiDi for direction. These modules and their
fonts take time and memory, so `Lettering` imports them only when such a text turns up.
"""
