"""Pathogen's art: ink and paper for the human world and the underworld."""
