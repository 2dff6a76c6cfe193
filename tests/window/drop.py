#!/usr/bin/python3
"""Drops a file on an X11 window, as a file manager does, and runs until stopped. Usage: drop.py WINDOW FILE. Needs python3-xlib."""

import sys
from pathlib import Path

from Xlib import X, display
from Xlib.protocol import event

server = display.Display()
atom = server.intern_atom
target = server.create_resource_object("window", int(sys.argv[1]))
source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
at = server.screen().root.translate_coords(target, 100, 100)
file = Path(sys.argv[2])
offers = {atom("text/uri-list"): file.as_uri() + "\r\n", atom("UTF8_STRING"): str(file)}
for name, data in [
    ("XdndEnter", [5 << 24, *offers, 0]),
    ("XdndPosition", [0, at.x << 16 | at.y, X.CurrentTime, atom("XdndActionCopy")]),
    ("XdndDrop", [0, X.CurrentTime, 0, 0]),
]:
    target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, [source.id, *data])))

# A window may ask for each form, and need not say when it is done.
while True:
    if (asked := server.next_event()).type == X.SelectionRequest:
        asked.requestor.change_property(asked.property, asked.target, 8, offers[asked.target].encode())
        answer = {name: getattr(asked, name) for name in ("time", "requestor", "selection", "target", "property")}
        asked.requestor.send_event(event.SelectionNotify(**answer))
