"""Page findings across the versions of a site: their identity, their status and the rulings on them."""
