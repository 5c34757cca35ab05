# Model-made translation. Corrections are welcome: see docs/translating.md.

## When the window fails

failure-starting =
    Программа Shashki не может открыть окно: { $cause }

    Ей нужен рабочий стол с видеодрайвером для OpenGL 2.1 или новее. В Windows подойдёт и Direct3D 12: обновите Windows или драйвер видеокарты. В Linux установите Mesa (libgl1 и libgl1-mesa-dri) и libxkbcommon-x11. Подробности — в файле { $log }
failure-running =
    Программа Shashki аварийно завершилась: { $cause }

    Запустите её снова, чтобы продолжить с последнего автосохранения. Подробности — в файле { $log }

## Closing with work unsaved

unsaved-title = Сохранено не всё
unsaved-warning = Автосохранение не удалось. Если закрыть Shashki сейчас, изменения после последнего сохранения пропадут.
unsaved-close = Закрыть без сохранения

## Where files can’t be dropped on the window

library-empty-without-drops = Здесь хранятся все сыгранные вами партии. Можно также импортировать файлы PDN.
