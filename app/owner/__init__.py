"""The owner's jobs: settings, the PIN, USB sticks and diagnostics. Playing needs none of them."""
