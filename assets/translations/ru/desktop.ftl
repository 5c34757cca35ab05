# Model-made translation. Corrections are welcome: see docs/translating.md.

## When the window fails

failure-starting =
    Программа Shashki не может открыть окно: { $cause }

    Ей нужен рабочий стол с видеодрайвером для OpenGL 2.0 или новее. В Windows установите драйвер видеокарты. В Linux установите Mesa (libgl1 и libgl1-mesa-dri) и libxkbcommon-x11. Подробности — в файле { $log }
failure-running =
    Программе Shashki пришлось закрыться: { $cause }

    Запустите её снова, чтобы продолжить с последнего автосохранения. Подробности — в файле { $log }
