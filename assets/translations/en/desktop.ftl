## When the window fails

failure-starting =
    Shashki can’t open its window: { $cause }

    It needs a desktop with a graphics driver for OpenGL 2.0 or later. On Windows, install your graphics card’s driver. On Linux, install Mesa (libgl1 and libgl1-mesa-dri) and libxkbcommon-x11. The details are in { $log }
failure-running =
    Shashki has had to close: { $cause }

    Start it again to go on from the last autosave. The details are in { $log }
