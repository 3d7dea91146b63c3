"""The images and meshes of a mod."""
