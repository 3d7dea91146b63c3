"""From a definition to a mod, and the project that `new` writes. `pipeline` has the steps in order."""
