# Runs inside MicroPython, and decides what `import` finds. It is not what keeps a program in:
# the instance has no way out, whatever runs in it.
import sys

import_native = __import__
NATIVE_MODULES = "abc array builtins cmath copy io json re string struct sys types".split()
# Without the u, it is a package that wraps the built-in module.
NATIVE_NAMES = {"collections": "ucollections"}
ALIASES = {"collections.abc": "typing", "typing_extensions": "typing", "__future__": "typing"}

module_sources = {}
modules = {}
# What our modules find among their globals.
module_tools = {}


class Module:
    def __init__(self, name):
        self.__name__ = name

    def __getattr__(self, name):
        if "_missing_" in self.__dict__ and not name.startswith("_"):
            return self._missing_
        raise AttributeError("module '%s' has no attribute '%s' here" % (self.__name__, name))


def offer(name, source):
    module_sources[name] = source


def load_module(name):
    """One of our modules starts with all that MicroPython's of the same name has."""
    scope = {}
    try:
        scope.update(import_native(NATIVE_NAMES.get(name, name)).__dict__)
    except ImportError:
        pass
    scope.update(module_tools)
    scope["__name__"] = name
    exec(compile(module_sources[name], name, "exec"), scope)
    module = modules[name] = Module(name)
    for key, value in scope.items():
        setattr(module, key, value)
    return module


def import_module(name, scope=None, local_scope=None, names=None, level=0):
    name = ALIASES.get(name, name)
    if name in modules:
        return modules[name]
    if name in module_sources:
        return load_module(name)
    if name in NATIVE_MODULES:
        return import_native(name)
    known = ", ".join(stable_sorted(NATIVE_MODULES + list(module_sources)))
    raise ImportError("no module named '%s'. A program is one file, and can import: %s" % (name, known))
