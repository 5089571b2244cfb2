"""Shows an empty page in Qt WebEngine, for qt.js to drive. Takes PyQt5 or PyQt6, a width and a height."""

import importlib
import sys

binding, width, height = sys.argv[1:]
core, widgets, web = (
    importlib.import_module(f"{binding}.{name}")
    for name in ("QtCore", "QtWidgets", "QtWebEngineWidgets")
)

application = widgets.QApplication(sys.argv[:1])
view = web.QWebEngineView()
view.resize(int(width), int(height))
view.load(core.QUrl("about:blank"))
view.show()

# Ends when its input is closed, so it never outlives the test.
closed = core.QSocketNotifier(sys.stdin.fileno(), core.QSocketNotifier.Type.Read)
closed.activated.connect(application.quit)
application.exec()
