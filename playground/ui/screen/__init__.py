"""One game laid out."""
