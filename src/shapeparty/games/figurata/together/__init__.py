"""Figurata together (C1, C2): one team wins as many cards as it can."""
