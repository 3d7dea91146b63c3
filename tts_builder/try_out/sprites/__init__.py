"""The images of a scene, each given as a recipe that can be drawn at any size."""
