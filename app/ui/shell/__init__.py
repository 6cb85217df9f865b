"""What surrounds the screens: the Kivy app, input, threads and idleness. It is their `Host`."""
