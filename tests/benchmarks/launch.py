"""Starts the real program, with nothing compiled and then again, and clicks Iris at once."""

import os
import subprocess
import sys
import tempfile
import time


def main(_):
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"SHEETMINE_CACHE": folder, "XDG_CONFIG_HOME": folder}
        for name, delay in [("First launch", 0), ("Later launch", 0), ("Click after 2 s", 2)]:
            print(f"{name}: ", end="", flush=True)
            program = f"from {__name__} import launch; launch({time.time()}, {delay})"
            subprocess.run([sys.executable, "-c", program], env=environment, check=True)


def launch(started, delay):
    from PySide6.QtCore import QTimer

    from gui import app, main_window, samples

    class WatchedWindow(main_window.MainWindow):
        def show_as_last_time(self):
            super().show_as_last_time()
            self.ticks, self.clicked, self.answered = [], None, None
            self.watch = QTimer(self, interval=2)
            self.watch.timeout.connect(self.tick)
            self.watch.start()

        def tick(self):
            self.ticks.append(now := time.time() - started)
            if self.clicked is None and now >= self.ticks[0] + delay:
                self.clicked = now
                self.files.open_sample(samples.IRIS)
            if self.answered is None and self.workspace.results and self.workspace.runner.idle:
                self.answered = now
            if self.answered and not self.status._preparing:
                stall = max(b - a for a, b in zip(self.ticks, self.ticks[1:], strict=False))
                print(
                    f"window after {self.ticks[0]:.2f} s, Iris {self.answered - self.clicked:.2f} s"
                    f" after the click, all ready after {now:.1f} s, longest stall {stall:.3f} s"
                )
                self.watch.stop()
                self.close()

    main_window.MainWindow = WatchedWindow
    sys.exit(app.main())
