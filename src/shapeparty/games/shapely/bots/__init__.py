"""How a computer player sees and builds in Shapely."""
