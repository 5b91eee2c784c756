"""Tables as people save them, turned into games."""
