"""The shared library, and the structs and functions of lol.h that this package uses."""
import ctypes
from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    Union,
    c_bool,
    c_char_p,
    c_int,
    c_int64,
    c_size_t,
    c_uint32,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import Any, Optional

NUMBER, BOOL, TEXT, ENUM, OBJECT, LIST, MAP, CLASS = range(1, 9)
FIELD, STAT, ACTION, RULE = range(4)
MAX_STEPS, MAX_DEPTH, MAX_MEMORY, MAX_EVENTS = range(4)


class Handle(Structure):
    _fields_ = [("reference", c_uint64), ("world", c_uint32), ("serial", c_uint32)]


class Members(Structure):
    """A lol_list or a lol_map."""

    _fields_ = [("count", c_size_t), ("members", c_void_p), ("ticket", c_uint64), ("form", c_int)]


class Choice(Structure):
    _fields_ = [("enumeration", c_char_p), ("name", c_char_p), ("position", c_int)]


class Payload(Union):
    _fields_ = [("number", c_int64), ("boolean", c_bool), ("text", c_char_p), ("choice", Choice), ("object", Handle),
                ("members", Members)]


class Value(Structure):
    _anonymous_ = ["payload"]
    _fields_ = [("kind", c_int), ("payload", Payload)]


class Entry(Structure):
    _fields_ = [("key", Value), ("value", Value)]


class Argument(Structure):
    _fields_ = [("name", c_char_p), ("value", Value)]


class CompileOptions(Structure):
    """The start of lol_compile_options, whose `size` tells the library that the rest is left out."""

    _fields_ = [("size", c_size_t), ("header", c_void_p), ("max_memory", c_size_t), ("max_steps", c_uint64),
                ("max_milliseconds", c_uint32)]


class Place(Structure):
    _fields_ = [("file", c_char_p), ("line", c_uint32), ("column", c_uint32)]


class Diagnostic(Structure):
    _fields_ = [("is_error", c_bool), ("place", Place), ("message", c_char_p), ("text", c_char_p)]


class Share(Structure):
    _fields_ = [("kind", c_int), ("source", Handle), ("carrier", Handle), ("aura", c_char_p), ("amount", c_int64),
                ("change", c_int64), ("total", c_int64)]


class Loss(Structure):
    _fields_ = [("id", c_uint64), ("class_name", c_char_p), ("name", c_char_p), ("message", c_char_p)]


class TypeInfo(Structure):
    _fields_ = [("kind", c_int), ("list_depth", c_uint32), ("name", c_char_p), ("parts", c_void_p)]


class ClassInfo(Structure):
    _fields_ = [("name", c_char_p), ("parent", c_char_p), ("holds", c_char_p), ("is_item", c_bool),
                ("is_abstract", c_bool)]


class MemberInfo(Structure):
    _fields_ = [("name", c_char_p), ("kind", c_int), ("type", TypeInfo), ("required", c_bool), ("pure", c_bool)]


class ParameterInfo(Structure):
    _fields_ = [("name", c_char_p), ("type", TypeInfo), ("required", c_bool)]


RuleFunction = CFUNCTYPE(c_int, c_void_p, c_void_p, POINTER(Value), POINTER(Value))
PrintListener = CFUNCTYPE(None, c_void_p, c_char_p, c_size_t)

# The result and then the parameters of each function. A pointer to anything but a text is a c_void_p.
_POINTER = c_void_p
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "version": (c_char_p,),
    "compile": (_POINTER, c_char_p, _POINTER, c_size_t, _POINTER),
    "build_game": (_POINTER, _POINTER),
    "build_diagnostic": (c_bool, _POINTER, c_size_t, _POINTER),
    "build_destroy": (None, _POINTER),
    "game_name": (c_char_p, _POINTER),
    "game_fingerprint": (c_uint64, _POINTER),
    "game_class": (c_bool, _POINTER, c_size_t, _POINTER),
    "game_member": (c_bool, _POINTER, c_char_p, c_size_t, _POINTER),
    "game_parameter": (c_bool, _POINTER, c_char_p, c_char_p, c_size_t, _POINTER),
    "game_map_type": (c_bool, _POINTER, TypeInfo, _POINTER, _POINTER),
    "game_doc": (c_char_p, _POINTER, c_char_p, c_char_p),
    "game_constant": (c_char_p, _POINTER, c_size_t),
    "game_enum": (c_char_p, _POINTER, c_size_t),
    "game_enum_value": (c_char_p, _POINTER, c_char_p, c_size_t),
    "world_create": (_POINTER, _POINTER, _POINTER),
    "world_destroy": (None, _POINTER),
    "world_set_option": (c_int, _POINTER, c_int, c_uint64),
    "world_listen": (c_int, _POINTER, PrintListener, _POINTER),
    "world_reseed": (c_int, _POINTER, c_uint64),
    "world_now": (c_int64, _POINTER),
    "world_wait": (c_int, _POINTER, c_int64),
    "world_advance": (c_int, _POINTER, c_int64),
    "world_call": (c_int, _POINTER, c_char_p, _POINTER, c_size_t, _POINTER),
    "world_constant": (c_int, _POINTER, c_char_p, _POINTER),
    "world_find": (Handle, _POINTER, c_uint64),
    "world_objects": (c_int, _POINTER, c_char_p, _POINTER),
    "world_begin_trial": (c_int, _POINTER),
    "world_end_trial": (c_int, _POINTER),
    "world_poll": (_POINTER, _POINTER),
    "world_dropped_events": (c_uint64, _POINTER),
    "world_bind": (c_int, _POINTER, c_char_p, _POINTER, _POINTER),
    "world_refuse": (c_int, _POINTER, c_char_p),
    "world_save": (c_int, _POINTER, _POINTER, c_size_t, _POINTER),
    "world_load": (c_int, _POINTER, c_char_p, c_size_t, c_int),
    "world_reload": (c_int, _POINTER, _POINTER, c_int),
    "world_loss": (c_bool, _POINTER, c_size_t, _POINTER),
    "world_copy": (c_int, _POINTER, _POINTER),
    "world_hash": (c_int, _POINTER, _POINTER),
    "error_message": (c_char_p, _POINTER),
    "error_place": (Place, _POINTER, c_size_t),
    "error_reason": (c_int, _POINTER),
    "error_object": (Handle, _POINTER),
    "error_holder": (Handle, _POINTER),
    "error_text": (c_char_p, _POINTER),
    "error_value": (Value, _POINTER, c_size_t),
    "list_from_values": (Members, _POINTER, c_size_t),
    "list_get": (c_int, _POINTER, Members, c_size_t, _POINTER),
    "map_from_entries": (Members, _POINTER, c_size_t),
    "map_at": (c_int, _POINTER, Members, c_size_t, _POINTER),
    "value_hold": (c_int, _POINTER, Value, _POINTER),
    "value_release": (None, _POINTER, Value),
    "object_create": (c_int, _POINTER, c_char_p, _POINTER, c_size_t, _POINTER),
    "object_get": (c_int, _POINTER, Handle, c_char_p, _POINTER),
    "object_set": (c_int, _POINTER, Handle, c_char_p, Value),
    "object_call": (c_int, _POINTER, Handle, c_char_p, _POINTER, c_size_t, _POINTER),
    "object_explain": (c_int, _POINTER, Handle, c_char_p, _POINTER, c_size_t, _POINTER, c_size_t, _POINTER),
    "object_keep": (c_int, _POINTER, Handle),
    "object_release": (c_int, _POINTER, Handle),
    "object_destroy": (c_int, _POINTER, Handle),
    "object_is": (c_bool, _POINTER, Handle, c_char_p),
    "object_class": (c_char_p, _POINTER, Handle),
    "object_id": (c_uint64, _POINTER, Handle),
    "holder_equip": (c_int, _POINTER, Handle, Handle),
    "holder_unequip": (c_int, _POINTER, Handle, Handle),
    "holder_replace": (c_int, _POINTER, Handle, Handle, Handle),
    "holder_items": (c_int, _POINTER, Handle, _POINTER),
    "holder_equipped": (c_int, _POINTER, Handle, _POINTER),
    "item_owner": (c_int, _POINTER, Handle, _POINTER),
    "item_remaining": (c_int, _POINTER, Handle, _POINTER),
    "item_set_remaining": (c_int, _POINTER, Handle, c_int64),
    "event_name": (c_char_p, _POINTER),
    "event_key": (c_char_p, _POINTER, c_size_t),
    "event_get": (Value, _POINTER, _POINTER, c_char_p),
    "root_set": (c_int, _POINTER, c_char_p, Value),
    "root_get": (c_int, _POINTER, c_char_p, _POINTER),
    "root_name": (c_char_p, _POINTER, c_size_t),
}


def _open() -> ctypes.CDLL:
    library = ctypes.CDLL(str(Path(__file__).with_name("liblol.so")))
    for name, (result, *parameters) in _SIGNATURES.items():
        function = getattr(library, f"lol_{name}")
        function.restype = result
        function.argtypes = parameters
    return library


c = _open()


def checked_limit(limit: int, bits: int = 64) -> int:
    """ctypes would wrap a number that does not fit, and so make -1 no limit at all."""
    if not 0 <= limit < 1 << bits:
        raise ValueError(f"{limit} cannot be a limit")
    return limit


def encode(text: str) -> bytes:
    if "\0" in text:
        raise ValueError("a text cannot hold a NUL character")
    return text.encode()


def decode(text: bytes) -> str:
    return text.decode(errors="replace")


def decode_optional(text: Optional[bytes]) -> Optional[str]:
    return None if text is None else decode(text)


def version() -> str:
    return decode(c.lol_version())
