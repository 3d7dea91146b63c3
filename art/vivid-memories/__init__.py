"""The pictures of Vivid Memories: gouache and cut paper on a bedroom floor."""
