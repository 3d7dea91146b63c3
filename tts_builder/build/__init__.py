"""From a definition to a mod: images, meshes, objects, script and save."""
