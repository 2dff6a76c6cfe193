#!/usr/bin/python3
"""Drops a file on an X11 window, as a file manager does. Usage: drop.py WINDOW FILE. Needs python3-xlib."""

import sys

from Xlib import X, display
from Xlib.protocol import event

server = display.Display()
atom = server.intern_atom
target = server.create_resource_object("window", int(sys.argv[1]))
source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
for name, data in [
    ("XdndEnter", [5 << 24, atom("text/uri-list"), atom("UTF8_STRING"), 0]),
    ("XdndPosition", [0, 100 << 16 | 100, X.CurrentTime, atom("XdndActionCopy")]),
    ("XdndDrop", [0, X.CurrentTime, 0, 0]),
]:
    target.send_event(event.ClientMessage(window=target, client_type=atom(name), data=(32, [source.id, *data])))

while (asked := server.next_event()).type != X.SelectionRequest:
    pass
asked.requestor.change_property(asked.property, asked.target, 8, sys.argv[2].encode())
answer = {name: getattr(asked, name) for name in ("time", "requestor", "selection", "target", "property")}
asked.requestor.send_event(event.SelectionNotify(**answer))
server.sync()
