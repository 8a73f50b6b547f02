# Runs inside MicroPython, and decides what `import` finds. It is not what keeps a program in:
# the instance has no way out, whatever runs in it.
import sys
from array import array

import_native = __import__
NATIVE_MODULES = "abc array builtins cmath string struct".split()
# Without the u, it is a package that wraps the built-in module.
NATIVE_NAMES = {"collections": "ucollections"}
ALIASES = {"collections.abc": "typing", "typing_extensions": "typing", "__future__": "typing"}

module_sources = {}
modules = {}
# What our modules find among their globals.
module_tools = {}


def new_module(scope):
    """Python cannot make a module here. One is just its type and its globals, written over an object."""
    module = object()
    bytearray_at(id(module), 8)[:] = bytes(array("I", [id(type(sys)), id(scope)]))
    return module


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
    module = modules[name] = new_module(scope)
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
