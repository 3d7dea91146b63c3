"""The rules reference. A project's own `rules_ref/<id>/` joins it when the project is on `sys.path`."""

from pkgutil import extend_path

__path__ = extend_path(__path__, __name__)
