"""What a device shows while the game is not running: the splash, and why the game cannot start.

It has to work when the game does not, so it uses Pillow and not Kivy. The scripts in
`deploy/package/files/usr/libexec/hitstay` run it.
"""
