## When the window fails

failure-starting =
    Shashki can’t open its window: { $cause }

    It needs a desktop with a graphics driver for OpenGL 2.1 or later. On Windows, Direct3D 12 will also do: update Windows or your graphics card’s driver. On Linux, install Mesa (libgl1 and libgl1-mesa-dri) and libxkbcommon-x11. The details are in { $log }
failure-running =
    Shashki has had to close: { $cause }

    Start it again to go on from the last autosave. The details are in { $log }

## Closing with work unsaved

unsaved-title = Not everything is saved
unsaved-warning = The autosave has failed. If you close Shashki now, the changes since the last save are lost.
unsaved-close = Close and lose them

## Where files can’t be dropped on the window

library-empty-without-drops = Every game that you play is kept here. You can also import PDN files.
